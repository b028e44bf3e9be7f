import { type Caller, type Context, digest, iso, makeDuration } from "../../platform/index.js";
import { backAt, botNames, computerLevel } from "../../players/index.js";
import { type Color, claimableDraw, positionRemarks, tempiLeft } from "../../rules/index.js";
import { occurrences } from "../positions/history.js";
import { parseSetupText, storedPosition } from "../positions/reading.js";
import { findRatingChanges } from "../ratings/service.js";
import { remainingTime } from "./model/clock.js";
import { computerColor, type Game, isStopped, playerColor } from "./model/game.js";
import { WARNED_FROM_PLY } from "./model/mirror.js";
import { allowedMoves } from "./model/move.js";
import { replayGame } from "./replay.js";
import type { GameDetail, GameView } from "./schemas.js";

export function viewGame(game: Game, now: Date): GameView {
  const { seats, mirror } = game;
  const color = computerColor(game);
  return {
    id: game.id,
    variant: game.variant,
    status: game.status,
    white: seats.white.name,
    black: seats.black.name,
    bots: botNames([seats.white, seats.black]),
    whiteRating: game.ratings.white,
    blackRating: game.ratings.black,
    initialFen: game.initialFen,
    setup: game.setup ? parseSetupText(game.setup) : null,
    fen: game.fen,
    turn: game.turn,
    ply: game.ply,
    check: game.check,
    result: game.result,
    termination: game.termination,
    stopped: isStopped(game),
    drawOffer: game.drawOffer,
    deadline: iso(game.timer?.deadline),
    timeControl: game.timeControl,
    clock: game.imported ? null : viewClock(game, now),
    mirroredPlies: mirror && mirror.shared >= WARNED_FROM_PLY ? mirror.shared : null,
    rated: game.rated,
    visibility: game.visibility,
    engines: game.engines,
    computer: color ? { color, level: computerLevel(seats[color].name) as number } : null,
    imported: game.imported,
    matchId: game.matchId,
    auctionId: game.auctionId,
    tournamentId: game.tournamentId,
    ladderId: game.ladderId,
    startedAt: iso(game.startedAt),
    endedAt: iso(game.endedAt),
  };
}

export async function viewGameDetail(ctx: Context, game: Game, reader: Caller | null): Promise<GameDetail> {
  const position = storedPosition(game.variant, game.fen);
  const active = game.status === "active";
  return {
    ...viewGame(game, ctx.now),
    moves: await replayGame(ctx, game),
    legalMoves: allowedMoves(game, position),
    tempi: active ? tempiLeft(position) : 0,
    claimableDraw: active ? claimableDraw(position, occurrences(game.history)) : null,
    remarks: positionRemarks(position),
    declinedOffer: active ? game.declinedOffer : null,
    bookedLeave: viewBookedLeave(game, reader, ctx.now),
    ratingChanges: game.rated && !active ? await findRatingChanges(ctx, game) : null,
    ...(game.imported && (await viewSource(ctx, game))),
  };
}

/**
 * Made from what the reader can see, never from the version, which would betray a change of conditional moves.
 * It is weak because it leaves out the time on the running clock, for which the deadline stands.
 */
export function makeEtag(game: Game, reader: Caller | null, now: Date): string {
  const view = viewGame(game, now);
  const clock = game.timer ? { ...view.clock, [game.turn]: null } : view.clock;
  const details = [game.mirror?.ahead[0], game.declinedOffer, viewBookedLeave(game, reader, now)];
  return `W/"${digest(JSON.stringify([{ ...view, clock }, details]))}"`;
}

/** When somebody will be away from home is no stranger's business. */
function viewBookedLeave(game: Game, reader: Caller | null, now: Date): GameDetail["bookedLeave"] {
  if (game.status !== "active" || !playerColor(game, reader?.id)) return null;
  const booked = (color: Color): { startsAt: string; endsAt: string }[] =>
    game.seats[color].leaves
      .filter(({ startsAt }) => startsAt > now)
      .sort((one, other) => +one.startsAt - +other.startsAt)
      .map(({ startsAt, endsAt }) => ({ startsAt: startsAt.toISOString(), endsAt: endsAt.toISOString() }));
  return { white: booked("white"), black: booked("black") };
}

function viewClock(game: Game, now: Date): GameView["clock"] {
  const away = { white: backAt(game.seats.white.leaves, now), black: backAt(game.seats.black.leaves, now) };
  return {
    white: makeDuration(remainingTime(game, "white", now)),
    black: makeDuration(remainingTime(game, "black", now)),
    running: game.timer && !away[game.turn] ? game.turn : null,
    onLeaveUntil: { white: iso(away.white), black: iso(away.black) },
  };
}

async function viewSource(ctx: Context, game: Game): Promise<Pick<GameDetail, "tags" | "comment" | "importedBy">> {
  const source = await ctx.db.importedGame.findUnique({ where: { gameSeq: game.seq }, include: { importer: true } });
  return {
    tags: source?.tags as GameDetail["tags"],
    comment: source?.comment ?? undefined,
    importedBy: source?.importer.name,
  };
}
