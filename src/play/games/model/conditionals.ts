import { Refusal } from "../../../platform/index.js";
import {
  type Color,
  describeMove,
  type Language,
  offersDraw,
  type Position,
  parseMove,
  play,
} from "../../../rules/index.js";
import { storedMove, storedPosition } from "../../positions/reading.js";
import type { Conditionals } from "../schemas.js";
import type { Game, Line } from "./game.js";

/** Checks a player's lines against the rules and against each other, and returns them in uci. */
export function readLines(start: Position, owner: Color, lines: string[][], language?: Language): Line[] {
  if (lines.length > 0 && start.turn === owner) {
    throw invalid("A line begins with the opponent's move, but it is your turn. Send the lines with your move.");
  }
  const replies = new Map<string, { san: string; line: number }>();
  return lines.map((texts, index) => {
    const line: Line = [];
    let position = start;
    let mover = start.turn;
    for (const text of texts) {
      const move = parseMove(position, text, { language });
      if (!move.ok) throw invalid(`Line ${index + 1}, ply ${line.length + 1}: ${move.error.reason}`);
      if (offersDraw(text))
        throw invalid(`Line ${index + 1}: a conditional move cannot offer a draw. Send ${text} without it.`);
      const { uci, san } = describeMove(position, move.value);
      mover = position.turn;
      if (mover === owner) {
        const rival = replies.get(line.join()) ?? { san, line: index + 1 };
        if (rival.san !== san) {
          const both = `${rival.san} and ${san}`;
          throw invalid(`Lines ${rival.line} and ${index + 1} answer the same move with ${both}. Keep one of them.`);
        }
        replies.set(line.join(), rival);
      }
      line.push(uci);
      position = play(position, move.value);
    }
    if (mover !== owner) throw invalid(`Line ${index + 1} ends with the opponent's move. Add your reply to it.`);
    return line;
  });
}

export function writeLines(start: Position, lines: Line[]): string[][] {
  return lines.map((line) => {
    let position = start;
    return line.map((uci) => {
      const before = position;
      const move = storedMove(before, uci);
      position = play(before, move);
      return describeMove(before, move).san;
    });
  });
}

/** What is left of both players' lines once `uci` is played. */
export function followLines(
  { white = [], black = [], claiming }: Game["conditionals"],
  uci: string,
): Game["conditionals"] {
  const follow = (lines: Line[]): Line[] =>
    lines.filter((line) => line[0] === uci && line.length > 1).map((line) => line.slice(1));
  const left = { white: follow(white), black: follow(black) };
  return left.white.length + left.black.length > 0 ? { ...left, claiming } : {};
}

export function withLines(game: Game, color: Color, lines: Line[], claimDraw = false): Game {
  const others = game.conditionals.claiming?.filter((each) => each !== color) ?? [];
  const claiming = claimDraw ? [...others, color] : others;
  return { ...game, conditionals: { ...game.conditionals, [color]: lines, claiming } };
}

export function viewLines({ ply, variant, fen, conditionals }: Game, color: Color): Conditionals {
  const lines = writeLines(storedPosition(variant, fen), conditionals[color] ?? []);
  return { ply, lines, language: "en", claimDraw: lines.length > 0 && conditionals.claiming?.includes(color) === true };
}

function invalid(detail: string): Refusal {
  return new Refusal("invalid-conditional", detail);
}
