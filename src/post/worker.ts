import { setMaxListeners } from "node:events";
import {
  type Context,
  type DeliveryRow as Delivery,
  type Job,
  paced,
  type Runtime,
  SECOND,
} from "../platform/index.js";
import { claim, findWaiting, LEASE, type QueueName, renewLeases } from "./queue.js";

/** Runs a short piece of database work behind people's moves. A wait for the network must stay outside it. */
export type Step = <T>(work: (ctx: Context) => Promise<T>) => Promise<T>;

export interface Channel {
  name: QueueName;
  /** How many recipients a server serves at once. */
  capacity: number;
  /** Makes one attempt and records it. Once `cutOff` is aborted it hands the delivery back instead. */
  deliver(delivery: Delivery, step: Step, cutOff: AbortSignal): Promise<void>;
}

export interface Worker {
  jobs: Job[];
  close(): Promise<void>;
}

/** How long a stop waits for the attempts in hand. */
const STOP_GRACE = 2 * SECOND;
/** After this, a busy recipient gives his place to those who wait. */
const LONGEST_TURN = 5 * SECOND;

/** Its job starts deliveries and does not wait for them, so a slow recipient holds up only his own. */
export function createWorker(runtime: Runtime, { name, capacity, deliver }: Channel): Worker {
  const serving = new Map<string, Promise<unknown>>();
  const leased = new Set<Delivery>();
  const cutOff = new AbortController();
  setMaxListeners(0, cutOff.signal);
  let lastStep: Promise<unknown> = Promise.resolve();
  let closed = false;

  /** Only one step at a time waits in `paced`, or all other costly work would wait behind hundreds. */
  const step: Step = (work) => {
    const result = lastStep.then(() => paced(runtime.context(), () => work(runtime.context())));
    lastStep = result.catch(() => {});
    return result;
  };

  async function serve(recipient: string): Promise<void> {
    const turnEnds = performance.now() + LONGEST_TURN;
    do {
      const delivery = await step(async (ctx) => (closed ? undefined : claim(ctx, name, recipient)));
      if (!delivery) return;
      leased.add(delivery);
      await deliver(delivery, step, cutOff.signal).finally(() => leased.delete(delivery));
    } while (!closed && performance.now() < turnEnds);
  }

  async function startServing(ctx: Context): Promise<void> {
    if (closed || serving.size >= capacity) return;
    // A recipient who is between two deliveries here looks free.
    const waiting = (await findWaiting(ctx, name, capacity)).filter((recipient) => !serving.has(recipient));
    for (const recipient of waiting.slice(0, capacity - serving.size)) {
      const turn = serve(recipient)
        .catch((err) => ctx.log.error({ err, job: name }, "A delivery failed, and is tried again when its lease ends"))
        .finally(() => serving.delete(recipient));
      serving.set(recipient, turn);
    }
  }

  async function keepLeases(ctx: Context): Promise<void> {
    if (leased.size > 0) await renewLeases(ctx, [...leased]);
  }

  return {
    jobs: [
      { name, everyMs: SECOND / 2, run: () => step(startServing) },
      { name: `leases of ${name}`, everyMs: LEASE / 6, run: keepLeases },
    ],
    async close() {
      closed = true;
      const impatience = setTimeout(() => cutOff.abort(), STOP_GRACE);
      await lastStep;
      await Promise.all(serving.values());
      clearTimeout(impatience);
    },
  };
}
