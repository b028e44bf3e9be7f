import { storedPosition } from "../../src/play/positions/reading.js";
import * as rules from "../../src/rules/index.js";
import { seeded } from "../rules/random.js";

export const ENDLESS_START = { variant: "chakra", fen: "3nk1n1/8/8/8/8/P7/8/3NK1N1 w - - 0 1 Ka2,Ka7" } as const;

/** A game in uci with no capture, so that every position of it can recur. White's sword goes round the a-file. */
export function endlessChakra(plies: number): string[] {
  const random = seeded(1);
  let position = storedPosition(ENDLESS_START.variant, ENDLESS_START.fen);
  const moves: string[] = [];
  while (moves.length < plies) {
    const move = random.pick(rules.legalMoves(position));
    const { piece, to, captures } = rules.moveParts(position, move);
    const after = rules.play(position, move);
    // The others keep off two files, where they would block the sword or be in its check.
    const fits = moves.length % 100 === 0 ? piece === "P" : piece !== "O" && !/^[ab]/.test(to ?? "");
    if (!fits || captures || rules.inCheck(after)) continue;
    moves.push(rules.describeMove(position, move).uci);
    position = after;
  }
  return moves;
}
