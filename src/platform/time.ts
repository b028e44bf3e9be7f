export type Clock = () => Date;

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** From `startsAt` up to, and not including, `endsAt`. */
export interface Interval {
  startsAt: Date;
  endsAt: Date;
}

export function later(time: Date, ms: number): Date {
  return new Date(time.getTime() + ms);
}

export function between(from: Date, to: Date): number {
  return to.getTime() - from.getTime();
}

/** Months and years have no fixed length, so they are not taken. */
const DURATION = /^P(?=.)(?:(\d+)W)?(?:(\d+)D)?(?:T(?=.)(?:(\d+)H)?(?:(\d+)M)?(?:(\d+(?:\.\d{1,3})?)S)?)?$/;
const UNITS = [7 * DAY, DAY, HOUR, MINUTE, SECOND];

/** An ISO 8601 duration in milliseconds, or NaN. */
export function parseDuration(text: string): number {
  const parts = DURATION.exec(text);
  if (!parts) return Number.NaN;
  return Math.round(UNITS.reduce((sum, unit, index) => sum + Number(parts[index + 1] ?? 0) * unit, 0));
}

/** In whole seconds, rounded down and never negative. */
export function makeDuration(ms: number): string {
  const part = (whole: number, unit: number, letter: string): string => {
    const count = Math.floor((ms % whole) / unit);
    return count > 0 ? `${count}${letter}` : "";
  };
  const days = part(Number.POSITIVE_INFINITY, DAY, "D");
  const time = part(DAY, HOUR, "H") + part(HOUR, MINUTE, "M") + part(MINUTE, SECOND, "S");
  if (!days && !time) return "PT0S";
  return `P${days}${time && `T${time}`}`;
}

/** The moment at which the clocks of a zone show a time such as "2027-01-15T07:00:00". */
export function timeIn(localTime: string, timeZone: string): Date {
  const asUtc = new Date(`${localTime}Z`);
  // The offset at the first guess may be that of the other side of a change to summer time.
  const guess = later(asUtc, -zoneOffset(asUtc, timeZone));
  return later(asUtc, -zoneOffset(guess, timeZone));
}

function zoneOffset(time: Date, timeZone: string): number {
  const text = time.toLocaleString("en", { timeZone, timeZoneName: "longOffset" });
  const [, sign, hours = 0, minutes = 0] = /GMT([+-])(\d\d):(\d\d)/.exec(text) ?? [];
  return (sign === "-" ? -1 : 1) * (Number(hours) * HOUR + Number(minutes) * MINUTE);
}

/** "24 days and 16 hours": the two largest units, rounded down. */
export function durationInWords(ms: number): string {
  const counts = {
    day: ms / DAY,
    hour: (ms % DAY) / HOUR,
    minute: (ms % HOUR) / MINUTE,
    second: (ms % MINUTE) / SECOND,
  };
  const units = Object.entries(counts).map(([unit, count]) => ({ unit, count: Math.floor(count) }));
  const largest = units.findIndex(({ count }) => count > 0);
  if (largest < 0) return "no time";
  const said = units.slice(largest, largest + 2).filter(({ count }) => count > 0);
  return said.map(({ unit, count }) => `${count} ${unit}${count === 1 ? "" : "s"}`).join(" and ");
}
