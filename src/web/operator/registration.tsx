import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { api, byId } from "../api/client.js";
import { change } from "../api/live.js";
import { useGet, useList } from "../api/load.js";
import type { Schemas } from "../api/types.js";
import { describeInvitation } from "../player/members.js";
import { Action } from "../ui/action.js";
import { Copyable } from "../ui/bits.js";
import { Field, type Fields, Form, Select } from "../ui/form.js";
import { Loaded, Paged } from "../ui/loaded.js";
import { Section } from "../ui/page.js";
import { date, plural } from "../words/time.js";

type Mode = Schemas["RegistrationMode"];

const MODES: Record<Mode, string> = { open: "Anyone", invitation: "Only the invited", closed: "Nobody" };

export function Registration(): VNode {
  const setMode = ({ mode, reason = "" }: Fields): Promise<unknown> =>
    change(api.PUT("/v1/registration", { body: { mode: mode as Mode, reason } }));
  return (
    <>
      <Section title="Registration" card>
        <Loaded from={useGet("/v1/registration")}>
          {({ mode, reason }) => (
            <Form button="Save" tone="plain" done="Saved." submit={setMode}>
              <Select label="Who may register" name="mode" options={Object.entries(MODES)} initial={mode} />
              <Field label="Reason" name="reason" defaultValue={reason ?? ""} hint="Visitors are shown it." required />
            </Form>
          )}
        </Loaded>
      </Section>
      <Invitations />
    </>
  );
}

function Invitations(): VNode {
  const [code, setCode] = useState<string>();
  async function invite({ label, uses, days }: Fields, form: HTMLFormElement): Promise<void> {
    const body = { label, uses: Number(uses), expiresIn: `P${days}D` };
    setCode((await change(api.POST("/v1/invitations", { body }))).code);
    form.reset();
  }
  return (
    <Section title="Invitations" card>
      <Form button="Make an invitation" submit={invite}>
        <Field
          label="Label"
          name="label"
          autocomplete="off"
          hint="For yourself. The member list shows it beside each who used it."
        />
        <div class="fields">
          <Field label="Newcomers" name="uses" type="number" min={1} defaultValue="1" required />
          <Field
            label="Good for (days)"
            name="days"
            path="expiresIn"
            type="number"
            min={1}
            defaultValue="30"
            required
          />
        </div>
      </Form>
      {code && (
        <Copyable
          label="The link to pass on"
          text={`${location.origin}/register?invitation=${code}`}
          hint="It is shown only this once."
        />
      )}
      <Paged from={useList("/v1/invitations")} empty="None can be used at present.">
        {(invitations) => (
          <ul class="rows">
            {invitations.map(({ id, label, usesLeft, expiresAt }) => (
              <li key={id}>
                <span>
                  {describeInvitation({ id, label })}{" "}
                  <small>{`${plural(usesLeft, "use")} left, until ${date(expiresAt)}`}</small>
                </span>
                <a href={`/operator/members?invitation=${id}`}>Who used it</a>
                <Action
                  tone="quiet"
                  confirm="Revoke it? Its link then admits nobody."
                  run={() => change(api.DELETE("/v1/invitations/{id}", byId(id)))}
                >
                  Revoke
                </Action>
              </li>
            ))}
          </ul>
        )}
      </Paged>
    </Section>
  );
}
