import type { VNode } from "preact";
import { api } from "../api/client.js";
import { change } from "../api/live.js";
import { type LoadingList, useList } from "../api/load.js";
import type { Schemas } from "../api/types.js";
import { useSession } from "../shell/session.js";
import { When } from "../ui/bits.js";
import { type Fields, Form, TextArea } from "../ui/form.js";
import { Paged } from "../ui/loaded.js";
import { Section } from "../ui/page.js";
import { Clear } from "./act.js";

export function Announcing(): VNode {
  const hint = `Anyone can read it. Members see it on their home page${useSession().sendsMail ? ", and are mailed it" : ""}.`;
  async function announce({ text = "" }: Fields, form: HTMLFormElement): Promise<void> {
    await change(api.POST("/v1/announcements", { body: { text } }));
    form.reset();
  }
  return (
    <>
      <Form
        class="card stack"
        button="Announce"
        confirm="Send it to every member?"
        done="Sent."
        submit={announce}
        remember
      >
        <TextArea label="To the whole club" name="text" rows={5} hint={hint} required />
      </Form>
      <Announcements from={useList("/v1/announcements")} />
    </>
  );
}

export function Announcements({ from }: { from: LoadingList<Schemas["Announcement"]> }): VNode {
  return (
    <Section title="Announcements" card>
      <Paged from={from} empty="There has been none.">
        {(announcements) =>
          announcements.map(({ id, text, at }) => (
            <div key={id} class="stack tight">
              <small>
                <When time={at} />
              </small>
              <p class="written">{text}</p>
              <Clear
                title="Take it down"
                effect="Mail that has gone out cannot be recalled."
                what="announcement"
                id={id}
              />
            </div>
          ))
        }
      </Paged>
    </Section>
  );
}
