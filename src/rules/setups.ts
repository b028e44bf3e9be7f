// Transcendental setups as the library offers them: the variant's own functions, with their arguments checked.

import { checkColor, checkCount, checkPosition, misuse } from "./guards.js";
import type { Color, Position } from "./types.js";
import * as setups from "./variants/transcendental/setup.js";

export type Setup = setups.Setup;

/** One of the 8,294,400 setups, all equally likely if `randomBelow` is fair. By default it is cryptographic. */
export function drawSetup(randomBelow?: (bound: number) => number): Setup {
  if (randomBelow === undefined) return setups.drawSetup();
  if (typeof randomBelow !== "function")
    throw misuse("a function that gives a random whole number below its argument", randomBelow);
  return setups.drawSetup((bound) => checkCount(randomBelow(bound), "What randomBelow returns"));
}

/** Checks a setup, in either case, and returns it in upper case. */
export function parseSetup(setup: Setup): ReturnType<typeof setups.parseSetup> {
  if (typeof setup?.white !== "string" || typeof setup.black !== "string") {
    throw misuse('a setup such as { white: "BRNKRNQB", black: "KQBBRNRN" }', setup);
  }
  return setups.parseSetup(setup);
}

/** The FEN from which a game on this setup starts, with the tempi that one side has won in an auction. */
export function setupFen(setup: Setup, tempi?: { color: Color; count: number }): string {
  const parsed = parseSetup(setup);
  if (!parsed.ok) throw new RangeError(parsed.error.reason);
  if (tempi && typeof tempi !== "object") throw misuse("the tempi as { color, count }", tempi);
  if (tempi && tempi.count !== 0) checkColor(tempi.color);
  return setups.setupFen(setup, tempi);
}

/** The setup, if this is the untouched start of a game on one, with or without tempi. */
export function setupOf(position: Position): Setup | null {
  return setups.setupOf(checkPosition(position));
}
