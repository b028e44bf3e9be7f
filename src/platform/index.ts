export { type AttemptLimit, countAttempt, countQuietly, forgiveAttempt } from "./attempts.js";
export {
  Bots,
  Color,
  Engines,
  Fen,
  GameResult,
  GameStatus,
  Language,
  LegalMove,
  MoveInput,
  Remark,
  Setup,
  Termination,
  TimeControl,
  VariantId,
  Visibility,
  WrittenMove,
} from "./chess.js";
export {
  type AwaitedTurn,
  type Context,
  commitThenRefuse,
  type EndedGame,
  NotReady,
  type Reactions,
  transaction,
} from "./context.js";
export { anyOf, batched } from "./database/batched.js";
export { syncFolder } from "./database/disk.js";
export { connectEmbedded } from "./database/embedded/connect.js";
export { createCluster, hasCluster, lockDataDir } from "./database/embedded/folder.js";
export { withSnapshot } from "./database/embedded/snapshot.js";
export { isRetryable, isUnavailable, isUniqueViolation, storageFault } from "./database/errors.js";
export {
  type Auction as AuctionRow,
  type Bid as BidRow,
  type Delivery as DeliveryRow,
  type EngineTask as EngineTaskRow,
  type Game as GameRow,
  type GameCorrection as GameCorrectionRow,
  type GameState as GameStateRow,
  type IdempotencyRecord,
  type Invitation as InvitationRow,
  type Leave as LeaveRow,
  type Match as MatchRow,
  type Message as MessageRow,
  type Move as MoveRow,
  type Notes as NotesRow,
  type Player as PlayerRow,
  Prisma,
  type Rating as RatingRow,
  type RatingChange as RatingChangeRow,
  type Tournament as TournamentRow,
  type Webhook as WebhookRow,
} from "./database/generated/client.js";
export {
  applyMigrations,
  HISTORY_TABLE,
  lockMigrations,
  type Migration,
  pendingMigrations,
  RESTORE_MARKER,
  readHistory,
  readMigrations,
  refuseUnfinishedRestore,
  tryLockMigrations,
  unlockMigrations,
} from "./database/migrations.js";
export { readAtOneMoment } from "./database/moment.js";
export { type Database, type DatabaseOptions, openDatabase } from "./database/open.js";
export { inTransaction, tableExists } from "./database/pool.js";
export { APPLICATION_NAME, withPostgresSession } from "./database/postgres.js";
export { queryDirectly } from "./database/prisma.js";
export { createHealth, createHousekeeping } from "./health.js";
export { type Credit, createHeartbeat, type Outage } from "./heartbeat.js";
export { cookieScope, refuseCrossSite, SESSION_COOKIE } from "./http/access.js";
export { serveDocs } from "./http/docs.js";
export { eraseIdempotencyRecords } from "./http/idempotency.js";
export { mountRoutes } from "./http/mount.js";
export {
  closeOperatorSessions,
  OPERATOR_COOKIE,
  OPERATOR_SESSION_LIFE,
  openOperatorSession,
} from "./http/operator-session.js";
export { servePages } from "./http/pages.js";
export { unavailable } from "./http/problem.js";
export { clientAddress } from "./http/rates.js";
export { type Act, type Call, type Caller, type KeepAnswer, type Route, route } from "./http/route.js";
export { allows, Scope } from "./http/scopes.js";
export { createServer } from "./http/server.js";
export { digest, newId, newSecret } from "./ids.js";
export { type Job, repeat, sweep } from "./jobs.js";
export { createLogger } from "./log.js";
export { createMetrics } from "./metrics.js";
export { inSlices, mapInSlices, noteMove, paced } from "./pacing.js";
export {
  everyPage,
  inBatches,
  lookUpBy,
  type Page,
  PageQuery,
  pageArgs,
  pageFrom,
  pageQuery,
  pageSchema,
  toPage,
  UNKNOWN_CURSOR,
} from "./paging.js";
export { invalidField, notFound, orRefuse, type ProblemCode, Refusal } from "./refusal.js";
export type { Feature, PersonalData, Runtime } from "./runtime.js";
export { Duration, durationInput, Flag, Id, IdParams, iso, line, Time, TimeInput, TimeZone, text } from "./schemas.js";
export { databaseOptions, readSettings, type Settings } from "./settings.js";
export { asStartupError, errorMessage, StartupError } from "./startup-error.js";
export {
  between,
  type Clock,
  DAY,
  durationInWords,
  HOUR,
  type Interval,
  later,
  MINUTE,
  makeDuration,
  parseDuration,
  SECOND,
  timeIn,
} from "./time.js";
export { version } from "./version.js";
