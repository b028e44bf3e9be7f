// A game's annotations as a tree of positions. The game's own moves are always its main line.
import { type Game, storedMove, storedPosition } from "../../play/index.js";
import { makeFen, type Position } from "../../rules/index.js";
import type { PgnGame, PgnMove, ReadGame, ReadMove } from "../pgn/game.js";
import { playMove } from "../pgn/variations.js";
import { retell } from "../pgn/write.js";
import type { NoteNode } from "./schemas.js";

export interface Node {
  /** Null at the root. */
  move: Pick<ReadMove, "uci" | "san" | "color" | "tempo"> | null;
  position: Position;
  /** Whether the game went through it. */
  played: boolean;
  comment: string | null;
  preface: string | null;
  nags: number[];
  /** The first goes on with the line, and the others are its variations. No two have the same move. */
  children: Node[];
}

type Movetext = Pick<PgnGame, "comment" | "moves">;

/** One tree of what is written and what was played. Where the two part, what is written becomes a variation. */
export function* growTree(
  game: Game,
  played: readonly { uci: string }[],
  written: Pick<ReadGame, "comment" | "moves">,
): Generator<null, Node> {
  const root = makeNode(null, storedPosition(game.variant, game.initialFen));
  root.comment = written.comment;
  root.played = true;
  addLine(root, written.moves);
  let node = root;
  for (const { uci } of played) {
    const known = node.children.find(({ move }) => move?.uci === uci);
    const next = known ?? nodeAfter(playMove(node.position, storedMove(node.position, uci), null));
    node.children = [next, ...node.children.filter((child) => child !== next)];
    next.played = true;
    node = next;
    if (!known) yield null;
  }
  return root;
}

function makeNode(move: Node["move"], position: Position): Node {
  return { move, position, played: false, comment: null, preface: null, nags: [], children: [] };
}

function nodeAfter({ uci, san, color, tempo, position }: ReadMove): Node {
  return makeNode({ uci, san, color, tempo }, position);
}

function addLine(start: Node, line: readonly ReadMove[]): void {
  let parent = start;
  for (const move of line) {
    const known = parent.children.find((child) => child.move?.uci === move.uci);
    const node = known ?? nodeAfter(move);
    if (!known) parent.children.push(node);
    node.comment = joinTexts(node.comment, move.comment);
    node.preface = joinTexts(node.preface, move.preface);
    node.nags = [...new Set([...node.nags, ...(move.nags ?? [])])];
    parent = node;
  }
  // After the whole line, so that a variation which repeats its first move does not take its place.
  parent = start;
  for (const { uci, variations = [] } of line) {
    for (const variation of variations) addLine(parent, variation);
    parent = parent.children.find((child) => child.move?.uci === uci) as Node;
  }
}

function joinTexts(first: string | null | undefined, second: string | null | undefined): string | null {
  return [...new Set([first, second])].filter(Boolean).join(" ") || null;
}

/** The tree as PGN has it. Its main line goes on past the game's last move, if the tree does. */
export function toMovetext(root: Node): Movetext {
  const [first] = root.children;
  // Only a variation can begin with a comment. Elsewhere it is the end of the one before.
  return { comment: joinTexts(root.comment, first?.preface), moves: first ? toLine(first, root) : [] };
}

/** With a `parent`, the first move has its siblings as variations. Without one, it is a variation itself. */
function toLine(first: Node, parent?: Node): PgnMove[] {
  const line: PgnMove[] = [];
  let before = parent;
  for (let node: Node | undefined = first; node; before = node, node = node.children[0]) {
    line.push({
      ...(node.move as PgnMove),
      preface: before ? undefined : (node.preface ?? undefined),
      nags: node.nags,
      comment: joinTexts(node.comment, node.children[0]?.preface),
      variations: before?.children.slice(1).map((sibling) => toLine(sibling)),
    });
  }
  return line;
}

/** As `toMovetext`, but the main line is the game and no more, so that no reader takes analysis for play. */
export function toGameMovetext(root: Node, { ply, initialFen }: Game): Movetext {
  const { comment, moves } = toMovetext(root);
  const [played, further] = [moves.slice(0, ply), moves.slice(ply)];
  const last = played.at(-1);
  if (further.length === 0) return { comment, moves };
  if (!last) return { comment: joinTexts(comment, retell(further, initialFen)), moves: [] };
  const { san, color, tempo } = last;
  last.variations = [[{ san, color, tempo }, ...further], ...(last.variations ?? [])];
  return { comment, moves: played };
}

/** Every node before its children, with the number of variations that it stands in. */
export function listNodes(root: Node): { node: Node; depth: number }[] {
  const listed: { node: Node; depth: number }[] = [];
  const waiting = [{ node: root, depth: 0 }];
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    const { node, depth } = next;
    listed.push(next);
    waiting.push(...node.children.map((child, index) => ({ node: child, depth: depth + Math.sign(index) })).reverse());
  }
  return listed;
}

export function* viewTree(root: Node): Generator<null, NoteNode[]> {
  const places = new Map(listNodes(root).map(({ node }, place) => [node, place]));
  const views: NoteNode[] = [];
  for (const { move, position, played, comment, preface, nags, children } of places.keys()) {
    views.push({
      move,
      fen: makeFen(position),
      played,
      ...readDrawings(comment ?? ""),
      preface: preface ?? "",
      nags,
      children: children.map((child) => places.get(child) as number),
    });
    yield null;
  }
  return views;
}

const COLORS = { G: "green", R: "red", Y: "yellow", B: "blue" } as const;
const DRAWING = /\[%c(?:al|sl) ([^[\]]{1,2000})\] ?/g;
const SHAPE = /^([GRYB])([a-h][1-8])([a-h][1-8])?$/;

/** Takes `[%cal Ge2e4]` and `[%csl Rd5]` out of a comment. One that cannot be read stays there as text. */
function readDrawings(written: string): Pick<NoteNode, "comment" | "arrows" | "marks"> {
  const arrows = new Map<string, NoteNode["arrows"][number]>();
  const marks = new Map<string, NoteNode["marks"][number]>();
  const comment = written.replace(DRAWING, (whole, list: string) => {
    const shapes = list.split(",").map((shape) => SHAPE.exec(shape.trim()));
    if (shapes.includes(null)) return whole;
    for (const [, letter, from = "", to = from] of shapes as RegExpExecArray[]) {
      const color = COLORS[letter as keyof typeof COLORS];
      if (from === to) marks.set(from, { color, square: from });
      else arrows.set(from + to, { color, from, to });
    }
    return "";
  });
  return { comment: comment.trim(), arrows: [...arrows.values()], marks: [...marks.values()] };
}
