// What happens to running clocks with nobody asking: the sweep, leave, and outages.
import {
  between,
  type Context,
  type Credit,
  type Interval,
  type Job,
  paced,
  SECOND,
  sweep,
  transaction,
} from "../../platform/index.js";
import { creditTimer } from "../../players/index.js";
import { findDueGames, findEarliestDeadline, lockActiveGames, lockGamesWithLeave, lockWithMatches } from "./load.js";
import { afterLeaveChange, decide } from "./model/decide.js";
import { unchanged } from "./model/outcome.js";
import { saveLocked, shiftDeadlines } from "./save.js";

/** Games to a transaction: a tournament's many first deadlines fall at one moment. */
const SWEEP_BATCH = 25;

/** Each reads its own index, so a run costs by the games that are due. Warnings never hold up a timeout. */
export const gameSweeps: Job[] = (["deadline", "warnAt"] as const).map((column) => ({
  name: column === "deadline" ? "game timeouts" : "game warnings",
  everyMs: SECOND,
  async run(ctx, stopping) {
    const due = (await findDueGames(ctx, column)).map((id) => ({ id }));
    while (due.length > 0 && !stopping.aborted) {
      const batch = due.splice(0, SWEEP_BATCH);
      const seqs = batch.map(({ id }) => id);
      // A batch that fails is tried game by game, so that the one at fault holds up no other.
      await tickGames(ctx, seqs).catch(() => sweep(ctx, stopping, batch, (seq) => tickGames(ctx, [seq])));
    }
  },
}));

function tickGames(ctx: Context, seqs: number[]): Promise<void> {
  return paced(ctx, () =>
    transaction(ctx, async (ctx) => {
      const outcomes = (await lockWithMatches(ctx, seqs))
        .filter(({ seq }) => seqs.includes(seq))
        .map((game) => decide(game, { type: "tick" }, ctx.now));
      await saveLocked(
        ctx,
        outcomes.filter(({ events }) => events.length > 0),
      );
    }),
  );
}

/** How long the most overdue game has waited for the sweep. */
export async function sweepLagSeconds(ctx: Context): Promise<number> {
  const deadline = await findEarliestDeadline(ctx);
  return deadline ? Math.max(0, between(deadline, ctx.now) / SECOND) : 0;
}

/** Games that wait for the opponent are written too: a move decided on the old leave must find its game changed. */
export async function retimeGames(ctx: Context, playerId: number, before: Interval[]): Promise<void> {
  const games = await lockActiveGames(ctx, playerId);
  await saveLocked(
    ctx,
    games.map((game) => afterLeaveChange(game, playerId, before, ctx.now)),
  );
}

/** One statement serves all games but those whose player to move has leave, which the added time must step over. */
export async function creditGames(ctx: Context, outage: Credit): Promise<void> {
  const games = await lockGamesWithLeave(ctx, outage);
  const credited = games.flatMap(({ timer, ...game }) =>
    timer ? unchanged({ ...game, timer: creditTimer(timer, outage, game.seats[game.turn].leaves) }) : [],
  );
  await saveLocked(ctx, credited);
  await shiftDeadlines(
    ctx,
    outage,
    games.map(({ seq }) => seq),
  );
}
