import { expect, test } from "vitest";
import { MAX_GAME_LENGTH } from "../../../src/archive/pgn/limits.js";
import { readPgn } from "../../../src/archive/pgn/read.js";
import { type PgnPiece, splitPgn } from "../../../src/archive/pgn/split.js";
import { club, placed } from "./helpers.js";

function* chunksOf(bytes: Buffer, size: number) {
  for (let at = 0; at < bytes.length; at += size) yield bytes.subarray(at, at + size);
}

async function piecesOf(chunks: Iterable<Uint8Array>, size: number) {
  const pieces: PgnPiece[] = [];
  for await (const piece of splitPgn(chunks, size)) pieces.push(piece);
  return pieces;
}

const quoting = `[Event "Quoting"]\n\n1. e4 {${"😀 ".repeat(400)}\n\n[Event "Quoted"]\n1. d4 1-0\n\n} *\n\n`;
const file = `Title\n${`${club}\n${quoting}1. d4 d5\n[Event "Open"]\n1. e4 {oops\n`.repeat(100)}`;

test.each([
  ["UTF-8", Buffer.from(file)],
  ["UTF-16 and CRLF", Buffer.from(file.replaceAll("\n", "\r\n"), "utf16le")],
])("cuts a file in %s between games, into pieces of about the size asked for", async (_, bytes) => {
  const pieces = await piecesOf(chunksOf(bytes, 333), 10_000);
  expect(pieces.map((piece) => piece.text).join("")).toBe(file);
  expect(pieces.slice(0, -1).filter(({ text }) => text.length < 10_000 || text.length > 12_000)).toEqual([]);
  const inPieces = pieces.flatMap(({ text, line, index }) =>
    [...readPgn(text)].map((game) => placed(game, line, index)),
  );
  expect(inPieces).toEqual([...readPgn(file)].map((game) => placed(game)));
});

test("hands out pieces before the file has ended", async () => {
  function* endless() {
    for (;;) yield Buffer.from(club);
  }
  expect((await splitPgn(endless(), 1).next()).value).toMatchObject({ line: 1, index: 0 });
});

test("an empty file is one empty piece, for the reader to report", async () => {
  expect(await piecesOf([], 100)).toEqual([{ text: "", line: 1, index: 0 }]);
});

test("gives up on a file in which no game ends", async () => {
  const chunk = Buffer.alloc(MAX_GAME_LENGTH / 4, "x");
  await expect(piecesOf(Array(8).fill(chunk), 100)).rejects.toThrow(/No game ends within/);
});
