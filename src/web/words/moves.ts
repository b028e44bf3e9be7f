import type { Color } from "../api/types.js";

export interface NumberedMove {
  san: string;
  color: Color;
  /** "12." or "12…". A tempo has none. */
  number: string | undefined;
}

function writeNumber(number: number, color: Color): string {
  return `${number}${color === "white" ? "." : "…"}`;
}

/** `fen` is the position before the move. */
export function numberMove(
  fen: string,
  { san, color, tempo }: { san: string; color: Color; tempo: boolean },
): NumberedMove {
  return { san, color, number: tempo ? undefined : writeNumber(Number(fen.split(" ")[5]), color) };
}

/** For a line that is known only as text, as a conditional one is. White makes the first move after the tempi. */
export function numberLine(fen: string, line: string[]): NumberedMove[] {
  const [, turn, , , , first, extra = ""] = fen.split(" ");
  let tempi = Number(/^[Tt-]+(\d)$/.exec(extra)?.[1] ?? 0);
  let color: Color = turn === "b" ? "black" : "white";
  let number = Number(first);
  return line.map((san) => {
    const move = { san, color, number: tempi > 0 ? undefined : writeNumber(number, color) };
    if (tempi > 0) {
      tempi = san === "--" ? 0 : tempi - 1;
      if (tempi === 0) color = "white";
    } else if (color === "white") color = "black";
    else [color, number] = ["white", number + 1];
    return move;
  });
}

/** "12… Nf6", or "tempo e5", with a space that no line breaks at. */
export function writeMove({ number = "tempo", san }: NumberedMove): string {
  return `${number}\u00a0${san}`;
}
