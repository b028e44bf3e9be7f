import { ArrayTaskQueue, Piscina, type PiscinaTask, queueOptionsSymbol } from "piscina";
import type { Engine } from "../../engine/index.js";
import { type Context, MINUTE, Refusal, unavailable } from "../../platform/index.js";

type Method = Exclude<keyof Engine, "deepen">;

/** A thread that has had nothing to do for so long ends, and gives its memory back. */
const IDLE_TIME = 5 * MINUTE;

export function refuseIfEngineOff({ settings }: Context): void {
  if (settings.ENGINE_THREADS > 0) return;
  throw new Refusal("engine-off", "The operator has turned the computer off. Challenge a person, or ask him for it.");
}

const URGENT = { urgent: true };

class UrgentFirstQueue extends ArrayTaskQueue {
  override push(task: PiscinaTask): void {
    if (task[queueOptionsSymbol] === URGENT) this.unshift(task);
    else super.push(task);
  }
}

/** The engine, in worker threads that start when they are first needed. */
export class EnginePool {
  #threads: Piscina | undefined;
  #closed = false;

  constructor(readonly size: number) {}

  /** Waits its turn, in order. */
  call<M extends Method>(method: M, ...args: Parameters<Engine[M]>): Promise<ReturnType<Engine[M]>> {
    return this.#run({ method, args });
  }

  /** Takes the next free thread, ahead of the calls that wait. */
  callFirst<M extends Method>(method: M, ...args: Parameters<Engine[M]>): Promise<ReturnType<Engine[M]>> {
    return this.#run({ method, args, [queueOptionsSymbol]: URGENT });
  }

  async #run<T>(task: object): Promise<T> {
    this.#refuseIfClosed();
    this.#threads ??= new Piscina({
      // The build's worker, also when the server runs from source: a thread does not inherit a TypeScript loader.
      filename: new URL("../../../dist/play/computers/worker.js", import.meta.url).href,
      execArgv: [],
      minThreads: 0,
      maxThreads: this.size,
      idleTimeout: IDLE_TIME,
      taskQueue: new UrgentFirstQueue(),
      // Otherwise a call that finds every thread busy goes to the back again, and may never be served.
      stricterFIFO: true,
      resourceLimits: { maxYoungGenerationSizeMb: 8, maxOldGenerationSizeMb: 64 },
    });
    return this.#threads.run(task).catch((error: unknown) => {
      this.#refuseIfClosed();
      throw error;
    });
  }

  /** Cuts short whatever is being thought about. */
  async close(): Promise<void> {
    this.#closed = true;
    await this.#threads?.destroy();
  }

  #refuseIfClosed(): void {
    if (this.#closed) throw unavailable("The server is stopping.");
  }
}
