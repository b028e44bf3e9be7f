// Moves go first. Costly work is done in short slices, one at a time, and rests between them while people are moving.
// The state is the process's, as the event loop is. Its times are real ones: they decide nothing but order.
import { setImmediate as nextTurn, setTimeout as pause } from "node:timers/promises";
import type { Context } from "./context.js";

/** While moves come, a slice is followed by a rest so many times its length. */
const REST_RATIO = 3;
const LONGEST_REST_MS = 1000;
/** For how long after a move more are expected. */
const ALERT_MS = 1000;
/** A slice that waits for a lock keeps the next one waiting no longer than this. */
const LONGEST_HOLD_MS = 100;
const SLICE_MS = 1;

let lastMoveAt = Number.NEGATIVE_INFINITY;
let restUntil = 0;
let previous: Promise<void> = Promise.resolve();

export function noteMove(): void {
  lastMoveAt = performance.now();
}

/** Runs one slice of costly work in its turn. Inside a transaction it runs at once, as waiting would hold locks. */
export async function paced<T>(ctx: Pick<Context, "transaction">, slice: () => T | Promise<T>): Promise<T> {
  if (ctx.transaction !== "none") return slice();
  const ahead = previous;
  let letNextIn = (): void => {};
  previous = new Promise((resolve) => {
    letNextIn = resolve;
  });
  await ahead;
  const rest = performance.now() - lastMoveAt < ALERT_MS ? restUntil - performance.now() : 0;
  await (rest > 0 ? pause(rest) : nextTurn());

  const hold = setTimeout(letNextIn, LONGEST_HOLD_MS);
  const began = performance.now();
  try {
    return await slice();
  } finally {
    const ended = performance.now();
    restUntil = Math.max(restUntil, ended + Math.min(REST_RATIO * (ended - began), LONGEST_REST_MS));
    clearTimeout(hold);
    letNextIn();
  }
}

/** Runs a computation that yields often. What does not fit in one slice is paced, and charged to the caller. */
export async function inSlices<T>(ctx: Context, steps: Iterator<unknown, T>): Promise<T> {
  function slice(): IteratorResult<unknown, T> {
    const until = performance.now() + SLICE_MS;
    let step = steps.next();
    while (!step.done && performance.now() < until) step = steps.next();
    return step;
  }
  let step = slice();
  if (!step.done) ctx.budget?.refuseIfSpent();
  while (!step.done) {
    ctx.budget?.spend(SLICE_MS);
    step = await paced(ctx, slice);
  }
  return step.value;
}

export function mapInSlices<Item, Result>(
  ctx: Context,
  items: readonly Item[],
  transform: (item: Item, index: number) => Result,
): Promise<Result[]> {
  function* steps(): Generator<void, Result[]> {
    const results: Result[] = [];
    for (const item of items) {
      if (results.length > 0) yield;
      results.push(transform(item, results.length));
    }
    return results;
  }
  return inSlices(ctx, steps());
}
