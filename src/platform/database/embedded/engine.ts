// All that reaches into PGlite's internals, which is why its version is pinned.
import fs from "node:fs";
import { PGlite, protocol } from "@electric-sql/pglite";
import { NodeFS } from "@electric-sql/pglite/nodefs";
import { errorMessage } from "../../startup-error.js";
import { syncFile, syncFolder } from "../disk.js";
import { DatabaseAwayError, storageFault } from "../errors.js";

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

interface OpenFile {
  /** Node's descriptor. */
  nfd?: number;
  node: { mode: number };
  isWrite: boolean;
}

interface Emscripten {
  FS: { streams: (OpenFile | null)[]; isDir(mode: number): boolean; close(file: OpenFile): void };
  NODEFS: {
    stream_ops: { fsync?: (file: OpenFile) => number };
    realPath(node: unknown): string;
    tryFSOperation<T>(operation: () => T): T;
  };
}

/** PGlite's files on disk, with what its own file system leaves out: `fsync`, and closing them all. */
class Files extends NodeFS {
  /** The system's last refusal to store something. PostgreSQL's exit does not say why it gave up. */
  fault: Error | undefined;
  #module: Emscripten | undefined;

  override async init(...args: Parameters<NodeFS["init"]>): ReturnType<NodeFS["init"]> {
    const { emscriptenOpts } = await super.init(...args);
    const preRun = [...(emscriptenOpts.preRun ?? []), (module: unknown) => this.#patch(module as Emscripten)];
    return { emscriptenOpts: { ...emscriptenOpts, preRun } };
  }

  #patch(module: Emscripten): void {
    this.#module = module;
    const { FS, NODEFS } = module;
    const { tryFSOperation } = NODEFS;
    NODEFS.tryFSOperation = (operation) => tryFSOperation(() => this.#noteFault(operation));
    NODEFS.stream_ops.fsync = ({ nfd, node, isWrite }) => {
      if (FS.isDir(node.mode)) syncFolder(NODEFS.realPath(node));
      else if (isWrite) fs.fsyncSync(nfd as number);
      else syncFile(NODEFS.realPath(node));
      return 0;
    };
  }

  #noteFault<T>(operation: () => T): T {
    try {
      return operation();
    } catch (error) {
      if (storageFault(error)) this.fault = error as Error;
      throw error;
    }
  }

  closeAll(): void {
    for (const file of this.#module?.FS.streams ?? []) if (file?.nfd !== undefined) this.#module?.FS.close(file);
  }
}

/** PostgreSQL in this process: one session, which speaks the wire protocol. */
export class Engine {
  /** Why the engine stopped. Its memory cannot be trusted after that, and only a new one can recover the folder. */
  crash: DatabaseAwayError | undefined;
  readonly #lite: PGlite;
  readonly #files: Files;

  static async start(folder: string, durability: Durability): Promise<Engine> {
    const durable = durability === "durable";
    const files = new Files(folder);
    try {
      const lite = await PGlite.create({
        fs: files,
        initDbStartParams: ["--wal-segsize=4"],
        startParams: [
          ...PGlite.defaultStartParams.filter((parameter) => !durable || parameter !== "-F"),
          ...[...SETTINGS, ...(durable ? SYNC_SETTINGS : [])].flatMap((setting) => ["-c", setting]),
        ],
      });
      return new Engine(lite, files);
    } catch (error) {
      files.closeAll();
      throw files.fault ?? error;
    }
  }

  private constructor(lite: PGlite, files: Files) {
    this.#lite = lite;
    this.#files = files;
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

  #noteCrash(error: unknown): void {
    const cause = this.#files.fault ?? error;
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
    this.#files.fault = undefined;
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
    // A clean shutdown writes a checkpoint, which must not come from a crashed engine's memory.
    if (!this.crash) await this.#lite.close();
    this.#files.closeAll();
  }
}
