import { z } from "zod";
import type { Tag } from "./introduction.js";

/** Each allows all that those before it do. */
export const Scope = z
  .enum(["read", "play", "all"])
  .describe("`read` changes nothing. `play` also challenges, bids, moves and enters events. `all` is everything.");
export type Scope = z.infer<typeof Scope>;

const TAGS_OF_PLAY: Tag[] = ["Challenges", "Games", "Matches", "Auctions", "Postal play"];

export function allows(held: Scope, needed: Scope): boolean {
  return Scope.options.indexOf(held) >= Scope.options.indexOf(needed);
}

/** A change that is not known to be play needs `all`, so a new route is closed to narrow tokens until it is opened. */
export function neededScope({ scope, method, tag }: { scope?: Scope; method: string; tag: Tag }): Scope {
  if (scope) return scope;
  if (method === "GET") return "read";
  return TAGS_OF_PLAY.includes(tag) ? "play" : "all";
}
