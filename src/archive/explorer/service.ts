import { type Context, type EndedGame, invalidField, type Job, SECOND, transaction } from "../../platform/index.js";
import { positionKey, readFen } from "../../play/index.js";
import { makeFen, parseMove, play, variants } from "../../rules/index.js";
import { importedFlags } from "../search/terms.js";
import type { Exploration, ExplorerQuery } from "./schemas.js";
import { countGames, loadVisits, readTallies } from "./store.js";
import { parsePlayed } from "./visits.js";

const GAMES_PER_BATCH = 5;

export async function explore(ctx: Context, query: ExplorerQuery): Promise<Exploration> {
  const { variant, fen = variants[variant].startFen, imported } = query;
  if (!fen) throw invalidField("fen", `${variants[variant].name} has no one start position. Give the position`);
  const position = readFen(variant, fen);
  const tallies = await readTallies(ctx, positionKey(position), importedFlags(imported));
  const moves = tallies.map(({ played, ...counts }) => {
    const named = parsePlayed(played);
    const move = parseMove(position, named.uci);
    return { ...named, fen: move.ok ? makeFen(play(position, move.value)) : null, ...counts };
  });
  return { variant, fen: makeFen(position), moves };
}

/**
 * Puts games that have just ended in the explorer. Each only adds a row of its own, and leaves the shared tallies to
 * a job, so that no ending ever waits for another.
 */
export async function archiveGames(ctx: Context, ended: EndedGame[]): Promise<void> {
  const counted = ended.filter(
    ({ status, visibility, ply }) => status === "finished" && visibility === "public" && ply > 0,
  );
  if (counted.length === 0) return;
  const games = await loadVisits(ctx, { seq: { in: counted.map(({ seq }) => seq) } });
  await ctx.db.uncountedGame.createMany({
    data: games.map((game) => {
      const visits = game.visits.filter(({ played }) => played !== null);
      return {
        gameSeq: game.seq,
        keys: visits.map(({ key }) => key),
        played: visits.map(({ played }) => played as string),
      };
    }),
  });
}

export const explorerJob: Job = {
  name: "explorer tallies",
  everyMs: 5 * SECOND,
  async run(ctx, stopping) {
    while (!stopping.aborted && (await transaction(ctx, countEndedGames)) === GAMES_PER_BATCH);
  },
};

async function countEndedGames(ctx: Context): Promise<number> {
  const ended = await ctx.db.$queryRaw<{ seq: number; keys: string[]; played: string[] }[]>`
    DELETE FROM uncounted_games
    WHERE "gameSeq" = ANY(ARRAY(SELECT "gameSeq" FROM uncounted_games LIMIT ${GAMES_PER_BATCH} FOR UPDATE SKIP LOCKED))
    RETURNING "gameSeq" AS seq, keys::text[], played`;
  const games = ended.map(({ seq, keys, played }) => ({
    seq,
    visits: keys.map((key, index) => ({ key: BigInt(key), played: played[index] ?? null })),
  }));
  if (games.length > 0) await countGames(ctx, false, games);
  return games.length;
}
