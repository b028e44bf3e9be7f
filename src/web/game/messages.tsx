import type { RefObject, VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { cache } from "../api/cache.js";
import { api, ask, byId } from "../api/client.js";
import { change } from "../api/live.js";
import { useList } from "../api/load.js";
import type { Schemas } from "../api/types.js";
import { ReportMessage } from "../player/report.js";
import { useMyName, useSession } from "../shell/session.js";
import { When } from "../ui/bits.js";
import { type Fields, Form, TextArea } from "../ui/form.js";
import { Paged } from "../ui/loaded.js";
import { Section } from "../ui/page.js";
import { plural } from "../words/time.js";

export function Messages({ id }: { id: string }): VNode {
  const myName = useMyName();
  const list = useList("/v1/games/{id}/messages", { params: { path: { id }, query: { limit: 5 } } });
  const box = useRef<HTMLDivElement>(null);
  useReadReceipt(id, box, list.data?.pages.flatMap(({ items }) => items).find(({ from }) => from !== myName)?.id);
  async function send({ text = "" }: Fields, form: HTMLFormElement): Promise<void> {
    await change(api.POST("/v1/games/{id}/messages", { ...byId(id), body: { text } }));
    form.reset();
  }
  return (
    <Section title="Messages" card>
      <Form class="inline" tone="plain" button="Post" submit={send}>
        <TextArea label="Write a message" name="text" rows={1} required />
      </Form>
      <div class="stack" aria-live="polite" id={`messages-${id}`} ref={box}>
        <Paged from={list} empty="Only the two of you can read what is written here.">
          {(messages) => (
            <ul class="messages">
              {messages.map(({ id, from, text, at }) => (
                <li key={id} class={from === myName ? "own" : undefined}>
                  <small>
                    {from}, <When time={at} />
                  </small>
                  <p class="written">{text}</p>
                  {from !== myName && <ReportMessage id={id} />}
                </li>
              ))}
            </ul>
          )}
        </Paged>
      </div>
    </Section>
  );
}

/** On a phone the messages are far below the board. It stays once they are read, or they would jump up under the eye. */
export function UnreadLink({ gameId }: { gameId: string }): VNode | null {
  const unread = useUnread(gameId);
  const wasShown = useRef(false);
  wasShown.current ||= unread !== undefined;
  if (!wasShown.current) return null;
  const show = (): void => document.getElementById(`messages-${gameId}`)?.scrollIntoView({ block: "center" });
  return (
    <button type="button" class="quiet" onClick={show}>
      {unread ? plural(unread.count, "new message") : "Go to the messages"}
    </button>
  );
}

function useUnread(gameId: string): Schemas["UnreadMessages"] | undefined {
  return useSession().inbox?.unread.find((unread) => unread.gameId === gameId);
}

/** Messages count as read once their list has been on the screen. A hidden tab draws no frames, and so reads none. */
function useReadReceipt(gameId: string, list: RefObject<HTMLElement | null>, through: string | undefined): void {
  const latest = useUnread(gameId)?.latest.id;
  useEffect(() => {
    if (!latest || !through || !list.current) return;
    const observer = new IntersectionObserver(
      (entries) => {
        if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
        // After a failure they stay unread, until the list next comes into view.
        ask(api.POST("/v1/games/{id}/messages/read", { ...byId(gameId), body: { through } })).then(
          () => cache.invalidateQueries({ queryKey: ["/v1/me/inbox"] }),
          () => {},
        );
      },
      { rootMargin: "-48px 0px" },
    );
    observer.observe(list.current);
    return () => observer.disconnect();
  }, [gameId, latest, through]);
}
