import { hasEngine } from "../api/computers.js";
import type { Auction, Bid, Color, Game, TimeControl, VariantId } from "../api/types.js";
import { variantOf } from "../api/variants.js";
import { computerLevel, isComputersMove } from "./computers.js";
import { describeClock } from "./time.js";

export const SIDES = { white: "White", black: "Black" } as const;
export const KINDS = { game: "Single game", match: "Paired match", auction: "Auction" } as const;

export const ENDINGS = {
  checkmate: "by checkmate",
  stalemate: "by stalemate",
  resignation: "by resignation",
  timeout: "on time",
  agreement: "by agreement",
  repetition: "by repetition",
  "dead-position": "as no mate is possible",
  "fifty-moves": "by the fifty-move rule",
  "insufficient-material": "for lack of material",
  adjudication: "by adjudication",
  forfeit: "by forfeit",
} as const;

const NUMBERS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight"];

export function opposite(color: Color): Color {
  return color === "white" ? "black" : "white";
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** The side that this player has. An imported game's names are not accounts. */
export function sideOf(game: Game, name: string | undefined): Color | undefined {
  return game.imported ? undefined : (["white", "black"] as const).find((color) => game[color] === name);
}

export function isTurnToMove({ status, stopped, turn }: Game, mine: Color | undefined): boolean {
  return status === "active" && !stopped && turn === mine;
}

export function isTurnToBid({ status, players, turn }: Auction, name: string): boolean {
  return status === "bidding" && players.includes(name) && (turn ?? name) === name;
}

/** A computer opens the bidding, unless a person is quicker. */
export function isComputersBid(auction: Auction): boolean {
  return auction.players.some((name) => computerLevel(name) && isTurnToBid(auction, name));
}

export function describeThinking(): string {
  return hasEngine() ? "The computer is thinking" : "The computer is turned off";
}

export function tempi(count: number): string {
  return `${NUMBERS[count] ?? count} ${count === 1 ? "tempo" : "tempi"}`;
}

/** "1½". */
export function points(score: number): string {
  return String(score).replace(/^0\.5$|\.5$/, "½");
}

export function resultSign(result: Game["result"]): string {
  return result?.replaceAll("1/2", "½").replace("-", "–") ?? "*";
}

export function isDoubleForfeit({ result, termination }: Pick<Game, "result" | "termination">): boolean {
  return !result && termination === "forfeit";
}

export function describeEnding({ result, termination }: Pick<Game, "result" | "termination">): string {
  if (!result) return isDoubleForfeit({ result, termination }) ? "Both players forfeited" : "No result";
  const outcome = { "1-0": "White won", "0-1": "Black won", "1/2-1/2": "Drawn" }[result];
  return termination ? `${outcome} ${ENDINGS[termination]}` : outcome;
}

/** As `describeState`, but a player is told whether he won. */
export function describeStateFor(game: Game, mine: Color | undefined): string {
  if (!mine || !game.result || game.result === "1/2-1/2") return describeState(game, mine);
  const won = (game.result === "1-0") === (mine === "white");
  return `You ${won ? "won" : "lost"} ${game.termination ? ENDINGS[game.termination] : ""}`;
}

export function describeState(game: Game, mine?: Color): string {
  if (game.status === "aborted") return "Aborted";
  if (game.status === "finished") return describeEnding(game);
  if (game.stopped) return "Stopped, to be adjudicated";
  if (isComputersMove(game)) return describeThinking();
  return game.turn === mine ? "Your move" : `${SIDES[game.turn]} to move`;
}

interface Terms {
  variant: VariantId;
  timeControl: TimeControl | null;
  rated: boolean;
  visibility?: string;
  imported?: boolean;
  engines: boolean;
}

export function describeTerms({ variant, timeControl, rated, visibility, imported, engines }: Terms): string {
  const standing = imported ? "imported" : rated ? "rated" : "casual";
  const terms = [variantOf(variant).name, timeControl && describeClock(timeControl), standing];
  return [...terms, visibility === "private" && "private", engines && "engines allowed"].filter(Boolean).join(" · ");
}

/** What it means for the player who accepts this bid. */
export function describeAccepting({ side, tempi: count }: Pick<Bid, "side" | "tempi">): string {
  return `You play ${SIDES[opposite(side)]} and get ${tempi(count)}`;
}
