import { setMaxListeners } from "node:events";
import {
  type Context,
  type DeliveryRow as Delivery,
  type Job,
  type Prisma,
  type Runtime,
  SECOND,
} from "../platform/index.js";
import { claim, sameRecipient } from "./queue.js";

export interface Channel {
  name: string;
  /** A condition on `deliveries`. */
  among: Prisma.Sql;
  /** How many lanes a server serves at once. */
  capacity: number;
  /** Makes one attempt and records it. Once `cutOff` is aborted it hands the delivery back instead. */
  deliver(delivery: Delivery, cutOff: AbortSignal): Promise<void>;
}

export interface Worker {
  job: Job;
  close(): Promise<void>;
}

/** How long a stop waits for the attempts in hand. */
const STOP_GRACE = 2 * SECOND;
/** After this, a busy lane gives its place to those that wait. */
const LONGEST_TURN = 5 * SECOND;

/** Its job starts deliveries and does not wait for them, so a slow receiver holds up only its own lane. */
export function createWorker(runtime: Runtime, { name, among, capacity, deliver }: Channel): Worker {
  const inHand = new Set<Promise<void>>();
  const cutOff = new AbortController();
  setMaxListeners(0, cutOff.signal);
  let claiming: Promise<unknown> = Promise.resolve();
  let closed = false;

  async function serveRecipient(first: Delivery): Promise<void> {
    const turnEnds = performance.now() + LONGEST_TURN;
    let delivery: Delivery | undefined = first;
    while (delivery) {
      await deliver(delivery, cutOff.signal);
      if (closed || performance.now() > turnEnds) return;
      [delivery] = await claim(runtime.context(), [among, sameRecipient(first)], 1);
    }
  }

  async function startDeliveries(ctx: Context): Promise<void> {
    if (closed || inHand.size >= capacity) return;
    for (const delivery of await claim(ctx, [among], capacity - inHand.size)) {
      const lane: Promise<void> = serveRecipient(delivery)
        .catch((err) => ctx.log.error({ err, job: name }, "A delivery failed, and is tried again when its lease ends"))
        .finally(() => inHand.delete(lane));
      inHand.add(lane);
    }
  }

  return {
    job: {
      name,
      everyMs: SECOND / 2,
      run(ctx) {
        claiming = startDeliveries(ctx);
        return claiming;
      },
    },
    async close() {
      closed = true;
      const impatience = setTimeout(() => cutOff.abort(), STOP_GRACE);
      await claiming.catch(() => {});
      await Promise.all(inHand);
      clearTimeout(impatience);
    },
  };
}
