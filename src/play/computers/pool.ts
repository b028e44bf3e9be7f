import { Piscina } from "piscina";
import type { Engine } from "../../engine/index.js";
import { type Context, MINUTE, Refusal, unavailable } from "../../platform/index.js";

type Method = Exclude<keyof Engine, "deepen">;

/** A thread that has had nothing to do for so long ends, and gives its memory back. */
const IDLE_TIME = 5 * MINUTE;

export function refuseIfEngineOff({ settings }: Context): void {
  if (settings.ENGINE_THREADS > 0) return;
  throw new Refusal("engine-off", "The operator has turned the computer off. Challenge a person, or ask him for it.");
}

/** The engine, in worker threads that start when they are first needed. Calls wait their turn in order. */
export class EnginePool {
  #threads: Piscina | undefined;
  #closed = false;

  constructor(readonly size: number) {}

  async call<M extends Method>(method: M, ...args: Parameters<Engine[M]>): Promise<ReturnType<Engine[M]>> {
    this.#refuseIfClosed();
    this.#threads ??= new Piscina({
      // The build's worker, also when the server runs from source: a thread does not inherit a TypeScript loader.
      filename: new URL("../../../dist/play/computers/worker.js", import.meta.url).href,
      execArgv: [],
      minThreads: 0,
      maxThreads: this.size,
      idleTimeout: IDLE_TIME,
      resourceLimits: { maxYoungGenerationSizeMb: 8, maxOldGenerationSizeMb: 64 },
    });
    return this.#threads.run({ method, args }).catch((error: unknown) => {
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
