import { writePgn } from "../../src/archive/pgn/write.js";
import { storedPosition } from "../../src/play/positions/reading.js";
import * as rules from "../../src/rules/index.js";

/** A Chakra game with no capture and no check, in which positions hardly ever recur. */
export function wander(plies: number) {
  const initialFen = rules.variants.chakra.startFen as string;
  let position = storedPosition("chakra", initialFen);
  const moves = [];
  for (let seed = 1; moves.length < plies; ) {
    seed = (seed * 48_271) % 2_147_483_647;
    const legal = rules.legalMoves(position);
    const move = legal[seed % legal.length] as rules.Move;
    const { uci, san } = rules.describeMove(position, move);
    if (/[x+#]/.test(san)) continue;
    const color = position.turn;
    position = rules.play(position, move);
    moves.push({ color, uci, san, tempo: false, fen: rules.makeFen(position) });
  }
  return { moves, pgn: writePgn({ variant: "chakra", initialFen, tags: {}, moves, result: "1-0" }, "couplet") };
}
