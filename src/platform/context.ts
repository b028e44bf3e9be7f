import type { Logger } from "pino";
import { isRetryable } from "./database/errors.js";
import type { Prisma, PrismaClient } from "./database/generated/client.js";
import type { Metrics } from "./metrics.js";
import { Refusal } from "./refusal.js";
import type { Settings } from "./settings.js";
import type { Interval } from "./time.js";

/** All that a service may touch. One is made for each request and for each run of a job. */
export interface Context {
  db: Prisma.TransactionClient;
  /** In a "request" transaction, which holds an idempotency key, a refusal does not undo all that came before it. */
  transaction: "none" | "request" | "own";
  /** When the request arrived. It does not advance, so a slow database cannot make a move late. */
  now: Date;
  randomBelow(bound: number): number;
  settings: Settings;
  /** Where players reach this server, with no closing slash. */
  publicUrl: string;
  log: Logger;
  metrics: Metrics;
  reactions: Reactions;
  /** Awaited before time is judged, outside any transaction: it gives back an outage, or refuses if time is in doubt. */
  keepTime(ctx: Context, options?: { fresh?: boolean }): Promise<void>;
  /** Absent in a job, and where rates are not limited. */
  budget?: Budget;
}

/** The caller's share of the server's time for costly work. A request that has begun is never cut short. */
export interface Budget {
  refuseIfSpent(): void;
  spend(ms: number): void;
}

/** A played game that has just been finished or aborted. */
export interface EndedGame {
  seq: number;
  id: string;
  variant: string;
  status: "finished" | "aborted";
  result: string | null;
  ply: number;
  whiteId: number;
  blackId: number;
  rated: boolean;
  visibility: string;
  matchId: string | null;
  tournamentId: string | null;
  ladderId: string | null;
}

/** A move or a bid that one of these players owes. */
export interface AwaitedTurn {
  id: string;
  /** How many plies have been played, or bids made. */
  ply: number;
  playerIds: number[];
  deadline: Date;
}

/** What the features above must do when something happens below. Each runs in the transaction of its cause. */
export interface Reactions {
  /** Throws a refusal if the newcomer may not register. Returns the invitation that he has used. */
  admitting(ctx: Context, invitation: string | undefined): Promise<{ id: string; label: string | null } | undefined>;
  emailChanged(ctx: Context, playerId: number): Promise<void>;
  /** Every token but `keptTokenId` is revoked. A reset keeps none. */
  passwordReplaced(ctx: Context, playerId: number, keptTokenId?: string): Promise<void>;
  /** The new leave is stored already; `before` is what it replaced. */
  leaveChanged(ctx: Context, playerId: number, before: Interval[]): Promise<void>;
  /** Adds the outage to the deadlines of a batch after that seq. Returns the batch's last seq, or null at the end. */
  outageEnded(ctx: Context, outage: Interval & { restored: boolean }, after: number): Promise<number | null>;
  /** The ids of those whose answer may have come by mail in time, and not have been read yet. */
  findUnheard(ctx: Context, overdue: AwaitedTurn[]): Promise<string[]>;
  gamesEnded(ctx: Context, games: EndedGame[]): Promise<void>;
  /** `game` has its new result already. `number` counts its corrections from 1. */
  resultCorrected(ctx: Context, game: EndedGame, correction: { number: number; was: string | null }): Promise<void>;
  auctionExpired(ctx: Context, auction: Pick<EndedGame, "id" | "tournamentId" | "ladderId">): Promise<void>;
}

/** Thrown by work that needs something slow first. The transaction is undone, and runs again once that is ready. */
export class NotReady extends Error {
  constructor(readonly prepare: (ctx: Context) => Promise<void>) {
    super("Something slow must be done first");
  }
}

const MAX_ATTEMPTS = 5;

/**
 * Runs `work` atomically, as part of the caller's transaction if there is one.
 * It is run again after a deadlock, so it must have no effect outside the database.
 */
export async function transaction<T>(ctx: Context, work: (ctx: Context) => Promise<T>): Promise<T> {
  if (ctx.transaction === "own") return work(ctx);
  if (ctx.transaction === "request") return savepoint(ctx, work);
  for (let attempt = 1; ; ) {
    try {
      return await (ctx.db as PrismaClient).$transaction((db) => work({ ...ctx, db, transaction: "own" }));
    } catch (error) {
      if (error instanceof NotReady) await error.prepare(ctx);
      else if (!isRetryable(error) || attempt++ === MAX_ATTEMPTS) throw error;
    }
  }
}

/** A refusal that `work` returns is thrown only after the commit, so that the timeout which it found is kept. */
export async function commitThenRefuse<T>(ctx: Context, work: (ctx: Context) => Promise<T | Refusal>): Promise<T> {
  const result = await transaction(ctx, work);
  if (result instanceof Refusal) throw result;
  return result;
}

async function savepoint<T>(ctx: Context, work: (ctx: Context) => Promise<T>): Promise<T> {
  await ctx.db.$executeRaw`SAVEPOINT work`;
  try {
    return await work({ ...ctx, transaction: "own" });
  } catch (error) {
    if (error instanceof Refusal) await ctx.db.$executeRaw`ROLLBACK TO SAVEPOINT work`;
    throw error;
  }
}
