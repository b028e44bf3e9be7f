import { at, CHAKRA, type Kind, kindToLetter, pieceKind, type Side, type Square, squareName, WHITE } from "../board.js";
import type { Rules, State } from "../state.js";
import type { Variant } from "../types.js";

export function sideName(side: Side): string {
  return side === WHITE ? "White" : "Black";
}

function pieceFacts({ variant }: Rules, kind: Kind): Variant["pieces"][number] | undefined {
  return variant.pieces.find(({ letter }) => letter === kindToLetter(kind));
}

/** The variant's own word for a kind: "knight", or "monkey". */
export function kindName(rules: Rules, kind: Kind): string {
  return pieceFacts(rules, kind)?.name ?? "chakra";
}

/** "The rook moves any distance along a rank or a file." */
export function howItMoves(rules: Rules, kind: Kind): string {
  const moves = pieceFacts(rules, kind)?.moves ?? "";
  return `The ${kindName(rules, kind)} moves ${moves.charAt(0).toLowerCase()}${moves.slice(1)}`;
}

/** "knight on f3"; where no piece stands, "chakra on f3". */
export function pieceOn({ rules, board }: State, square: Square): string {
  return `${kindName(rules, pieceKind(at(board, square)) || CHAKRA)} on ${squareName(square)}`;
}

/** "the rook on h4 across the seam" */
export function checkFrom(state: State, king: Square, attacker: Square): string {
  return `the ${pieceOn(state, attacker)}${state.rules.checkRoute(state, king, attacker)}`;
}

/** "a, b or c" */
export function joinWords(items: readonly string[], conjunction: "or" | "and"): string {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} ${conjunction} ${items.at(-1)}`;
}

/** "K, Q, R, B, N and P" */
export function pieceLetters({ variant }: Rules): string {
  const letters = variant.pieces.map(({ letter }) => letter);
  return joinWords(letters, "and");
}
