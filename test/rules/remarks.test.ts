import { expect, test } from "vitest";
import { legalMoves, moveParts, moveRemark, play, positionRemarks } from "../../src/rules/index.js";
import { after, move, position } from "./helpers.js";

const chakra = (fen: string) => position("chakra", fen);
const texts = (fen: string, kind: string) =>
  positionRemarks(chakra(fen)).flatMap((remark) => (remark.kind === kind ? remark.text : []));
const remarkOn = (fen: string, text: string) => moveRemark(chakra(fen), move(chakra(fen), text));

test("there is nothing to say of the start, of a transmission, or of another variant", () => {
  const start = position("chakra");
  expect(positionRemarks(start)).toEqual([]);
  expect(legalMoves(start).flatMap((each) => moveRemark(start, each) ?? [])).toEqual([]);
  const chess = after(position("standard"), "e4 d5 exd5");
  expect([positionRemarks(chess), moveRemark(chess, move(chess, "Qxd5"))]).toEqual([[], null]);
});

test("a blocked transmitter names its blocker, and so does a move into it", () => {
  const blocked = after(position("chakra"), "Ca2:h2 e6");
  expect(positionRemarks(blocked)).toEqual([
    {
      kind: "blocked",
      color: "white",
      squares: ["h2"],
      text: "White's transmitter is blocked by his own courtesan on h2.",
    },
  ]);
  expect(remarkOn("7k/8/8/8/8/8/7C/S3K3 w - - 0 1 Ka2,Kh2", "Sa2")).toMatchObject({
    squares: ["h2"],
    text: "The courtesan on h2 blocks the transmitter, so the samurai stays on a2.",
  });
});

test("a piece stays that goes from chakra to chakra, or captures on one", () => {
  expect(remarkOn("7k/8/8/8/8/8/S7/4K3 w - - 0 1 Ka2,Ka5", "Sa5")?.text).toBe(
    "A piece that starts on one chakra blocks the transmitter itself, so the samurai stays on a5.",
  );
  expect(remarkOn("7k/8/8/n7/8/8/8/S3K3 w - - 0 1 Kc2,Ka5", "Sxa5")).toMatchObject({ kind: "occupied" });
});

test("a piece on an enemy chakra is exposed only if something can enter the other", () => {
  expect(texts("7k/8/8/5n2/8/8/8/S3K3 b - - 0 1 Ka4,Kf5", "exposed")).toEqual([
    "White's samurai on a1 attacks the monkey on f5 through the chakra on a4.",
  ]);
  expect(texts("7k/8/8/5n2/8/8/8/1S2K3 b - - 0 1 Ka4,Kf5", "exposed")).toEqual([]);
});

test("a chakra is threatened, whoever is to move, unless it is guarded or has a piece on it", () => {
  for (const turn of ["w", "b"]) {
    expect(texts(`7k/8/8/8/8/8/8/K6N ${turn} - - 0 1 kb2,kg6`, "threatened")).toEqual([
      "White's emperor threatens the chakra on b2. If he takes it, the whole transmitter is lost.",
    ]);
    expect(texts(`1s5k/8/8/8/8/8/8/K6N ${turn} - - 0 1 kb2,kg6`, "threatened")).toEqual([]);
    expect(texts(`7k/8/8/8/8/8/1n6/K6N ${turn} - - 0 1 kb2,kg6`, "threatened")).toEqual([]);
  }
  expect(remarkOn("7k/8/8/8/8/8/8/K6N w - - 0 1 kb2,kg6", "Kxb2")).toMatchObject({
    kind: "captured",
    color: "black",
    squares: ["b2", "g6"],
  });
});

test("what a sword can promote to is what its side has lost", () => {
  expect(texts("7k/1P6/8/8/8/8/8/NCM1K1CN w - - 0 1 -", "promotion")).toEqual([
    "White's swords can promote only to what he has lost: empress or samurai.",
  ]);
  expect(texts("7k/1P6/8/8/8/8/8/NCMQKSCN w - - 0 1 -", "promotion")).toEqual([
    "White has lost no piece to promote to, so no sword of his can go to the last rank.",
  ]);
});

test("through a long game, the remarks agree with the legal moves", () => {
  const seen = new Set<string>();
  let now = chakra("4k3/2s5/8/8/8/8/5S2/N3K3 w - - 0 1 Kd3,Ke4,kd5,ke6");
  const start = now;
  for (let ply = 0, seed = 1; ply < 2000; ply++) {
    const moves = legalMoves(now);
    const said = moves.flatMap((each) => {
      const remark = moveRemark(now, each);
      return remark ? { ...remark, to: moveParts(now, each).to } : [];
    });
    const standing = positionRemarks(now);
    const threatened = standing.filter(({ kind, color }) => kind === "threatened" && color !== now.turn);
    const takes = said.filter(({ kind }) => kind === "captured");
    expect(threatened.flatMap(({ squares }) => squares).sort()).toEqual(takes.map(({ to }) => to).sort());
    if (said.some(({ kind }) => kind === "blocked")) {
      expect(standing).toContainEqual(expect.objectContaining({ kind: "blocked", color: now.turn }));
    }
    for (const { kind } of said) seen.add(kind);
    seed = (seed * 48271) % 2147483647;
    now = moves.length > 0 && ply % 50 < 49 ? play(now, moves[seed % moves.length]) : start;
  }
  expect([...seen].sort()).toEqual(["blocked", "captured", "occupied"]);
});
