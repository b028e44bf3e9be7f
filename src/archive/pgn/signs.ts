// Annotation signs, as the standard numbers them: `!?` is the NAG 5.

const MAX_NAG = 255;

/** Where a sign names no side, it has White's number, as in other programs. */
const SIGNS: Record<number, string> = {
  1: "!",
  2: "?",
  3: "!! ‼",
  4: "?? ⁇",
  5: "!? ⁉",
  6: "?! ⁈",
  7: "□",
  10: "=",
  13: "∞ ~ inf",
  14: "⩲ += +/=",
  15: "⩱ =+ =/+",
  16: "± +/-",
  17: "∓ -/+",
  18: "+- +--",
  19: "-+ --+",
  22: "⨀",
  32: "⟳",
  36: "↑",
  40: "→",
  44: "=∞ =/∞",
  132: "⇆ ⇄",
  140: "∆",
  142: "⌓",
  145: "RR",
  146: "N TN",
  201: "D",
};

const NAGS = new Map(
  Object.entries(SIGNS).flatMap(([nag, signs]) => signs.split(" ").map((sign) => [sign, Number(nag)] as const)),
);
const LONGEST_FIRST = [...NAGS.keys()].sort((a, b) => b.length - a.length);
/** What a move says of itself, and stray dots. */
const NO_ANNOTATION = /^(?:[+#†‡.…]+|ch|e\.?p\.?)/;

/**
 * The NAGs in the signs that follow a move, and how many signs mean none. `signs` begins with whatever touches the
 * move, where a `+` may be its check or half of `+-`.
 */
export function readSigns(signs: string, givesCheck: boolean): { nags: number[]; unknown: number } {
  const [touching = "", ...apart] = signs
    .replace(/[‐‑‒–—−]/g, "-")
    .replace(/e\.? p/g, "ep")
    .replaceAll("$", " $")
    .split(" ");
  const afterCheck = givesCheck ? readWord(touching.replace(/^[+#]/, "")) : null;
  const words = [afterCheck ?? readWord(touching), ...apart.map(readWord)];
  const nags = new Set(words.flatMap((word) => word ?? []));
  return { nags: [...nags], unknown: words.filter((word) => word === null).length };
}

/** Null unless all of it can be read. */
function readWord(word: string): number[] | null {
  const numbered = /^\$(\d+)/.exec(word);
  if (Number(numbered?.[1]) > MAX_NAG || word.length > 20) return null;
  const nags = Number(numbered?.[1]) > 0 ? [Number(numbered?.[1])] : [];
  for (let rest = word.slice(numbered?.[0].length); rest; ) {
    const sign = LONGEST_FIRST.find((sign) => rest.startsWith(sign));
    const length = sign?.length ?? NO_ANNOTATION.exec(rest)?.[0].length;
    if (!length) return null;
    if (sign) nags.push(NAGS.get(sign) as number);
    rest = rest.slice(length);
  }
  return nags;
}
