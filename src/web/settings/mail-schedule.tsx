import type { VNode } from "preact";
import { api } from "../api/client.js";
import { change } from "../api/live.js";
import type { Schemas } from "../api/types.js";
import { type Fields, Form, Select } from "../ui/form.js";

const AT_ONCE = "at once";
const TIMES = [
  [AT_ONCE, "As things happen"],
  ...Array.from({ length: 24 }, (_, hour) => [String(hour), `Once a day, at ${String(hour).padStart(2, "0")}:00`]),
] as [string, string][];

export function MailSchedule({ digest, digestHour, timeZone }: Schemas["MailSettings"]): VNode {
  const when = digest ? String(digestHour) : AT_ONCE;
  const here = Intl.DateTimeFormat().resolvedOptions().timeZone;
  const zones = [...new Set([here, timeZone, "UTC", ...Intl.supportedValuesOf("timeZone")])];

  // Only what he has changed is sent, so an old tab undoes nothing.
  function save(fields: Fields): Promise<unknown> {
    const schedule = fields.when === AT_ONCE ? { digest: false } : { digest: true, digestHour: Number(fields.when) };
    const body = {
      ...(fields.when !== when && schedule),
      ...(fields.timeZone !== timeZone && { timeZone: fields.timeZone }),
    };
    return change(api.PATCH("/v1/me/mail", { body }));
  }

  return (
    <Form button="Save times" tone="plain" done="Saved." submit={save}>
      <div class="fields">
        <Select
          key={when}
          label="Send my mail"
          hint="What cannot wait for the daily mail still comes at once."
          name="when"
          options={TIMES}
          initial={when}
        />
        <Select
          key={timeZone}
          label="Time zone"
          hint="Deadlines in your mail are written in it."
          name="timeZone"
          options={zones.map((zone) => [zone, `${zone.replaceAll("_", " ")}${zone === here ? " (this device)" : ""}`])}
          initial={timeZone}
        />
      </div>
    </Form>
  );
}
