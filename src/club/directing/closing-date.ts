// At a tournament's closing date its running games stop, and wait to be adjudicated. Another date lets them go on.
// A job does both, a few games at a time, for as long as the tournament's `closingDue` says that it has work.
import type { Ruling } from "../../events/index.js";
import {
  type Caller,
  type Context,
  countAttempt,
  DAY,
  invalidField,
  iso,
  type Job,
  later,
  paced,
  SECOND,
  sweep,
  transaction,
} from "../../platform/index.js";
import { commandAll } from "../../play/index.js";
import { EDITS_MADE } from "../tournaments/edit.js";
import { tournamentById, tournamentClosed } from "../tournaments/store.js";
import { directedTournament, everyoneIn } from "./director.js";
import { recordRuling } from "./rulings.js";
import type { ClosingDate } from "./schemas.js";

export const MAX_DAYS_TO_CLOSE = 3650;

const GAMES_A_TRANSACTION = 25;

/** With a hash of the tournament's id, it names the lock on its closing date. */
const CLOSING_LOCK = 0x636c_6f73;

export function setClosingDate(
  ctx: Context,
  id: string,
  director: Caller | null,
  request: ClosingDate,
): Promise<Ruling> {
  return transaction(ctx, async (ctx) => {
    await lockClosingDate(ctx, id);
    const tournament = await directedTournament(ctx, id, director, "set its closing date");
    if (tournament.endedAt) throw tournamentClosed(tournament, "It has no game left to adjudicate.");
    const closesAt = request.closesAt === null ? null : new Date(request.closesAt);
    if (closesAt && (closesAt <= ctx.now || closesAt > later(ctx.now, MAX_DAYS_TO_CLOSE * DAY))) {
      throw invalidField("closesAt", "Give a time that is still to come, within ten years");
    }
    if (closesAt && tournament.status === "open" && tournament.startsAt && closesAt <= tournament.startsAt) {
      throw invalidField("closesAt", "Give a time after the tournament's start");
    }
    if (director) await countAttempt(ctx, EDITS_MADE, String(director.id));
    await ctx.db.tournament.update({ where: { id }, data: { closesAt, closingDue: ctx.now } });
    const act = { reason: request.reason, terms: { closesAt: iso(closesAt) }, directorId: director?.id };
    return recordRuling(
      ctx,
      { ...act, action: "set-closing-date", tournamentId: id },
      everyoneIn(tournament, director),
    );
  });
}

export const closingSweep: Job = {
  name: "closing dates",
  everyMs: SECOND,
  async run(ctx, stopping) {
    const due = await ctx.db.tournament.findMany({ where: { closingDue: { lte: ctx.now } }, select: { id: true } });
    await sweep(ctx, stopping, due, async (id) => {
      while (!stopping.aborted && (await paced(ctx, () => transaction(ctx, (ctx) => followClosingDate(ctx, id)))));
    });
  },
};

/** Stops or resumes some games. False when none is left. A game that begins after the date waits for the next one. */
async function followClosingDate(ctx: Context, id: string): Promise<boolean> {
  await lockClosingDate(ctx, id);
  const { closesAt, closingDue } = await tournamentById(ctx, id);
  if (!closingDue || closingDue > ctx.now) return false;
  const passed = closesAt !== null && closesAt <= ctx.now;
  const astray = passed
    ? { startedAt: { lt: closesAt }, state: { deadline: { not: null } } }
    : { state: { deadline: null } };
  const games = await ctx.db.game.findMany({
    where: { tournamentId: id, status: "active", ...astray },
    select: { seq: true },
    take: GAMES_A_TRANSACTION,
  });
  const seqs = games.map(({ seq }) => seq);
  if (seqs.length > 0) await commandAll(ctx, seqs, { type: passed ? "stop" : "resume" });
  else await ctx.db.tournament.update({ where: { id }, data: { closingDue: passed ? null : closesAt } });
  return seqs.length > 0;
}

/** Not the tournament's row: whoever ends a game writes that, so it cannot be held while waiting for one. */
async function lockClosingDate(ctx: Context, id: string): Promise<void> {
  await ctx.db.$executeRaw`SELECT pg_advisory_xact_lock(${CLOSING_LOCK}::int, hashtext(${id}))`;
}
