import { asStartupError, errorMessage } from "../../startup-error.js";
import { DatabaseAwayError } from "../errors.js";
import { type Connection, createPool, type ErrorListener, SESSION_SETTINGS } from "../pool.js";
import type { Durability, Engine } from "./engine.js";
import { Wire } from "./wire.js";

/** How long a request waits for its turn at the one connection. */
const WAIT_MS = 15_000;

/** Runs the PostgreSQL files in `folder`, creating them if it is empty. The caller sees that nobody else does. */
export async function connectEmbedded(
  folder: string,
  durability: Durability,
  onError: ErrorListener = () => {},
): Promise<Connection> {
  // Loaded on demand: a server on PostgreSQL has no use for PGlite's memory.
  const { start } = (await import("./engine.js")).Engine;
  let engine = await start(folder, durability).catch((error: unknown) => {
    throw asStartupError(error, `The embedded database in ${folder} does not start`);
  });
  let restarting: Promise<void> | undefined;
  let wire: Wire | undefined;

  async function restart(crash: Error): Promise<void> {
    onError(crash);
    try {
      await engine.close();
      engine = await start(folder, durability);
    } catch (error) {
      throw new DatabaseAwayError(`The embedded database does not restart: ${errorMessage(error)}`, { cause: error });
    } finally {
      restarting = undefined;
    }
  }

  async function runningEngine(): Promise<Engine> {
    if (engine.crash) restarting ??= restart(engine.crash);
    await restarting;
    return engine;
  }

  function replaceWire(): Wire {
    wire?.destroy();
    wire = new Wire(runningEngine);
    return wire;
  }

  // The engine has one session, so a second connection would run its queries in the first one's transaction.
  // `ssl` and the names are given so that no PG* variable in the environment has a say.
  const pool = createPool(
    {
      stream: replaceWire,
      max: 1,
      idleTimeoutMillis: 0,
      connectionTimeoutMillis: WAIT_MS,
      ssl: false,
      user: "postgres",
      database: "postgres",
    },
    (client) => client.query(SESSION_SETTINGS),
    onError,
  );
  return {
    pool,
    async withSession(work) {
      const client = await pool.connect();
      try {
        return await work(client);
      } finally {
        client.release(true);
      }
    },
    async close() {
      await pool.end();
      wire?.destroy();
      await restarting?.catch(() => {});
      await engine.close();
    },
  };
}
