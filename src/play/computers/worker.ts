// The entry of a worker thread. It loads the engine and nothing of the server.
import { setPriority } from "node:os";
import { Engine } from "../../engine/index.js";

/** So that people's moves get the processor first. Only on Linux is that a thread's own, and not the process's. */
if (process.platform === "linux") setPriority(5);

const engine = new Engine();

export default function run({ method, args }: { method: keyof Engine; args: unknown[] }): unknown {
  return Reflect.apply(engine[method], engine, args);
}
