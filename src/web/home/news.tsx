import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useGet } from "../api/load.js";
import type { Game, Schemas } from "../api/types.js";
import { variantOf } from "../api/variants.js";
import { useSession } from "../shell/session.js";
import { When } from "../ui/bits.js";
import { Section } from "../ui/page.js";
import { shownName } from "../words/computers.js";
import { describeStateFor, opposite, sideOf } from "../words/play.js";
import { DAY, plural } from "../words/time.js";
import { MOST_RESULTS, markResultsSeen, seenResults } from "./seen-results.js";

/** As long as a year's leave, so that nobody comes back to a result that he was never told. */
const NEWS_MS = 30 * DAY;

/** Unread messages, and the results that he has not seen. */
export function News({ name }: { name: string }): VNode | null {
  const unread = useSession().inbox?.unread ?? [];
  // If this fails, the list of finished games says so.
  const ended = useGet("/v1/games", { params: { query: { player: name, sort: "ended", limit: MOST_RESULTS } } });
  const [, redraw] = useState(0);
  const seen = seenResults();
  const results = (ended.data?.items ?? []).filter(
    ({ id, endedAt }) => endedAt && Date.now() - Date.parse(endedAt) < NEWS_MS && !seen.includes(id),
  );
  if (unread.length + results.length === 0) return null;

  function dismiss(): void {
    markResultsSeen(results);
    redraw(Date.now());
  }
  return (
    <Section title="News" card>
      <ul class="rows news">
        {unread.map((messages) => (
          <Unread key={messages.latest.id} {...messages} />
        ))}
        {results.map((game) => (
          <Result key={game.id} game={game} name={name} />
        ))}
      </ul>
      {results.length > 0 && (
        <div class="row">
          <button type="button" onClick={dismiss}>
            Mark the results as seen
          </button>
        </div>
      )}
    </Section>
  );
}

function Unread({ gameId, count, latest }: Schemas["UnreadMessages"]): VNode {
  return (
    <li>
      <span class="excerpt">
        <a href={`/games/${gameId}`}>
          {plural(count, "unread message")} from {latest.from}
        </a>
        : <q>{latest.text}</q>
      </span>
      <small>
        <When time={latest.at} />
      </small>
    </li>
  );
}

function Result({ game, name }: { game: Game; name: string }): VNode {
  const mine = sideOf(game, name) ?? "white";
  return (
    <li>
      <span>
        <a href={`/games/${game.id}`}>{describeStateFor(game, mine)}</a> against {shownName(game[opposite(mine)])}, in{" "}
        {variantOf(game.variant).name}
      </span>
      <small>{game.endedAt && <When time={game.endedAt} />}</small>
    </li>
  );
}
