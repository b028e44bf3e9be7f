// Annotation signs, by the numbers that PGN gives them.

type Signs = Record<number, [sign: string, meaning: string]>;

export const MOVE_SIGNS: Signs = {
  1: ["!", "Good"],
  2: ["?", "A mistake"],
  3: ["!!", "Brilliant"],
  4: ["??", "A blunder"],
  5: ["!?", "Interesting"],
  6: ["?!", "Dubious"],
};

export const POSITION_SIGNS: Signs = {
  10: ["=", "Equal"],
  13: ["∞", "Unclear"],
  14: ["+=", "White is a little better"],
  15: ["=+", "Black is a little better"],
  16: ["±", "White is better"],
  17: ["∓", "Black is better"],
  18: ["+−", "White is winning"],
  19: ["−+", "Black is winning"],
};

/** Asks for a diagram in print. */
export const DIAGRAM = 201;

const OTHER_SIGNS: Record<number, string> = {
  7: "□",
  22: "⊙",
  23: "⊙",
  32: "⟳",
  33: "⟳",
  36: "↑",
  37: "↑",
  40: "→",
  41: "→",
  44: "=∞",
  45: "=∞",
  132: "⇆",
  133: "⇆",
  140: "∆",
  142: "⌓",
  145: "RR",
  146: "N",
};

/** What follows a move, as in "!? ±". */
export function writeSigns(nags: number[]): string {
  const others = nags.filter((nag) => !MOVE_SIGNS[nag] && nag !== DIAGRAM);
  const signs = others.map((nag) => POSITION_SIGNS[nag]?.[0] ?? OTHER_SIGNS[nag] ?? `$${nag}`);
  return [nags.map((nag) => MOVE_SIGNS[nag]?.[0] ?? "").join(""), ...signs].join("\u00a0");
}
