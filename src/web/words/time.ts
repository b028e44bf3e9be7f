import type { TimeControl } from "../api/types.js";

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

const UNITS = [
  ["day", DAY],
  ["hour", HOUR],
  ["minute", MINUTE],
  ["second", SECOND],
] as const;
const UNIT_LETTERS: Record<string, number> = { W: 7 * DAY, D: DAY, H: HOUR, M: MINUTE, S: SECOND };

export function plural(count: number, one: string, many = `${one}s`): string {
  return `${count.toLocaleString("en")} ${count === 1 ? one : many}`;
}

/** An ISO 8601 duration in milliseconds. The API's have no months or years. */
export function millisecondsOf(duration: string): number {
  const parts = [...duration.matchAll(/([\d.]+)([WDHMS])/g)];
  return parts.reduce((sum, [, count, letter = ""]) => sum + Number(count) * (UNIT_LETTERS[letter] ?? 0), 0);
}

/** The largest unit that is not zero, and the next. */
function leadingUnits(ms: number): { count: number; unit: string }[] {
  const counts = UNITS.map(([unit, size], index) => ({
    unit,
    count: Math.floor((Math.max(0, ms) % (UNITS[index - 1]?.[1] ?? Number.POSITIVE_INFINITY)) / size),
  }));
  const first = counts.findIndex(({ count }) => count > 0);
  return first < 0 ? counts.slice(-1) : counts.slice(first, first + 2);
}

/** "2 days 7 hours". */
export function span(ms: number): string {
  const units = leadingUnits(ms).filter(({ count }, index) => count > 0 || index === 0);
  return units.map(({ count, unit }) => plural(count, unit)).join(" ");
}

/** As `span`, in whole minutes until the last. */
export function roughSpan(ms: number): string {
  return span(ms < MINUTE ? ms : ms - (ms % MINUTE));
}

/** "2d 7h". */
export function shortSpan(ms: number): string {
  return leadingUnits(ms)
    .map(({ count, unit }) => `${count}${unit[0]}`)
    .join(" ");
}

/** "in 1 day 12 hours", or "2 days ago". Like every time here it is rounded down, so nobody counts on more than he has. */
export function fromNow(time: string, now: number): string {
  const ms = Date.parse(time) - now;
  if (Math.abs(ms) < MINUTE) return ms > 5 * SECOND ? "within a minute" : "just now";
  if (Math.abs(ms) > 30 * DAY) return `on ${date(time)}`;
  if (ms > 0) return `in ${roughSpan(ms)}`;
  const [unit, size] = UNITS.find(([, size]) => -ms >= size) ?? UNITS[3];
  return `${plural(Math.floor(-ms / size), unit)} ago`;
}

export function date(time: string | number): string {
  return new Date(time).toLocaleDateString(undefined, { dateStyle: "medium" });
}

/** "3 Dec", with the year if it is not this one. */
export function shortDate(time: string): string {
  const year = new Date(time).getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  return new Date(time).toLocaleDateString(undefined, { day: "numeric", month: "short", year });
}

/** One date, if both fall on it. */
export function dateRange(from: string, to: string): string {
  return new Intl.DateTimeFormat(undefined, { dateStyle: "medium" }).formatRange(new Date(from), new Date(to));
}

/** `1959`, `1959-10` or `1959-10-05`, which is the same in every zone. No part is made up. */
export function calendarDate(text: string): string {
  const [, month, day] = text.split("-");
  const parts = { year: "numeric", month: month ? "short" : undefined, day: day ? "numeric" : undefined } as const;
  return new Date(text).toLocaleDateString(undefined, { ...parts, timeZone: "UTC" });
}

export function dateAndTime(time: string): string {
  return new Date(time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
}

/** "Sun 27 Dec, 14:05". */
export function dayAndTime(time: string): string {
  const day = { weekday: "short", day: "numeric", month: "short" } as const;
  return new Date(time).toLocaleString(undefined, { ...day, hour: "numeric", minute: "2-digit" });
}

export function describeClock(control: TimeControl): string {
  const length = (duration: string): string => span(millisecondsOf(duration));
  if ("perMove" in control) return `${length(control.perMove)} a move`;
  if (!control.add) return `${length(control.bank)} for the game`;
  const isRepeating = control.every > 1 && millisecondsOf(control.add) === millisecondsOf(control.bank);
  if (isRepeating) return `${control.every} moves in ${length(control.bank)}`;
  const every = control.every === 1 ? "a move" : `every ${control.every} moves`;
  return `${length(control.bank)}, plus ${length(control.add)} ${every}`;
}
