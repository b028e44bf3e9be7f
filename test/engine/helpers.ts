import { Engine } from "../../src/engine/index.js";

/** Its clock stands still, so only nodes and depth end a search. */
export const engine = new Engine({ now: () => 0, hashMb: 1 });

/** A clock that moves on a millisecond each time that it is read. */
export function tickingClock() {
  let time = 0;
  return () => time++;
}

export const PICCININI = "8/k2N2Kp/8/8/P7/5B2/8/8 w - - 0 1";
