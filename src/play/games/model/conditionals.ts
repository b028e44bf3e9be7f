import { Refusal } from "../../../platform/index.js";
import {
  type Color,
  describeMove,
  type Language,
  type Move,
  offersDraw,
  type Position,
  parseMove,
  play,
  type Result,
  tempiLeft,
} from "../../../rules/index.js";
import { storedMove, storedPosition } from "../../positions/reading.js";
import type { Conditionals, DroppedLines } from "../schemas.js";
import type { Game, Line } from "./game.js";
import { ANY_MOVE, afterAnyMove, findNamedMove, MAX_OPEN_PLIES, openText, readOpenPly, saysAny } from "./if-any.js";

/** Checks a player's lines against the rules and against each other, and returns them as they are stored. */
export function readLines(start: Position, owner: Color, lines: string[][], language?: Language): Line[] {
  if (lines.length > 0 && start.turn === owner) {
    throw invalid("A line begins with the opponent's move, but it is your turn. Send the lines with your move.");
  }
  const replies = new Map<string, { san: string; line: number }>();
  let openPlies = 0;
  return lines.map((texts, index) => {
    const line: Line = [];
    // One position, until an "any" makes it many.
    let positions = [start];
    let mover = start.turn;
    for (const text of texts) {
      const where = `Line ${index + 1}, ply ${line.length + 1}`;
      const isOpen = saysAny(text) || line.includes(ANY_MOVE);
      if (isOpen && ++openPlies > MAX_OPEN_PLIES) {
        throw invalid(`${where}: your lines may have ${MAX_OPEN_PLIES} plies in all after an "any". Shorten them.`);
      }
      mover = positions[0]?.turn ?? mover;
      const read = saysAny(text)
        ? readAny(positions, owner)
        : isOpen
          ? readOpenPly(positions, text, language)
          : readPly(positions[0] as Position, text, language);
      if (!read.ok) throw invalid(`${where}: ${read.error}`);
      if (offersDraw(text))
        throw invalid(`Line ${index + 1}: a conditional move cannot offer a draw. Send ${text} without it.`);
      const { ply } = read.value;
      if (mover === owner) {
        const san = openText(ply) ?? writePly(positions[0] as Position, ply);
        const rival = replies.get(line.join()) ?? { san, line: index + 1 };
        if (rival.san !== san) {
          const both = `${rival.san} and ${san}`;
          throw invalid(`Lines ${rival.line} and ${index + 1} answer the same move with ${both}. Keep one of them.`);
        }
        replies.set(line.join(), rival);
      }
      line.push(ply);
      positions = read.value.positions;
    }
    if (mover !== owner) throw invalid(`Line ${index + 1} ends with the opponent's move. Add your reply to it.`);
    return line;
  });
}

type ReadPly = Result<{ ply: string; positions: Position[] }, string>;

function readPly(position: Position, text: string, language: Language | undefined): ReadPly {
  const move = parseMove(position, text, { language });
  if (!move.ok) return { ok: false, error: move.error.reason };
  return { ok: true, value: { ply: describeMove(position, move.value).uci, positions: [play(position, move.value)] } };
}

function readAny(positions: Position[], owner: Color): ReadPly {
  const [first] = positions as [Position];
  if (first.turn === owner) return { ok: false, error: `"Any" stands for your opponent's move. Name your own.` };
  // After an unknown tempo, not even the side to move is known.
  if (tempiLeft(first) > 0) return { ok: false, error: `"Any" cannot stand for a tempo. Name the tempo.` };
  const after = afterAnyMove(positions);
  if (after.length === 0) return { ok: false, error: "The game would be over by then. End the line before it." };
  return { ok: true, value: { ply: ANY_MOVE, positions: after } };
}

function writePly(position: Position, uci: string): string {
  return describeMove(position, storedMove(position, uci)).san;
}

export function writeLines(start: Position, lines: Line[]): string[][] {
  return lines.map((line) => {
    let position = start;
    return line.map((ply) => {
      const written = openText(ply);
      if (written) return written;
      const before = position;
      const move = storedMove(before, ply);
      position = play(before, move);
      return describeMove(before, move).san;
    });
  });
}

/** What is left of both players' lines once a move is played. A line that names the move goes before an "any". */
export function followLines(
  { white = [], black = [], claiming }: Game["conditionals"],
  position: Position,
  move: Move,
): Game["conditionals"] {
  function follow(lines: Line[]): Line[] {
    const named = lines.filter(([ply = ""]) => findNamedMove(position, ply) === move);
    const fitting = named.length > 0 ? named : lines.filter(([ply]) => ply === ANY_MOVE);
    return fitting.filter((line) => line.length > 1).map((line) => line.slice(1));
  }
  const left = { white: follow(white), black: follow(black) };
  return left.white.length + left.black.length > 0 ? { ...left, claiming } : {};
}

/** Drops the lines of the player to move, and keeps word of why for him until he has moved. */
export function dropLines(game: Game, position: Position, reason: DroppedLines["reason"]): Game {
  const dropped = { reason, lines: writeLines(position, game.conditionals[game.turn] ?? []) };
  const { conditionals } = withLines(game, game.turn, []);
  return { ...game, conditionals: { ...conditionals, dropped } };
}

export function withLines(game: Game, color: Color, lines: Line[], claimDraw = false): Game {
  const others = game.conditionals.claiming?.filter((each) => each !== color) ?? [];
  const claiming = claimDraw ? [...others, color] : others;
  const dropped = color === game.turn ? undefined : game.conditionals.dropped;
  return { ...game, conditionals: { ...game.conditionals, [color]: lines, claiming, dropped } };
}

export function viewLines({ ply, variant, fen, turn, conditionals }: Game, color: Color): Conditionals {
  const lines = writeLines(storedPosition(variant, fen), conditionals[color] ?? []);
  const claimDraw = lines.length > 0 && conditionals.claiming?.includes(color) === true;
  return { ply, lines, language: "en", claimDraw, dropped: color === turn ? conditionals.dropped : undefined };
}

function invalid(detail: string): Refusal {
  return new Refusal("invalid-conditional", detail);
}
