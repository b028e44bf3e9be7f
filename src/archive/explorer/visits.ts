// Where a game has been, and how a game that has ended gets into the explorer.

import { type Context, type EndedGame, type Job, paced, SECOND, transaction } from "../../platform/index.js";
import { positionKey, storedMove, storedPosition } from "../../play/index.js";
import { findComputerIds } from "../../players/index.js";
import { type Position, play } from "../../rules/index.js";
import { cutUp, pacedQuery, stepSize } from "../steps.js";
import {
  addUncounted,
  computerKey,
  countVisits,
  fillUncounted,
  findUnreplayed,
  loadLines,
  type NamedMove,
  recountVisits,
  takeUncounted,
  type Visit,
  type VisitingGame,
} from "./store.js";

const PLIES_PER_REPLAY_STEP = 200;
/** A longer game is replayed by the job, so that the transaction of its end stays short. */
export const MAX_PLIES_REPLAYED_AT_END = 500;

/** `keys` has the first position, and then the one after each move. */
export function listVisits(keys: bigint[], moves: readonly NamedMove[]): Visit[] {
  const visits = new Map<bigint, string | null>();
  for (const [index, key] of keys.entries()) {
    const move = moves[index];
    const earlier = visits.get(key) ?? null;
    const played = move ? `${move.uci},${move.san}` : null;
    if (earlier === null) visits.set(key, played);
    else if (played && !earlier.split(" ").includes(played)) visits.set(key, `${earlier} ${played}`);
  }
  return Array.from(visits, ([key, played]) => ({ key, played }));
}

export function parsePlayed(played: string): NamedMove {
  const [uci = "", san = ""] = played.split(",");
  return { uci, san };
}

/** A move that has the position after it is not played again. */
export async function traceLine(
  ctx: Context,
  initial: Position,
  moves: readonly (NamedMove & { position?: Position })[],
): Promise<Visit[]> {
  let position = initial;
  const keys = [positionKey(position)];
  for (const run of cutUp(moves, PLIES_PER_REPLAY_STEP)) {
    await paced(ctx, () => {
      for (const move of run) {
        position = move.position ?? play(position, storedMove(position, move.uci));
        keys.push(positionKey(position));
      }
    });
  }
  return listVisits(keys, moves);
}

/** Those of the stored games that are still there. */
export async function traceGames(ctx: Context, seqs: number[]): Promise<VisitingGame[]> {
  const games: VisitingGame[] = [];
  const computers = new Set<number | null>(await findComputerIds(ctx));
  for (const { seq, variant, initialFen, whiteId, blackId, moves } of await pacedQuery(ctx, () =>
    loadLines(ctx, seqs),
  )) {
    const visits = await traceLine(ctx, storedPosition(variant, initialFen), moves);
    if (computers.has(whiteId) || computers.has(blackId))
      for (const visit of visits) visit.key = computerKey(visit.key);
    games.push({ seq, visits });
  }
  return games;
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
  const short = counted.filter(({ ply }) => ply <= MAX_PLIES_REPLAYED_AT_END).map(({ seq }) => seq);
  const long = counted.filter(({ seq }) => !short.includes(seq)).map(({ seq }) => ({ seq, visits: [] }));
  await addUncounted(ctx, [...(await traceGames(ctx, short)), ...long]);
}

/** For a game whose result has just been corrected. */
export async function recountGame(ctx: Context, game: EndedGame, { was }: { was: string | null }): Promise<void> {
  if (game.visibility === "public") await recountVisits(ctx, await traceGames(ctx, [game.seq]), was, game.result);
}

export const explorerJob: Job = {
  name: "explorer tallies",
  everyMs: 5 * SECOND,
  async run(ctx, stopping) {
    for (const seq of await findUnreplayed(ctx)) {
      if (stopping.aborted) return;
      for (const game of await traceGames(ctx, [seq])) await pacedQuery(ctx, () => fillUncounted(ctx, game));
    }
    while (!stopping.aborted && (await pacedQuery(ctx, () => transaction(ctx, countSome))));
  },
};

/** False when nothing is left to count. */
async function countSome(ctx: Context): Promise<boolean> {
  const game = await takeUncounted(ctx, stepSize(ctx).pliesWritten);
  if (game) await countVisits(ctx, false, [game]);
  return game !== null;
}
