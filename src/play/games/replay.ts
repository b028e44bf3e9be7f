import { type Context, iso } from "../../platform/index.js";
import { describeMove, makeFen, type Position, play, type Move as RulesMove } from "../../rules/index.js";
import { storedMove, storedPosition } from "../positions/reading.js";
import type { Game } from "./model/game.js";
import type { MoveView } from "./schemas.js";

export interface ReplayedPly {
  before: Position;
  move: RulesMove;
  after: Position;
  view: MoveView;
}

/** The game's first plies, played out. Moves that came after `game` was read are left out, so the two agree. */
export async function replay(ctx: Context, game: Game, plies: number = game.ply): Promise<ReplayedPly[]> {
  const rows = await ctx.db.move.findMany({
    where: { gameSeq: game.seq, ply: { lte: plies } },
    orderBy: { ply: "asc" },
  });
  let after = storedPosition(game.variant, game.initialFen);
  return rows.map(({ ply, uci, tempo, at, comment }) => {
    const before = after;
    const move = storedMove(before, uci);
    after = play(before, move);
    const view = { ply, color: before.turn, ...describeMove(before, move), tempo, fen: makeFen(after), at: iso(at) };
    return { before, move, after, view: comment === null ? view : { ...view, comment } };
  });
}
