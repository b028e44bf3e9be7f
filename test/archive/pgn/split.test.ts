import { expect, test } from "vitest";
import { MAX_GAME_LENGTH } from "../../../src/archive/pgn/game.js";
import { type PgnPiece, splitPgn } from "../../../src/archive/pgn/split.js";
import { club, placed, readAll } from "./helpers.js";

function* chunksOf(text: string, size: number) {
  for (let at = 0; at < text.length; at += size) yield text.slice(at, at + size);
}

async function piecesOf(chunks: Iterable<string>, size: number) {
  const pieces: PgnPiece[] = [];
  for await (const piece of splitPgn(chunks, size)) pieces.push(piece);
  return pieces;
}

const quoting = `[Event "Quoting"]\n\n1. e4 {${"😀 ".repeat(400)}\n\n[Event "Quoted"]\n1. d4 1-0\n\n} *\n\n`;
const file = `Title\n${`${club}\n${quoting}1. d4 d5\n[Event "Open"]\n1. e4 {oops\n`.repeat(100)}`;

test.each([
  ["LF", file],
  ["CRLF", file.replaceAll("\n", "\r\n")],
])("cuts a file with %s between games, into pieces of about the size asked for", async (_, whole) => {
  const pieces = await piecesOf(chunksOf(whole, 333), 10_000);
  expect(pieces.map((piece) => piece.text).join("")).toBe(file);
  expect(pieces.slice(0, -1).filter(({ text }) => text.length < 10_000 || text.length > 12_000)).toEqual([]);
  const inPieces = pieces.flatMap(({ text, line, index }) => readAll(text).map((game) => placed(game, line, index)));
  expect(inPieces).toEqual(readAll(file).map((game) => placed(game)));
});

test("hands out pieces before the file has ended", async () => {
  function* endless() {
    for (;;) yield club;
  }
  expect((await splitPgn(endless(), 1).next()).value).toMatchObject({ line: 1, index: 0 });
});

test("an empty file is one empty piece, for the reader to report", async () => {
  expect(await piecesOf([], 100)).toEqual([{ text: "", line: 1, index: 0 }]);
});

test("gives up on a file in which no game ends", async () => {
  const chunk = "x".repeat(MAX_GAME_LENGTH / 4);
  await expect(piecesOf(Array(8).fill(chunk), 100)).rejects.toThrow(/No game ends within/);
});
