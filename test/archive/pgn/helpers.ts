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
  parseFen,
  play,
  setupFen,
  tempiLeft,
  type VariantId,
  variants,
} from "../../../src/rules/index.js";

export const club = readFileSync(new URL("../../fixtures/pgn/club.pgn", import.meta.url), "utf8");

/** What a game is, apart from where it stood in its file. */
export function essence({ variant, initialFen, tags, comment, moves, result }: PgnGame) {
  const plainMoves = moves.map(({ san, color, tempo, comment }) => ({ san, color, tempo, comment: comment || null }));
  return { variant, initialFen, tags, comment: comment || null, moves: plainMoves, result };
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
