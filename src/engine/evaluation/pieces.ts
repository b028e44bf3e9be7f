// Facts about the kinds of piece that need no tuning. Each table is indexed by `Kind`:
// none, pawn, knight, bishop, rook, queen, king, samurai, monk, courtesan, chakra.

import { DIRECTIONS, FAR, KING, reach } from "../../rules/search.js";

/** Good enough to order captures and to weigh an exchange. */
export const ROUGH_VALUES = Int32Array.of(0, 100, 320, 330, 500, 950, 10_000, 650, 520, 340, 150);

/** How much each piece makes a position a middle game. */
export const PHASES = Int32Array.of(0, 0, 1, 1, 2, 4, 0, 2, 2, 1, 0);
export const FULL_PHASE = 24;

function kindBits(test: (kind: number) => boolean): number {
  return ROUGH_VALUES.reduce(
    (bits, _, kind) => (kind > 0 && kind < 10 && kind !== KING && test(kind) ? bits | (1 << kind) : bits),
    0,
  );
}

/** The bits of the pieces that are worth clearly less than each kind. */
export const LESSER_KINDS = ROUGH_VALUES.map((value) =>
  kindBits((kind) => (ROUGH_VALUES[kind] as number) < value - 50),
);

/** By direction, the bits of the kinds that slide along it. */
export const SLIDERS = Int32Array.from(DIRECTIONS, (direction) => kindBits((kind) => reach(kind, direction) === FAR));

/** What one tempo of an auction is worth, in hundredths of a pawn. docs/performance.md says how it was measured. */
export const TEMPO_VALUE = 26;
