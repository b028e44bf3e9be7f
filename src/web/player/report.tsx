// Reporting to the operator.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { api } from "../api/client.js";
import { change } from "../api/live.js";
import { useSession } from "../shell/session.js";
import { type Fields, Form, TextArea } from "../ui/form.js";

export function ReportMessage({ id }: { id: string }): VNode {
  return (
    <details class="report">
      <summary>Report</summary>
      <ReportForm of={{ messageId: id }} hint="The operator will see this message, and no other." />
    </details>
  );
}

/** The operator is led to his own tools instead. */
export function ReportPlayer({ name }: { name: string }): VNode | null {
  const { me, operator } = useSession();
  if (operator) return <a href={`/operator/members?name=${name}`}>Manage this account</a>;
  if (!me || me.name === name) return null;
  return (
    <details class="card">
      <summary>Report this player</summary>
      <ReportForm
        of={{ player: name }}
        hint="Only the operator reads it. To show him a message, report that in its game."
      />
    </details>
  );
}

function ReportForm({ of, hint }: { of: { messageId: string } | { player: string }; hint: string }): VNode {
  const [sent, setSent] = useState(false);
  async function send({ reason = "" }: Fields): Promise<void> {
    await change(api.POST("/v1/reports", { body: { ...of, reason } }));
    setSent(true);
  }
  return (
    <div aria-live="polite">
      {sent ? (
        <p>
          Reported. The operator's answer will be in <a href="/settings">your settings</a>, where you can also block a
          player.
        </p>
      ) : (
        <Form button="Send the report" tone="plain" submit={send}>
          <TextArea label="What is wrong?" name="reason" hint={hint} required />
        </Form>
      )}
    </div>
  );
}
