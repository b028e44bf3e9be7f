// A computer's turns. It acts through the same services as a person, and names the ply or the bid that it answers:
// so a turn that two servers take, or one server twice, is played once.

import type { Level, Style } from "../../engine/index.js";
import {
  type Caller,
  type Context,
  digest,
  type Job,
  paced,
  Refusal,
  type Runtime,
  SECOND,
} from "../../platform/index.js";
import { actAs, computerCaller, computerLevel, type Seat } from "../../players/index.js";
import { opposite } from "../../rules/index.js";
import { awaited } from "../auctions/model.js";
import { acceptBid, placeBid } from "../auctions/service.js";
import { findAuctions, saveWorth } from "../auctions/store.js";
import { findGame } from "../games/load.js";
import type { Command } from "../games/model/decide.js";
import { computerColor } from "../games/model/game.js";
import { loadRecord } from "../games/replay.js";
import type { DrawRequest } from "../games/schemas.js";
import { sendMove } from "../games/send-move.js";
import { runCommand } from "../games/service.js";
import type { EnginePool } from "./pool.js";
import { findFreeTasks, finishTask, leaseTask, releaseTask, type Task } from "./tasks.js";

/** Tasks that nobody waits for, as they are filed. They come last. */
const NOBODY = 0;

export interface TurnTaker {
  job: Job;
  close(): Promise<void>;
}

/** Its job starts a task for each free thread, and does not wait for them. */
export function createTurnTaker(runtime: Runtime, pool: EnginePool): TurnTaker {
  const inHand = new Set<Promise<void>>();
  /** When each person who waits was last served, as a count of tasks. */
  let lastServed = new Map<number, number>();
  let served = 0;
  let closed = false;

  async function takeTask(ctx: Context): Promise<Task | undefined> {
    const tasks = await findFreeTasks(ctx);
    if (tasks.length === 0 && inHand.size === 0) lastServed = new Map();
    const place = ({ playerId }: Task): number => (playerId === NOBODY ? served + 1 : (lastServed.get(playerId) ?? 0));
    for (const task of tasks.sort((a, b) => place(a) - place(b) || +a.queuedAt - +b.queuedAt)) {
      const leased = await leaseTask(ctx, task);
      if (!leased) continue;
      lastServed.set(task.playerId, ++served);
      return leased;
    }
    return undefined;
  }

  async function work(first: Task): Promise<void> {
    for (
      let task: Task | undefined = first;
      task;
      task = await paced(runtime.context(), () => takeTask(runtime.context()))
    ) {
      try {
        await TURNS[task.kind](runtime, pool, task.subjectId);
      } catch (error) {
        if (closed) return releaseTask(runtime.context(), task);
        // The game has moved on, and whatever moved it has queued the task again. Any other fault keeps the lease.
        if (!(error instanceof Refusal && error.status === 409)) throw error;
      }
      await finishTask(runtime.context(), task);
      if (closed) return;
    }
  }

  return {
    job: {
      name: "computer turns",
      everyMs: SECOND / 10,
      async run(ctx) {
        while (!closed && inHand.size < pool.size) {
          const task = await takeTask(ctx);
          if (!task) return;
          const working: Promise<void> = work(task)
            .catch((err) => ctx.log.error({ err }, "A computer's turn failed, and is tried again when its lease ends"))
            .finally(() => inHand.delete(working));
          inHand.add(working);
        }
      },
    },
    async close() {
      closed = true;
      await pool.close();
      await Promise.all(inHand);
    },
  };
}

const TURNS = { game: playInGame, auction: bidInAuction, worth: weighAuction };

async function playInGame(runtime: Runtime, pool: EnginePool, id: string): Promise<void> {
  const ctx = runtime.context();
  const game = await paced(ctx, () => findGame(ctx, id));
  const color = game?.status === "active" && computerColor(game);
  if (!game || !color) return;
  const drawOffered = game.drawOffer === opposite(color);
  if (game.turn !== color && !drawOffered) return;
  const record = await paced(ctx, () => loadRecord(ctx, game));
  const seat = game.seats[color];
  const command = (order: Command): Promise<unknown> => act(runtime, seat, (ctx) => runCommand(ctx, game, order));
  const draw = (action: DrawRequest["action"]): Promise<unknown> =>
    command({ type: "draw", color, action, ply: game.ply });

  if (game.turn !== color)
    return void (await draw((await pool.callFirst("acceptsDraw", record, color)) ? "accept" : "decline"));
  const decision = await pool.callFirst("decide", record, { ...style(seat, id), drawOffered });
  if (decision.action === "move") {
    const move = { move: decision.move.uci, ply: game.ply + 1, claimDraw: decision.claimsDraw };
    await act(runtime, seat, (ctx, caller) => sendMove(ctx, id, caller, move));
  } else if (decision.action === "resign") {
    await command({ type: "resign", color });
  } else {
    await draw(decision.action === "accept-draw" ? "accept" : "claim");
  }
}

async function bidInAuction(runtime: Runtime, pool: EnginePool, id: string): Promise<void> {
  const [auction] = await findAuctions(runtime.context(), [id]);
  const seat = auction?.timer && awaited(auction).find(({ name }) => computerLevel(name));
  if (!auction || !seat) return;
  const standing = auction.bids.at(-1) ?? null;
  const decision = await pool.callFirst("bid", auction.setup, standing, style(seat, id));
  const number = auction.bids.length;
  await act(
    runtime,
    seat,
    (ctx, caller): Promise<unknown> =>
      decision.action === "accept"
        ? acceptBid(ctx, id, caller, number)
        : placeBid(ctx, id, caller, { side: decision.side, tempi: decision.tempi, number: number + 1 }),
  );
}

async function weighAuction(runtime: Runtime, pool: EnginePool, id: string): Promise<void> {
  const [auction] = await findAuctions(runtime.context(), [id]);
  if (auction) await saveWorth(runtime.context(), id, await pool.callFirst("weighSetup", auction.setup));
}

/** The time is read now, after the thinking. */
async function act<T>(runtime: Runtime, seat: Seat, deed: (ctx: Context, caller: Caller) => Promise<T>): Promise<T> {
  const [ctx, caller] = [runtime.context(), computerCaller(seat)];
  await actAs(ctx, caller);
  return paced(ctx, () => deed(ctx, caller));
}

/** Ids are random, so each game is played differently, and one auction with one mind. */
function style({ name }: Seat, id: string): Style {
  return { level: computerLevel(name) as Level, seed: Buffer.from(digest(id), "base64url").readInt32BE() };
}
