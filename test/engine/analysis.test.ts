import { expect, test } from "vitest";
import { tunedEvaluator } from "../../src/engine/evaluation/boards.js";
import { Engine, type GameRecord } from "../../src/engine/index.js";
import { legalMoves, makeFen, variantIds } from "../../src/rules/index.js";
import { asState } from "../../src/rules/search.js";
import { after, position } from "../rules/helpers.js";
import { randomPosition, seeded } from "../rules/random.js";
import { engine, PICCININI, tickingClock } from "./helpers.js";

function best(game: GameRecord, depth = 4) {
  const [line] = engine.analyse(game, { depth }).lines;
  return { san: line?.moves[0]?.san, cp: line?.cp, mate: line?.mate };
}

test("mates are counted in moves, from White's side", () => {
  expect(best({ variant: "cylinder", fen: PICCININI })).toEqual({ san: "a5", cp: null, mate: 2 });
  expect(best({ variant: "cylinder", fen: PICCININI, moves: ["a5"] })).toMatchObject({ cp: null, mate: 1 });
  expect(best({ variant: "standard", moves: ["f3", "e5", "g4"] }, 2)).toEqual({ san: "Qh4#", cp: null, mate: -1 });
});

test("a tempo and the first move are both White's", () => {
  const fen = "6bk/6pp/7P/8/8/8/8/N1Q1K3 w - - 0 1 T1";
  expect(best({ variant: "transcendental", fen }, 3)).toMatchObject({ mate: 2 });
});

test("it captures through the transmitter", () => {
  const fen = "7k/8/1q6/8/8/8/6P1/N6K w - - 0 1 Kc2,Kb6";
  expect(best({ variant: "chakra", fen }, 2).san).toBe("Nc2:xb6");
});

test("the game's earlier positions count: the loser repeats", () => {
  const game = { variant: "standard", fen: "6nk/8/8/8/8/8/1Q6/K7 b - - 0 1" } as const;
  const shuffle = ["Kh7", "Kb1", "Kh6", "Ka1", "Kh7", "Kb1", "Kh6", "Ka1"];
  expect(best({ ...game, moves: shuffle }, 2)).toMatchObject({ san: "Kh7", cp: 0 });
  expect(best({ ...game, moves: shuffle.slice(0, 4) }, 2).cp).toBeGreaterThan(300);
});

test("fifty moves draw, but mate outranks them", () => {
  expect(best({ variant: "standard", fen: "7k/8/8/8/8/8/Q7/K7 w - - 99 80" }, 2).cp).toBe(0);
  expect(best({ variant: "standard", fen: "7k/8/6K1/8/8/8/Q7/8 w - - 99 80" }, 2).mate).toBe(1);
});

test("a rook wins on a flat board, and not on a cylinder", () => {
  const fen = "8/8/3k4/8/8/8/1R6/4K3 w - - 0 1";
  expect(best({ variant: "standard", fen }, 2).cp).toBeGreaterThan(500);
  expect(best({ variant: "cylinder", fen }, 2).cp).toBeLessThan(120);
});

test.each(variantIds)("%s: lines are legal, distinct and best first", (variant) => {
  const random = seeded(11);
  for (let count = 0; count < 2; count++) {
    const start = randomPosition(variant, random);
    const { lines } = engine.analyse({ variant, fen: makeFen(start) }, { depth: 2, lines: 3 });
    expect(new Set(lines.map(({ moves }) => moves[0]?.uci)).size).toBe(Math.min(legalMoves(start).length, 3));
    for (const { moves } of lines) after(start, moves.map(({ uci }) => uci).join(" "));
    const scores = lines.map(({ cp, mate }) => (cp ?? 1e6 / (mate ?? 1)) * (start.turn === "white" ? -1 : 1));
    expect(scores).toEqual(scores.toSorted((one, other) => one - other));
  }
});

test.each(["standard", "cylinder", "chakra"] as const)("%s: the evaluation is the same for either colour", (id) => {
  const random = seeded(3);
  const swapCase = (text: string) =>
    text.replace(/[a-z]/gi, (letter) => (letter < "a" ? letter.toLowerCase() : letter.toUpperCase()));
  for (let count = 0; count < 30; count++) {
    const one = randomPosition(id, random);
    const [board = "", turn, , , , , chakras = ""] = makeFen(one).split(" ");
    const tokens = chakras.replace(/(\w)(\w)(\d)/g, (_, face, file, rank) => swapCase(face) + file + (9 - rank));
    const other = position(
      id,
      `${swapCase(board.split("/").reverse().join("/"))} ${turn === "w" ? "b" : "w"} - - 0 1 ${tokens}`,
    );
    const evaluator = tunedEvaluator(one.variant);
    expect(evaluator.evaluate(asState(other)), makeFen(one)).toBe(evaluator.evaluate(asState(one)));
  }
});

test("each limit ends a search, and no answer depends on the one before", () => {
  const first = engine.analyse({ variant: "cylinder" }, { nodes: 600 });
  expect(first.nodes).toBeLessThan(750);
  expect(engine.analyse({ variant: "cylinder", moves: ["e4"] }, { depth: 3 }).depth).toBe(3);
  expect(engine.analyse({ variant: "cylinder" }, { nodes: 600 })).toEqual(first);
  const timed = new Engine({ now: tickingClock(), hashMb: 1 });
  expect(timed.analyse({ variant: "chakra" }, { ms: 20 }).nodes).toBeLessThan(2000);
  expect(timed.analyse({ variant: "chakra" }, { ms: 0 })).toMatchObject({ depth: 1, lines: [{ mate: null }] });
});

test("a search in slices still deepens, and ends when another starts", () => {
  const timed = new Engine({ now: tickingClock(), hashMb: 1 });
  const reports = [...timed.deepen({ variant: "standard" }, { depth: 5, sliceMs: 1 })];
  expect(reports.length).toBeGreaterThan(8);
  expect(reports.at(-1)?.depth).toBe(5);
  const endless = timed.deepen({ variant: "standard" });
  endless.next();
  timed.analyse({ variant: "chakra" }, { depth: 1 });
  expect(endless.next().done).toBe(true);
});

test("after mate there is no line", () => {
  expect(engine.analyse({ variant: "standard", moves: ["f3", "e5", "g4", "Qh4"] }).lines).toEqual([]);
});

test.each([
  [{ variant: "shogi" }, {}, /variant must be one of/],
  [{ variant: "transcendental" }, {}, /Give a FEN/],
  [{ variant: "standard", fen: "8/8 w - -" }, {}, /8 ranks/],
  [{ variant: "standard", moves: ["e5"] }, {}, /^e5: /],
  [{ variant: "standard" }, { among: ["e5"] }, /^e5: /],
  [{ variant: "standard" }, { lines: 0 }, /lines must be/],
  [{ variant: "standard" }, { ms: Number.NaN }, /ms must be/],
])("%j with %j is refused", (game, options, reason) => {
  expect(() => engine.analyse(game as GameRecord, options)).toThrow(reason);
});

test("a review finds the blunder and the better move, and slices add up to the whole", () => {
  const game = { variant: "standard", moves: "e4 e5 Qh5 Nc6 Bc4 Nf6 Qxf7".split(" ") } as const;
  const { moves, next } = engine.review(game, { nodes: 2800 });
  expect(next).toBeNull();
  expect(moves.filter(({ judgement }) => judgement === "blunder")).toMatchObject([
    { ply: 6, color: "black", san: "Nf6", mate: 1 },
  ]);
  expect(moves[5]?.better).toMatchObject({ mate: null });
  expect(moves[6]).toMatchObject({ san: "Qxf7#", cp: null, mate: 1, judgement: null, better: null });

  const timed = new Engine({ now: tickingClock(), hashMb: 1 });
  const slice = timed.review(game, { nodes: 2800, from: 4, sliceMs: 1 });
  expect(slice).toEqual({ moves: moves.slice(4, 5), next: 5 });
  expect(engine.review({ variant: "standard" })).toEqual({ moves: [], next: null });
});
