import type { Node } from "./tree.js";

/** A tree as the server takes it. Move numbers are left for the server to add. */
export function writeMovetext(root: Node): string {
  return [writeComment(root), ...writeAfter(root)].filter(Boolean).join(" ");
}

function writeAfter(start: Node): string[] {
  const words: string[] = [];
  for (let [next, ...others] = start.children; next; [next, ...others] = next.children) {
    words.push(...writeMove(next));
    for (const other of others) words.push("(", ...writeMove(other), ...writeAfter(other), ")");
  }
  return words;
}

function writeMove(node: Node): string[] {
  return [inBraces(node.preface), node.move?.san ?? "", ...node.nags.map((nag) => `$${nag}`), writeComment(node)];
}

function writeComment({ comment, arrows, marks }: Node): string {
  const initial = (color: string): string => color.charAt(0).toUpperCase();
  const parts = [
    arrows.length > 0 && `[%cal ${arrows.map(({ color, from, to }) => initial(color) + from + to)}]`,
    marks.length > 0 && `[%csl ${marks.map(({ color, square }) => initial(color) + square)}]`,
    comment,
  ];
  return inBraces(parts.filter(Boolean).join(" "));
}

/** PGN has no escape for a brace. The server reads these full-width twins as braces. */
function inBraces(text: string): string {
  return text && `{${text.replaceAll("{", "｛").replaceAll("}", "｝")}}`;
}
