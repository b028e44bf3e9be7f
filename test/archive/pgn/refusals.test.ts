import { describe, expect, test } from "vitest";
import * as limits from "../../../src/archive/pgn/game.js";
import { writePgn } from "../../../src/archive/pgn/write.js";
import { MAX_GAME_PLIES } from "../../../src/play/games/model/move.js";
import { club, essence, games, onlyError, onlyGame, readAll } from "./helpers.js";

describe("a bad game is reported, and the games around it are read", () => {
  test.each([
    ["1. e4 e5\n2. Ke3 Nc6 1-0", 3, "Ke3", /White's move 2, "Ke3", is refused/],
    ["1. Nf3 e5 2. d3 e4\n3. Nd2 *", 3, "Nd2", /Nbd2.*Nfd2|Nfd2.*Nbd2/],
    ["1. Nc3 e5 2. Sf3 *", 2, "Sf3", /would be a move in German/],
    ["1. e4 brilliant e5 *", 2, "brilliant", /\{braces\}/],
    ["1. e4 N f6 *", 2, "N", /is refused/],
    ['[Variant "Atomic"]\nRound 3\n[White "a"]\n1. e4 *', 2, null, /"Atomic" is not played here/],
    ["1. e4 -- 2. d4 *", 2, "--", /cannot pass/],
    ["1. f3 e5 2. g4 Qh4# 3. a3 *", 2, "a3", /is refused/],
    ['[Variant "Chess960"]\n1. e4 *', 2, null, /"Chess960" is not played here/],
    ["[Variant Atomic]\n1. e4 (", 2, null, /"Atomic" is not played here/],
    ['[Variant "Standard"]\n[Variant "Atomic"]\n1. e4 *', 3, null, /two different Variant tags/],
    ['[Variant "Transcendental"]\n1. e4 *', 1, null, /no FEN tag/],
    ['[SetUp "1"]\n1. e4 *', 1, null, /no FEN tag/],
    ["17. Nf3 Nf6 *", 1, null, /start at number 17/],
    ['[FEN "8/8/8/8/8/8/8/K7 w - - 0 1"]\n*', 2, null, /FEN tag cannot be played from.*king/i],
    ['[White "Cut off\n[Black "b"]\n1. e4 *', 2, null, /White tag is broken/],
    ["1. e4\n{oops e5 1-0", 3, null, /comment .* never closed/],
    ["1. e4\n(1. d4 d5 1-0", 3, null, /variation .* never closed/],
    ["1. e4 e5 ) *", 2, null, /closes no variation/],
  ])("%j", (text, line, move, detail) => {
    const [first, bad, ...rest] = readAll(`1. a3 * [Event "bad"]\n${text}\n\n${club}`);
    expect(first?.ok).toBe(true);
    expect(bad).toEqual({ ok: false, index: 1, line, move, detail: expect.stringMatching(detail) });
    expect(rest.map((game) => game.ok && essence(game))).toEqual(games(club).map(essence));
  });

  test.each(["1. e9 e5 2. Nf3 *", "1. P-K4 P-K4 2. N-KB3 *", "1. e4 (1. d4 *"])("without tags: %s", (text) => {
    expect(readAll(`${text}\n1. d4 *`).map((game) => game.ok)).toEqual([false, true]);
  });

  test("moves after a result are not passed over", () => {
    expect(readAll("1. e4 e5 1-0 2. Nf3 Nc6")[1]).toMatchObject({ ok: false, index: 1 });
  });
});

test.each(["", " \n", '{"games": []}\nDear all,\nsee you on Monday.'])("%j is refused as having no game", (text) => {
  expect(onlyError(text).detail).toMatch(/No game was found/);
});

describe("limits", () => {
  const SHUFFLE = ["Nf3", "Nf6", "Ng1", "Ng8"];
  const repeat = (count: number, item: (at: number) => string) => Array.from({ length: count }, (_, at) => item(at));

  test.each<[string, number, (size: number) => string]>([
    ["plies", limits.MAX_PLIES, (size) => repeat(size, (at) => SHUFFLE[at % 4] ?? "").join(" ")],
    ["tags", limits.MAX_TAGS, (size) => repeat(size, (at) => `[T${at} "v"]`).join("\n")],
    ["a tag's name", limits.MAX_TAG_NAME_LENGTH, (size) => `[${"T".padEnd(size, "_")} "v"]`],
    ["a tag's value", limits.MAX_TAG_VALUE_LENGTH, (size) => `[Event "${"\\\\".repeat(size)}"]`],
    ["a comment", limits.MAX_COMMENT_LENGTH, (size) => `1. e4 {a} {${"b".repeat(size - 2)}}`],
    ["tokens", limits.MAX_TOKENS, (size) => `1. e4 ${"$1 ".repeat(size - 2)}`],
    ["lines outside a game", limits.MAX_TOKENS, (size) => `${"text\n".repeat(size - 1)}1. e4`],
    ["nesting", limits.MAX_VARIATION_DEPTH, (size) => `1. e4 ${"(d4 ".repeat(size)}${")".repeat(size)}`],
  ])("%s: the limit is read and exported, and one more is refused", (_, limit, make) => {
    const game = onlyGame(make(limit));
    expect(essence(onlyGame(writePgn(game, "couplet")))).toEqual(essence(game));
    expect(onlyError(make(limit + 1)).detail).toContain(String(limit));
  });

  test("no game that is played here is too long to import", () => {
    expect(limits.MAX_PLIES).toBeGreaterThanOrEqual(MAX_GAME_PLIES);
  });

  test("the tags that keep unclear text do not take an export over the limit", () => {
    const tags = repeat(limits.MAX_TAGS, (at) => `[T${at} "v"]`).join("");
    const game = onlyGame(`[Date "03/04/2024"] [Result "0-0"] ${tags} 0-0`);
    expect(essence(onlyGame(writePgn(game, "couplet")))).toEqual(essence(game));
  });

  test("too many plies are refused before any is checked", () => {
    expect(onlyError("e4 ".repeat(limits.MAX_PLIES + 1))).toMatchObject({
      move: null,
      detail: expect.stringMatching(/plies/),
    });
  });
});
