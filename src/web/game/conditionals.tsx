import type { ComponentChildren, VNode } from "preact";
import { api, ask, byId } from "../api/client.js";
import { change } from "../api/live.js";
import { useGet } from "../api/load.js";
import type { Game, Schemas } from "../api/types.js";
import { Action, Problem, useAttempt } from "../ui/action.js";
import { Loaded } from "../ui/loaded.js";
import { Section } from "../ui/page.js";

/** The lines are in English SAN, and go back with their `language` whatever the player's own is. */
type Stored = Schemas["Conditionals"];

function readLines(id: string): Promise<Stored> {
  return ask(api.GET("/v1/games/{id}/conditionals", byId(id)));
}

function storeLines(id: string, body: Stored): Promise<unknown> {
  return change(api.PUT("/v1/games/{id}/conditionals", { ...byId(id), body }));
}

/** Adds a line in the server's SAN to those that are stored. One that it merely continues is dropped. */
export async function addLine({ id, ply }: Game, line: string[]): Promise<void> {
  const stored = await readLines(id);
  const others = stored.lines.filter((old) => old.some((san, index) => san !== line[index]));
  await storeLines(id, { ...stored, ply, lines: [...others, line] });
}

export function Conditionals({ game, children }: { game: Game; children?: ComponentChildren }): VNode {
  const stored = useGet("/v1/games/{id}/conditionals", byId(game.id), { pace: "told" });
  return (
    <Section title="Conditional moves" card>
      <Loaded from={stored}>
        {(stored) =>
          stored.lines.length === 0 ? (
            <p class="faint">
              Leave a reply in advance, and it is played at once. Your opponent never sees your lines.
            </p>
          ) : (
            <Lines stored={stored} store={(changes) => storeLines(game.id, { ...stored, ...changes })} />
          )
        }
      </Loaded>
      {children}
    </Section>
  );
}

function Lines({ stored, store }: { stored: Stored; store(changes: Partial<Stored>): Promise<unknown> }): VNode {
  const { lines, claimDraw } = stored;
  const claiming = useAttempt();
  return (
    <>
      <ul class="rows">
        {lines.map((line) => (
          <li key={line.join()}>
            <span>
              If <strong>{line[0]}</strong> then <strong>{line[1]}</strong> {line.slice(2).join(" ")}
            </span>
            <Action
              tone="quiet"
              label={`Remove ${line.join(" ")}`}
              run={() => store({ lines: lines.filter((other) => other !== line) })}
            >
              Remove
            </Action>
          </li>
        ))}
      </ul>
      <label class="check">
        <input
          type="checkbox"
          checked={claiming.busy ? undefined : claimDraw}
          onChange={() => claiming.run(() => store({ claimDraw: !claimDraw }))}
        />
        Claim a draw if a reply brings one about
      </label>
      <Problem error={claiming.error} />
    </>
  );
}
