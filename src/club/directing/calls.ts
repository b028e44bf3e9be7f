// A player's call for the director, and its answer. Only the two of them and the operator can read it.
// An organiser is no director to his own opponent, whose call goes to the operator alone.
import { type Call, type CallEvent, type EventBody, recordEvents } from "../../events/index.js";
import {
  type AttemptLimit,
  type Caller,
  type Context,
  countAttempt,
  DAY,
  iso,
  lookUpBy,
  newId,
  notFound,
  type Page,
  type PageQuery,
  type Prisma,
  pageArgs,
  Refusal,
  toPage,
  transaction,
} from "../../platform/index.js";
import { playerColor, visibleAuction, visibleGame } from "../../play/index.js";
import { lockPlayer } from "../../players/index.js";
import { refuseIfClosed, tournamentById } from "../tournaments/store.js";
import { playInclude, viewPlay } from "./rulings.js";

/** Each is a mail to the organiser. */
export const CALLS_MADE: AttemptLimit = { what: "calls for the director", max: 50, windowMs: DAY };

/** The game or the auction that a call is about. */
type Subject = ({ gameSeq: number } | { auctionId: string }) & { tournamentId?: string | null; ply?: number };

const include = {
  ...playInclude,
  caller: { select: { name: true } },
  director: { select: { name: true } },
  tournament: { select: { name: true } },
} satisfies Prisma.CallInclude;

type Row = Prisma.CallGetPayload<{ include: typeof include }>;

export async function ownGameSubject(ctx: Context, id: string, caller: Caller): Promise<Subject> {
  const game = await visibleGame(ctx, id, caller);
  if (!playerColor(game, caller.id)) throw new Refusal("forbidden", "Only this game's players can call the director.");
  return { gameSeq: game.seq, ply: game.ply, tournamentId: game.tournamentId };
}

export async function ownAuctionSubject(ctx: Context, id: string, caller: Caller): Promise<Subject> {
  const { seats, tournamentId } = await visibleAuction(ctx, id, caller);
  if (seats.some((seat) => seat.id === caller.id)) return { auctionId: id, tournamentId };
  throw new Refusal("forbidden", "Only this auction's players can call the director.");
}

/** A game that is over can be called about too: that is how a ruling is appealed. */
export function makeCall(ctx: Context, caller: Caller, subject: Subject, text: string): Promise<Call> {
  const { tournamentId, ply, ...place } = subject;
  if (!tournamentId) {
    throw new Refusal("forbidden", "Only a tournament has a director. Here, report the trouble to the operator.");
  }
  return transaction(ctx, async (ctx) => {
    await lockPlayer(ctx, caller.id);
    await refuseIfClosed(ctx, caller.id);
    const own = { ...place, callerId: caller.id, status: "open" };
    if ((await ctx.db.call.count({ where: own })) > 0) {
      const advice = "Wait for the answer, or take that call back and make another.";
      throw new Refusal("limit-reached", `You have called the director about this already. ${advice}`);
    }
    await countAttempt(ctx, CALLS_MADE, String(caller.id));
    const { organiserId } = await tournamentById(ctx, tournamentId);
    const row = await ctx.db.call.create({
      data: { ...own, id: newId(), tournamentId, ply, text, at: ctx.now },
      include,
    });
    const isHeard = (await ctx.db.call.count({ where: { id: row.id, ...heardBy(organiserId) } })) > 0;
    if (isHeard) await tell(ctx, organiserId, "call.made", row.id);
    return viewCall(row);
  });
}

export function answerCall(ctx: Context, id: string, director: Caller | null, answer: string): Promise<Call> {
  return transaction(ctx, async (ctx) => {
    const call = await lockCall(ctx, id, director);
    if (call.callerId === director?.id) {
      throw new Refusal("forbidden", "You cannot answer your own call. Wait for the answer, or take the call back.");
    }
    if (call.status !== "open") {
      const state = call.status === "answered" ? "has been answered already" : "has been closed";
      throw new Refusal("call-closed", `This call ${state}. To say more, make a ruling or an announcement.`);
    }
    await tell(ctx, call.callerId, "call.answered", id);
    const data = { status: "answered", answer, directorId: director?.id, closedAt: ctx.now };
    return viewCall(await ctx.db.call.update({ where: { id }, data, include }));
  });
}

/** The director closes it unanswered, or its maker takes it back. One that is no longer open stays as it is. */
export function closeCall(ctx: Context, id: string, by: Caller | null): Promise<Call> {
  return transaction(ctx, async (ctx) => {
    const call = await lockCall(ctx, id, by);
    if (call.status !== "open") return viewCall(call);
    const own = call.callerId === by?.id;
    if (!own) await tell(ctx, call.callerId, "call.closed", id);
    const data = { ...(own ? { status: "withdrawn" } : { status: "closed", directorId: by?.id }), closedAt: ctx.now };
    return viewCall(await ctx.db.call.update({ where: { id }, data, include }));
  });
}

async function lockCall(ctx: Context, id: string, reader: Caller | null): Promise<Row> {
  await ctx.db.$executeRaw`SELECT FROM calls WHERE id = ${id} FOR NO KEY UPDATE`;
  const readable = reader && { OR: [{ callerId: reader.id }, heardBy(reader.id)] };
  const call = await ctx.db.call.findFirst({ where: { id, ...readable }, include });
  if (!call) throw notFound("call");
  return call;
}

/** The calls in this organiser's tournaments, but for those about his own games and auctions. */
export function heardBy(organiserId: number): Prisma.CallWhereInput {
  const other = { not: organiserId };
  return {
    tournament: { organiserId },
    OR: [{ game: { whiteId: other, blackId: other } }, { auction: { firstId: other, secondId: other } }],
  };
}

async function tell(ctx: Context, playerId: number, type: CallEvent["type"], callId: string): Promise<void> {
  if ((await ctx.db.player.count({ where: { id: playerId, closedAt: null } })) === 0) return;
  await recordEvents(ctx, [{ to: [playerId], type, data: { callId } }]);
}

export async function listCalls(ctx: Context, where: Prisma.CallWhereInput, page: PageQuery): Promise<Page<Call>> {
  return toPage(page, await ctx.db.call.findMany({ ...pageArgs(page, where), include }), viewCall);
}

export function listOwnCalls(ctx: Context, caller: Caller, subject: Subject, page: PageQuery): Promise<Page<Call>> {
  const { tournamentId, ply, ...place } = subject;
  return listCalls(ctx, { ...place, callerId: caller.id }, page);
}

export async function viewCallEvents(ctx: Context, events: CallEvent[]): Promise<EventBody[]> {
  const where = { id: { in: events.map(({ data }) => data.callId) } };
  const find = lookUpBy(await ctx.db.call.findMany({ where, include }), "id");
  return events.map(({ type, data }) => {
    const call = viewCall(find(data.callId));
    return { type, data: { call, tournamentId: call.tournamentId } };
  });
}

/** His words go. The rows stay, as others' events name them. */
export async function eraseCalls(ctx: Context, playerId: number): Promise<void> {
  const open = { callerId: playerId, status: "open" };
  await ctx.db.call.updateMany({ where: open, data: { status: "withdrawn", closedAt: ctx.now } });
  await ctx.db.call.updateMany({ where: { callerId: playerId }, data: { text: null, answer: null } });
  await ctx.db.call.updateMany({ where: { directorId: playerId }, data: { answer: null } });
}

function viewCall(row: Row): Call {
  return {
    id: row.id,
    status: row.status as Call["status"],
    from: row.caller.name,
    text: row.text,
    tournamentId: row.tournamentId,
    tournamentName: row.tournament.name,
    ...viewPlay(row),
    ply: row.ply,
    at: row.at.toISOString(),
    answer: row.answer,
    director: row.director?.name ?? null,
    closedAt: iso(row.closedAt),
  };
}
