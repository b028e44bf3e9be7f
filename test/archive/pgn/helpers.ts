import { readFileSync } from "node:fs";
import fc from "fast-check";
import type { PgnGame, PgnMove, ReadError, ReadGame } from "../../../src/archive/pgn/game.js";
import { type ReadOptions, readPgn } from "../../../src/archive/pgn/read.js";
import {
  describeMove,
  drawSetup,
  ending,
  legalMoves,
  makeFen,
  type Position,
  parseFen,
  parseMove,
  play,
  setupFen,
  tempiLeft,
  type VariantId,
  variants,
} from "../../../src/rules/index.js";

export const club = readFileSync(new URL("../../fixtures/pgn/club.pgn", import.meta.url), "utf8");

function plainLine(moves: PgnMove[]): object[] {
  return moves.map(({ san, color, tempo, comment, preface, nags, variations }) => ({
    san,
    color,
    tempo,
    comment: comment || null,
    preface: preface || undefined,
    nags: nags?.length ? nags : undefined,
    variations: variations?.length ? variations.map(plainLine) : undefined,
  }));
}

/** What a game is, apart from where it stood in its file. */
export function essence({ variant, initialFen, tags, comment, moves, result }: PgnGame) {
  return { variant, initialFen, tags, comment: comment || null, moves: plainLine(moves), result };
}

/** A game or an error with its place in the file, given where its piece of the file starts. */
export function placed(game: ReadGame | ReadError, line = 1, index = 0) {
  return { ...(game.ok ? essence(game) : game), line: line + game.line - 1, index: index + game.index };
}

export function readAll(text: string, options?: ReadOptions): (ReadGame | ReadError)[] {
  return [...readPgn(text, options)].filter((game) => game !== null);
}

export function games(text: string, options?: ReadOptions): ReadGame[] {
  return readAll(text, options).map((game) => {
    if (!game.ok) throw new Error(`Line ${game.line}: ${game.detail}`);
    return game;
  });
}

export function onlyGame(text: string, options?: ReadOptions): ReadGame {
  const [game, ...others] = games(text, options);
  if (!game || others.length > 0) throw new Error(`Expected one game in ${text}`);
  return game;
}

export function onlyError(text: string, options?: ReadOptions): ReadError {
  const [error, ...others] = readAll(text, options);
  if (!error || error.ok || others.length > 0) throw new Error(`Expected one error in ${text.slice(0, 200)}`);
  return error;
}

export const sans = (game: PgnGame) => game.moves.map((move) => move.san).join(" ");

const awkwardWord = fc.oneof(
  fc.constantFrom('"', "\\", '\\"', "{", "}", "]", '"]', "”]", "%", ";", "(", "*", "1-0", "1.", "é", "♞", "😀", ">"),
  fc.constantFrom('[Event "x"]', "[%clk 0:01:00]", "<br>", "%".repeat(170), "😀".repeat(90), "x".repeat(76)),
  fc.stringMatching(/^[!-~]{1,12}$/),
);
const awkwardText = fc
  .array(fc.tuple(awkwardWord, fc.constantFrom("", " ")), { minLength: 1, maxLength: 5 })
  .map((words) => words.flat().join("").trim());

const tagNames = fc.constantFrom("Event", "Site", "White", "Black", "Annotator", "Bid1", "Other_Game", "constructor");

/** Legal games with awkward text. Those with a setup have tempi two times in three, and often a transposition. */
export function anyGame(variant: VariantId): fc.Arbitrary<PgnGame> {
  return fc
    .record({
      setupChoices: fc.array(fc.nat(), { minLength: 32, maxLength: 32 }),
      tempi: fc.record({ color: fc.constantFrom("white", "black"), count: fc.constantFrom(0, 0, 1, 2, 3, 8) }),
      choices: fc.array(fc.tuple(fc.noBias(fc.nat()), fc.option(awkwardText, { freq: 2 })), {
        maxLength: 60,
        size: "max",
      }),
      tags: fc.dictionary(
        tagNames,
        awkwardText.filter((text) => text !== "?"),
        { noNullPrototype: true },
      ),
      comment: fc.option(awkwardText),
      result: fc.constantFrom("1-0", "0-1", "1/2-1/2", null),
    })
    .map(({ setupChoices, tempi, choices, tags, comment, result }) => {
      let drawn = 0;
      const randomBelow = (bound: number) => (setupChoices[drawn++ % 32] ?? 0) % bound;
      const fen = variants[variant].startFen ?? setupFen(drawSetup(randomBelow), tempi.count ? tempi : undefined);
      const initial = parseFen(variants[variant], fen);
      if (!initial.ok) throw new Error(initial.error.reason);
      let position = initial.value;
      const moves: PgnMove[] = [];
      for (const [choice, comment] of choices) {
        const legal = legalMoves(position);
        const move = legal[choice % legal.length];
        if (!move || ending(position)) break;
        moves.push({
          san: describeMove(position, move).san,
          color: position.turn,
          tempo: tempiLeft(position) > 0,
          comment,
        });
        position = play(position, move);
      }
      return {
        variant,
        initialFen: makeFen(initial.value),
        tags,
        comment,
        moves,
        result: ending(position)?.result ?? result,
      };
    });
}

/** As `anyGame`, with NAGs, and with variations up to three deep. */
export function anyAnnotatedGame(variant: VariantId): fc.Arbitrary<PgnGame> {
  const choices = fc.infiniteStream(fc.noBias(fc.nat()));
  return fc.tuple(anyGame(variant), choices, fc.array(awkwardText, { minLength: 3 })).map(([game, stream, texts]) => {
    const below = (bound: number) => stream.next().value % bound;
    const sometimesText = () => (below(4) === 0 ? texts[below(texts.length)] : undefined);

    function wander(position: Position, plies: number): PgnMove[] {
      if (plies === 0 || ending(position)) return [];
      const legal = legalMoves(position);
      const move = legal[below(legal.length)];
      const { san } = describeMove(position, move);
      const first = { san, color: position.turn, tempo: tempiLeft(position) > 0, comment: sometimesText() };
      return [first, ...wander(play(position, move), plies - 1)];
    }

    function annotate(start: Position, line: PgnMove[], depth: number): PgnMove[] {
      let position = start;
      return line.map((move, index) => {
        const before = position;
        position = play(before, parseMove(before, move.san).value);
        const count = depth < 3 && below(6) === 0 ? 1 + below(2) : 0;
        return {
          ...move,
          preface: depth > 0 && index === 0 ? sometimesText() : undefined,
          nags: below(4) === 0 ? [...new Set([1 + below(6), 1 + below(255)])] : undefined,
          variations: Array.from({ length: count }, () => annotate(before, wander(before, 1 + below(4)), depth + 1)),
        };
      });
    }

    return { ...game, moves: annotate(parseFen(variants[variant], game.initialFen).value, game.moves, 0) };
  });
}

/** A tree in short, as in "e4 $1 (d4 d5) e5". */
export function outline(moves: PgnMove[]): string {
  const parts = moves.flatMap(({ san, nags = [], variations = [] }) => [
    san,
    ...nags.map((nag) => `$${nag}`),
    ...variations.map((line) => `(${outline(line)})`),
  ]);
  return parts.join(" ");
}
