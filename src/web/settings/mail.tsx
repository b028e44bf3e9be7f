import type { VNode } from "preact";
import { api } from "../api/client.js";
import { change } from "../api/live.js";
import { useGet } from "../api/load.js";
import type { Schemas } from "../api/types.js";
import { Check, type Fields, Form } from "../ui/form.js";
import { Loaded } from "../ui/loaded.js";
import { Section } from "../ui/page.js";
import { MailSchedule } from "./mail-schedule.js";

type MailSettings = Schemas["MailSettings"];

const KINDS: Record<keyof MailSettings["kinds"], string> = {
  move: "Moves and draw offers",
  message: "Messages",
  challenge: "Challenges",
  bid: "Auctions",
  result: "Results",
  warning: "Time running short",
  tournament: "Tournaments",
  notice: "Rulings and outages",
};

export function Mail(): VNode {
  return (
    <Section title="Mail" card>
      <Loaded from={useGet("/v1/me/mail")}>
        {(mail) => (mail.available ? <Switches {...mail} /> : <p class="faint">This server sends no mail.</p>)}
      </Loaded>
    </Section>
  );
}

function Switches(mail: MailSettings): VNode {
  const { email, emailConfirmed, kinds } = mail;
  const names = Object.keys(KINDS) as (keyof typeof KINDS)[];
  // Only the switches that he has changed are sent: he may have unsubscribed from a mail since this page was read.
  function save(fields: Fields): Promise<unknown> {
    const changed = names.filter((name) => kinds[name] !== name in fields);
    const body = { kinds: Object.fromEntries(changed.map((name) => [name, !kinds[name]])) };
    return change(api.PATCH("/v1/me/mail", { body }));
  }
  return (
    <>
      {!email && <p class="notice">Give an address in your profile, and you will be told when it is your move.</p>}
      {email && !emailConfirmed && (
        <Form
          class="notice stack"
          tone="plain"
          button="Send the link again"
          done="Sent."
          submit={() => change(api.POST("/v1/me/mail/confirmation"))}
        >
          <p>Nothing else is sent to {email} until you follow the link that we mailed there.</p>
        </Form>
      )}
      <Form button="Save mail settings" tone="plain" done="Saved." submit={save}>
        <fieldset class="fields wide switches">
          <legend>Write to me about</legend>
          {names.map((name) => (
            <Check key={`${name} ${kinds[name]}`} name={name} label={KINDS[name]} initial={kinds[name]} />
          ))}
        </fieldset>
      </Form>
      <MailSchedule {...mail} />
    </>
  );
}
