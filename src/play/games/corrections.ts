// A director's result that was a mistake. The game gets the right one, and what it had before stays on record.
import { type Context, type GameCorrectionRow as Correction, transaction } from "../../platform/index.js";
import type { GameResult } from "../../rules/index.js";
import type { Game } from "./model/game.js";
import { ruledVerdict } from "./model/outcome.js";

/** Gives a locked game, which a director has ended, another result. Null is a double forfeit. */
export function correctResult(ctx: Context, game: Game, result: GameResult | null): Promise<void> {
  return transaction(ctx, async (ctx) => {
    const { seq: gameSeq, seats, result: was } = game;
    const number = (await ctx.db.gameCorrection.count({ where: { gameSeq } })) + 1;
    await ctx.db.gameCorrection.create({ data: { gameSeq, number, was, result, at: ctx.now } });
    await ctx.db.game.update({ where: { seq: gameSeq }, data: ruledVerdict(result) });
    const corrected = {
      ...game,
      status: "finished",
      result,
      whiteId: seats.white.id,
      blackId: seats.black.id,
    } as const;
    await ctx.reactions.resultCorrected(ctx, corrected, { number, was });
  });
}

/** A game's result after so many of its corrections, which are in order. After none, it is what the game ended with. */
export function resultAfter(
  count: number,
  { result, corrections }: { result: string | null; corrections: Pick<Correction, "was">[] },
): GameResult | null {
  const next = corrections[count];
  return (next ? next.was : result) as GameResult | null;
}

export const CORRECTIONS = { corrections: { orderBy: { number: "asc" } } } as const;

/** The games as they ended, before any correction. */
export async function asFirstEnded(ctx: Context, games: Game[]): Promise<Game[]> {
  const ruled = games.filter(({ termination }) => termination === "adjudication" || termination === "forfeit");
  if (ruled.length === 0) return games;
  const where = { gameSeq: { in: ruled.map(({ seq }) => seq) }, number: 1 };
  const firsts = await ctx.db.gameCorrection.findMany({ where });
  return games.map((game) => {
    const first = firsts.find(({ gameSeq }) => gameSeq === game.seq);
    return first ? { ...game, ...ruledVerdict(first.was as GameResult | null) } : game;
  });
}
