import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { api, byId } from "../api/client.js";
import { change } from "../api/live.js";
import { useList } from "../api/load.js";
import type { Me, Schemas } from "../api/types.js";
import { Action } from "../ui/action.js";
import { Copyable } from "../ui/bits.js";
import { Field, type Fields, Form, Select } from "../ui/form.js";
import { Paged } from "../ui/loaded.js";
import { Section } from "../ui/page.js";
import { date } from "../words/time.js";
import { BotDeclaration } from "./bot.js";

const SCOPES = { read: "Only read", play: "Read and play", all: "Do everything" };

export function Tokens({ me }: { me: Me }): VNode {
  const [issued, setIssued] = useState<string>();
  async function issue({ label, scope, password = "" }: Fields, form: HTMLFormElement): Promise<void> {
    const body = { name: me.name, password, label, scope: scope as Schemas["Token"]["scope"] };
    setIssued((await change(api.POST("/v1/tokens", { body }))).token);
    form.reset();
  }
  return (
    <Section title="Tokens and sessions" card>
      <p>
        With a token, a program can play as you through <a href="/docs">the API</a>.
      </p>
      <Paged from={useList("/v1/me/tokens")} empty="None.">
        {(tokens) => (
          <ul class="rows">
            {tokens.map(({ id, label, scope, current, createdAt, expiresAt }) => (
              <li key={id}>
                <span>
                  {current ? "This browser" : expiresAt ? "Another browser" : (label ?? "A token with no label")}{" "}
                  <small>
                    since {date(createdAt)}
                    {!expiresAt && `; may ${SCOPES[scope].toLowerCase()}`}
                  </small>
                </span>
                {!current && (
                  <Action
                    tone="quiet"
                    confirm="Revoke it? Whatever uses it is shut out at once."
                    run={() => change(api.DELETE("/v1/me/tokens/{id}", byId(id)))}
                  >
                    Revoke
                  </Action>
                )}
              </li>
            ))}
          </ul>
        )}
      </Paged>
      <Form class="inline" tone="plain" button="Make a token" submit={issue}>
        <Field label="Label" name="label" autocomplete="off" />
        <Select label="It may" name="scope" options={Object.entries(SCOPES)} initial="all" />
        <Field label="Your password" name="password" type="password" autocomplete="current-password" required />
      </Form>
      {issued && <Copyable label="Your new token" text={issued} hint="It is shown only this once." />}
      <BotDeclaration me={me} />
    </Section>
  );
}
