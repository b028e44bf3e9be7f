import { expect, test } from "vitest";
import { growTree, viewTree } from "../../src/archive/notes/tree.js";
import { readMovetext } from "../../src/archive/pgn/read.js";
import { parseFen, variants } from "../../src/rules/index.js";
import { listBranch } from "../../src/web/analysis/branch.js";
import { mergeTrees } from "../../src/web/notes/merge.js";
import { writeMovetext } from "../../src/web/notes/movetext.js";
import { readTree } from "../../src/web/notes/tree.js";
import { numberLine, writeMove } from "../../src/web/words/moves.js";

const initialFen = variants.standard.startFen;

function finish(steps) {
  for (;;) {
    const { done, value } = steps.next();
    if (done) return value;
  }
}

/** As the server would send it. */
function treeOf(text: string) {
  const read = finish(readMovetext(text, parseFen(variants.standard, initialFen).value, "en"));
  return readTree(finish(viewTree(finish(growTree({ variant: "standard", initialFen }, [], read.value)))));
}

test("what the client writes, the server reads as the same tree", () => {
  const tree = treeOf("{[%csl Ya1] Start} e4 $1 $14 {[%cal Ge2e4,Bd2d4] ｛x｝} ({Or} d4 d5 (-- c4)) (c4) e5");
  expect(tree.children).toHaveLength(3);
  expect(treeOf(writeMovetext(tree))).toEqual(tree);
});

test.each([
  ["lines that both add", "e4", "e4 e5", "e4 (d4)", "e4 (d4) e5"],
  ["a comment that one changes", "e4 {a}", "e4 {a} e5", "e4 {b}", "e4 {b} e5"],
  ["a comment that both change", "e4 {a}", "e4 {mine}", "e4 {theirs}", "e4 {theirs mine}"],
  ["a save whose answer was lost", "e4", "e4 {a b} e5", "e4 {a} e5", "e4 {a b} e5"],
  ["a line that one deletes", "e4 (d4 d5)", "e4", "e4 (d4 d5) e5", "e4 e5"],
  ["a line that one deletes and one extends", "e4 (d4)", "e4 (d4 d5)", "e4", "e4 (d4 d5)"],
  ["a promotion", "e4 (d4)", "d4 (e4)", "e4 (d4) (c4)", "d4 (e4) (c4)"],
  ["the other's promotion", "e4 (d4)", "e4 (d4) (c4)", "d4 (e4)", "d4 (e4) (c4)"],
  ["signs and marks", "e4 $1 {[%csl Ra1]}", "e4 $14 {[%csl Ra1]}", "e4 $1 {[%csl Gb2]}", "e4 $14 {[%csl Gb2]}"],
])("two tabs' notes are merged: %s", (_, base, mine, theirs, merged) => {
  expect(mergeTrees(treeOf(base), treeOf(mine), treeOf(theirs))).toEqual(treeOf(merged));
});

test.each([
  ["e4 (d4 d5 (Nf6)) c5 Nf3 (c3 d5) d6 d4", ["e4 c5 Nf3 d6", "e4 c5 c3 d5", "d4 d5"]],
  ["e4 c5 Nf3 (c3)", ["e4 c5"]],
  ["e4 c5 -- d6 (e6)", ["e4 c5"]],
  ["e4", []],
])("Black's conditional lines from %s", (text, expected) => {
  const lines = listBranch([], { node: treeOf(text), ply: 0 }, "black");
  expect(lines.map((line) => line.map(({ move }) => move.san).join(" "))).toEqual(expected);
});

test.each([
  ["b - - 0 1 Tt2", "e5 d5 e4 any", "black tempo e5, black tempo d5, white 1. e4, black 1… any"],
  ["w - - 0 1 Tt3", "e4 -- d4 d5 c4", "white tempo e4, white tempo --, white 1. d4, black 1… d5, white 2. c4"],
])("a conditional line from %s is numbered", (state, line, expected) => {
  const moves = numberLine(`kqbbrnrn/pppppppp/8/8/8/8/PPPPPPPP/BRNKRNQB ${state}`, line.split(" "));
  expect(moves.map((move) => `${move.color} ${writeMove(move).replace("\u00a0", " ")}`).join(", ")).toBe(expected);
});
