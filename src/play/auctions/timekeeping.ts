// What happens to an auction's clock with nobody asking: the sweep, leave, and outages.

import { recordEvents } from "../../events/index.js";
import {
  type Context,
  type Credit,
  DAY,
  type Interval,
  type Job,
  later,
  makeDuration,
  paced,
  Refusal,
  SECOND,
  sweep,
  transaction,
} from "../../platform/index.js";
import { creditTimer, extendTimer, MOST_TIME, retime, type Timer } from "../../players/index.js";
import { creditWait, findUnheard } from "../unheard.js";
import { type Auction, awaited, bidTimer, isOverdue, stoppingLeave } from "./model.js";
import { timeOutAuction } from "./service.js";
import { lockAuctions, lockBiddingAuctions, lockToSettle, saveAuction } from "./store.js";
import { auctionEvent } from "./view.js";

export const auctionSweep: Job = {
  name: "auction timeouts",
  everyMs: SECOND,
  async run(ctx, stopping) {
    const due = await ctx.db.auction.findMany({
      where: { OR: [{ deadline: { lte: ctx.now } }, { warnAt: { lte: ctx.now } }] },
      select: { id: true },
    });
    if (due.length > 0) await ctx.keepTime(ctx, { fresh: true });
    await sweep(ctx, stopping, due, (id) =>
      paced(ctx, () => transaction(ctx, async (ctx) => tick(ctx, await lockToSettle(ctx, id)))),
    );
  },
};

async function tick(ctx: Context, auction: Auction): Promise<void> {
  const { timer } = auction;
  if (isOverdue(auction, ctx.now)) {
    if ((await findUnheard(ctx, [auction])).length === 0) await timeOutAuction(ctx, auction);
  } else if (timer && timer.deadline <= ctx.now) {
    await saveAuction(ctx, { ...auction, timer: bidTimer(auction, auction.timeControl, ctx.now) });
  } else if (timer?.warnAt && timer.warnAt <= ctx.now) {
    await saveAuction(ctx, { ...auction, timer: { ...timer, warnAt: null } });
    const to = awaited(auction).map(({ id }) => id);
    await recordEvents(ctx, [{ ...auctionEvent(auction, "clock.warning"), to }]);
  }
}

export async function retimeAuctions(ctx: Context, playerId: number, before: Interval[]): Promise<void> {
  for (const auction of await lockBiddingAuctions(ctx, playerId)) {
    if (!auction.timer) continue;
    const stoppedBefore = awaited(auction).flatMap(({ id, leaves }) => (id === playerId ? before : leaves));
    const retimed = { ...auction, timer: retime(auction.timer, ctx.now, stoppedBefore, stoppingLeave(auction)) };
    await saveAuction(ctx, retimed);
    if (+retimed.timer.deadline === +auction.timer.deadline) continue;
    await recordEvents(ctx, [auctionEvent(retimed, { reason: "leave" })]);
  }
}

/** A director's gift of time, to an auction that is locked and not yet due. */
export async function addBiddingTime(ctx: Context, auction: Auction, running: Timer, ms: number): Promise<void> {
  const timer = extendTimer(running, ms, stoppingLeave(auction));
  if (timer.deadline > later(ctx.now, MOST_TIME)) {
    throw new Refusal("limit-reached", `A bid can be awaited for ${MOST_TIME / DAY} days. Give less time.`);
  }
  await saveAuction(ctx, { ...auction, timer });
  await recordEvents(ctx, [auctionEvent({ ...auction, timer }, { reason: "director", added: makeDuration(ms) })]);
}

export async function creditAuctions(ctx: Context, { startsAt, endsAt, after, through }: Credit): Promise<void> {
  const running = { deadline: { not: null }, seq: { gt: after, lte: through } };
  for (const auction of await lockAuctions({ ...ctx, now: startsAt }, running)) {
    const timer = auction.timer && creditTimer(auction.timer, { startsAt, endsAt }, stoppingLeave(auction));
    await saveAuction(ctx, { ...auction, timer });
  }
}

/** For a locked auction, in which a player has replied by mail. */
export async function creditAuctionWait(ctx: Context, auction: Auction, wait: Interval[]): Promise<void> {
  if (!auction.timer || wait.length === 0) return;
  await saveAuction(ctx, { ...auction, timer: creditWait(auction.timer, wait, stoppingLeave(auction)) });
}
