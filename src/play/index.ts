// Games, matches and auctions, from the challenge to the rating.
import type { Feature, Runtime } from "../platform/index.js";
import { auctionRoutes } from "./auctions/routes.js";
import { auctionSweep } from "./auctions/timekeeping.js";
import { challengeRoutes } from "./challenges/routes.js";
import { challengeSweep } from "./challenges/service.js";
import { gameRoutes, postalRoutes } from "./games/routes.js";
import { gameSweeps, sweepLagSeconds } from "./games/timekeeping.js";
import { inboxRoutes } from "./inbox.js";
import { matchRoutes } from "./matches/routes.js";
import { positionRoutes } from "./positions/routes.js";
import { ratingRoutes } from "./ratings/routes.js";

export { type Auction, auctionClosed, awaited, stoppingLeave } from "./auctions/model.js";
export { AuctionView, BidView } from "./auctions/schemas.js";
export { expireAuction, listAuctions, startAuctions, timeOutAuction, visibleAuction } from "./auctions/service.js";
export { findAuctions, lockAuctions, saveAuction } from "./auctions/store.js";
export { retimeAuctions } from "./auctions/timekeeping.js";
export { auctionEvent } from "./auctions/view.js";
export { Challenge } from "./challenges/schemas.js";
export { cancelChallenges, listChallenges } from "./challenges/service.js";
export { writeLines } from "./games/model/conditionals.js";
export { type Command, decide } from "./games/model/decide.js";
export { COLORS, type Game, playerColor } from "./games/model/game.js";
export { replay } from "./games/replay.js";
export {
  Conditionals,
  DEFAULT_TIME_CONTROL,
  ExtraTime,
  GameDetail,
  GameStatus,
  GameView,
  Message,
  MoveView,
  Ply,
  TimeControl,
  TimeControlInput,
} from "./games/schemas.js";
export { runCommand, runIfActive } from "./games/service.js";
export { readStartingFen, startGames } from "./games/start.js";
export { activeGamesOf, findGame, loadGames, lockGames, saveLocked, selectGames, visibleGame } from "./games/store.js";
export { retimeGames } from "./games/timekeeping.js";
export { viewGame } from "./games/view.js";
export { Match } from "./matches/schemas.js";
export { getMatch, listMatches, scoreMatches, startMatches } from "./matches/service.js";
export { creditOutage } from "./outages.js";
export { pairWith } from "./pairs.js";
export {
  extendHistory,
  type History,
  hashSearchKey,
  occurrences,
  positionKey,
  startHistory,
} from "./positions/history.js";
export {
  makeSetupText,
  parseSetupText,
  pointsFor,
  readFen,
  readSetup,
  storedMove,
  storedPosition,
  winFor,
} from "./positions/reading.js";
export { startingPosition } from "./positions/routes.js";
export { auditRatings } from "./ratings/audit.js";
export { currentRatings, lockResults, rateGames } from "./ratings/ledger.js";
export { RatingChangeView, RatingView } from "./ratings/schemas.js";
export { listRatingHistory, listRatings } from "./ratings/service.js";

export function createPlay(runtime: Runtime): Feature {
  runtime.metrics.gauge("couplet_sweep_lag_seconds", "How long the most overdue game has waited to be ended.", () =>
    sweepLagSeconds(runtime.context()),
  );
  return {
    routes: [
      ...inboxRoutes,
      ...challengeRoutes,
      ...gameRoutes,
      ...postalRoutes,
      ...matchRoutes,
      ...auctionRoutes,
      ...positionRoutes,
      ...ratingRoutes,
    ],
    jobs: [challengeSweep, ...gameSweeps, auctionSweep],
  };
}
