import { legalMoves, type Move, type Position } from "../../rules/index.js";
import { asState, type State } from "../../rules/search.js";
import { tunedEvaluator } from "../evaluation/boards.js";
import { INFINITE, isMate, MATE, MAX_DEPTH } from "./score.js";
import { type Sight, Tree } from "./tree.js";

/** A search ends at whichever of these it reaches first. */
export interface Limits {
  ms?: number;
  /** Positions visited. Unlike time, it gives the same answer on every machine. */
  nodes?: number;
  /** In plies. */
  depth?: number;
}

export interface SearchOptions extends Limits, Partial<Sight> {
  /** How many of the best moves get an exact score. */
  lines?: number;
  /** The legal moves to choose among, if not all. */
  among?: readonly Move[];
  /** Whether to build on the last search, at the price of an answer that depends on it. */
  remembers?: boolean;
  /** How long to go on at most between two reports. */
  sliceMs?: number;
}

export interface ScoredLine {
  /** For the side to move. */
  score: number;
  moves: Move[];
}

export interface Report {
  /** The last depth that was finished. */
  depth: number;
  nodes: number;
  /** Best first. Empty only when there is no move. */
  lines: ScoredLine[];
}

interface RootMove extends ScoredLine {
  move: Move;
  next: State;
}

/** The first ply is searched whatever the limits, unless it takes more than this: only a freak position's does. */
const FIRST_PLY_NODES = 20_000;

function byScore(one: ScoredLine, other: ScoredLine): number {
  return other.score - one.score;
}

/** Iterative deepening over the moves at the root. A search ends the one before it. */
export class Searcher {
  private readonly tree: Tree;
  private searches = 0;

  constructor(
    readonly now: () => number,
    megabytes: number,
  ) {
    this.tree = new Tree(megabytes);
  }

  /** Searches the last of a game's positions. */
  search(positions: readonly Position[], options: SearchOptions): Report {
    return [...this.deepen(positions, options)].at(-1) as Report;
  }

  /** The same, with a report after each depth, after each slice of time, and at the end. */
  *deepen(positions: readonly Position[], options: SearchOptions): Generator<Report, void> {
    const { tree, now } = this;
    const search = ++this.searches;
    const { lines = 1, nodes = Infinity, sliceMs = Infinity, noise = 0, seed = 0, isCareless = false } = options;
    const deadline = now() + (options.ms ?? Infinity);
    const root = asState(positions.at(-1) as Position);
    const evaluation = options.evaluation ?? tunedEvaluator(root.variant);
    tree.start(positions.map(asState), { evaluation, noise, seed, isCareless }, options.remembers ?? false);
    const moves = (options.among ?? legalMoves(root)).map((move): RootMove => {
      const next = root.rules.play(root, move);
      return { move, next, score: tree.glance(root, move, next), moves: [move] };
    });
    moves.sort(byScore);

    let finished = 0;
    let pause = now() + sliceMs;
    const isSpent = (): boolean =>
      (finished > 0 || tree.nodes > FIRST_PLY_NODES) && (tree.nodes >= nodes || now() >= deadline);
    const report = (): Report => ({
      depth: finished,
      nodes: tree.nodes,
      lines: moves
        .slice(0, lines)
        .map(({ score, moves }) => ({ score, moves }))
        .sort(byScore),
    });
    tree.mustStop = () => isSpent() || now() >= pause;

    const lastDepth = moves.length === 0 ? 0 : Math.min(options.depth ?? MAX_DEPTH, MAX_DEPTH);
    while (finished < lastDepth && !isSpent()) {
      for (let index = 0; index < moves.length; index++) {
        this.rankMove(root, moves, index, finished + 1, lines);
        if (!tree.isInterrupted) continue;
        if (isSpent()) break;
        // The table holds what was finished of this move, so starting it again loses little.
        yield report();
        if (search !== this.searches) return;
        pause = now() + sliceMs;
        tree.isInterrupted = false;
        index--;
      }
      if (tree.isInterrupted) break;
      finished++;
      // Reductions can hide a quicker mate, so the search goes well past one before it trusts it.
      if (moves.slice(0, lines).every(({ score }) => isMate(score) && finished >= 2 * (MATE - Math.abs(score)) + 4))
        break;
      yield report();
      if (search !== this.searches) return;
      pause = now() + sliceMs;
    }
    yield report();
  }

  /** Searches the move at `index`, and moves it up if it belongs among the best `lines` of those before it. */
  private rankMove(root: State, moves: RootMove[], index: number, depth: number, lines: number): void {
    const { tree } = this;
    const entry = moves[index] as RootMove;
    const { move, next } = entry;
    const floor = index < lines ? -INFINITE : (moves[lines - 1] as RootMove).score;
    if (index >= lines) {
      const isLate = depth >= 4 && index >= lines + 3;
      if (isLate && tree.searchMove(root, move, next, depth - 1, floor, floor + 1) <= floor) return;
      if (tree.searchMove(root, move, next, depth, floor, floor + 1) <= floor) return;
    }
    // An aspiration window: narrow round the expected score, and wider each time that the score falls outside it.
    let score = index < lines ? entry.score : floor;
    let alpha = score;
    let beta = score;
    for (let margin = depth < 4 ? 2 * INFINITE : 20; score <= alpha || score >= beta; margin *= 2) {
      if (score <= alpha) alpha = Math.max(score - margin, floor);
      if (score >= beta) beta = Math.min(score + margin, INFINITE);
      score = tree.searchMove(root, move, next, depth, alpha, beta);
      if (tree.isInterrupted || score <= floor) return;
    }
    entry.score = score;
    entry.moves = [move, ...tree.continuation()];
    const place = moves.findIndex((other, at) => at === index || other.score < score);
    moves.splice(place, 0, ...moves.splice(index, 1));
  }
}
