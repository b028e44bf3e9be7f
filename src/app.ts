import { randomInt } from "node:crypto";
import { setMaxListeners } from "node:events";
import type { FastifyInstance } from "fastify";
import type { Logger } from "pino";
import { createAccounts } from "./admin/index.js";
import { archiveGames, createArchive, Downloads, recountGame } from "./archive/index.js";
import {
  admitNewcomer,
  advanceLadders,
  advanceTournaments,
  club,
  ladders,
  postponeStarts,
  viewAnnouncementEvents,
  viewCallEvents,
  viewLadderEvents,
  viewRulingEvents,
  viewTournamentEvents,
} from "./club/index.js";
import { diagramRoutes } from "./diagrams/index.js";
import { createEvents, createEventViewer, createPublisher, type EventViews } from "./events/index.js";
import {
  type Clock,
  createHealth,
  createHeartbeat,
  createHousekeeping,
  createLogger,
  createMetrics,
  createServer,
  type Database,
  type Feature,
  type Job,
  mountRoutes,
  type Reactions,
  type Route,
  type Runtime,
  repeat,
  SECOND,
  type Settings,
  serveDocs,
  servePages,
} from "./platform/index.js";
import {
  correctRatings,
  createComputers,
  createPlay,
  createTaskQueue,
  creditOutage,
  rateGames,
  rescoreMatch,
  retimeAuctions,
  retimeGames,
  scoreMatches,
  viewAuctionEvents,
  viewChallengeEvents,
  viewGameEvents,
  viewMatchEvents,
} from "./play/index.js";
import { actAs, findCaller, findRevoked, players } from "./players/index.js";
import { askToConfirmEmail, createPost, createQueue, findUnheard, revokeWebhooks } from "./post/index.js";

export interface AppOptions {
  settings: Settings;
  database: Database;
  clock?: Clock;
  /** Stands in for the database's own clock. An injected `clock` does so too, unless this is given. */
  databaseClock?: Clock;
  randomBelow?: (bound: number) => number;
  log?: Logger;
}

export interface App {
  server: FastifyInstance;
  runtime: Runtime;
  routes: Route[];
  jobs: Job[];
  /** Runs one job once. */
  run(job: Job): Promise<unknown>;
  /** Repeats every job until the app is closed. */
  startJobs(): void;
  /** Finishes the requests and jobs in hand. The database is left to whoever opened it. */
  close(): Promise<void>;
}

/** How long a stop waits for the requests in hand before it cuts their connections. */
const STOP_GRACE = 8 * SECOND;

const reactions: Reactions = {
  admitting: admitNewcomer,
  emailChanged: askToConfirmEmail,
  passwordReplaced: revokeWebhooks,
  leaveChanged: inTurn(retimeAuctions, retimeGames),
  async outageEnded(ctx, outage, after) {
    if (after === 0) await postponeStarts(ctx, outage);
    return creditOutage(ctx, outage, after);
  },
  findUnheard,
  gamesEnded: inTurn(scoreMatches, archiveGames, rateGames, advanceTournaments, advanceLadders),
  resultCorrected: inTurn<Parameters<Reactions["resultCorrected"]>>(rescoreMatch, correctRatings, recountGame),
  auctionExpired: (ctx, auction) => (auction.ladderId ? advanceLadders : advanceTournaments)(ctx, [auction]),
};

const eventViews: EventViews = {
  gameSeq: viewGameEvents,
  auctionId: viewAuctionEvents,
  challengeId: viewChallengeEvents,
  matchId: viewMatchEvents,
  tournamentId: viewTournamentEvents,
  ladderId: viewLadderEvents,
  rulingId: viewRulingEvents,
  callId: viewCallEvents,
  announcementId: viewAnnouncementEvents,
};

function createFeatures(runtime: Runtime): Feature[] {
  const downloads = new Downloads();
  const view = createEventViewer(eventViews);
  const publish = createPublisher(inTurn(createQueue(runtime, view), createTaskQueue()));
  // A closed account is erased in this order: its play causes events, events cause deliveries, and both name rulings.
  const features = [
    players,
    createPlay(runtime),
    createComputers(runtime),
    { routes: diagramRoutes },
    createArchive(runtime, downloads),
    createEvents(runtime, publish, view, findRevoked),
    createPost(runtime, publish, view),
    club,
    ladders,
  ];
  return [...features, createAccounts(features, downloads), createHealth(runtime), createHousekeeping(runtime)];
}

export async function createApp(options: AppOptions): Promise<App> {
  const { settings, database, clock = () => new Date(), log = createLogger(settings) } = options;
  const { randomBelow = (bound) => randomInt(bound) } = options;
  const metrics = createMetrics();
  const { keepTime, ...heartbeat } = createHeartbeat({
    clock,
    databaseClock: options.databaseClock ?? options.clock,
    database,
  });
  let publicUrl = settings.PUBLIC_URL ?? "";
  const shared = { settings, log, metrics, reactions, randomBelow, db: database.prisma, transaction: "none" } as const;
  const context: Runtime["context"] = () => ({ ...shared, keepTime, publicUrl, now: clock() });
  const runtime: Runtime = { database, clock, settings, log, metrics, context };

  const features = createFeatures(runtime);
  const routes = features.flatMap((feature) => feature.routes ?? []);
  const jobs = features.flatMap((feature) => feature.jobs ?? []);

  const server = await createServer(runtime);
  await serveDocs(server, routes);
  mountRoutes(server, runtime, { findCaller, actAs }, routes);
  await servePages(server);
  server.server.once("listening", () => {
    // A wildcard is an address to listen on, not one to link to.
    publicUrl ||= server.listeningOrigin.replace(/\/\/(0\.0\.0\.0|\[::\]):/, "//127.0.0.1:");
  });

  const stop = new AbortController();
  setMaxListeners(0, stop.signal);
  let repeating: Promise<void>[] = [];
  async function run(job: Job): Promise<unknown> {
    const ctx = context();
    await keepTime(ctx);
    return job.run(ctx, stop.signal);
  }

  return {
    server,
    runtime,
    routes,
    jobs,
    run,
    startJobs() {
      repeating = jobs.map((job) => repeat(job, run, { log, stopping: stop.signal }));
    },
    async close() {
      stop.abort();
      const impatience = setTimeout(() => server.server.closeAllConnections(), STOP_GRACE);
      await Promise.all([server.close(), ...features.map((feature) => feature.close?.()), ...repeating]);
      clearTimeout(impatience);
      await heartbeat.stop(context());
    },
  };
}

function inTurn<Args extends unknown[]>(
  ...steps: ((...args: Args) => Promise<void>)[]
): (...args: Args) => Promise<void> {
  return async (...args) => {
    for (const step of steps) await step(...args);
  };
}
