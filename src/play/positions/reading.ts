// The rules module, as the server uses it: a fault in a request is a refusal, and one in stored data is an error.

import { type LegalMove, orRefuse, Refusal } from "../../platform/index.js";
import {
  type Color,
  type GameResult,
  inCheck,
  legalMoves,
  listMoves,
  type Move,
  type MoveOptions,
  moveParts,
  moveRemark,
  type Position,
  parseFen,
  parseMove,
  parseSetup,
  play,
  type Setup,
  type VariantId,
  variants,
} from "../../rules/index.js";

export function readFen(variant: VariantId, fen: string): Position {
  return orRefuse(parseFen(variants[variant], fen), "fen");
}

interface Reading extends MoveOptions {
  /** Opens the refusal's message, for a move that is one of many. */
  where?: string;
  /** Join the refusal of a move that has another position's number. */
  fields?: object;
}

export function readMove(position: Position, text: string, { language, where = "", fields }: Reading): Move {
  const move = parseMove(position, text, { language });
  if (move.ok) return move.value;
  const { code, reason, ...more } = move.error;
  const help = code === "illegal-move" ? { legalMoves: viewLegalMoves(position) } : code === "stale-ply" && fields;
  throw new Refusal(code, where + reason, { ...more, ...help });
}

export function viewLegalMoves(position: Position): LegalMove[] {
  const moves = legalMoves(position);
  return listMoves(position).map((written, index) => {
    const move = moves[index] as Move;
    const { piece, ...parts } = moveParts(position, move);
    const remark = moveRemark(position, move) ?? undefined;
    return { ...written, ...parts, check: inCheck(play(position, move)), remark };
  });
}

export function storedPosition(variant: VariantId, fen: string): Position {
  const position = parseFen(variants[variant], fen);
  if (!position.ok) throw new Error(`The stored position ${fen} is impossible: ${position.error.reason}`);
  return position.value;
}

export function storedMove(position: Position, uci: string): Move {
  const move = parseMove(position, uci);
  if (!move.ok) throw new Error(`The stored move ${uci} is illegal: ${move.error.reason}`);
  return move.value;
}

/** As it is stored and searched for: "BRNKRNQB/KQBBRNRN". */
export function makeSetupText({ white, black }: Setup): string {
  return `${white}/${black}`;
}

/** Checks a setup that a player gives, and returns it as it is stored. */
export function readSetup(setup: Setup): string {
  return makeSetupText(orRefuse(parseSetup(setup), "setup"));
}

export function parseSetupText(text: string): Setup {
  const [white = "", black = ""] = text.split("/");
  return { white, black };
}

export function winFor(color: Color): GameResult {
  return color === "white" ? "1-0" : "0-1";
}

export function pointsFor(result: string | null, color: Color): number {
  if (result === "1/2-1/2") return 0.5;
  return result === winFor(color) ? 1 : 0;
}
