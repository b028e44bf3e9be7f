import type { VNode } from "preact";
import { api, byId } from "../api/client.js";
import { change } from "../api/live.js";
import type { Tournament } from "../api/types.js";
import { Field, type Fields, Form } from "../ui/form.js";
import { dateAndTime } from "../words/time.js";
import { Reason } from "./reason.js";

export function ClosingDate({ tournament: { id, closesAt } }: { tournament: Tournament }): VNode {
  const read = (fields: Fields): string | null => (fields.closesAt ? new Date(fields.closesAt).toISOString() : null);
  function ask(fields: Fields): string {
    const time = read(fields);
    const resuming = closesAt && Date.parse(closesAt) <= Date.now() ? " The games that have stopped will go on." : "";
    return (
      (time ? `Stop every game that is still running on ${dateAndTime(time)}?` : "Lift the closing date?") + resuming
    );
  }
  async function save(fields: Fields, form: HTMLFormElement): Promise<void> {
    const body = { closesAt: read(fields), reason: fields.reason ?? "" };
    await change(api.PUT("/v1/tournaments/{id}/closing-date", { ...byId(id), body }));
    form.reset();
  }
  const hint = `In your own time zone.${closesAt ? " Leave it empty to lift the date." : ""}`;
  return (
    <details class="card">
      <summary>{closesAt ? `Closing date: ${dateAndTime(closesAt)}` : "Set a closing date"}</summary>
      <Form button="Save the closing date" tone="plain" done="Saved." confirm={ask} submit={save}>
        <p class="faint">
          At that time the running games stop, with their clocks, and wait for you to adjudicate them.
        </p>
        <Field label="Games stop at" name="closesAt" type="datetime-local" hint={hint} required={!closesAt} />
        <Reason label="Reason for the date" />
      </Form>
    </details>
  );
}
