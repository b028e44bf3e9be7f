import type { ComponentChildren, VNode } from "preact";
import { api } from "../api/client.js";
import { change } from "../api/live.js";
import type { Schemas } from "../api/types.js";
import { announce } from "../ui/announcement.js";
import { type Fields, Form, TextArea } from "../ui/form.js";

interface ActProps {
  /** It names the fold and its button. */
  title: string;
  /** What the act does, said before it is done. */
  effect: string;
  /** Who reads the reason. */
  reader: string;
  done: string;
  /** Asked first, where it cannot be undone. */
  confirm?: string;
  run(reason: string, fields: Fields): Promise<unknown>;
  children?: ComponentChildren;
}

/** One of the operator's acts, folded away until he wants it. Each takes a reason. */
export function Act({ title, effect, reader, done, confirm, run, children }: ActProps): VNode {
  async function submit(fields: Fields, form: HTMLFormElement): Promise<void> {
    await run(fields.reason ?? "", fields);
    form.reset();
    form.closest("details")?.removeAttribute("open");
    // The act may have taken its own form off the page.
    announce(done, "notice");
  }
  return (
    <details class="act">
      <summary>{title}</summary>
      <Form button={title} tone={confirm ? "danger" : "plain"} confirm={confirm} submit={submit}>
        <p>{effect}</p>
        {children}
        <TextArea label="Reason" name="reason" hint={`It is recorded, and shown to ${reader}.`} required />
      </Form>
    </details>
  );
}

export const FOR_GOOD = "This cannot be undone. Go on?";

export function Clear(props: { title: string; effect: string; what: Schemas["Clearable"]; id: string }): VNode {
  const { what, id, ...words } = props;
  const clear = (reason: string): Promise<unknown> => change(api.POST("/v1/clearings", { body: { what, id, reason } }));
  return <Act {...words} reader="its author" done="Cleared." confirm={FOR_GOOD} run={clear} />;
}
