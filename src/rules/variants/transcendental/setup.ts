import { makeFen } from "../../notation/fen.js";
import type { Color, Position, Result } from "../../types.js";
import { MAX_TEMPI } from "./opening.js";

/** The two back ranks, each in upper case from the a-file to the h-file. */
export interface Setup {
  white: string;
  black: string;
}

const RANKS = 2880;
/** Which two of the last four free squares get the knights; the rooks get the others. */
const KNIGHTS_AND_ROOKS = ["NNRR", "NRNR", "NRRN", "RNNR", "RNRN", "RRNN"];

/** Numbers the ranks from 0 to 2,879: 4 squares for each bishop, then 6 for the queen, 5 for the king, and 6 ways left. */
function rankNumbered(number: number): string {
  let rest = number;
  const choose = (choices: number): number => {
    const choice = rest % choices;
    rest = Math.floor(rest / choices);
    return choice;
  };
  const pieces = [...(KNIGHTS_AND_ROOKS[choose(6)] as string)];
  pieces.splice(choose(5), 0, "K");
  pieces.splice(choose(6), 0, "Q");
  const bishops = [choose(4) * 2, choose(4) * 2 + 1];
  return Array.from({ length: 8 }, (_, file) => (bishops.includes(file) ? "B" : pieces.shift())).join("");
}

/** Throws away the top of the range, where taking the remainder would favour the low numbers. */
function secureRandomBelow(bound: number): number {
  const limit = 2 ** 32 - (2 ** 32 % bound);
  for (;;) {
    const [value] = globalThis.crypto.getRandomValues(new Uint32Array(1));
    if (value !== undefined && value < limit) return value % bound;
  }
}

/** One of the 8,294,400 setups, all equally likely if `randomBelow` is fair. By default it is cryptographic. */
export function drawSetup(randomBelow: (bound: number) => number = secureRandomBelow): Setup {
  return { white: rankNumbered(randomBelow(RANKS)), black: rankNumbered(randomBelow(RANKS)) };
}

function faultIn(rank: string, owner: string): string | undefined {
  if (rank.length !== 8 || [...rank].sort().join("") !== "BBKNNQRR") {
    return `${owner}'s rank must be eight letters from the a-file to the h-file: one K, one Q, and two each of R, B and N.`;
  }
  if ((rank.indexOf("B") + rank.lastIndexOf("B")) % 2 === 0) {
    return `${owner}'s bishops stand on squares of one colour. Put one on a light square and one on a dark square.`;
  }
  return undefined;
}

/** Checks a setup, in either case, and returns it in upper case. */
export function parseSetup(setup: Setup): Result<Setup, { code: "invalid-setup"; reason: string }> {
  const value = { white: setup.white.toUpperCase(), black: setup.black.toUpperCase() };
  const reason = faultIn(value.white, "White") ?? faultIn(value.black, "Black");
  return reason === undefined ? { ok: true, value } : { ok: false, error: { code: "invalid-setup", reason } };
}

/** The FEN from which a game on this setup starts, with the tempi that one side has won in an auction. */
export function setupFen(setup: Setup, tempi?: { color: Color; count: number }): string {
  const board = `${setup.black.toLowerCase()}/pppppppp/8/8/8/8/PPPPPPPP/${setup.white.toUpperCase()}`;
  if (!tempi || tempi.count === 0) return `${board} w - - 0 1`;
  if (!Number.isInteger(tempi.count) || tempi.count < 0 || tempi.count > MAX_TEMPI) {
    throw new RangeError(`A side has 0 to ${MAX_TEMPI} tempi.`);
  }
  return `${board} ${tempi.color === "white" ? "w" : "b"} - - 0 1 Tt${tempi.count}`;
}

const UNTOUCHED = /^([a-z]{8})\/p{8}\/8\/8\/8\/8\/P{8}\/([A-Z]{8}) (?:w - - 0 1|[wb] - - 0 1 Tt\d)$/;

/** The setup, if this is the untouched start of a game on one, with or without tempi. */
export function setupOf(position: Position): Setup | null {
  if (!position.variant.hasSetups) return null;
  const [, black = "", white = ""] = UNTOUCHED.exec(makeFen(position)) ?? [];
  const setup = parseSetup({ white, black });
  return setup.ok ? setup.value : null;
}
