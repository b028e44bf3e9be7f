import type { EventEmitter } from "node:events";
import pg from "pg";
import { storageFault } from "./errors.js";

export type ErrorListener = (error: Error) => void;

/** One of the two databases, reached but not yet migrated. */
export interface Connection {
  pool: pg.Pool;
  /** Runs long work in a session of its own, with no time limit. The session ends with the work. */
  withSession<T>(work: (client: pg.ClientBase) => Promise<T>): Promise<T>;
  close(): Promise<void>;
}

export interface Backend extends Connection {
  maintain(): Promise<void>;
}

/**
 * What the code relies on, whatever the server's defaults. `synchronous_commit` is set even where it is already good,
 * because a session's own value outlasts a reload of the server's; a choice about replicas is kept.
 */
export const SESSION_SETTINGS = `
  SET TimeZone = 'UTC';
  SET DateStyle = 'ISO, YMD';
  SET search_path = public;
  SET jit = off;
  SET default_transaction_isolation = 'read committed';
  SELECT set_config('synchronous_commit', replace(current_setting('synchronous_commit'), 'off', 'on'), false);`;

const STORAGE_FAULT = "storageFault";

/** A pool whose broken connections never crash the process, and are never lent again. */
export function createPool(
  config: pg.PoolConfig,
  prepare: (client: pg.Client) => Promise<unknown>,
  onError: ErrorListener,
): pg.Pool {
  // A session can stay read-only after its database has stopped being so.
  const refusedWrite = new WeakSet<pg.ClientBase>();
  const pool = new pg.Pool({
    ...config,
    onConnect: async (client) => {
      const watch = (error: Error): void => {
        if (!storageFault(error)) return;
        refusedWrite.add(client);
        pool.emit(STORAGE_FAULT, error);
      };
      // The pool listens only to idle clients. Whoever holds this one hears of the error from its query.
      client.on("error", watch);
      (client as pg.Client).connection.on("errorMessage", watch);
      await prepare(client as pg.Client);
    },
  });
  pool.on("error", (error) => {
    // The pool hangs the whole client on the error, settings and all, which is nothing for a log.
    Reflect.deleteProperty(error, "client");
    onError(error);
  });
  pool.on("release", (error, client) => {
    // In a transaction left open, the next borrower's writes would be acknowledged and never committed.
    const spoilt = client.getTransactionStatus() !== "I" || refusedWrite.has(client);
    if (!error && spoilt) void (client as unknown as pg.Client).end();
  });
  return pool;
}

/** Hears of every statement that fails because the database cannot store anything, whoever sent it. */
export function onStorageFault(pool: EventEmitter, listener: ErrorListener): () => void {
  pool.on(STORAGE_FAULT, listener);
  return () => pool.off(STORAGE_FAULT, listener);
}

export async function inTransaction<T>(client: pg.ClientBase, work: () => Promise<T>): Promise<T> {
  await client.query("BEGIN");
  try {
    const result = await work();
    await client.query("COMMIT");
    return result;
  } catch (error) {
    // If this fails the connection is gone, and the transaction with it. The first error is the one to tell.
    await client.query("ROLLBACK").catch(() => {});
    throw error;
  }
}

export async function tableExists(client: pg.ClientBase, name: string): Promise<boolean> {
  const { rows } = await client.query("SELECT FROM pg_tables WHERE schemaname = 'public' AND tablename = $1", [name]);
  return rows.length > 0;
}
