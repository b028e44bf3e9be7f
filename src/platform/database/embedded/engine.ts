import { PGlite, protocol } from "@electric-sql/pglite";
import { NodeFS } from "@electric-sql/pglite/nodefs";
import { errorMessage } from "../../startup-error.js";
import { DatabaseAwayError } from "../errors.js";
import { DurableFS } from "./durable-fs.js";

/** `durable` syncs every commit. `scratch` is for a folder that is thrown away if the process dies. */
export type Durability = "durable" | "scratch";

/** PGlite's `fdatasync` does nothing, so the log must use `fsync`. */
const SYNC_SETTINGS = ["fsync=on", "wal_sync_method=fsync"];
const SETTINGS = [
  // The system caches the files anyway, and the default of 128 MB is all touched at every start.
  "shared_buffers=32MB",
  // Old log is deleted at a checkpoint and not kept for reuse, so the folder shrinks again after a burst.
  "wal_recycle=off",
  // This timer would keep the process alive after a failed start.
  "log_startup_progress_interval=0",
];

/** How PGlite's main loop signals an ordinary SQL error. */
const SQL_ERROR_STATUS = 100;

interface MainLoop {
  _PostgresMainLoopOnce(): void;
  _PostgresMainLongJmp(): void;
  stackRestore(): void;
}

/** PostgreSQL in this process: one session, which speaks the wire protocol. */
export class Engine {
  /** Why the engine stopped. Its memory cannot be trusted after that, and only a new one can recover the folder. */
  crash: DatabaseAwayError | undefined;
  readonly #lite: PGlite;

  static async start(folder: string, durability: Durability): Promise<Engine> {
    const durable = durability === "durable";
    const lite = await PGlite.create({
      fs: durable ? new DurableFS(folder) : new NodeFS(folder),
      initDbStartParams: ["--wal-segsize=4"],
      startParams: [
        ...PGlite.defaultStartParams.filter((parameter) => !durable || parameter !== "-F"),
        ...[...SETTINGS, ...(durable ? SYNC_SETTINGS : [])].flatMap((setting) => ["-c", setting]),
      ],
    });
    return new Engine(lite);
  }

  private constructor(lite: PGlite) {
    this.#lite = lite;
    this.#watchForCrash(lite.Module as unknown as MainLoop);
  }

  /**
   * PGlite swallows whatever its main loop throws, and reports the session ready. After a failed write to the log
   * that would acknowledge a commit that never happened.
   */
  #watchForCrash(module: MainLoop): void {
    for (const name of ["_PostgresMainLoopOnce", "_PostgresMainLongJmp"] as const) {
      const step = module[name];
      module[name] = () => {
        try {
          step();
        } catch (error) {
          if ((error as { status?: number }).status !== SQL_ERROR_STATUS) this.#noteCrash(error);
          throw error;
        }
      };
    }
  }

  #noteCrash(cause: unknown): void {
    const crash = new DatabaseAwayError(`The embedded database stopped: ${errorMessage(cause)}`, { cause });
    this.crash ??= crash;
    // PGlite calls this as it swallows an error. It is the one way out of its loop.
    (this.#lite.Module as unknown as MainLoop).stackRestore = () => {
      throw crash;
    };
  }

  /** Runs whole protocol messages, and gives the answer. */
  exchange(messages: Uint8Array): Buffer {
    if (this.crash) throw this.crash;
    const answer: Buffer[] = [];
    // The work is done by the time this call returns: only its promise is late.
    this.#lite
      .execProtocolRawStream(messages, { syncToFs: false, onRawData: (bytes) => answer.push(Buffer.from(bytes)) })
      .catch((error: unknown) => this.#noteCrash(error));
    if (this.crash) throw this.crash;
    return Buffer.concat(answer);
  }

  /** The session outlives a connection, and the next must not inherit its transaction, locks or statement names. */
  resetSession(): void {
    this.exchange(protocol.serialize.query("ROLLBACK"));
    this.exchange(protocol.serialize.query("DISCARD ALL"));
  }

  async close(): Promise<void> {
    if (!this.crash) return this.#lite.close();
    // A clean shutdown would write a checkpoint from that memory. Only let go of the files.
    const { FS } = this.#lite.Module;
    for (const stream of (FS as unknown as { streams: (Parameters<typeof FS.close>[0] | null)[] }).streams) {
      if (stream) FS.close(stream);
    }
  }
}
