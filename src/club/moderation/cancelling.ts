// An organiser cancels his tournament before it starts, and the operator any that is not over.
// One transaction cancels it. Its play then ends a little at a time, and a job finishes what a request has left.
import {
  type Caller,
  type Context,
  invalidField,
  type Job,
  type Prisma,
  paced,
  SECOND,
  sweep,
  transaction,
} from "../../platform/index.js";
import { commandAll, expireAuction, lockAuctions, lockResults } from "../../play/index.js";
import { everyoneIn } from "../directing/director.js";
import { recordRuling } from "../directing/rulings.js";
import { callOff } from "../tournaments/course.js";
import {
  lockIfOpen,
  refuseUnlessOpen,
  refuseUnlessOrganiser,
  type TournamentRow,
  tournamentById,
  tournamentClosed,
} from "../tournaments/store.js";

const ENDED_A_TRANSACTION = 25;
const REQUEST_PATIENCE = 5 * SECOND;

export async function cancelTournament(
  ctx: Context,
  id: string,
  director: Caller | null,
  reason?: string,
): Promise<void> {
  await transaction(ctx, async (ctx) => {
    const tournament = await (director ? lockForOrganiser(ctx, id, director) : lockForOperator(ctx, id));
    if (!director && !reason) throw invalidField("reason", "Tell the players why it is cancelled");
    await callOff(ctx, tournament, director ? "organiser" : "operator");
    if (!reason) return;
    const act = { action: "cancel", reason, directorId: director?.id, tournamentId: id } as const;
    await recordRuling(ctx, act, everyoneIn(tournament, director));
  });
  if (director) return;
  await endPlay(ctx, id, AbortSignal.timeout(REQUEST_PATIENCE)).catch((err: unknown) =>
    ctx.log.warn({ err }, "The play of a cancelled tournament is left to the background"),
  );
}

async function lockForOrganiser(ctx: Context, id: string, organiser: Caller): Promise<TournamentRow> {
  const tournament = await lockIfOpen(ctx, id);
  refuseUnlessOrganiser(tournament, organiser, "cancel it");
  refuseUnlessOpen(tournament, "You can cancel only an open one. Adjudicate its games, or ask the operator.");
  return tournament;
}

/** A running tournament draws a round, and finishes, under the lock on results. */
async function lockForOperator(ctx: Context, id: string): Promise<TournamentRow> {
  if ((await lockIfOpen(ctx, id)).status === "running") await lockResults(ctx);
  const tournament = await tournamentById(ctx, id);
  if (tournament.endedAt) throw tournamentClosed(tournament, "There is nothing left to cancel.");
  return tournament;
}

export const cancellationSweep: Job = {
  name: "cancelled tournaments",
  everyMs: 5 * SECOND,
  async run(ctx, stopping) {
    const withPlay: Prisma.TournamentWhereInput = {
      status: "cancelled",
      startedAt: { not: null },
      OR: [{ games: { some: { status: "active" } } }, { auctions: { some: { status: "bidding" } } }],
    };
    const due = await ctx.db.tournament.findMany({ where: withPlay, select: { id: true } });
    await sweep(ctx, stopping, due, (id) => endPlay(ctx, id, stopping));
  },
};

async function endPlay(ctx: Context, id: string, stopping: AbortSignal): Promise<void> {
  // Auctions first, as one that is settled meanwhile starts a game.
  for (const step of [expireSomeAuctions, abortSomeGames]) {
    let more = true;
    while (more && !stopping.aborted) more = await paced(ctx, () => transaction(ctx, (ctx) => step(ctx, id)));
  }
}

async function expireSomeAuctions(ctx: Context, tournamentId: string): Promise<boolean> {
  const where = { tournamentId, status: "bidding" };
  const some = await ctx.db.auction.findMany({ where, select: { id: true }, take: ENDED_A_TRANSACTION });
  for (const auction of await lockAuctions(ctx, { id: { in: some.map(({ id }) => id) } })) {
    if (auction.status === "bidding") await expireAuction(ctx, auction);
  }
  return some.length > 0;
}

async function abortSomeGames(ctx: Context, tournamentId: string): Promise<boolean> {
  const where = { tournamentId, status: "active" };
  const some = await ctx.db.game.findMany({ where, select: { seq: true }, take: ENDED_A_TRANSACTION });
  if (some.length === 0) return false;
  await commandAll(
    ctx,
    some.map(({ seq }) => seq),
    { type: "call-off" },
  );
  return true;
}
