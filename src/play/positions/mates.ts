// Whether a side can still mate. That takes a millisecond in most positions, and seconds in a few.

import { inSlices, NotReady } from "../../platform/index.js";
import { type Color, type MateVerdict, makeFen, type Position, searchMate } from "../../rules/index.js";

/** Steps of the search that are taken on the spot, at about 2 ms each. */
const QUICK_STEPS = 3;
const MAX_REMEMBERED = 1000;

const verdicts = new Map<string, boolean>();
/** Long searches take turns, as each holds tens of megabytes. */
let searching: Promise<unknown> = Promise.resolve();

/** False only where it is proved. Throws `NotReady` rather than search for long, which may be under a lock. */
export function mayMate(position: Position, winner: Color): boolean {
  const key = `${position.variant.id} ${winner} ${makeFen(position)}`;
  const known = verdicts.get(key);
  if (known !== undefined) return known;
  const search = searchMate(position, winner);
  for (let steps = 0; steps < QUICK_STEPS; steps++) {
    const step = search.next();
    if (step.done) return remember(key, step.value);
  }
  throw new NotReady((ctx) => {
    const done = searching.then(async () => {
      if (!verdicts.has(key)) remember(key, await inSlices(ctx, search));
    });
    searching = done.catch(() => {});
    return done;
  });
}

function remember(key: string, verdict: MateVerdict): boolean {
  if (verdicts.size >= MAX_REMEMBERED) verdicts.delete(verdicts.keys().next().value as string);
  verdicts.set(key, verdict !== "impossible");
  return verdict !== "impossible";
}
