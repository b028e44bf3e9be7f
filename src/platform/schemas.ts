import { z } from "zod";
import { durationInWords, makeDuration, parseDuration, SECOND } from "./time.js";

export const Id = z.string().min(1).max(64);
export const IdParams = z.object({ id: Id });

/** A time in an answer. */
export const Time = z.iso.datetime().meta({ id: "Time", examples: ["2027-01-15T18:30:00.000Z"] });

/** A time in a request, with any offset. */
export const TimeInput = z.iso
  .datetime({ offset: true, error: "Give a date and a time" })
  .refine((time) => /^[12]/.test(time), "Give a year from 1000 to 2999");

export const TimeZone = z
  .string()
  .max(64)
  .refine(isTimeZone, "Name a time zone such as Europe/Berlin or America/New_York")
  .meta({ description: "An IANA time zone.", examples: ["Europe/Berlin"] });

function isTimeZone(timeZone: string): boolean {
  try {
    return Boolean(new Intl.DateTimeFormat("en", { timeZone }));
  } catch {
    return false;
  }
}

/** A length of time in an answer. */
export const Duration = z.string().meta({ description: "An ISO 8601 duration.", examples: ["P2DT7H30M"] });

export function durationInput(maxMs: number): z.ZodString {
  const range = `from PT1S to ${makeDuration(maxMs)}`;
  return z
    .string()
    .max(40)
    .refine((text) => parseDuration(text) >= SECOND && parseDuration(text) <= maxMs, {
      error: `Give a length of time from 1 second to ${durationInWords(maxMs)}`,
      params: { hint: `Send a duration such as P3D or PT36H, ${range}. Months and years are not taken` },
    })
    .meta({ description: `An ISO 8601 duration, ${range}.`, examples: ["P3D"] });
}

/** Users' text, of at most `max` characters as people count them. */
export function text(max: number): z.ZodString {
  return z
    .string()
    .trim()
    .min(1, "Write something, or leave it out")
    .refine((value) => value.length <= 2 * max && [...value].length <= max, `Write at most ${max} characters`)
    .meta({ maxLength: max });
}

/** Users' text that is shown on one line. */
export function line(max: number): z.ZodString {
  return text(max)
    .refine((value) => !/[\p{Cc}\p{Zl}\p{Zp}]/u.test(value), "Keep it to one line, with no control characters")
    .meta({ maxLength: max });
}

/** `true` or `false` in a query string. */
export const Flag = z.enum(["true", "false"]).transform((value) => value === "true");

export function iso(time: Date | null | undefined): string | null {
  return time?.toISOString() ?? null;
}
