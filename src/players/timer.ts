// A countdown that stands still during leave. All of it is pure; leaves may overlap and come in any order.
import { between, DAY, HOUR, type Interval, later } from "../platform/index.js";

export interface Timer {
  deadline: Date;
  /** Null once the warning has been given. */
  warnAt: Date | null;
}

/** Time stops piling up here, long before a deadline could leave the calendar. */
export const MOST_TIME = 3650 * DAY;

const LONGEST_NOTICE = 3 * DAY;

/** The warning comes when a third of the time is left, and three days ahead at the earliest. */
export function startTimer(now: Date, ms: number, leaves: Interval[]): Timer {
  const notice = Math.min(LONGEST_NOTICE, Math.floor(ms / 3));
  return { deadline: runFor(now, ms, leaves), warnAt: runFor(now, ms - notice, leaves) };
}

/** A player who has had his warning gets another for the added time, unless that is very little. */
export function extendTimer({ deadline, warnAt }: Timer, ms: number, leaves: Interval[]): Timer {
  const added = startTimer(deadline, ms, leaves);
  return { deadline: added.deadline, warnAt: warnAt ? runFor(warnAt, ms, leaves) : ms >= HOUR ? added.warnAt : null };
}

/** The same time left, under other leave. What is due already stays due. */
export function retime(timer: Timer, now: Date, before: Interval[], after: Interval[]): Timer {
  if (timer.deadline <= now) return timer;
  const afresh = startTimer(now, timeLeft(now, timer.deadline, before), after);
  if (timer.warnAt) return { ...afresh, warnAt: runFor(now, timeLeft(now, timer.warnAt, before), after) };
  // A warning from before the leave is easily forgotten.
  return afresh.deadline > timer.deadline ? afresh : { ...afresh, warnAt: null };
}

/** Gives back the running time that fell into an outage. */
export function creditTimer(timer: Timer, outage: Interval, leaves: Interval[]): Timer {
  return extendTimer(timer, timeLeft(outage.startsAt, outage.endsAt, leaves), leaves);
}

/** The running time from `now` to `deadline`. */
export function timeLeft(now: Date, deadline: Date, leaves: Interval[]): number {
  return joined(leaves).reduce(
    (left, leave) => left - overlap(leave, { startsAt: now, endsAt: deadline }),
    Math.max(0, between(now, deadline)),
  );
}

/** When a player who is on leave now comes back. */
export function backAt(leaves: Interval[], now: Date): Date | null {
  return joined(leaves).find(({ startsAt, endsAt }) => startsAt <= now && now < endsAt)?.endsAt ?? null;
}

export function overlap(a: Interval, b: Interval): number {
  return Math.max(0, Math.min(+a.endsAt, +b.endsAt) - Math.max(+a.startsAt, +b.startsAt));
}

/** When `ms` of running time will have passed. */
function runFor(start: Date, ms: number, leaves: Interval[]): Date {
  let end = later(start, ms);
  for (const leave of joined(leaves)) {
    if (leave.startsAt >= end) break;
    end = later(end, overlap(leave, { startsAt: start, endsAt: leave.endsAt }));
  }
  return end;
}

/** In order, with those that touch made one. */
function joined(leaves: Interval[]): Interval[] {
  const runs: Interval[] = [];
  for (const { startsAt, endsAt } of leaves.toSorted((a, b) => +a.startsAt - +b.startsAt)) {
    const last = runs.at(-1);
    if (!last || startsAt > last.endsAt) runs.push({ startsAt, endsAt });
    else if (endsAt > last.endsAt) last.endsAt = endsAt;
  }
  return runs;
}
