import type { VNode } from "preact";
import { api, byName } from "../api/client.js";
import { change } from "../api/live.js";
import { useList } from "../api/load.js";
import { Action } from "../ui/action.js";
import { PlayerLink } from "../ui/bits.js";
import { Field, type Fields, Form } from "../ui/form.js";
import { Paged } from "../ui/loaded.js";
import { Section } from "../ui/page.js";

export function Blocks(): VNode {
  async function block({ name = "" }: Fields, form: HTMLFormElement): Promise<void> {
    await change(api.PUT("/v1/me/blocks/{name}", byName(name.trim())));
    form.reset();
  }
  return (
    <Section title="Blocked players" card>
      <Paged from={useList("/v1/me/blocks")} empty="A blocked player can neither challenge you nor write to you.">
        {(players) => (
          <ul class="rows">
            {players.map(({ name }) => (
              <li key={name}>
                <PlayerLink name={name} />
                <Action
                  tone="quiet"
                  label={`Unblock ${name}`}
                  run={() => change(api.DELETE("/v1/me/blocks/{name}", byName(name)))}
                >
                  Unblock
                </Action>
              </li>
            ))}
          </ul>
        )}
      </Paged>
      <Form class="inline" tone="plain" button="Block" submit={block}>
        <Field label="Player to block" name="name" autocapitalize="off" autocomplete="off" required />
      </Form>
    </Section>
  );
}
