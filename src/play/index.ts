// Games, matches and auctions, from the challenge to the rating.
import type { Feature, Runtime } from "../platform/index.js";
import { auctionRoutes } from "./auctions/routes.js";
import { auctionSweep } from "./auctions/timekeeping.js";
import { challengeRoutes } from "./challenges/routes.js";
import { challengeSweep } from "./challenges/service.js";
import { gameRoutes, postalRoutes } from "./games/routes.js";
import { gameSweeps, sweepLagSeconds } from "./games/timekeeping.js";
import { inboxRoutes } from "./inbox.js";
import { lookupRoute } from "./lookup.js";
import { matchRoutes } from "./matches/routes.js";
import { playData } from "./personal-data.js";
import { positionRoutes } from "./positions/routes.js";
import { ratingRoutes } from "./ratings/routes.js";

export { type Auction, auctionClosed, awaited, isAbandoned, isOverdue } from "./auctions/model.js";
export { AuctionView, BidRequest } from "./auctions/schemas.js";
export { acceptBid, expireAuction, placeBid, timeOutAuction, visibleAuction } from "./auctions/service.js";
export { findAuctions, listAuctionIds, lockAuctions, lockBiddingAuctions, lockToSettle } from "./auctions/store.js";
export { addBiddingTime, creditAuctionWait, retimeAuctions } from "./auctions/timekeeping.js";
export { viewAuction, viewAuctionEvents } from "./auctions/view.js";
export { Declining } from "./challenges/schemas.js";
export { acceptChallenge, cancelChallenges, declineChallenge, eraseChallengeMessages } from "./challenges/service.js";
export { findReceivedChallenges, viewChallengeEvents } from "./challenges/store.js";
export { createComputers } from "./computers/routes.js";
export { createTaskQueue } from "./computers/tasks.js";
export { CORRECTIONS, correctResult, resultAfter } from "./games/corrections.js";
export { viewGameEvents } from "./games/events.js";
export {
  appendImportedMoves,
  deleteImportedGames,
  type ImportedGame,
  insertImportedGames,
  setImportedVisibility,
} from "./games/imported.js";
export {
  findGame,
  findGames,
  loadGames,
  loadGamesAfter,
  lockActiveGames,
  lockGame,
  visibleGame,
} from "./games/load.js";
export { deleteMessage, findMessageTexts, markMessagesRead, receivedMessage, sendMessage } from "./games/messages.js";
export { remainingTime } from "./games/model/clock.js";
export { viewLines, writeLines } from "./games/model/conditionals.js";
export type { Command } from "./games/model/decide.js";
export { COLORS, type Game, isStopped, playerColor } from "./games/model/game.js";
export { ruledVerdict } from "./games/model/outcome.js";
export { replayGame, replayPly } from "./games/replay.js";
export {
  Conditionals,
  ConditionalsRequest,
  ExtraTime,
  GameDetail,
  GameView,
  MAX_MESSAGE_LENGTH,
  Message,
  MessageRequest,
  type MoveAnswer,
  MoveRequest,
  Ply,
  TimeControlInput,
} from "./games/schemas.js";
export { sendMove } from "./games/send-move.js";
export { commandAll, forfeitGames, type OwnGame, ownGame, runCommand } from "./games/service.js";
export { creditGameWait, retimeGames } from "./games/timekeeping.js";
export { viewGame } from "./games/view.js";
export { type Inbox, MAX_INBOX_ITEMS } from "./inbox.js";
export type { Found } from "./lookup.js";
export { Match } from "./matches/schemas.js";
export { getMatch, rescoreMatch, scoreMatches, viewMatchEvents } from "./matches/service.js";
export { creditOutage } from "./outages.js";
export { type KindChoice, type Pairing, readTerms, startPairings } from "./pairing.js";
export {
  extendHistory,
  type History,
  hashSearchKey,
  occurrences,
  positionKey,
  startHistory,
} from "./positions/history.js";
export { startingPosition } from "./positions/lines.js";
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
export { auditRatings } from "./ratings/audit.js";
export { correctRatings } from "./ratings/corrections.js";
export { currentRatings, lockResults, rateGames } from "./ratings/ledger.js";
export { RatingChangeView, RatingView } from "./ratings/schemas.js";

export function createPlay(runtime: Runtime): Feature {
  runtime.metrics.gauge("couplet_sweep_lag_seconds", "How long the most overdue game has waited to be ended.", () =>
    sweepLagSeconds(runtime.context()),
  );
  return {
    routes: [
      ...inboxRoutes,
      lookupRoute,
      ...challengeRoutes,
      ...gameRoutes,
      ...postalRoutes,
      ...matchRoutes,
      ...auctionRoutes,
      ...positionRoutes,
      ...ratingRoutes,
    ],
    jobs: [challengeSweep, ...gameSweeps, auctionSweep],
    personalData: playData,
  };
}
