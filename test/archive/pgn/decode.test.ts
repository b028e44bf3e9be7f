import iconv from "iconv-lite";
import { expect, test } from "vitest";
import { decodePgn } from "../../../src/archive/pgn/decode.js";
import { club } from "./helpers.js";

async function decode(bytes: Buffer, size: number, charset?: string) {
  const chunks = Array.from({ length: Math.ceil(bytes.length / size) }, (_, at) =>
    bytes.subarray(at * size).subarray(0, size),
  );
  let text = "";
  for await (const part of decodePgn(chunks, charset)) text += part.text;
  return text;
}

const UNICODE = ["utf-8", "utf-16le", "utf-16be"] as const;

test.each(UNICODE)("decodes %s, with and without a byte-order mark", async (charset) => {
  for (const addBOM of [false, true]) expect(await decode(iconv.encode(club, charset, { addBOM }), 7)).toBe(club);
});

test.each([1, 7, 1001])("decodes joined files game by game, in chunks of %i", async (size) => {
  const files = [iconv.encode(club, "windows-1252"), Buffer.from(`\ufeff${club}`), Buffer.from(club)];
  expect(await decode(Buffer.concat([...files, ...files]), size)).toBe(club.repeat(6));
});

test.each(["utf-8", "windows-1252"] as const)("finds %s by one letter at the end of a long game", async (charset) => {
  const text = `${"1. e4 e5 ".repeat(30_000)}{Zoë} *`;
  expect(await decode(iconv.encode(text, charset), 65_536)).toBe(text);
});

test("a named encoding may be cut within a character", async () => {
  const text = '[White "羽生善治"] *';
  expect(await decode(iconv.encode(text, "shift_jis"), 1, "shift_jis")).toBe(text);
});
