import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useGet } from "../api/load.js";
import { browserStore } from "../api/storage.js";
import { When } from "../ui/bits.js";
import { Section } from "../ui/page.js";
import { DAY } from "../words/time.js";

const SHOWN_FOR = 30 * DAY;
const MOST_SHOWN = 3;

/** The club's latest announcements, until the player has put them away in this browser. */
export function FreshAnnouncements({ name }: { name: string }): VNode | null {
  const key = `announcements read by ${name}`;
  const [readUntil, setReadUntil] = useState(browserStore.get(key) ?? "");
  const { items = [] } = useGet("/v1/announcements", { params: { query: { limit: MOST_SHOWN } } }).data ?? {};
  const fresh = items.filter(({ at }) => at > readUntil && Date.now() - Date.parse(at) < SHOWN_FOR);
  const [latest] = fresh;
  if (!latest) return null;
  const putAway = (): void => {
    browserStore.set(key, latest.at);
    setReadUntil(latest.at);
  };
  return (
    <Section title="From the club" card>
      <ul class="rows">
        {fresh.map(({ id, text, at }) => (
          <li key={id}>
            <p class="written">{text}</p>
            <small>
              <When time={at} />
            </small>
          </li>
        ))}
      </ul>
      <div class="row">
        <button type="button" onClick={putAway}>
          Mark as read
        </button>
        <a href="/announcements">All announcements</a>
      </div>
    </Section>
  );
}
