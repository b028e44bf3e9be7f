import type { VNode } from "preact";
import { api, byId } from "../api/client.js";
import { change } from "../api/live.js";
import { useList } from "../api/load.js";
import { useMyName } from "../shell/session.js";
import { When } from "../ui/bits.js";
import { type Fields, Form, TextArea } from "../ui/form.js";
import { Paged } from "../ui/loaded.js";
import { Section } from "../ui/page.js";

export function Messages({ id }: { id: string }): VNode {
  const myName = useMyName();
  async function send({ text = "" }: Fields, form: HTMLFormElement): Promise<void> {
    await change(api.POST("/v1/games/{id}/messages", { ...byId(id), body: { text } }));
    form.reset();
  }
  return (
    <Section title="Messages" card>
      <Form class="inline" tone="plain" button="Post" submit={send}>
        <TextArea label="Write a message" name="text" rows={1} required />
      </Form>
      <div class="stack" aria-live="polite">
        <Paged
          from={useList("/v1/games/{id}/messages", { params: { path: { id }, query: { limit: 5 } } })}
          empty="Only the two of you can read what is written here."
        >
          {(messages) => (
            <ul class="messages">
              {messages.map(({ id, from, text, at }) => (
                <li key={id} class={from === myName ? "own" : undefined}>
                  <small>
                    {from}, <When time={at} />
                  </small>
                  <p class="written">{text}</p>
                </li>
              ))}
            </ul>
          )}
        </Paged>
      </div>
    </Section>
  );
}
