import type { VNode } from "preact";
import { api, byId } from "../api/client.js";
import { change } from "../api/live.js";
import { useList } from "../api/load.js";
import { useSession } from "../shell/session.js";
import { When } from "../ui/bits.js";
import { type Fields, Form, TextArea } from "../ui/form.js";
import { Paged } from "../ui/loaded.js";
import { Section } from "../ui/page.js";

/** With none it shows nothing. */
export function Announcements({ id }: { id: string }): VNode | null {
  const list = useList("/v1/tournaments/{id}/announcements", { params: { path: { id }, query: { limit: 3 } } });
  if (!list.data?.pages[0]?.items.length) return null;
  return (
    <Section title="Announcements" card>
      <Paged from={list} empty="">
        {(items) => (
          <ul class="rows sentences">
            {items.map(({ id, text, author, at }) => (
              <li key={id}>
                <p class="written">{text}</p>
                <small>
                  {author ?? "The operator"}, <When time={at} />
                </small>
              </li>
            ))}
          </ul>
        )}
      </Paged>
    </Section>
  );
}

export function Announce({ id }: { id: string }): VNode {
  const hint = `It goes on the tournament's page${useSession().sendsMail ? ", and by mail to its players" : ""}.`;
  async function announce({ text = "" }: Fields, form: HTMLFormElement): Promise<void> {
    await change(api.POST("/v1/tournaments/{id}/announcements", { ...byId(id), body: { text } }));
    form.reset();
  }
  return (
    <Section title="Write to the players" card>
      <Form button="Announce" tone="plain" done="Announced." submit={announce} remember>
        <TextArea label="Announcement" name="text" hint={hint} rows={3} required />
      </Form>
    </Section>
  );
}
