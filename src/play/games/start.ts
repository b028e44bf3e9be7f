import { recordEvents } from "../../events/index.js";
import type { Context, TimeControl, Visibility } from "../../platform/index.js";
import { holdSeats, type Seat } from "../../players/index.js";
import { inCheck, makeFen, type Position, setupOf, type VariantId } from "../../rules/index.js";
import { positionKey, startHistory } from "../positions/history.js";
import { makeSetupText, storedPosition } from "../positions/reading.js";
import { currentRatings } from "../ratings/ledger.js";
import { startClock, startingTime } from "./model/clock.js";
import type { Game } from "./model/game.js";
import { gameEvent } from "./model/outcome.js";
import { insertGames, reserveSeqs } from "./save.js";

/** What a game, a match and an auction are all played under. */
export interface Terms {
  variant: VariantId;
  timeControl: TimeControl;
  rated: boolean;
  visibility: Visibility;
  engines?: boolean;
  tournamentId?: string | null;
  ladderId?: string | null;
}

export interface NewGame extends Terms {
  id: string;
  whiteId: number;
  blackId: number;
  fen: string;
  matchId?: string;
  auctionId?: string;
}

/** Starts any number of games in a few statements. Call it in a transaction. */
export async function startGames(ctx: Context, plans: NewGame[]): Promise<void> {
  const players = (games: NewGame[]): number[] => games.flatMap((game) => [game.whiteId, game.blackId]);
  const seat = await holdSeats(ctx, players(plans));
  const rating = await currentRatings(ctx, [...new Set(players(plans.filter(({ rated }) => rated)))]);
  const seqs = await reserveSeqs(ctx, plans.length);
  const drafts = plans.map((plan, index) => {
    const position = storedPosition(plan.variant, plan.fen);
    const game = draftGame({ ...plan, seq: seqs[index] as number }, position, seat, rating, ctx.now);
    return { game, searchKey: positionKey(position) };
  });
  await insertGames(ctx, drafts);
  await recordEvents(
    ctx,
    drafts.map(({ game }) => gameEvent(game, "game.started", ctx.now)),
  );
}

function draftGame(
  plan: NewGame & { seq: number },
  position: Position,
  seat: (id: number) => Seat,
  rating: (id: number, variant: string) => number,
  now: Date,
): Game {
  const { seq, id, variant, timeControl, rated, visibility, whiteId, blackId } = plan;
  const { engines = false, matchId = null, auctionId = null, tournamentId = null, ladderId = null } = plan;
  const setup = setupOf(position);
  const fen = makeFen(position);
  const draft: Game = {
    seq,
    id,
    variant,
    timeControl,
    rated,
    visibility,
    matchId,
    auctionId,
    tournamentId,
    ladderId,
    fen,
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
    engines,
    imported: false,
    startedAt: now,
    endedAt: null,
    turn: position.turn,
    check: inCheck(position),
    ply: 0,
    realPlies: 0,
    history: startHistory(position),
    drawOffer: null,
    declinedOffer: null,
    time: { white: startingTime(timeControl), black: startingTime(timeControl) },
    timer: null,
    conditionals: {},
    mirror: matchId && (rated || tournamentId || ladderId) ? { shared: 0, ahead: [] } : null,
  };
  return startClock(draft, now);
}
