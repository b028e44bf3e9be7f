import { expect, test } from "vitest";
import { solve } from "../../src/cli/solve.js";
import { Engine } from "../../src/engine/index.js";
import {
  type Color,
  describeMove,
  inCheck,
  legalMoves,
  makeFen,
  type Position,
  parseFen,
  play,
  type VariantId,
  variantIds,
  variants,
} from "../../src/rules/index.js";
import { placement } from "../rules/helpers.js";
import { seeded } from "../rules/random.js";
import { engine, PICCININI, tickingClock } from "./helpers.js";

function bruteForce(position: Position, solver: Color, moves: number): boolean {
  if (position.turn === solver) {
    return moves > 0 && legalMoves(position).some((move) => bruteForce(play(position, move), solver, moves - 1));
  }
  if (moves === 0 && !inCheck(position)) return false;
  const replies = legalMoves(position);
  return replies.length === 0
    ? inCheck(position)
    : replies.every((move) => bruteForce(play(position, move), solver, moves));
}

/** A few men round a king on the last rank, where mates are common. */
function cornered(id: VariantId, { below, pick }: ReturnType<typeof seeded>): Position {
  for (;;) {
    const cells = Array(64).fill(".");
    for (const man of id === "chakra" ? "QSCPp" : "QRNPp") cells[8 + below(40)] = man;
    cells[below(8)] = "k";
    cells[16 + below(8)] = "K";
    const square = () => pick("abcdefgh") + pick("5678");
    const extra = {
      chakra: `K${square()},N${square()},k${square()},k${square()}`,
      transcendental: pick(["Tt", "Tt1"]),
    };
    const parsed = parseFen(variants[id], `${placement(cells)} w - - 0 1 ${extra[id as "chakra"] ?? ""}`);
    if (parsed.ok) return parsed.value;
  }
}

test.each(variantIds)("%s: the keys are those of brute force", (variant) => {
  const random = seeded(2);
  let found = 0;
  for (let count = 0; count < (variant === "chakra" ? 2 : 4); count++) {
    const start = cornered(variant, random);
    const expected = legalMoves(start).filter((move) => bruteForce(play(start, move), "white", 1));
    const { keys, complete } = engine.solve({ variant, fen: makeFen(start) }, 2);
    expect(complete).toBe(true);
    expect(keys.map(({ uci }) => uci).sort(), makeFen(start)).toEqual(
      expected.map((move) => describeMove(start, move).uci).sort(),
    );
    found += keys.length;
  }
  expect(found).toBeGreaterThan(0);
});

test("in three moves too", () => {
  const fen = "k7/8/8/2K5/8/8/8/1R6 w - - 0 1";
  const parsed = parseFen(variants.standard, fen);
  if (!parsed.ok) throw new Error(parsed.error.reason);
  const expected = legalMoves(parsed.value).filter((move) => bruteForce(play(parsed.value, move), "white", 2));
  expect(expected.length).toBeGreaterThan(0);
  expect(
    engine
      .solve({ variant: "standard", fen }, 3)
      .keys.map(({ uci }) => uci)
      .sort(),
  ).toEqual(expected.map((move) => describeMove(parsed.value, move).uci).sort());
});

test("Piccinini's problem has one key on a cylinder, and none on a flat board", () => {
  expect(engine.solve({ variant: "cylinder", fen: PICCININI }, 2)).toEqual({
    keys: [{ uci: "a4a5", san: "a5", mateIn: 2 }],
    complete: true,
  });
  expect(engine.solve({ variant: "standard", fen: PICCININI }, 2)).toEqual({ keys: [], complete: true });
});

test("out of time, it keeps the keys that it has and says so", () => {
  const timed = new Engine({ now: tickingClock(), hashMb: 1 });
  const solution = timed.solve({ variant: "standard", moves: ["f3", "e5", "g4"] }, 6, { ms: 2 });
  expect(solution).toEqual({ keys: [{ uci: "d8h4", san: "Qh4#", mateIn: 1 }], complete: false });
});

test("couplet solve prints the keys and the verdict", () => {
  const lines: string[] = [];
  solve({ variant: "cylinder", fen: PICCININI, mate: "2" }, (line) => lines.push(line));
  solve({ variant: "cylinder", fen: PICCININI, mate: "1" }, (line) => lines.push(line));
  expect(lines).toEqual(["a5 (a4a5) mates in 2", "There is no other key.", "There is no mate in 1."]);
});

test.each([
  [{ variant: "cylindre" }, /--variant/],
  [{ mate: "two" }, /--mate/],
  [{ mate: "13" }, /--mate/],
  [{ fen: undefined }, /--fen/],
  [{ fen: "8/8/8/8/8/8/8/8 w - -" }, /no king/],
  [{ seconds: "soon" }, /--seconds/],
  [{ fen: variants.cylinder.startFen ?? "", mate: "12", seconds: "0.001" }, /Time ran out/],
])("couplet solve with %j fails", (change, reason) => {
  expect(() => solve({ variant: "cylinder", fen: PICCININI, mate: "2", ...change }, () => {})).toThrow(reason);
});
