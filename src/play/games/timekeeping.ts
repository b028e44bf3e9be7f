// What happens to running clocks with nobody asking: the sweep, leave, and outages.
import {
  between,
  type Context,
  type Credit,
  type Interval,
  type Job,
  Prisma,
  SECOND,
  sweep,
  transaction,
} from "../../platform/index.js";
import { creditTimer } from "../../players/index.js";
import { afterLeaveChange, decide } from "./model/decide.js";
import { unchanged } from "./model/outcome.js";
import { activeGamesOf, lockGames, saveLocked } from "./store.js";

/** Games to a transaction: a tournament's many first deadlines fall at one moment. */
const SWEEP_BATCH = 50;

/** Each reads its own index, so a run costs by the games that are due. Warnings never hold up a timeout. */
export const gameSweeps: Job[] = (["deadline", "warnAt"] as const).map((column) => ({
  name: column === "deadline" ? "game timeouts" : "game warnings",
  everyMs: SECOND,
  async run(ctx, stopping) {
    const states = await ctx.db.gameState.findMany({
      where: { [column]: { lte: ctx.now } },
      orderBy: { [column]: "asc" },
      select: { gameSeq: true },
    });
    const due = states.map(({ gameSeq }) => ({ id: gameSeq }));
    while (due.length > 0 && !stopping.aborted) {
      const batch = due.splice(0, SWEEP_BATCH);
      const seqs = batch.map(({ id }) => id);
      // A batch that fails is tried game by game, so that the one at fault holds up no other.
      await tickGames(ctx, seqs).catch(() => sweep(ctx, stopping, batch, (seq) => tickGames(ctx, [seq])));
    }
  },
}));

function tickGames(ctx: Context, seqs: number[]): Promise<void> {
  const withTheirMatches = Prisma.sql`g.seq = ANY(${seqs}::int[] || ARRAY(
    SELECT other.seq FROM games due JOIN games other USING ("matchId") WHERE due.seq = ANY(${seqs}::int[])))`;
  return transaction(ctx, async (ctx) => {
    const outcomes = (await lockGames(ctx, withTheirMatches))
      .filter(({ seq }) => seqs.includes(seq))
      .map((game) => decide(game, { type: "tick" }, ctx.now));
    await saveLocked(ctx, ...outcomes.filter(({ events }) => events.length > 0));
  });
}

/** How long the most overdue game has waited for the sweep. */
export async function sweepLagSeconds(ctx: Context): Promise<number> {
  const { _min } = await ctx.db.gameState.aggregate({ _min: { deadline: true } });
  return _min.deadline ? Math.max(0, between(_min.deadline, ctx.now) / SECOND) : 0;
}

/** Games that wait for the opponent are written too: a move decided on the old leave must find its game changed. */
export async function retimeGames(ctx: Context, playerId: number, before: Interval[]): Promise<void> {
  for (const game of await lockGames(ctx, activeGamesOf(playerId))) {
    if (game.status === "active") await saveLocked(ctx, afterLeaveChange(game, playerId, before, ctx.now));
  }
}

/** One statement serves all games but those whose player to move has leave, which the added time must step over. */
export async function creditGames(ctx: Context, outage: Credit): Promise<void> {
  const ms = between(outage.startsAt, outage.endsAt);
  const running = Prisma.sql`deadline IS NOT NULL AND "gameSeq" > ${outage.after} AND "gameSeq" <= ${outage.through}`;
  const hasLeave = Prisma.sql`${running} AND EXISTS (
    SELECT FROM leaves l WHERE l."endsAt" > ${outage.startsAt}
      AND l."playerId" = CASE s.turn WHEN 'white' THEN g."whiteId" ELSE g."blackId" END)`;
  const games = await lockGames({ ...ctx, now: outage.startsAt }, hasLeave);
  for (const game of games) {
    const timer = game.timer && creditTimer(game.timer, outage, game.seats[game.turn].leaves);
    if (timer) await saveLocked(ctx, unchanged({ ...game, timer }));
  }
  const gap = Prisma.sql`${ms}::float8 * interval '1 millisecond'`;
  await ctx.db.$executeRaw`
    UPDATE game_states SET version = version + 1, deadline = deadline + ${gap}, "warnAt" = "warnAt" + ${gap}
    WHERE ${running} AND "gameSeq" NOT IN (SELECT unnest(${games.map(({ seq }) => seq)}::int[]))`;
}
