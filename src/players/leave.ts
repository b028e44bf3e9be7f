import {
  between,
  type Context,
  DAY,
  durationInWords,
  HOUR,
  type Interval,
  type LeaveRow,
  later,
  MINUTE,
  makeDuration,
  newId,
  notFound,
  type PageQuery,
  pageFrom,
  parseDuration,
  Refusal,
  transaction,
} from "../platform/index.js";
import type { Leave, LeaveAccount, LeaveRequest } from "./schemas.js";
import { lockPlayer } from "./store.js";
import { overlap } from "./timer.js";

export const MAX_LEAVES_A_YEAR = 100;

/** A caller's "now" is a little behind by the time it arrives. */
const CLOCK_TOLERANCE = MINUTE;

/** From a date's start in UTC to its end in the last time zone. So long it is somebody's today. */
const DATE_TOLERANCE = 36 * HOUR;

export function comingLeave(ctx: Context, playerId: number): Promise<LeaveRow[]> {
  return leaveSince(ctx, playerId, ctx.now);
}

export async function leaveAccount(ctx: Context, playerId: number, page: PageQuery): Promise<LeaveAccount> {
  const leaves = await leaveSince(ctx, playerId, calendarYear(ctx.now.getUTCFullYear()).startsAt);
  const allowance = bookableYears(ctx).map((year) => ({ year, left: makeDuration(allowanceLeft(ctx, leaves, year)) }));
  return { ...pageFrom(page, leaves.map(viewLeave)), allowance };
}

export function bookLeave(ctx: Context, playerId: number, request: LeaveRequest): Promise<Leave> {
  const wanted = requestedInterval(request, ctx.now);
  return changeLeave(ctx, playerId, async (ctx) => {
    const booked = await leaveSince(ctx, playerId, calendarYear(ctx.now.getUTCFullYear()).startsAt);
    refuseUnbookable(ctx, wanted, booked, request.endsAt ? "endsAt" : "duration");
    return viewLeave(await ctx.db.leave.create({ data: { id: newId(), playerId, ...wanted } }));
  });
}

/** The operator's grant. It takes the place of any leave in the same days, which so returns to the allowance. */
export function grantLeave(ctx: Context, playerId: number, request: LeaveRequest): Promise<Leave> {
  const wanted = requestedInterval(request, ctx.now);
  return changeLeave(ctx, playerId, async (ctx, coming) => {
    for (const leave of coming) if (overlap(leave, wanted) > 0) await cutOut(ctx, leave, wanted);
    return viewLeave(await ctx.db.leave.create({ data: { id: newId(), playerId, special: true, ...wanted } }));
  });
}

/** Ends all his special leave, running or still to come. */
export function endSpecialLeave(ctx: Context, playerId: number): Promise<void> {
  return changeLeave(ctx, playerId, async (ctx, coming) => {
    const granted = coming.filter(({ special }) => special);
    if (granted.length === 0) throw new Refusal("invalid-leave", "He has no special leave, so there is none to end.");
    for (const leave of granted) await cutShort(ctx, leave);
  });
}

/** Cancels leave that is still to come, or ends leave that has begun. Either way the unused time is returned. */
export function cancelLeave(ctx: Context, playerId: number, id: string): Promise<void> {
  return changeLeave(ctx, playerId, async (ctx, coming) => {
    const leave = coming.find((leave) => leave.id === id);
    if (!leave) throw notFound("running or booked leave");
    await cutShort(ctx, leave);
  });
}

/** A player who moves or bids is back. */
export function returnFromLeave(ctx: Context, playerId: number): Promise<void> {
  return changeLeave(ctx, playerId, async (ctx, coming) => {
    for (const leave of coming) if (leave.startsAt <= ctx.now) await cutShort(ctx, leave);
  });
}

function changeLeave<T>(
  ctx: Context,
  playerId: number,
  change: (ctx: Context, coming: LeaveRow[]) => Promise<T>,
): Promise<T> {
  return transaction(ctx, async (ctx) => {
    await lockPlayer(ctx, playerId);
    const before = await comingLeave(ctx, playerId);
    const result = await change(ctx, before);
    await ctx.reactions.leaveChanged(ctx, playerId, before);
    return result;
  });
}

async function cutShort(ctx: Context, { id, startsAt }: LeaveRow): Promise<void> {
  if (startsAt >= ctx.now) await ctx.db.leave.delete({ where: { id } });
  else await ctx.db.leave.update({ where: { id }, data: { endsAt: ctx.now } });
}

/** Keeps what lies before and after the gap. */
async function cutOut(ctx: Context, leave: LeaveRow, gap: Interval): Promise<void> {
  const parts = [
    { ...leave, endsAt: gap.startsAt },
    { ...leave, startsAt: gap.endsAt },
  ].filter(({ startsAt, endsAt }) => startsAt < endsAt);
  await ctx.db.leave.delete({ where: { id: leave.id } });
  await ctx.db.leave.createMany({ data: parts.map((part, index) => (index === 0 ? part : { ...part, id: newId() })) });
}

function requestedInterval({ startsAt: from, endsAt: until, duration = "" }: LeaveRequest, now: Date): Interval {
  const asked = from ? new Date(from) : now;
  if (between(asked, now) > (isDate(from) ? DATE_TOLERANCE : CLOCK_TOLERANCE)) {
    throw new Refusal("invalid-leave", "Leave cannot be backdated. Begin it today or later.", {
      field: "startsAt",
      hint: "Leave `startsAt` out to begin now.",
    });
  }
  const startsAt = asked < now ? now : asked;
  const endsAt = until ? endOf(until) : later(startsAt, parseDuration(duration));
  if (endsAt <= startsAt)
    throw new Refusal("invalid-leave", "Leave must end after it starts. Give a later end.", { field: "endsAt" });
  if (endsAt > calendarYear(now.getUTCFullYear() + 1).endsAt) {
    throw new Refusal(
      "invalid-leave",
      "Leave can be booked for this calendar year and the next. Book it nearer the time.",
    );
  }
  return { startsAt, endsAt };
}

/** A date is a last day, which ends at 24:00 UTC. */
export function endOf(timeOrDate: string): Date {
  return later(new Date(timeOrDate), isDate(timeOrDate) ? DAY : 0);
}

function isDate(text: string | undefined): boolean {
  return text?.includes("T") === false;
}

function refuseUnbookable(ctx: Context, wanted: Interval, booked: LeaveRow[], lengthField: string): void {
  const refuse = (message: string, hint?: string, field = "startsAt"): never => {
    throw new Refusal("invalid-leave", message, { hint, field });
  };
  const clash = booked.find((leave) => overlap(leave, wanted) > 0);
  if (clash) {
    const hint = `It runs from ${clash.startsAt.toISOString()} to ${clash.endsAt.toISOString()}.`;
    refuse("You have booked leave for some of that time already. Book around it, or cancel it first.", hint);
  }
  for (const year of bookableYears(ctx)) {
    const asked = overlap(wanted, calendarYear(year));
    const left = allowanceLeft(ctx, booked, year);
    if (asked > left) {
      refuse(
        `You have ${left > 0 ? durationInWords(left) : "no days"} of leave left for ${year}, and this needs more. Ask for less.`,
        `${makeDuration(asked)} of it falls in that year, and ${makeDuration(left)} is left.`,
        lengthField,
      );
    }
    if (asked > 0 && booked.filter((leave) => overlap(leave, calendarYear(year)) > 0).length >= MAX_LEAVES_A_YEAR) {
      refuse(`Leave can be taken in ${MAX_LEAVES_A_YEAR} parts a year. Cancel a part that is still to come.`);
    }
  }
}

function allowanceLeft(ctx: Context, leaves: LeaveRow[], year: number): number {
  const used = leaves
    .filter(({ special }) => !special)
    .reduce((sum, leave) => sum + overlap(leave, calendarYear(year)), 0);
  return Math.max(0, ctx.settings.LEAVE_DAYS * DAY - used);
}

function bookableYears({ now }: Context): number[] {
  return [now.getUTCFullYear(), now.getUTCFullYear() + 1];
}

function calendarYear(year: number): Interval {
  return { startsAt: new Date(Date.UTC(year, 0)), endsAt: new Date(Date.UTC(year + 1, 0)) };
}

function leaveSince(ctx: Context, playerId: number, since: Date): Promise<LeaveRow[]> {
  return ctx.db.leave.findMany({ where: { playerId, endsAt: { gt: since } }, orderBy: { startsAt: "desc" } });
}

export function viewLeave({ id, startsAt, endsAt, special }: LeaveRow): Leave {
  return { id, startsAt: startsAt.toISOString(), endsAt: endsAt.toISOString(), special };
}
