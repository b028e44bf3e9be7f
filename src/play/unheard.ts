// Time that is up may not be: the player's reply may have reached the mailbox, and not have been read yet.
import { type AwaitedTurn, type Context, type Interval, Refusal } from "../platform/index.js";
import { creditTimer, type Timer } from "../players/index.js";
import { type Auction, awaited } from "./auctions/model.js";
import type { Game } from "./games/model/game.js";

/** The ids of those that are overdue, and must not be ended for it yet. */
export async function findUnheard(ctx: Context, running: (Game | Auction)[]): Promise<string[]> {
  const overdue = running.flatMap((each): AwaitedTurn[] => {
    if (!each.timer || each.timer.deadline > ctx.now) return [];
    const [ply, seats] = "bids" in each ? [each.bids.length, awaited(each)] : [each.ply, [each.seats[each.turn]]];
    return [{ id: each.id, ply, playerIds: seats.map(({ id }) => id), deadline: each.timer.deadline }];
  });
  return overdue.length > 0 ? ctx.reactions.findUnheard(ctx, overdue) : [];
}

export async function refuseIfUnheard(ctx: Context, running: (Game | Auction)[]): Promise<void> {
  if ((await findUnheard(ctx, running)).length === 0) return;
  const cause = "The time is up, unless a reply by mail came before it. The server has yet to read its mailbox.";
  throw new Refusal("unavailable", `${cause} Try again in a moment.`, { retryAfter: 5 });
}

/** Gives back the time that a reply waited in the mailbox. One that came too late gets none. */
export function creditWait(timer: Timer, wait: Interval[], leaves: Interval[]): Timer {
  return wait.reduce(
    (timer, part) => (part.startsAt < timer.deadline ? creditTimer(timer, part, leaves) : timer),
    timer,
  );
}
