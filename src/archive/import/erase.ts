import { setImmediate as nextTurn } from "node:timers/promises";
import { type Caller, type Context, Refusal, transaction } from "../../platform/index.js";
import { visibleGame } from "../../play/index.js";
import { deleteGames } from "./store.js";

const GAMES_PER_BATCH = 10;

export async function deleteImportedGame(ctx: Context, id: string, caller: Caller): Promise<void> {
  const { seq, imported } = await visibleGame(ctx, id, caller);
  if ((await ctx.db.importedGame.count({ where: { gameSeq: seq, importerId: caller.id } })) === 0) {
    const detail = imported
      ? `Only whoever imported this game may delete it. GET /v1/games?importedBy=${caller.name} lists yours.`
      : "A game that was played here cannot be deleted. If it is yours and still running, abort or resign it.";
    throw new Refusal("forbidden", detail);
  }
  await transaction(ctx, (ctx) => deleteGames(ctx, [seq]));
}

/**
 * Deletes all that a player has imported, and ends an import of his that is running. Call it outside a transaction:
 * it commits in batches, and if it is cut short, a second call does the rest.
 */
export async function eraseImportsOf(ctx: Context, playerId: number, stopping?: AbortSignal): Promise<void> {
  await ctx.db.importLease.deleteMany({ where: { playerId } });
  for (let past = 0; ; await nextTurn()) {
    stopping?.throwIfAborted();
    const batch = await ctx.db.importedGame.findMany({
      where: { importerId: playerId, gameSeq: { gt: past } },
      select: { gameSeq: true },
      orderBy: { gameSeq: "asc" },
      take: GAMES_PER_BATCH,
    });
    const seqs = batch.map(({ gameSeq }) => gameSeq);
    if (seqs.length === 0) return;
    await transaction(ctx, (ctx) => deleteGames(ctx, seqs));
    past = Math.max(...seqs);
  }
}
