// What the end of a game or an auction does to its ladder.
import type { AuctionRow, Context, GameRow } from "../../platform/index.js";
import { pointsFor } from "../../play/index.js";
import { type Contest, correct, settle, type Verdict } from "./model.js";
import { lockLadder, readStandings, saveChange } from "./store.js";

interface Ended {
  id: string;
  ladderId: string | null;
  matchId?: string | null;
  auctionId?: string | null;
}

export interface Play {
  auction: (Pick<AuctionRow, "status" | "forfeiterId"> & { rulings: unknown[] }) | null;
  games: (Pick<GameRow, "status" | "result" | "termination" | "whiteId" | "blackId"> & {
    state: { turn: string } | null;
  })[];
}

export async function loadPlay(ctx: Context, id: string): Promise<Play> {
  const auction = await ctx.db.auction.findUnique({
    where: { id },
    include: { rulings: { where: { action: "double-forfeit" } } },
  });
  const games = await ctx.db.game.findMany({
    where: { OR: [{ id }, { matchId: id }, { auctionId: id }] },
    include: { state: { select: { turn: true } } },
  });
  return { auction, games };
}

/** Null while play goes on. An auction that nobody opened in time is a timeout of both. */
export function judge({ challengerId, defenderId }: Contest, { auction, games }: Play): Verdict | null {
  if (auction?.status === "expired") {
    const { forfeiterId, rulings } = auction;
    const isForfeited = forfeiterId !== null || rulings.length > 0;
    return { challengerWon: forfeiterId === defenderId, timedOut: isForfeited ? [] : [challengerId, defenderId] };
  }
  if (games.length === 0 || games.some(({ status }) => status === "active")) return null;
  const points = (id: number): number =>
    games.reduce((sum, { result, whiteId }) => sum + pointsFor(result, whiteId === id ? "white" : "black"), 0);
  // The result does not say whose flag fell: it is a draw if the other could not have mated.
  const late = games.filter(({ termination }) => termination === "timeout");
  const timedOut = late.map(({ state, whiteId, blackId }) => (state?.turn === "white" ? whiteId : blackId) as number);
  return { challengerWon: points(challengerId) > points(defenderId), timedOut };
}

/** Call it in the transaction that ends games or an auction. */
export async function advanceLadders(ctx: Context, ended: Ended[]): Promise<void> {
  for (const play of ended) {
    if (!play.ladderId) continue;
    const standings = readStandings(await lockLadder(ctx, play.ladderId));
    const contest = standings.running.find(({ id }) => id === challengeIdOf(play));
    const verdict = contest && judge(contest, await loadPlay(ctx, contest.id));
    if (!verdict) continue;
    await ctx.db.ladderChallenge.update({
      where: { id: contest.id },
      data: { status: statusAfter(verdict), endedAt: ctx.now },
    });
    await saveChange(ctx, play.ladderId, settle(standings, contest, verdict));
  }
}

/** Call it after correcting a game's result. A cancelled ladder's rungs are final. */
export async function correctLadder(ctx: Context, game: Ended): Promise<void> {
  if (!game.ladderId) return;
  const ladder = await lockLadder(ctx, game.ladderId);
  const contest = await ctx.db.ladderChallenge.findUniqueOrThrow({ where: { id: challengeIdOf(game) } });
  const verdict = judge(contest, await loadPlay(ctx, contest.id));
  if (!verdict || ["void", statusAfter(verdict)].includes(contest.status)) return;
  await ctx.db.ladderChallenge.update({ where: { id: contest.id }, data: { status: statusAfter(verdict) } });
  if (!ladder.endedAt) await saveChange(ctx, ladder.id, correct(readStandings(ladder), contest, verdict));
}

export function statusAfter({ challengerWon }: Verdict): "won" | "held" {
  return challengerWon ? "won" : "held";
}

function challengeIdOf({ id, matchId, auctionId }: Ended): string {
  return matchId ?? auctionId ?? id;
}
