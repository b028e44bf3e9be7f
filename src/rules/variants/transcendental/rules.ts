import { ORTHODOX_PIECES, orthodox } from "../../orthodox/rules.js";
import type { Rules } from "../../state.js";
import { candidates, isLegal, openingField, play, remainingTempi } from "./opening.js";
import { explain } from "./refusals.js";

export const transcendental: Rules = {
  ...orthodox,
  hasCastling: false,
  candidates,
  isLegal,
  suspects: (state) => (remainingTempi(state) > 0 ? null : orthodox.suspects(state)),
  play,
  explain,
  isIrreversible: (before, after) => after.extra !== before.extra || orthodox.isIrreversible(before, after),
  tempiLeft: remainingTempi,
  seventhField: openingField,
  variant: {
    id: "transcendental",
    name: "Transcendental",
    summary: "Maxwell Lawrence's chess of 1978, in which each side's back rank is shuffled on its own.",
    rules: [
      "Each back rank is drawn on its own, with the bishops on opposite colours: 8,294,400 setups, all equally likely.",
      "There is no castling.",
      "As his first move a player may transpose: exchange two pieces of his back rank, unless that leaves his bishops on one colour.",
      "Ruling: two pieces of one kind cannot be exchanged.",
      "The game is played as a pair of games on one setup, each player having White once, or as one game after an auction.",
      "In an auction the players bid for a side by offering tempi: pawn moves, or the transposition, made before White's first move.",
      "Ruling: a bid offers 0 to 8 tempi, no tempo gives check, and the holder may waive those that he has left.",
    ],
    notation:
      "Write a move as in standard chess (Nf3, g1f3 or 7163). A transposition is Ba1=Nc1 or a1c1; -- or 0000 waives the tempi that are left.",
    startFen: null,
    hasSetups: true,
    wraps: false,
    pieces: ORTHODOX_PIECES,
  },
};
