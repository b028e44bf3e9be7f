import { expect, test } from "vitest";
import { position, refusal } from "./helpers.js";

const START = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
const PAWNS = "4k3/P7/8/3pP3/1p4pp/6P1/8/4K3 w - - 0 1";

test.each([
  [START, "hello", "That cannot be read as one move. Write a move in SAN"],
  [START, "Sf3", "No piece is written S in Standard. The letters are K, Q, R, B, N and P."],
  [START, "e3e4", "There is no piece on e3."],
  [START, "e7e5", "The pawn on e7 is Black's, and it is White's move."],
  [START, "Bg1f3", "You have no bishop on g1: that is your knight."],
  [START, "Ndf3", "You have no knight on the d-file."],
  [START, "Ng4", "No knight of yours can go to g4. The knight moves two squares"],
  [START, "g1g3", "The knight on g1 cannot go to g3."],
  [START, "Bc4", "The bishop on f1 cannot go to c4: the pawn on e2 is in the way."],
  [START, "Nd2", "Your own pawn on d2 is in the way."],
  [START, "Nxf3", "There is nothing to capture on f3. If you mean Nf3, send that."],
  [START, "e2e4q", "Only a pawn that ends on the last rank promotes."],
  [START, "--", "You have no tempi to waive"],
  [START, "a1=b1", "There is no transposition in Standard."],
  [START, "O-O", "You cannot castle kingside: the bishop on f1 is in the way."],
  [PAWNS, "g4", "The pawn on g3 cannot go to g4: a pawn does not capture straight ahead."],
  [PAWNS, "e7", "a pawn steps twice only from its starting rank"],
  [PAWNS, "h4", "If you mean that, send gxh4."],
  [PAWNS, "exf6", "there is nothing to capture there"],
  [PAWNS, "exd6", "en passant is allowed only straight after a double step"],
  [PAWNS, "a8=K", "No pawn can promote to the king."],
  [PAWNS, "e1g1", "the right is gone once the king or that rook has moved"],
  ["4k3/8/8/8/8/8/8/4K2R w - - 0 1", "e1h1", "the right is gone"],
  ["4kr2/8/8/8/8/8/8/4K2R w K - 0 1", "Kxh1", "your king would pass through check on f1"],
  ["4k3/8/8/8/8/8/8/4K2R w K - 0 1", "Rxh1", "Your own rook on h1 is in the way."],
  [START, "Nf3 =", "To offer a draw, write (=) after the move"],
  [START, "Nf3 ½", "To offer a draw, write (=) after the move"],
  ["4k3/8/8/8/8/8/8/4K2R w K - 0 1", "Kg1", "To castle, write O-O or e1g1."],
  ["4kr2/8/8/8/8/8/8/4K2R w K - 0 1", "O-O", "your king would pass through check on f1 from the rook on f8"],
  ["4kr2/8/8/8/8/8/8/4K2R w K - 0 1", "Kf2", "Your king would be in check on f2 from the rook on f8."],
  ["3kr3/8/8/8/8/8/8/4K2R w K - 0 1", "O-O", "your king is in check from the rook on e8"],
  ["3kr3/8/8/8/8/8/8/4K2R w K - 0 1", "Rh2", "Your king would still be in check from the rook on e8."],
  ["R3k3/8/4K3/8/8/8/8/8 b - - 0 1", "Kd8", "The game has ended in checkmate"],
])("%s: %s", (fen, text, reason) => {
  expect(refusal(position("standard", fen), text)).toContain(reason);
});

test.each([
  ["cylinder", "4k3/8/8/8/1K1P2r1/8/8/6N1 w - - 0 1", "Nf3", "still be in check from the rook on g4 across the seam."],
  ["cylinder", "4k3/8/8/8/1K3r2/8/8/2R5 w - - 0 1", "Rc4", "still be in check from the rook on f4 across the seam."],
  [
    "cylinder",
    "4k3/8/8/8/8/8/8/rN2K2R w K - 0 1",
    "O-O",
    "would be in check on g1 from the rook on a1 across the seam",
  ],
  ["cylinder", "4k3/8/8/8/7R/8/8/4K3 w - - 0 1", "h4h4", "may not go all the way round"],
  ["cylinder", "4k3/8/8/8/RP5P/8/8/4K3 w - - 0 1", "Rd4", "the pawn on b4 and the pawn on h4 are in the way"],
  ["wraparound", START, "O-O", "There is no castling in Wraparound."],
  ["chakra", undefined, "2223", "Chakra has no numeric notation."],
  ["chakra", undefined, "Rb3", "The letters are K, Q, S, M, N, C and P."],
] as const)("%s, %s: %s", (id, fen, text, reason) => {
  expect(refusal(position(id, fen), text)).toContain(reason);
});
