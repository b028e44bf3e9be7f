type Part = number | null;
type DateParts = [year: Part, month: Part, day: Part];

const MONTHS = "january february march april may june july august september october november december".split(" ");
const WEEKDAY = /^(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?\b/;
const TIME_OF_DAY = /(?:t|\s)\d{1,2}:\d\d.*$/;
const UNKNOWN: DateParts = [null, null, null];

/**
 * A date in the standard's `YYYY.MM.DD`, with question marks for what is not known.
 * It never guesses: `exact` is false when the text said more than could be read with certainty, as 03/04/2024 does.
 */
export function normaliseDate(text: string): { date: string; exact: boolean } {
  const [reading = UNKNOWN, ...others] = readings(text);
  const agreed = reading.map((part, at) => (others.every((other) => other[at] === part) ? part : null)) as DateParts;
  const [year, month, day] = agreed;
  const realMonth = month !== null && month <= 12 ? month : null;
  const lastDay = realMonth === null ? 31 : new Date(Date.UTC(year ?? 2000, realMonth, 0)).getUTCDate();
  const kept = [year, realMonth, day !== null && day <= lastDay && realMonth === month ? day : null];
  return {
    date: kept.map((part, at) => (part === null ? "????" : `000${part}`).slice(at === 0 ? -4 : -2)).join("."),
    exact: reading !== UNKNOWN && kept.every((part, at) => part === reading[at]),
  };
}

/** As much of a game's date as its tags know: "1959", "1959-10" or "1959-10-05". */
export function knownDate(tags: Record<string, string>): string | null {
  const known = [tags.Date, tags.UTCDate].map((date = "") => /^[12]\d{3}(?:\.\d\d){0,2}/.exec(date)?.[0]);
  return known.find(Boolean)?.replaceAll(".", "-") ?? null;
}

/** Every date that the text could mean. */
function readings(text: string): DateParts[] {
  const date = text.toLowerCase().replace(TIME_OF_DAY, "").replace(WEEKDAY, "");
  const fields = date
    .replace(/^(\d{4})(\d\d)(\d\d)$/, "$1.$2.$3")
    .replace(/(?<=\d)(?:st|nd|rd|th)\b|\bof\b/g, "")
    .match(/\d+|\?+|\p{L}+/gu);
  if (!fields || fields.every((field) => field.startsWith("?"))) return [[null, null, null]];

  const yearAt = fields.findIndex((field) => /^[\d?]{4}$/.test(field));
  const rest = fields.filter((_, at) => at !== yearAt);
  if (yearAt < 0 || rest.length > 2 || /\d\?/.test(date)) return [];
  const year = number(fields[yearAt]);
  const [first, second] = rest;

  const named = rest.find((field) => /\p{L}/u.test(field));
  if (named) {
    const month = MONTHS.findIndex((name) => named.length >= 3 && name.startsWith(named)) + 1;
    const day = named === first ? second : first;
    // A thirteenth month stands for one that cannot be read.
    return [[year, month === 0 || /\p{L}/u.test(day ?? "") ? 13 : month, number(day)]];
  }
  const monthFirst: DateParts = [year, number(first), number(second)];
  const dayFirst: DateParts = [year, number(second), number(first)];
  if (yearAt === 0 || second === undefined) return [monthFirst];
  if ((number(second) ?? 0) > 12) return [monthFirst];
  // Nobody who writes dots puts the month first.
  return (number(first) ?? 0) > 12 || date.includes(".") ? [dayFirst] : [dayFirst, monthFirst];
}

/** Some programs write zeros for an unknown part. */
function number(field: string | undefined): Part {
  return Number(field) || null;
}
