import { recordEvents } from "../../events/index.js";
import { type Context, Refusal } from "../../platform/index.js";
import { holdSeats, type Seat } from "../../players/index.js";
import { ending, inCheck, makeFen, type Position, setupOf, type VariantId, variants } from "../../rules/index.js";
import { positionKey, startHistory } from "../positions/history.js";
import { makeSetupText, readFen, storedPosition } from "../positions/reading.js";
import { currentRatings } from "../ratings/ledger.js";
import { startClock, startingTime } from "./model/clock.js";
import type { Game } from "./model/game.js";
import { gameEvent } from "./model/outcome.js";
import type { TimeControl, Visibility } from "./schemas.js";

/** What a game, a match and an auction are all played under. */
export interface Terms {
  variant: VariantId;
  timeControl: TimeControl;
  rated: boolean;
  visibility: Visibility;
  tournamentId?: string | null;
}

export interface NewGame extends Terms {
  id: string;
  whiteId: number;
  blackId: number;
  fen: string;
  matchId?: string;
  auctionId?: string;
}

/** Checks a position that players want to start from, and returns it in the referee's own spelling. */
export function readStartingFen(variant: VariantId, fen: string): string {
  const { hasSetups, name } = variants[variant];
  if (hasSetups) throw new Refusal("invalid-position", `${name} starts from a \`setup\`, not a \`fen\`. Give that.`);
  const position = readFen(variant, fen);
  const over = ending(position);
  if (!over) return makeFen(position);
  throw new Refusal("invalid-position", `The game is over there, by ${over.termination}. Give an earlier position.`);
}

/** Starts any number of games in a few statements. Call it in a transaction. */
export async function startGames(ctx: Context, plans: NewGame[]): Promise<void> {
  const playerIds = (games: NewGame[]): number[] => games.flatMap((game) => [game.whiteId, game.blackId]);
  const seat = await holdSeats(ctx, playerIds(plans));
  const rating = await currentRatings(ctx, [...new Set(playerIds(plans.filter(({ rated }) => rated)))]);
  const drafts = plans.map((plan) => {
    const position = storedPosition(plan.variant, plan.fen);
    return { position, game: draftGame(plan, position, seat, rating, ctx.now) };
  });

  const created = await ctx.db.game.createManyAndReturn({
    data: drafts.map(({ game }) => {
      const { id, variant, status, initialFen, setup, rated, visibility, matchId, auctionId, tournamentId } = game;
      return {
        ...{ id, variant, status, initialFen, setup, rated, visibility, matchId, auctionId, tournamentId },
        whiteId: game.seats.white.id,
        blackId: game.seats.black.id,
        whiteRating: game.ratings.white,
        blackRating: game.ratings.black,
        timeControl: game.timeControl as TimeControl,
        startedAt: game.startedAt,
      };
    }),
    select: { id: true, seq: true },
  });
  const seqs = new Map(created.map(({ id, seq }) => [id, seq]));
  const stored = drafts.map((draft) => ({ ...draft, gameSeq: seqs.get(draft.game.id) as number }));
  await ctx.db.gameState.createMany({
    data: stored.map(({ gameSeq, game: { fen, turn, check, ply, realPlies, history, time, timer, mirror } }) => ({
      ...{ gameSeq, fen, turn, check, ply, realPlies, history, ...timer },
      whiteMs: time.white,
      blackMs: time.black,
      mirrorGuard: mirror !== null,
    })),
  });
  await ctx.db.gamePosition.createMany({
    data: stored
      .filter(({ game }) => game.visibility === "public")
      .map(({ gameSeq, position }) => ({ key: positionKey(position), imported: false, gameSeq })),
  });
  await recordEvents(
    ctx,
    drafts.map(({ game }) => gameEvent(game, "game.started")),
  );
}

function draftGame(
  plan: NewGame,
  position: Position,
  seat: (id: number) => Seat,
  rating: (id: number, variant: string) => number,
  now: Date,
): Omit<Game, "seq"> {
  const { id, variant, timeControl, rated, visibility, whiteId, blackId } = plan;
  const { matchId = null, auctionId = null, tournamentId = null } = plan;
  const setup = setupOf(position);
  const fen = makeFen(position);
  const draft: Omit<Game, "seq"> = {
    ...{ id, variant, timeControl, rated, visibility, matchId, auctionId, tournamentId, fen },
    version: 0,
    status: "active",
    result: null,
    termination: null,
    seats: { white: seat(whiteId), black: seat(blackId) },
    ratings: rated
      ? { white: rating(whiteId, variant), black: rating(blackId, variant) }
      : { white: null, black: null },
    initialFen: fen,
    setup: setup && makeSetupText(setup),
    imported: false,
    startedAt: now,
    endedAt: null,
    turn: position.turn,
    check: inCheck(position),
    ply: 0,
    realPlies: 0,
    history: startHistory(position),
    drawOffer: null,
    time: { white: startingTime(timeControl), black: startingTime(timeControl) },
    timer: null,
    conditionals: {},
    mirror: matchId && (rated || tournamentId) ? { shared: 0, ahead: [] } : null,
  };
  return startClock(draft, now);
}
