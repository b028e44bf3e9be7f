// How a game ended, in all the ways that files say it.
import { ending, type GameResult, type Position } from "../../rules/index.js";
import type { PgnTermination } from "./game.js";
import { cleanText } from "./text.js";

/** A Result tag, or the marker after the moves. */
export interface StatedResult {
  text: string;
  /** Null for `*`, and for what no game here can end in, such as 1/2-0. */
  result: GameResult | null;
  /** With no result, both players forfeited. */
  forfeit: boolean;
}

export const DASH = String.raw`\-‐‑‒–—−`;
const VERSUS = `[ \u00a0]?[${DASH}:][ \u00a0]?`;
const SCORE = "1[/⁄]2|½|0?[.,]5|[01]";
const SIGN = `[+${DASH}]`;

/** A marker that can be nothing else. */
export const RESULT = new RegExp(
  String.raw`\*|(?!0\s?[${DASH}]\s?0(?![.,]5))(?:(?:${SCORE})${VERSUS}(?:${SCORE})|1/2|½|=-=)(?![\d/]|\.\d)|${SIGN}:${SIGN}`,
  "y",
);
/** A forfeit's marker, or else castling or an evaluation. */
export const DOUBTFUL_RESULT = new RegExp(`0 ?[${DASH}] ?0|${SIGN}[/${DASH}]?${SIGN}`, "y");

const FORFEIT_MARK = String.raw` ?\(?(?:ff?|forfeit|def(?:ault)?|kl|kampflos|w[./]?o)\.?\)?`;
const SCORES = new RegExp(`^(${SCORE})f?${VERSUS}(${SCORE})(${FORFEIT_MARK})?$`, "i");
const SIGNS = new RegExp(`^(${SIGN}) ?[/:${DASH}]? ?(${SIGN})$`);
const DRAW = /^(?:1\/2|½|=-=|=|drawn?)$/i;
const RESULTS_BY_SCORE: Record<string, GameResult> = { "1 0": "1-0", "0 1": "0-1", "½ ½": "1/2-1/2" };

export function parseResult(typed: string): StatedResult {
  const text = cleanText(typed);
  if (DRAW.test(text)) return { text, result: "1/2-1/2", forfeit: false };
  const [, white = "", black = "", mark] = SCORES.exec(text) ?? SIGNS.exec(text) ?? [];
  const score = `${points(white)} ${points(black)}`;
  const forfeit = mark !== undefined || score === "0 0" || SIGNS.test(text);
  return { text, result: RESULTS_BY_SCORE[score] ?? null, forfeit };
}

function points(score: string): string {
  if (/^[1+]$/.test(score)) return "1";
  return /[25½]$/.test(score) ? "½" : score && "0";
}

/** Whether it says more than one of the standard's four markers would. */
export function isUnusual({ text, result, forfeit }: StatedResult): boolean {
  return forfeit || (result === null && !/^[*?]?$/.test(text));
}

/** The standard's Termination values are too coarse to tell these apart, so "normal" covers the rest. */
const STANDARD_TERMINATIONS: Partial<Record<PgnTermination, string>> = {
  timeout: "time forfeit",
  adjudication: "adjudication",
  forfeit: "abandoned",
};

/** How files word each termination. The first that fits wins: "timeout vs insufficient material" is a timeout. */
const WORDINGS: readonly [PgnTermination, RegExp][] = [
  ["timeout", /\btime(?:out)?\b|\bflag/i],
  ["adjudication", /adjudicat/i],
  ["forfeit", /forfeit|abandon|default|infraction/i],
  ["resignation", /resign/i],
  ["agreement", /agree/i],
  ["repetition", /repetition/i],
  ["fifty-moves", /(?:fifty|five|50|75).move/i],
  ["insufficient-material", /insufficient/i],
  ["dead-position", /dead.position/i],
];
/** Whoever won, lost or resigned, as the sentence names him. */
const SUBJECT = /^(?:(?! - )[^:;(])*?(?=\b(?:won|wins|lost|loses|resigns|resigned)\b)/i;
const DRAWS: ReadonlySet<PgnTermination> = new Set([
  "agreement",
  "repetition",
  "fifty-moves",
  "insufficient-material",
  "dead-position",
]);

/** The tags that say how a game ended, in a form that `readPgn` reads back. Null is a game with no result. */
export function terminationTags(termination: PgnTermination | null): Record<string, string> {
  if (termination === null) return { Termination: "unterminated" };
  return { Termination: STANDARD_TERMINATIONS[termination] ?? "normal", TerminationDetails: termination };
}

export interface Outcome {
  result: GameResult | null;
  termination: PgnTermination | null;
  /** What the file gave as the result, where that was unusual or could not be followed. */
  resultText: string | null;
}

/** Where the Result tag and the marker after the moves disagree, the board decides if it can, and else the tag. */
export function readOutcome(
  tagged: StatedResult | null,
  marker: StatedResult | null,
  tags: Record<string, string>,
  finalPosition: Position,
): Outcome {
  const onBoard = ending(finalPosition);
  const marked = marker?.result;
  const result = marked && marked === onBoard?.result ? marked : (tagged?.result ?? marked ?? onBoard?.result ?? null);
  const stated = [tagged, marker].filter((each) => each !== null);
  const overruled = stated.find((each) => each.result && each.result !== result);
  const resultText = stated.find(isUnusual)?.text ?? overruled?.result ?? null;
  if (result === null) return { result, termination: null, resultText };
  if (onBoard?.result === result) return { result, termination: onBoard.termination, resultText };

  // An export has the standard's marker, and the forfeit in its ResultText tag.
  const kept = parseResult(resultText ?? tags.ResultText ?? "");
  const forfeit = kept.forfeit && kept.result === result ? "forfeit" : null;
  return { result, termination: taggedTermination(tags, result) ?? forfeit, resultText };
}

function taggedTermination(tags: Record<string, string>, result: GameResult): PgnTermination | null {
  const text = `${tags.TerminationDetails ?? ""} ${withoutNames(tags)}`;
  const termination = WORDINGS.find(([, wording]) => wording.test(text))?.[0] ?? null;
  const drawn = result === "1/2-1/2";
  if (termination === null || (drawn ? termination === "resignation" : DRAWS.has(termination))) return null;
  return termination;
}

/** The Termination tag without the players: in "Old Time wins by resignation", time is not the cause. */
function withoutNames({ Termination = "", White = "", Black = "" }: Record<string, string>): string {
  const words = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  let text = ` ${words(Termination.replace(SUBJECT, "")).join(" ")} `;
  if (text === " time forfeit ") return text;
  for (const name of [White, Black]) {
    for (const spelling of [name, name.split(",").reverse().join(" ")]) {
      const found = ` ${words(spelling).join(" ")} `;
      // One word is a name only where it leads: a player called Time can lose on time.
      if (words(spelling).length > 1 || (text.startsWith(found) && text !== found)) text = text.replace(found, " ");
    }
  }
  return text;
}
