import type { Challenge } from "../api/types.js";
import { variantOf } from "../api/variants.js";
import { shownName } from "./computers.js";

export function describeChallenge({ challenger, opponent }: Challenge, reader: string | undefined): string {
  if (challenger === reader) return `You challenge ${shownName(opponent ?? "anyone")}`;
  if (!opponent) return `${shownName(challenger)} seeks an opponent`;
  return `${shownName(challenger)} challenges ${opponent === reader ? "you" : shownName(opponent)}`;
}

/** A picture of the start. Back ranks that are yet to be drawn are left empty. */
export function startingFen({ fen, variant, setup }: Pick<Challenge, "fen" | "variant" | "setup">): string {
  const drawn = `${setup?.black.toLowerCase() ?? 8}/pppppppp/8/8/8/8/PPPPPPPP/${setup?.white ?? 8}`;
  return fen ?? variantOf(variant).startFen ?? drawn;
}

const PLACES = { game: "games", match: "matches", auction: "auctions" };

/** Where an accepted challenge is played. */
export function playPath({ kind, id }: Pick<Challenge, "kind" | "id">): string {
  return `/${PLACES[kind]}/${id}`;
}

/** "1712", or "1580?" while it is provisional. */
export function describeChallengerRating({ challengerRating }: Challenge): string {
  if (!challengerRating) return "none yet";
  return `${challengerRating.rating}${challengerRating.provisional ? "?" : ""}`;
}

/** "from 1400 up to 1800". */
export function describeRatingRange({ ratingRange: range }: Challenge): string | null {
  if (!range) return null;
  return [range.min !== null && `from ${range.min}`, range.max !== null && `up to ${range.max}`]
    .filter(Boolean)
    .join(" ");
}
