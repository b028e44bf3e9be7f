import { setTimeout as pause } from "node:timers/promises";
import type { Context } from "./context.js";
import { isUnavailable } from "./database/errors.js";
import { Refusal } from "./refusal.js";

/** Background work. Every server runs every job, so a job must be safe beside a copy of itself. */
export interface Job {
  name: string;
  /** The pause between one run's end and the next one's start. */
  everyMs: number;
  /** A long run should return soon after `stopping` is aborted. */
  run(ctx: Context, stopping: AbortSignal): Promise<unknown>;
}

/** Repeats a job until `stopping` is aborted. A fault is logged once, and not again until the job has recovered. */
export async function repeat(
  job: Job,
  run: (job: Job) => Promise<unknown>,
  { log, stopping }: { log: Context["log"]; stopping: AbortSignal },
): Promise<void> {
  let failing = false;
  while (!stopping.aborted) {
    try {
      await run(job);
      failing = false;
    } catch (err) {
      // The heartbeat logs why it holds the jobs back, once for all of them.
      const heldBack = err instanceof Refusal && err.code === "unavailable";
      if (!failing && !heldBack) log.error({ err, job: job.name }, "A background job failed");
      failing ||= !heldBack;
    }
    await pause(job.everyMs, undefined, { signal: stopping }).catch(() => {});
  }
}

/** Handles each item in turn. One that fails is logged and left for the next run, and holds up no other. */
export async function sweep<Id>(
  ctx: Context,
  stopping: AbortSignal,
  items: { id: Id }[],
  handle: (id: Id) => Promise<unknown>,
): Promise<void> {
  for (const { id } of items) {
    if (stopping.aborted) return;
    try {
      await handle(id);
    } catch (err) {
      if (isUnavailable(err)) throw err;
      ctx.log.error({ err, id }, "A sweep failed on one item");
    }
  }
}
