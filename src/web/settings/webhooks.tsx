import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { api, byId } from "../api/client.js";
import { change } from "../api/live.js";
import { useGet, useList } from "../api/load.js";
import type { Schemas } from "../api/types.js";
import { Action } from "../ui/action.js";
import { Copyable, Table, When } from "../ui/bits.js";
import { Field, type Fields, Form } from "../ui/form.js";
import { Loaded, Paged } from "../ui/loaded.js";
import { Section } from "../ui/page.js";

const CALLS_SHOWN = 10;

export function Webhooks(): VNode {
  const [secret, setSecret] = useState<string>();
  async function add({ url = "" }: Fields, form: HTMLFormElement): Promise<void> {
    setSecret((await change(api.POST("/v1/me/webhooks", { body: { url } }))).secret);
    form.reset();
  }
  return (
    <Section title="Webhooks" card>
      <Paged
        from={useList("/v1/me/webhooks")}
        empty="A webhook has each of your events posted, signed, to an address of yours."
      >
        {(webhooks) => (
          <ul class="rows">
            {webhooks.map((webhook) => (
              <Webhook key={webhook.id} {...webhook} />
            ))}
          </ul>
        )}
      </Paged>
      <Form class="inline" tone="plain" button="Add webhook" submit={add}>
        <Field label="Address to post to" name="url" type="url" placeholder="https://" required />
      </Form>
      {secret && (
        <Copyable label="Its secret" text={secret} hint="For checking signatures. It is shown only this once." />
      )}
    </Section>
  );
}

function Webhook({ id, url, status }: Schemas["Webhook"]): VNode {
  const [showsCalls, setShowsCalls] = useState(false);
  async function ping(): Promise<void> {
    await change(api.POST("/v1/me/webhooks/{id}/ping", byId(id)));
    setShowsCalls(true);
  }
  return (
    <li>
      <span>
        <code>{url}</code> <small>{status}</small>
      </span>
      <div class="row">
        <Action tone="quiet" run={ping}>
          Ping
        </Action>
        <button type="button" class="quiet" aria-expanded={showsCalls} onClick={() => setShowsCalls(!showsCalls)}>
          Log
        </button>
        <Action
          tone="quiet"
          confirm="Remove this webhook and its log?"
          run={() => change(api.DELETE("/v1/me/webhooks/{id}", byId(id)))}
        >
          Remove
        </Action>
      </div>
      {showsCalls && <Calls id={id} />}
    </li>
  );
}

function Calls({ id }: { id: string }): VNode {
  const params = { path: { id }, query: { limit: CALLS_SHOWN } };
  const calls = useGet(
    "/v1/me/webhooks/{id}/deliveries",
    { params },
    { pace: ({ items }) => (items.some(({ status }) => status === "pending") ? "often" : "seldom") },
  );
  return (
    <Loaded from={calls}>
      {({ items }) => (
        <Table label="The latest calls" head={["Event", "When", "Outcome"]}>
          {items.map(({ id, type, createdAt, status, error }) => (
            <tr key={id}>
              <td>{type}</td>
              <td>
                <When time={createdAt} />
              </td>
              <td>{error ? `${status}: ${error}` : status}</td>
            </tr>
          ))}
        </Table>
      )}
    </Loaded>
  );
}
