import {
  at,
  type Board,
  CHAKRA,
  COURTESAN,
  KING,
  KNIGHT,
  MONK,
  NO_KIND,
  PAWN,
  PIECE_BITS,
  pieceKind,
  pieceSide,
  QUEEN,
  SAMURAI,
} from "../../board.js";
import { FLAT } from "../../geometry.js";
import { listMen } from "../../orthodox/material.js";
import { leavesKingSafe, type Rules } from "../../state.js";
import { attacker, attackerThroughTransmitter, shields } from "./attacks.js";
import { candidates, captures, play } from "./moves.js";
import { explain } from "./refusals.js";
import { onMove, onPosition } from "./remarks.js";
import { chakrasField } from "./transmitter.js";

/**
 * Pieces and chakras, with swords counted twice. A capture or a promotion lowers it and nothing raises it.
 * A sword's step is not enough to part two positions for good, since the transmitter can carry it back.
 */
function countStock(board: Board): number {
  let stock = 0;
  for (const cell of board) {
    if (pieceKind(cell) !== NO_KIND) stock += pieceKind(cell) === PAWN ? 2 : 1;
    if (cell & ~PIECE_BITS) stock++;
  }
  return stock;
}

export const chakra: Rules = {
  geometry: FLAT,
  kinds: [PAWN, KNIGHT, COURTESAN, MONK, SAMURAI, QUEEN, KING, CHAKRA],
  hasCastling: false,
  hasOrthodoxPawns: false,
  hasIccf: false,
  candidates,
  captures,
  isLegal: leavesKingSafe,
  suspects: shields,
  play,
  mayCheck: () => true,
  attacker,
  explain,
  remarks: { onPosition, onMove },
  checkRoute: ({ board }, king, from) =>
    attackerThroughTransmitter(board, king, pieceSide(at(board, from))) === from ? " through the transmitter" : "",
  isInsufficient: (board) => listMen(board).length === 0,
  canMate: (board, side) => listMen(board).some((man) => man.side === side),
  isIrreversible: (before, after) => after.halfmoves === 0 && countStock(after.board) < countStock(before.board),
  tempiLeft: () => 0,
  seventhField: chakrasField,
  variant: {
    id: "chakra",
    name: "Chakra",
    summary: "Christian Freeling's game of 1980, made with Ed van Zon, in which pieces travel through a transmitter.",
    rules: [
      "Checkmate wins and stalemate draws. There is no castling.",
      "Each side has a transmitter: two chakras that lie on squares, under the pieces.",
      "As his turn a player may move a vacant chakra of his own, as a king or a knight by the face that is up, and may then flip it.",
      "A side's pieces pass over its own vacant chakras. Enemy pieces may move onto a chakra but not over it.",
      "A piece that ends its move on a vacant chakra of its own side is carried to the other one, and captures an enemy piece there.",
      "Ruling: transmission is compulsory, unless a piece of the mover's side stands on the other chakra and so blocks it.",
      "Only the enemy emperor captures a chakra, while it is vacant. The whole transmitter then leaves the board.",
      "A sword promotes on the last rank to a piece that its side has lost. With none lost it cannot go there, but still gives check.",
    ],
    notation:
      "Write a move in SAN or UCI (Nb3 or a1b3). A transmission is Ca2:h2, entry then exit, or b1a2. A chakra is O, and a flip adds the new face: Oa3=N, or a2a3n.",
    startFen: "ncmqkscn/1pppppp1/8/8/8/8/1PPPPPP1/NCMQKSCN w - - 0 1 Ka2,Kh2,ka7,kh7",
    hasSetups: false,
    wraps: false,
    pieces: [
      { letter: "K", name: "emperor", moves: "One square in any direction, as a king." },
      { letter: "Q", name: "empress", moves: "Any distance along a rank, a file or a diagonal, as a queen." },
      { letter: "S", name: "samurai", moves: "As a rook or as a king." },
      { letter: "M", name: "monk", moves: "As a bishop or as a king." },
      { letter: "N", name: "monkey", moves: "As a knight." },
      {
        letter: "C",
        name: "courtesan",
        moves: "As a king, and any distance either way along an open line that joins her to her own emperor.",
      },
      { letter: "P", name: "sword", moves: "As a pawn, with no double step and no en passant." },
    ],
  },
};
