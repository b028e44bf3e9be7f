import { Chess } from "chess.js";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import type { PgnGame } from "../../../src/archive/pgn/game.js";
import { terminationTags } from "../../../src/archive/pgn/outcome.js";
import { writePgn } from "../../../src/archive/pgn/write.js";
import { makeFen, variantIds } from "../../../src/rules/index.js";
import { anyGame, essence, onlyGame } from "./helpers.js";

const SETUP = "kqbbrnrn/pppppppp/8/8/8/8/PPPPPPPP/BRNKRNQB";
const transcendental = (rest: string, moves: string) =>
  onlyGame(`[Variant "Transcendental"] [FEN "${SETUP} ${rest}"] ${moves}`);
const movetext = (pgn: string) => pgn.split("\n\n")[1];

describe("the export format", () => {
  test("has the roster first, filled in, then the other tags in ASCII order", () => {
    const game = onlyGame("1. e4 {Best by test.} e5 2. Nf3 Nc6 1-0");
    const tags = { eco: "C44", White: "ada", TimeControl: "1/259200", Annotator: "bo", Result: "0-1", fen: "x" };
    expect(writePgn({ ...game, tags }, "couplet")).toBe(`[Event "?"]
[Site "?"]
[Date "????.??.??"]
[Round "?"]
[White "ada"]
[Black "?"]
[Result "1-0"]
[Annotator "bo"]
[TimeControl "1/259200"]
[Variant "Standard"]
[eco "C44"]

1. e4 {Best by test.} 1... e5 2. Nf3 Nc6 1-0

`);
  });

  test("numbers from the FEN", () => {
    const pgn = writePgn(onlyGame('[FEN "4k3/8/8/8/8/8/8/R3K3 b - - 3 40"] Kd7 Ra7+ Kc6'), "couplet");
    expect(pgn).toContain('[FEN "4k3/8/8/8/8/8/8/R3K3 b - - 3 40"]\n[SetUp "1"]\n');
    expect(movetext(pgn)).toBe("40... Kd7 41. Ra7+ Kc6 *");
  });

  test.each([
    ["w - - 0 1 Tt2", "0. e4 0. Ba1=Nc1 1. d4 d5 *"],
    ["b - - 0 1 Tt3", "0... e5 0... -- 1. e4 d6 2. d3 *"],
  ])("writes tempi as moves 0: %s", (rest, moves) => {
    expect(movetext(writePgn(transcendental(rest, moves), "couplet"))).toBe(moves);
  });

  test("keeps users' text inside its tag or comment", () => {
    const text = 'a"]\r\n[Variant "Atomic"]\\\0} 1-0 {\ud800';
    const pgn = writePgn({ ...onlyGame("1. e4 *"), tags: { Event: text }, comment: text }, "couplet");
    const clean = 'a"] [Variant "Atomic"]\\} 1-0 {\ufffd';
    expect(onlyGame(pgn)).toMatchObject({ variant: "standard", tags: { Event: clean }, comment: clean, result: null });
  });

  test.each([
    ["resignation", "1-0"],
    ["timeout", "1/2-1/2"],
    ["agreement", "1/2-1/2"],
    ["repetition", "1/2-1/2"],
    ["fifty-moves", "1/2-1/2"],
    ["adjudication", "0-1"],
    ["forfeit", "0-1"],
    [null, null],
  ] as const)("carries the termination %s", (termination, result) => {
    const pgn = writePgn({ ...onlyGame("1. e4 *"), tags: terminationTags(termination), result }, "couplet");
    expect(onlyGame(pgn).termination).toBe(termination);
  });

  test.each(variantIds)("reads back to the same %s game, in lines under 80 columns", (variant) => {
    const property = fc.property(anyGame(variant), (game) => {
      const pgn = writePgn(game, "couplet");
      expect(essence(onlyGame(pgn))).toEqual(essence(game));
      expect(movetext(pgn)).not.toMatch(/^%|^ | $|.{80}/m);
      expect(Buffer.from(pgn).toString()).toBe(pgn);
    });
    fc.assert(property, { seed: 5, numRuns: 60 });
  });
});

describe("the portable dialect", () => {
  test("starts after the last tempo or transposition, and tells what went before", () => {
    const game = transcendental("w - - 0 1 Tt1", "0. e4 {Bought.} 1. d4 Ka8=Qb8 2. c3 d6 *");
    const portable = onlyGame(writePgn(game, "portable"));
    expect(portable).toMatchObject({
      variant: "standard",
      initialFen: "qkbbrnrn/pppppppp/8/8/3PP3/8/PPP2PPP/BRNKRNQB w - - 1 2",
      tags: { OriginalVariant: "Transcendental", OriginalFEN: game.initialFen },
      comment: "Played before this position: 0. e4 (Bought.) 1. d4 Ka8=Qb8",
      moves: [{ san: "c3" }, { san: "d6" }],
    });
  });

  test.each(["standard", "cylinder", "wraparound", "chakra"] as const)("changes nothing in %s", (variant) => {
    const [game] = fc.sample(anyGame(variant), { seed: 5, numRuns: 1 }) as [PgnGame];
    expect(writePgn(game, "portable")).toBe(writePgn(game, "couplet"));
  });
});

test.each([
  ["standard", "couplet"],
  ["transcendental", "portable"],
] as const)("chess.js reads %s games in the %s dialect to the same board", (variant, dialect) => {
  const property = fc.property(anyGame(variant), (game) => {
    const chess = new Chess();
    chess.loadPgn(writePgn(game, dialect), { strict: true });
    const { finalPosition } = onlyGame(writePgn(game, "couplet"));
    expect(chess.fen().split(" ")).toEqual(makeFen(finalPosition).split(" ").slice(0, 6));
  });
  fc.assert(property, { seed: 5, numRuns: 60 });
});
