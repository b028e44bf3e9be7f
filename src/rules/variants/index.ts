import { ORTHODOX_PIECES, ORTHODOX_START, orthodox } from "../orthodox/rules.js";
import type { Rules } from "../state.js";
import type { Variant, VariantId } from "../types.js";
import { chakra } from "./chakra/rules.js";
import { cylinder, wraparound } from "./cylinder.js";
import { transcendental } from "./transcendental/rules.js";

const standard: Rules = {
  ...orthodox,
  variant: {
    id: "standard",
    name: "Standard",
    summary: "Chess by the FIDE Laws.",
    rules: [
      "Checkmate wins.",
      "Stalemate, insufficient material, fivefold repetition and 75 moves without a capture or a pawn move draw at once.",
      "The player to move may claim a draw on threefold repetition, or after fifty moves without a capture or a pawn move.",
    ],
    notation: "Write a move in SAN (Nf3, O-O, e8=Q), UCI (g1f3), long algebraic (Ng1-f3) or ICCF numeric (7163).",
    startFen: ORTHODOX_START,
    hasSetups: false,
    wraps: false,
    pieces: ORTHODOX_PIECES,
  },
};

/** Stored games must replay for ever: once released, an id never changes its rules. */
export const RULES: Record<VariantId, Rules> = { standard, transcendental, cylinder, wraparound, chakra };

export const variants = Object.fromEntries(
  Object.values(RULES).map(({ variant }) => [variant.id, variant]),
) as Readonly<Record<VariantId, Variant>>;
