import type { VNode } from "preact";
import { useList } from "../api/load.js";
import type { Schemas } from "../api/types.js";
import { When } from "../ui/bits.js";
import { Paged } from "../ui/loaded.js";
import { shownName } from "../words/computers.js";

export function History({ ladder: { id, format } }: { ladder: Schemas["Ladder"] }): VNode {
  const steps = useList("/v1/ladders/{id}/history", { params: { path: { id }, query: { limit: 15 } } });
  return (
    <Paged from={steps} empty="Nothing has happened yet.">
      {(items) => (
        <ul class="rows">
          {items.map((step, index) => (
            <li key={items.length - index}>
              <span>
                {step.challengeId ? (
                  <a href={`/${format}/${step.challengeId}`}>{describeStep(step)}</a>
                ) : (
                  describeStep(step)
                )}
              </span>
              <small>
                <When time={step.at} />
              </small>
            </li>
          ))}
        </ul>
      )}
    </Paged>
  );
}

function describeStep({ kind, rung, ...step }: Schemas["LadderStep"]): string {
  const [player, opponent] = [shownName(step.player), shownName(step.opponent ?? "")];
  return {
    joined: `${player} joined, on rung ${rung}`,
    won: `${player} beat ${opponent}, for rung ${rung}`,
    held: `${player} held rung ${rung} against ${opponent}`,
    corrected: `A corrected result put ${player} on rung ${rung}, above ${opponent}`,
    left: `${player} left rung ${rung}`,
    "timed-out": `${player} ran out of time, and was dropped from rung ${rung}`,
  }[kind];
}
