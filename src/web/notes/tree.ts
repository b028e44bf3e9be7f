// A game with its notes, as a tree of positions. A change makes a new tree, which shares the rest with the old one.
import type { GameDetail, Schemas } from "../api/types.js";

export interface Node extends Omit<Schemas["NoteNode"], "played" | "children"> {
  /** The first goes on with the line, and the others are its variations. No two have the same move. */
  children: Node[];
}

export type Move = NonNullable<Node["move"]>;
export type Notes = Omit<Node, "move" | "fen" | "children">;

/** The moves that lead to a node, in UCI. */
export type Path = string[];

/** A node, and how it is reached. */
export interface Place {
  node: Node;
  before?: Place;
  ply: number;
}

/** Any place but the first. */
export interface Step extends Place {
  move: Move;
  before: Place;
}

export function makeNode(move: Move | null, fen: string): Node {
  return { move, fen, comment: "", preface: "", nags: [], arrows: [], marks: [], children: [] };
}

/** From the API's list, in which every node stands before its children. */
export function readTree(list: Schemas["NoteNode"][]): Node {
  const nodes: Node[] = [];
  for (const [index, { played, children, ...node }] of [...list.entries()].reverse()) {
    nodes[index] = { ...node, children: children.map((child) => nodes[child] as Node) };
  }
  return nodes[0] as Node;
}

export function findChild({ children }: Node, uci: string | undefined): Node | undefined {
  return children.find(({ move }) => move?.uci === uci);
}

export function stepTo(before: Place, node: Node): Step {
  return { node, move: node.move as Move, before, ply: before.ply + 1 };
}

/** The line through a path, as far as the tree has it, and on to the end of that line. */
export function walk(start: Place, path: Path = []): Step[] {
  const steps: Step[] = [];
  for (let place = start, isOnPath = true; ; ) {
    const named: Node | undefined = isOnPath ? findChild(place.node, path[steps.length]) : undefined;
    const next = named ?? place.node.children[0];
    if (!next) return steps;
    isOnPath = named !== undefined;
    const step = stepTo(place, next);
    steps.push(step);
    place = step;
  }
}

export function pathTo(place: Place): Path {
  const path: Path = [];
  for (let at = place; at.before; at = at.before) path.push((at.node.move as Move).uci);
  return path.reverse();
}

/** An annotator's pass. Among the tempi, the same sign is a real move: the waiver. */
export function isNullMove({ san, tempo }: Move): boolean {
  return san === "--" && !tempo;
}

/** Changes the node at a place. If the tree has lost the line to it meanwhile, that line is put back. */
export function changeAt(root: Node, place: Place, change: (node: Node) => Node): Node {
  const wanted: Node[] = [];
  for (let at = place; at.before; at = at.before) wanted.push(at.node);
  const line = [root];
  for (const { move, fen } of wanted.reverse()) {
    line.push(findChild(line.at(-1) as Node, move?.uci) ?? makeNode(move, fen));
  }
  const changed = change(line.pop() as Node);
  return line.reduceRight((child, parent) => withChild(parent, child), changed);
}

function withChild(parent: Node, child: Node): Node {
  const old = findChild(parent, child.move?.uci);
  const children = old ? parent.children.map((each) => (each === old ? child : each)) : [...parent.children, child];
  return { ...parent, children };
}

function withFirstChild(parent: Node, child: Node): Node {
  return { ...parent, children: [child, ...parent.children.filter(({ move }) => move?.uci !== child.move?.uci)] };
}

export function deleteLine(root: Node, { before, move }: Step): Node {
  return changeAt(root, before, (node) => ({
    ...node,
    children: node.children.filter((child) => child.move?.uci !== move.uci),
  }));
}

/** Puts a variation before all that it is an alternative to. */
export function promote(root: Node, { before, node, move }: Step): Node {
  return changeAt(root, before, (parent) => withFirstChild(parent, findChild(parent, move.uci) ?? node));
}

/** With the game's moves as its main line. Where the notes expected another move, that becomes a variation. */
export function followGame(root: Node, moves: GameDetail["moves"]): Node {
  const line = [root];
  for (const { uci, san, color, tempo, fen } of moves) {
    line.push(findChild(line.at(-1) as Node, uci) ?? makeNode({ uci, san, color, tempo }, fen));
  }
  return line.reduceRight((child, parent) => withFirstChild(parent, child));
}
