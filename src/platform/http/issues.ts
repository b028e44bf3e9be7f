// What zod finds wrong with a request, as a sentence for a person and a hint for a program.
import type { z } from "zod";
import { type FieldError, MALFORMED } from "../refusal.js";

const UNITS: Record<string, string> = { string: " characters", array: " items" };

/** The fields that people fill in, as they would call them. */
const FIELD_WORDS = new Map(
  Object.entries({
    name: "name",
    displayName: "full name",
    opponent: "opponent's name",
    password: "password",
    email: "e-mail address",
    message: "message",
    text: "text",
    description: "description",
    reason: "reason",
    move: "move",
    moves: "moves",
    conditionals: "conditional moves",
    lines: "lines",
    tempi: "number of tempi",
    fen: "position",
    setup: "setup",
    variant: "variant",
    timeControl: "clock",
    ratingRange: "range of ratings",
    minPlayers: "least number of players",
    maxPlayers: "greatest number of players",
    startsAt: "start",
    endsAt: "end",
    duration: "length of time",
    url: "address",
  }),
);

export function introduceField(path: string): string {
  const words = FIELD_WORDS.get(path.split(".")[0] as string);
  return words ? `Check the ${words}. ` : "";
}

/** The sentence for a person, where the schema has none of its own. */
export function explainIssue(issue: z.core.$ZodRawIssue): string {
  if (issue.input === undefined) return "This is required";
  switch (issue.code) {
    case "too_big":
      return `Give at most ${issue.maximum}${UNITS[issue.origin] ?? ""}`;
    case "too_small":
      return issue.input === "" ? "This cannot be empty" : `Give at least ${issue.minimum}${UNITS[issue.origin] ?? ""}`;
    case "invalid_value":
      return "That is not one of the choices";
    case "invalid_type":
      if (issue.expected === "int") return "Give a whole number";
      return issue.expected === "number" ? "Give a number" : MALFORMED;
    default:
      return "That is not written as it must be";
  }
}

export function describeIssue(issue: z.core.$ZodIssue): FieldError[] {
  if (issue.code !== "unrecognized_keys") {
    return [{ path: joinPath(issue.path), message: issue.message, hint: hintFor(issue) }];
  }
  const hint = "There is no such field here. Check its spelling against /docs";
  return issue.keys.map((key) => ({ path: joinPath([...issue.path, key]), message: MALFORMED, hint }));
}

function hintFor(issue: z.core.$ZodIssue): string | undefined {
  switch (issue.code) {
    case "custom":
      return issue.params?.hint;
    case "invalid_type":
      return `Send a value of the type ${issue.expected}`;
    case "invalid_value":
      return `Send one of ${issue.values.map((value) => JSON.stringify(value)).join(", ")}`;
    case "invalid_format":
      if (issue.format === "datetime") return "Send a time such as 2027-01-15T18:30:00Z";
      return issue.format === "regex" ? `It must match ${issue.pattern}` : undefined;
    case "invalid_union":
      return issue.errors.flat().map(hintFor).find(Boolean);
    default:
      return undefined;
  }
}

export function joinPath(path: PropertyKey[]): string {
  return path.map((key) => String(key).slice(0, 60)).join(".");
}
