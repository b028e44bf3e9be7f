// Rulings on games and auctions. The director is a tournament's organiser, or null for the operator.

import type { Ruling } from "../../events/index.js";
import {
  type AttemptLimit,
  type Caller,
  type Context,
  commitThenRefuse,
  countAttempt,
  DAY,
  makeDuration,
  notFound,
  parseDuration,
  Refusal,
  transaction,
} from "../../platform/index.js";
import {
  type Auction,
  addBiddingTime,
  auctionClosed,
  awaited,
  type Command,
  correctResult,
  expireAuction,
  findGame,
  type Game,
  isOverdue,
  lockGame,
  lockToSettle,
  playerColor,
  ruledVerdict,
  runCommand,
  timeOutAuction,
  visibleAuction,
  visibleGame,
} from "../../play/index.js";
import type { Timer } from "../../players/index.js";
import { correctLadder } from "../ladders/results.js";
import { forfeitPairing } from "../tournaments/pairings.js";
import { findDependentRound, reconsider } from "../tournaments/rounds.js";
import { tournamentById } from "../tournaments/store.js";
import { everyoneIn } from "./director.js";
import { DECIDING, type NewRuling, recordRuling, ruledResult } from "./rulings.js";
import type { Adjudication, AuctionExtension, Correction, GameExtension } from "./schemas.js";

export async function adjudicate(
  ctx: Context,
  director: Caller | null,
  gameId: string,
  { result, reason, ply }: Adjudication,
): Promise<Ruling> {
  const game = await directedGame(ctx, director, gameId);
  if (playerColor(game, director?.id)) {
    throw new Refusal("forbidden", "You cannot adjudicate a game that you play in. Ask the operator.");
  }
  const verdict = ruledVerdict(result === "0-0" ? null : result);
  const act = verdict.result
    ? ({ action: "adjudicate", terms: { result: verdict.result } } as const)
    : ({ action: "double-forfeit" } as const);
  return ruleOnGame(ctx, game, { type: "declare", ...verdict }, { ...act, reason, directorId: director?.id }, ply);
}

/** Each rates two players' games again, and may become a mail to every player. */
export const CORRECTIONS_MADE: AttemptLimit = { what: "corrections", max: 100, windowMs: DAY };

/** Only a director's own verdict can be wrong: what the board, a clock or the players decided stands. */
export async function correct(
  ctx: Context,
  director: Caller | null,
  gameId: string,
  { result: to, reason, from: meant }: Correction,
): Promise<Ruling> {
  const seen = await directedGame(ctx, director, gameId);
  if (playerColor(seen, director?.id)) {
    throw new Refusal("forbidden", "You cannot correct the result of a game that you played in. Ask the operator.");
  }
  return transaction(ctx, async (ctx) => {
    const game = await lockGame(ctx, seen);
    const { seq: gameSeq, tournamentId } = game;
    const last = await ctx.db.ruling.findFirst({ where: { gameSeq, ...DECIDING }, orderBy: { seq: "desc" } });
    if (!last) {
      const cause =
        game.status === "active" ? "is not over. Adjudicate it" : "was not decided by a ruling, so it stands";
      throw new Refusal("cannot-correct", `This game ${cause}.`);
    }
    if (director && last.directorId === null) {
      throw new Refusal("forbidden", "The operator gave this result, so only he can correct it. Ask him.");
    }
    const from = ruledResult(last);
    if (to === from) throw new Refusal("cannot-correct", `The result is ${to} already. There is nothing to correct.`);
    if (meant && meant !== from) {
      throw new Refusal("cannot-correct", `The result is ${from}, not ${meant}. Read the game's rulings first.`);
    }
    const later = await findDependentRound(ctx, game);
    if (later) {
      const advice = "To own the mistake, make an announcement.";
      throw new Refusal("later-round", `${later} has been drawn from this result, so it must stand. ${advice}`);
    }
    if (director) await countAttempt(ctx, CORRECTIONS_MADE, String(director.id));
    const concerned = await concernedByCorrection(ctx, game, director);
    await correctResult(ctx, game, to === "0-0" ? null : to);
    if (tournamentId) await reconsider(ctx, tournamentId);
    await correctLadder(ctx, game);
    const act = { reason, terms: { correction: { from, to } }, directorId: director?.id, gameSeq, tournamentId };
    return recordRuling(ctx, { ...act, action: "correct" }, concerned);
  });
}

/** Once a tournament is over, each of its players has been told a place, which may now be another. */
async function concernedByCorrection(ctx: Context, game: Game, director: Caller | null): Promise<number[]> {
  const tournament = game.tournamentId ? await tournamentById(ctx, game.tournamentId) : undefined;
  if (tournament?.endedAt) return everyoneIn(tournament, director);
  const where = { id: { in: [game.seats.white.id, game.seats.black.id] }, closedAt: null };
  return (await ctx.db.player.findMany({ where, select: { id: true } })).map(({ id }) => id);
}

export async function extendGame(
  ctx: Context,
  director: Caller | null,
  gameId: string,
  { color, duration, reason }: GameExtension,
): Promise<Ruling> {
  const game = await directedGame(ctx, director, gameId);
  if (playerColor(game, director?.id) === color) throw ownTime();
  const ms = parseDuration(duration);
  const order: Command = { type: "give-time", by: "director", to: color, ms };
  const terms = { color, duration: makeDuration(ms) };
  return ruleOnGame(ctx, game, order, { action: "give-time", reason, terms, directorId: director?.id });
}

export function extendAuction(
  ctx: Context,
  director: Caller | null,
  auctionId: string,
  { duration, reason }: AuctionExtension,
): Promise<Ruling> {
  const ms = parseDuration(duration);
  const act: NewRuling = { action: "give-time", reason, terms: { duration: makeDuration(ms) } };
  return ruleOnAuction(ctx, director, auctionId, act, (ctx, auction, timer) => {
    if (awaited(auction).some(({ id }) => id === director?.id)) throw ownTime();
    return addBiddingTime(ctx, auction, timer, ms);
  });
}

export function forfeitAuction(
  ctx: Context,
  director: Caller | null,
  auctionId: string,
  reason: string,
): Promise<Ruling> {
  return ruleOnAuction(ctx, director, auctionId, { action: "double-forfeit", reason }, async (ctx, auction) => {
    const playerIds = auction.seats.map(({ id }) => id);
    if (director && playerIds.includes(director.id)) {
      throw new Refusal("forbidden", "You cannot decide an auction that you bid in. Ask the operator.");
    }
    await forfeitPairing(ctx, auctionId, playerIds);
    await expireAuction(ctx, auction);
  });
}

async function ruleOnAuction(
  ctx: Context,
  director: Caller | null,
  auctionId: string,
  act: NewRuling,
  carryOut: (ctx: Context, auction: Auction, timer: Timer) => Promise<unknown>,
): Promise<Ruling> {
  if (director) await refuseUnlessOrganiser(ctx, director, await visibleAuction(ctx, auctionId, director));
  return commitThenRefuse(ctx, async (ctx) => {
    const auction = await lockToSettle(ctx, auctionId);
    if (!auction.timer) throw auctionClosed(auction);
    if (isOverdue(auction, ctx.now)) return auctionClosed(await timeOutAuction(ctx, auction));
    const place = { auctionId, tournamentId: auction.tournamentId, directorId: director?.id };
    // First, as a ladder tells a double forfeit from a timeout by its ruling.
    const ruling = await recordRuling(ctx, { ...act, ...place }, [auction.seats[0].id, auction.seats[1].id]);
    await carryOut(ctx, auction, auction.timer);
    return ruling;
  });
}

function ruleOnGame(ctx: Context, game: Game, order: Command, act: NewRuling, judgedAt?: number): Promise<Ruling> {
  return commitThenRefuse(ctx, async (ctx) => {
    const after = await runCommand(ctx, game, order).catch((error: unknown) => {
      if (error instanceof Refusal && error.code === "game-over") return error;
      throw error;
    });
    if (after instanceof Refusal) return after;
    if (judgedAt !== undefined && judgedAt !== after.ply) {
      throw new Refusal("stale-ply", "The game has moved on. Look at it again before you judge it.", {
        hint: `It is at ply ${after.ply}.`,
      });
    }
    const place = { gameSeq: game.seq, tournamentId: game.tournamentId };
    return recordRuling(ctx, { ...act, ...place }, [game.seats.white.id, game.seats.black.id]);
  });
}

/** The operator's reach includes private games. */
async function directedGame(ctx: Context, director: Caller | null, id: string): Promise<Game> {
  const game = director ? await visibleGame(ctx, id, director) : await findGame(ctx, id);
  if (!game) throw notFound("game");
  if (director) await refuseUnlessOrganiser(ctx, director, game);
  return game;
}

async function refuseUnlessOrganiser(
  ctx: Context,
  caller: Caller,
  { tournamentId: id }: { tournamentId?: string | null },
): Promise<void> {
  if (id && (await ctx.db.tournament.count({ where: { id, organiserId: caller.id } })) > 0) return;
  const detail = id
    ? "Only this tournament's organiser and the operator may do that. Ask one of them."
    : "Outside a tournament only the operator may do that. Ask him.";
  throw new Refusal("forbidden", detail);
}

function ownTime(): Refusal {
  return new Refusal("forbidden", "You cannot give time to yourself. Take leave, or ask the operator.");
}
