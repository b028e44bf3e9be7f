import { BISHOP, KING, KNIGHT, PAWN, QUEEN, ROOK } from "../board.js";
import { FLAT } from "../geometry.js";
import type { Rules } from "../state.js";
import type { Variant } from "../types.js";
import { attacker, mayCheck, pinnedPieces } from "./attacks.js";
import { canMate, isInsufficient } from "./material.js";
import { candidates, captures, isLegal, play } from "./moves.js";

export const ORTHODOX_START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

export const ORTHODOX_PIECES: Variant["pieces"] = [
  { letter: "K", name: "king", moves: "One square in any direction." },
  { letter: "Q", name: "queen", moves: "Any distance along a rank, a file or a diagonal." },
  { letter: "R", name: "rook", moves: "Any distance along a rank or a file." },
  { letter: "B", name: "bishop", moves: "Any distance along a diagonal." },
  { letter: "N", name: "knight", moves: "Two squares straight and one to the side, over anything between." },
  { letter: "P", name: "pawn", moves: "One square forward, or two from its starting rank; it captures diagonally." },
];

/** FIDE chess, for a variant to take as it is or to amend. */
export const orthodox: Omit<Rules, "variant"> = {
  geometry: FLAT,
  kinds: [PAWN, KNIGHT, BISHOP, ROOK, QUEEN, KING],
  hasCastling: true,
  hasOrthodoxPawns: true,
  hasIccf: true,
  candidates,
  captures,
  isLegal,
  suspects: pinnedPieces,
  play,
  mayCheck,
  attacker,
  explain: () => undefined,
  checkRoute: () => "",
  isInsufficient,
  canMate,
  isIrreversible: (before, after) => after.halfmoves === 0 || after.castling !== before.castling,
  tempiLeft: () => 0,
};
