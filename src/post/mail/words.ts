import { between, DAY, HOUR, MINUTE, parseDuration, SECOND, type TimeControl } from "../../platform/index.js";
import type { Writing } from "./letter.js";

const UNITS = { day: DAY, hour: HOUR, minute: MINUTE, second: SECOND };
const TIME_FORMAT = {
  weekday: "short",
  day: "2-digit",
  month: "short",
  year: "numeric",
  hour: "2-digit",
  minute: "2-digit",
  hourCycle: "h23",
} as const;
const LIST = new Intl.ListFormat("en-GB");

// By these two a quotation of our mail is known, whatever a mail program makes of it.
export const FIRST_LINE = "Couplet reads your reply to this mail.";
export const FOOTER_START = "Couplet writes to you, ";

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

export function markedName({ name, bot }: { name: string; bot?: boolean }): string {
  return bot ? `${name} (bot)` : name;
}

export function listed(phrases: string[]): string {
  return LIST.format(phrases);
}

/** In its two largest units, rounded down: "2 days 23 hours". */
export function lengthInWords(ms: number): string {
  const parts = Object.entries(UNITS).map(([name, unit], index, units) => {
    const larger = units[index - 1]?.[1] ?? Number.POSITIVE_INFINITY;
    return { name, count: Math.floor((ms % larger) / unit) };
  });
  const largest = parts.findIndex(({ count }) => count > 0);
  const shown = parts.slice(largest, largest + 2).filter(({ count }) => count > 0);
  return shown.map(({ name, count }) => counted(count, name)).join(" ") || "a moment";
}

/** "Thu, 04 Mar 2027 13:00 Europe/Berlin". The zone has its full name, as "IST" or "CST" could be one of several. */
export function timeInWords(time: Date, { timeZone }: Writing): string {
  const parts = new Intl.DateTimeFormat("en-US", { ...TIME_FORMAT, timeZone }).formatToParts(time);
  const { weekday, day, month, year, hour, minute } = Object.fromEntries(parts.map(({ type, value }) => [type, value]));
  return `${weekday}, ${day} ${month} ${year} ${hour}:${minute} ${timeZone.replaceAll("_", " ")}`;
}

/** "Thu, 04 Mar 2027 12:00 UTC, in 3 days". */
export function deadlineInWords(deadline: Date, ctx: Writing): string {
  const left = deadline > ctx.now ? `in ${lengthInWords(between(ctx.now, deadline))}` : "which has passed";
  return `${timeInWords(deadline, ctx)}, ${left}`;
}

export function timeControlInWords(control: TimeControl): string {
  const length = (duration: string): string => lengthInWords(parseDuration(duration));
  if ("perMove" in control) return `${length(control.perMove)} a move`;
  if (!control.add) return `${length(control.bank)} for the game`;
  const period = control.every === 1 ? "move" : `${control.every} moves`;
  return `${length(control.bank)}, and ${length(control.add)} more every ${period}`;
}
