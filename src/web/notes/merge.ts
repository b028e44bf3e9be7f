// Two tabs have changed the same notes. The merged tree has the changes of both, and no words are lost.
import { findChild, makeNode, type Node } from "./tree.js";

/** `base` is the tree that both began from. */
export function mergeTrees(base: Node, mine: Node, theirs: Node): Node {
  return {
    ...mine,
    comment: mergeText(base.comment, mine.comment, theirs.comment),
    preface: mergeText(base.preface, mine.preface, theirs.preface),
    nags: mergeList(base.nags, mine.nags, theirs.nags),
    arrows: mergeList(base.arrows, mine.arrows, theirs.arrows),
    marks: mergeList(base.marks, mine.marks, theirs.marks),
    children: mergeChildren(base, mine, theirs),
  };
}

function mergeText(base: string, mine: string, theirs: string): string {
  if (mine === base) return theirs;
  return theirs === base || mine.includes(theirs) ? mine : `${theirs} ${mine}`.trim();
}

function mergeList<Item>(base: Item[], mine: Item[], theirs: Item[]): Item[] {
  const has = (list: Item[], item: Item): boolean => list.some((each) => isSame(each, item));
  const kept = theirs.filter((item) => has(mine, item) || !has(base, item));
  return [...kept, ...mine.filter((item) => !has(base, item) && !has(theirs, item))];
}

/** A line that one tab has deleted stays if the other has worked on it. */
function mergeChildren(base: Node, mine: Node, theirs: Node): Node[] {
  const hasPromoted = mine.children[0]?.move?.uci !== base.children[0]?.move?.uci;
  const ordered = hasPromoted ? [mine, theirs] : [theirs, mine];
  const ucis = new Set(ordered.flatMap(({ children }) => children.map(({ move }) => move?.uci)));
  return [...ucis].flatMap((uci) => {
    const [old, own, other] = [base, mine, theirs].map((node) => findChild(node, uci));
    if (own && other) return mergeTrees(old ?? makeNode(own.move, own.fen), own, other);
    const left = (own ?? other) as Node;
    return old && isSame(describe(old), describe(left)) ? [] : left;
  });
}

/** All that a line says, whatever the order of its fields. */
function describe({ move, comment, preface, nags, arrows, marks, children }: Node): unknown[] {
  return [move?.uci, comment, preface, nags, arrows, marks, children.map(describe)];
}

function isSame(first: unknown, second: unknown): boolean {
  return JSON.stringify(first) === JSON.stringify(second);
}
