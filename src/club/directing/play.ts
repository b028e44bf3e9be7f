// Rulings on games and auctions. The director is a tournament's organiser, or null for the operator.

import type { Ruling } from "../../events/index.js";
import {
  type Caller,
  type Context,
  commitThenRefuse,
  makeDuration,
  notFound,
  parseDuration,
  Refusal,
} from "../../platform/index.js";
import {
  addBiddingTime,
  auctionClosed,
  awaited,
  type Command,
  findGame,
  type Game,
  isOverdue,
  lockToSettle,
  playerColor,
  runCommand,
  timeOutAuction,
  visibleAuction,
  visibleGame,
} from "../../play/index.js";
import { type NewRuling, recordRuling } from "./rulings.js";
import type { Adjudication, AuctionExtension, GameExtension } from "./schemas.js";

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
  const order: Command = { type: "declare", result, termination: "adjudication" };
  return ruleOnGame(
    ctx,
    game,
    order,
    { action: "adjudicate", reason, terms: { result }, directorId: director?.id },
    ply,
  );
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

export async function extendAuction(
  ctx: Context,
  director: Caller | null,
  auctionId: string,
  { duration, reason }: AuctionExtension,
): Promise<Ruling> {
  if (director) await refuseUnlessOrganiser(ctx, director, await visibleAuction(ctx, auctionId, director));
  const ms = parseDuration(duration);
  return commitThenRefuse(ctx, async (ctx) => {
    const auction = await lockToSettle(ctx, auctionId);
    if (!auction.timer) throw auctionClosed(auction);
    if (isOverdue(auction, ctx.now)) return auctionClosed(await timeOutAuction(ctx, auction));
    if (awaited(auction).some(({ id }) => id === director?.id)) throw ownTime();
    await addBiddingTime(ctx, auction, auction.timer, ms);
    const place = { auctionId, tournamentId: auction.tournamentId };
    const act: NewRuling = {
      action: "give-time",
      reason,
      terms: { duration: makeDuration(ms) },
      directorId: director?.id,
    };
    return recordRuling(ctx, { ...act, ...place }, [auction.seats[0].id, auction.seats[1].id]);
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
