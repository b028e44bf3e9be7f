// How the client says things. Nothing here loads the rules, which `inbox` and `watch` do without.
import type { BidView, Challenge, MoveView } from "../../events/index.js";
import type { Termination, TimeControl } from "../../platform/index.js";
import { DAY, HOUR, MINUTE, parseDuration, SECOND } from "../../platform/time.js";
import type { GameView } from "../../play/index.js";
import type { Color } from "../../rules/index.js";
import { type Line, red, type Span } from "./terminal.js";

export const SIDES = { white: "White", black: "Black" } as const;

/** One of 57 billion, so it stays unique among all the games of a life. */
export function shortId(id: string): string {
  return id.slice(0, 6);
}

export function otherSide(color: Color): Color {
  return color === "white" ? "black" : "white";
}

export function capital(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function listOf(items: string[], word: "and" | "or"): string {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} ${word} ${items.at(-1)}`;
}

export function count(number: number, one: string, many = `${one}s`): string {
  return `${number} ${number === 1 ? one : many}`;
}

export function playerName(name: string, { bots }: { bots: string[] }): string {
  return bots.includes(name) ? `${name} [bot]` : name;
}

/** Its two largest units, such as "2d 7h". */
export function timeSpan(duration: string): string {
  const ms = parseDuration(duration);
  const parts = [
    `${Math.floor(ms / DAY)}d`,
    `${Math.floor((ms % DAY) / HOUR)}h`,
    `${Math.floor((ms % HOUR) / MINUTE)}m`,
    `${Math.floor((ms % MINUTE) / SECOND)}s`,
  ];
  const isSome = (part: string): boolean => !part.startsWith("0");
  const first = parts.findIndex(isSome);
  return first < 0
    ? "0s"
    : parts
        .slice(first, first + 2)
        .filter(isSome)
        .join(" ");
}

export function timeLeft(duration: string): Span {
  return parseDuration(duration) < DAY ? red(timeSpan(duration)) : timeSpan(duration);
}

/** In this machine's time zone. */
export function moment(time: string): string {
  const [weekday, month, day, , clock] = new Date(time).toString().split(" ");
  return `${weekday} ${Number(day)} ${month} ${clock?.slice(0, 5)}`;
}

function pace(control: TimeControl): string {
  if ("perMove" in control) return `${timeSpan(control.perMove)} a move`;
  const moves = control.every === 1 ? "a move" : `every ${control.every} moves`;
  return `${timeSpan(control.bank)} for the game${control.add ? `, and ${timeSpan(control.add)} ${moves}` : ""}`;
}

type Terms = Pick<GameView, "variant" | "timeControl" | "rated" | "visibility" | "engines">;

export function terms(kind: string, { variant, timeControl, rated, visibility, engines }: Terms): string {
  const parts = [
    `${capital(variant)} ${kind}`,
    timeControl && pace(timeControl),
    rated && "rated",
    visibility === "private" && "private",
    engines && "engines allowed",
  ];
  return parts.filter(Boolean).join(", ");
}

export function challengeTerms(challenge: Challenge): string {
  const { kind, color, challenger, fen, setup, excludeBots } = challenge;
  const parts = [
    terms(kind, challenge),
    color && color !== "random" && `${challenger} has ${SIDES[color]}`,
    (fen || setup) && "from a chosen position",
    excludeBots && "no bots",
  ];
  return parts.filter(Boolean).join(", ");
}

/** Such as "12. Nf3" or "12... Nf6". The number is in the FEN after the move, which Black's move has advanced. */
export function numbered({ san, color, tempo, fen }: MoveView): string {
  if (tempo) return `${san} (tempo)`;
  const number = Number(fen.split(" ")[5]);
  return color === "white" ? `${number}. ${san}` : `${number - 1}... ${san}`;
}

export function bidTerms({ side, tempi }: Pick<BidView, "side" | "tempi">): string {
  return `${count(tempi, "tempo", "tempi")} for ${SIDES[side]}`;
}

const ENDINGS: Partial<Record<Termination, string>> = {
  timeout: "on time",
  "fifty-moves": "by the fifty-move rule",
  "insufficient-material": "for lack of material",
  "dead-position": "in a dead position",
};

export function outcome(game: Pick<GameView, "white" | "black" | "result" | "termination">): string {
  const { result, termination } = game;
  if (!result) return termination === "forfeit" ? "Both players forfeited." : "The game has no result.";
  const verdict = result === "1/2-1/2" ? "Drawn" : `${result === "1-0" ? game.white : game.black} won`;
  return `${verdict}${termination ? ` ${ENDINGS[termination] ?? `by ${termination}`}` : ""}, ${result}.`;
}

/** Every line is marked, so that a player's words cannot pass for the client's own. */
export function quote(text: string): Line[] {
  return text.split(/\r?\n/).map((line) => `  | ${line}`);
}

export function excerpt(text: string, length: number): string {
  const letters = [...text.replace(/\s+/g, " ")];
  return letters.length > length ? `${letters.slice(0, length - 3).join("")}...` : letters.join("");
}
