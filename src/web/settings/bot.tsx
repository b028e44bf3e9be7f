import type { VNode } from "preact";
import { api } from "../api/client.js";
import { change } from "../api/live.js";
import type { Me } from "../api/types.js";
import { Action } from "../ui/action.js";

export function BotDeclaration({ me }: { me: Me }): VNode {
  if (me.bot) return <p>This account is a bot. Its name is marked wherever it shows.</p>;
  return (
    <details>
      <summary>Make this account a bot</summary>
      <div class="stack start">
        <p>An account for which a program chooses the moves must say so. Its name is then marked wherever it shows.</p>
        <Action
          tone="danger"
          confirm={`Mark ${me.name} as a bot? This cannot be undone.`}
          run={() => change(api.PATCH("/v1/me", { body: { bot: true } }))}
        >
          Mark as a bot
        </Action>
      </div>
    </details>
  );
}
