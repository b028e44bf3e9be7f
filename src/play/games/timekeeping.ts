// What happens to running clocks with nobody asking: the sweep, leave, and outages.
import {
  between,
  type Context,
  type Credit,
  type Interval,
  type Job,
  NotReady,
  paced,
  SECOND,
  sweep,
  transaction,
} from "../../platform/index.js";
import { creditTimer } from "../../players/index.js";
import { creditWait, findUnheard } from "../unheard.js";
import {
  findDueGames,
  findEarliestDeadline,
  loadGames,
  lockActiveGames,
  lockGame,
  lockGamesWithLeave,
  lockWithMatches,
} from "./load.js";
import { afterLeaveChange, decide } from "./model/decide.js";
import type { Game, Outcome } from "./model/game.js";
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
    // Another server may just have found that moves cannot be stored.
    if (column === "deadline" && due.length > 0) await ctx.keepTime(ctx, { fresh: true });
    const searches: NotReady[] = [];
    const tick = async (seqs: number[]): Promise<void> => void searches.push(...(await tickGames(ctx, seqs)));
    while (due.length > 0 && !stopping.aborted) {
      const batch = due.splice(0, SWEEP_BATCH);
      // A batch that fails is tried game by game, so that the one at fault holds up no other.
      await tick(batch.map(({ id }) => id)).catch(() => sweep(ctx, stopping, batch, (seq) => tick([seq])));
    }
    // Longer searches go on in the background, one at a time. A later run finds their verdicts ready.
    if (searches.length === 0 || searching) return;
    searching = Promise.all(searches.map(({ prepare }) => prepare(ctx)))
      .catch((err) => ctx.log.error({ err }, "A search for a mate failed"))
      .finally(() => {
        searching = undefined;
      });
  },
}));

let searching: Promise<unknown> | undefined;

/** Passes over the games that need a long search for a mate, and returns those searches. */
function tickGames(ctx: Context, seqs: number[]): Promise<NotReady[]> {
  async function tickAll(ctx: Context): Promise<NotReady[]> {
    const [outcomes, searches]: [Outcome[], NotReady[]] = [[], []];
    const games = await lockWithMatches(ctx, seqs);
    const unheard = await findUnheard(ctx, games);
    for (const game of games.filter(({ id }) => !unheard.includes(id))) {
      try {
        const outcome = seqs.includes(game.seq) ? decide(game, { type: "tick" }, ctx.now) : unchanged(game);
        if (outcome.game !== game) outcomes.push(outcome);
      } catch (error) {
        if (!(error instanceof NotReady)) throw error;
        searches.push(error);
      }
    }
    await saveLocked(ctx, outcomes);
    return searches;
  }
  return paced(ctx, () => transaction(ctx, tickAll));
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

/** For a locked game about which a reply has come by mail. Its running clock stood still while the reply waited. */
export async function creditGameWait(ctx: Context, game: Game, wait: Interval[]): Promise<Game> {
  if (!game.timer || !wait[0]) return game;
  // With the leave that has ended since.
  const [{ seats }] = (await loadGames({ ...ctx, now: wait[0].startsAt }, [game.seq])) as [Game];
  await saveLocked(ctx, [unchanged({ ...game, timer: creditWait(game.timer, wait, seats[game.turn].leaves) })]);
  return lockGame(ctx, game);
}
