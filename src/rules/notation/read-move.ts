import { NO_KIND } from "../board.js";
import { explainRefusal } from "../refusals/explain.js";
import { asState, type State } from "../state.js";
import type { Move, MoveText, Position, Result } from "../types.js";
import { fits, moversFor, type Pattern } from "./pattern.js";
import { readAsTyped, readInAnyCase, readTravel, tidy } from "./syntax.js";
import { joinWords } from "./words.js";
import { describeMove } from "./write-move.js";

type Refusal =
  { code: "illegal-move"; reason: string } | { code: "ambiguous-move"; reason: string; candidates: MoveText[] };

/** Several times the longest move with its number and its annotations. */
const MAX_LENGTH = 100;

/**
 * Finds the one legal move that the text names, in any notation. It never guesses: text that fits two moves is
 * refused with both, and text that fits none with the reason.
 */
export function parseMove(position: Position, text: string): Result<Move, Refusal> {
  const state = asState(position);
  const { rules } = state;
  const trimmed = text.trim();
  if (trimmed.length > MAX_LENGTH) return illegal(explainRefusal(state, "", undefined));

  // Most moves need no tidying, which would take longer than all the rest.
  const typed = readTravel(rules, trimmed) ?? readAsTyped(rules, tidy(trimmed));
  const fitting = typed ? candidatesFitting(state, typed) : [];
  // Case is ignored only when no piece can move as typed. So with the bishop pinned, Bxc3 is refused, not read as bxc3.
  if (fitting.length > 0) return choose(state, fitting) ?? illegal(explainRefusal(state, trimmed, typed));

  // Two squares mean the piece on the first, if there is one: b1e2 is a slip of the knight's, not the bishop's B1e2.
  if (typed?.type === "travel" && typed.kind === NO_KIND && moversFor(state, typed).length > 0) {
    return illegal(explainRefusal(state, trimmed, typed));
  }

  const tidied = tidy(trimmed);
  const readings = readInAnyCase(rules, tidied);
  const fittingAny = new Set(readings.flatMap((pattern) => candidatesFitting(state, pattern)));
  const meant = readings.find((pattern) => candidatesFitting(state, pattern).length > 0) ?? typed ?? readings[0];
  return choose(state, [...fittingAny]) ?? illegal(explainRefusal(state, tidied, meant));
}

function candidatesFitting(state: State, pattern: Pattern): Move[] {
  const candidates = state.rules.candidates(state, pattern.type === "travel" ? pattern.kind : NO_KIND);
  return candidates.filter((move) => fits(state.board, pattern, move));
}

/** The one legal move among these, or a refusal that names the several. Undefined if none is legal. */
function choose(state: State, moves: Move[]): Result<Move, Refusal> | undefined {
  const legal = moves.filter((move) => state.rules.isLegal(state, move));
  if (legal.length > 1) return ambiguous(legal.map((move) => describeMove(state, move)));
  return legal[0] && { ok: true, value: legal[0] };
}

function illegal(reason: string): Result<Move, Refusal> {
  return { ok: false, error: { code: "illegal-move", reason } };
}

function ambiguous(candidates: MoveText[]): Result<Move, Refusal> {
  const choices = joinWords(
    candidates.map(({ san }) => san),
    "or",
  );
  const reason = `That could mean ${choices}. Send the one that you mean.`;
  return { ok: false, error: { code: "ambiguous-move", reason, candidates } };
}
