import { rm, writeFile } from "node:fs/promises";
import { Duplex } from "node:stream";
import { errorMessage, StartupError } from "../../startup-error.js";
import { SECOND } from "../../time.js";
import { DatabaseAwayError, storageFault } from "../errors.js";
import { type Connection, createPool, type ErrorListener, SESSION_SETTINGS } from "../pool.js";
import type { Durability, Engine } from "./engine.js";

/** How long a request waits for its turn at the one connection. */
const WAIT_MS = 15 * SECOND;

/** The pause after a restart doubles from the first to the longest, for as long as restarts keep coming. */
const FIRST_PAUSE = SECOND / 2;
const LONGEST_PAUSE = 8 * SECOND;

/** Room for a new segment of the log, and for the pages that its replay writes. */
const RESTART_BYTES = 8 << 20;

/** Runs the PostgreSQL files in `folder`, creating them if it is empty. The caller sees that nobody else does. */
export async function connectEmbedded(
  folder: string,
  durability: Durability,
  onError: ErrorListener = () => {},
): Promise<Connection> {
  // Loaded on demand: a server on PostgreSQL has no use for PGlite's memory.
  const { start } = (await import("./engine.js")).Engine;
  let engine = await start(folder, durability).catch((error: unknown) => {
    throw new StartupError(`The embedded database in ${folder} does not start: ${explain(error)}`, { cause: error });
  });
  let restarting: Promise<void> | undefined;
  let lastRestart = { at: Number.NEGATIVE_INFINITY, pause: 0 };
  /** Why the last restart failed. */
  let failure: Error | undefined;
  let wire: Wire | undefined;

  async function restart(crash: Error): Promise<void> {
    if (!failure) onError(crash);
    try {
      await engine.close();
      await requireSpace(folder);
      engine = await start(folder, durability);
      failure = undefined;
    } catch (error) {
      failure = new DatabaseAwayError(`The embedded database does not restart: ${explain(error)}`, { cause: error });
    }
    const at = performance.now();
    const pause =
      at - lastRestart.at < 2 * LONGEST_PAUSE ? Math.min(2 * lastRestart.pause, LONGEST_PAUSE) : FIRST_PAUSE;
    lastRestart = { at, pause };
    restarting = undefined;
  }

  async function runningEngine(): Promise<Engine> {
    if (engine.crash && performance.now() - lastRestart.at >= lastRestart.pause) restarting ??= restart(engine.crash);
    await restarting;
    if (engine.crash) throw failure ?? engine.crash;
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
      await restarting;
      await engine.close();
    },
  };
}

function explain(error: unknown): string {
  const fault = storageFault(error);
  return fault ? `${fault} (${errorMessage(error)})` : errorMessage(error);
}

/** An engine takes a second and over 100 MB to start, so a disk that is still full is found out without one. */
async function requireSpace(folder: string): Promise<void> {
  const file = `${folder}.space`;
  await writeFile(file, Buffer.alloc(RESTART_BYTES)).finally(() => rm(file, { force: true }));
}

/** What pg takes for a socket, leading straight into the engine: there is no port or file for others to reach. */
class Wire extends Duplex {
  readonly #attach: () => Promise<Engine>;
  #engine: Engine | undefined;

  constructor(attach: () => Promise<Engine>) {
    super();
    this.#attach = attach;
  }

  connect(): void {
    this.#attach()
      .then((engine) => {
        if (this.destroyed) return;
        engine.resetSession();
        this.#engine = engine;
        this.emit("connect");
      })
      .catch((error: Error) => this.destroy(error));
  }

  setNoDelay(): void {}

  ref(): void {}

  override _read(): void {}

  override _writev(chunks: { chunk: Buffer }[], done: (error?: Error) => void): void {
    // The engine blocks while it works. Waiting a turn lets HTTP and timers in between two queries.
    setImmediate(() => {
      if (this.destroyed || !this.#engine) return done();
      let answer: Buffer;
      try {
        answer = this.#engine.exchange(Buffer.concat(chunks.map(({ chunk }) => chunk)));
      } catch (error) {
        return done(error as Error);
      }
      if (answer.length > 0) this.push(answer);
      done();
    });
  }

  override _final(done: () => void): void {
    done();
    this.destroy();
  }
}
