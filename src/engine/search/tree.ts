import type { Move } from "../../rules/index.js";
import {
  at,
  hashAfter,
  hashPosition,
  isCapture,
  isChecked,
  isPromotion,
  isTactical,
  KING,
  movedKind,
  NO_KIND,
  PAWN,
  pieceKind,
  playIfLegal,
  playNullMove,
  type State,
} from "../../rules/search.js";
import { materialGain, winsAtLeast } from "./exchange.js";
import { Ordering } from "./ordering.js";
import { INFINITE, isMate, MATE, MAX_DEPTH, MAX_EVALUATION, MAX_PLY, shiftMate } from "./score.js";
import { EXACT, LOWER, MISS, Table, UPPER } from "./table.js";

export interface Evaluation {
  evaluate(state: State): number;
}

/** How a search sees positions. */
export interface Sight {
  evaluation: Evaluation;
  /** Each position is misjudged by up to this many hundredths of a pawn, in a way that `seed` fixes. */
  noise: number;
  seed: number;
  /** Whether it stops at its last move, without asking what can then be taken. */
  isCareless: boolean;
}

/** Further back than this no position can recur: the game would have been drawn by the rule of 75 moves. */
const MAX_PAST = 150;
/** Past this score it is a mate that is sought, and the evaluation is no guide to where one is. */
const DECIDED = 900;
const CACHE_SIZE = 1 << 15;
/** About a millisecond's work. */
const NODES_PER_POLL = 128;

/** Late move reductions, by depth and by how many moves came before. */
const REDUCTIONS = new Uint8Array(64 * 64).map(
  (_, index) => 0.8 + (Math.log(index >> 6 || 1) * Math.log(index & 63 || 1)) / 2.3,
);

/** With only pawns, a side may well be in zugzwang, and passing proves nothing. */
function hasPieces({ board, side }: State): boolean {
  for (let square = 0; square < 64; square++) {
    const cell = at(board, square);
    if (cell & side && pieceKind(cell) !== PAWN && pieceKind(cell) !== KING) return true;
  }
  return false;
}

/** Principal variation search below the root, with all that it remembers. */
export class Tree {
  nodes = 0;
  /** Once set, every score on the way back to the root is void. */
  isInterrupted = false;
  /** Asked now and then whether to stop. */
  mustStop: () => boolean = () => false;

  private readonly table: Table;
  private readonly ordering = new Ordering();
  /** By ply plus `MAX_PAST`, so that the game's earlier positions come before the root's. */
  private readonly hashes = new Float64Array(MAX_PAST + MAX_PLY + 1);
  /** By ply: how many plies back a position might recur from. */
  private readonly spans = new Int32Array(MAX_PLY + 1);
  private readonly standings = new Int32Array(MAX_PLY + 1);
  /** The best line from each ply, ended by 0. */
  private readonly lines = new Int32Array((MAX_PLY + 1) * (MAX_PLY + 1));
  /** Pairs of a hash and its evaluation. */
  private readonly cache = new Float64Array(CACHE_SIZE * 2);
  private rules: State["rules"] | null = null;
  private sight: Sight = { evaluation: { evaluate: () => 0 }, noise: 0, seed: 0, isCareless: false };

  constructor(megabytes: number) {
    this.table = new Table(megabytes);
  }

  /** Makes the last of a game's positions the root. */
  start(positions: readonly State[], sight: Sight, remembers: boolean): void {
    const root = positions.at(-1) as State;
    const isSameGame = root.rules === this.rules && sight.evaluation === this.sight.evaluation;
    if (!isSameGame) this.cache.fill(0);
    if (!(isSameGame && remembers)) this.ordering.clear();
    this.table.startSearch(isSameGame && remembers);
    this.rules = root.rules;
    this.sight = sight;
    this.nodes = 0;
    this.isInterrupted = false;
    const span = Math.min(positions.length - 1, MAX_PAST, root.rules.hasOrthodoxPawns ? root.halfmoves : MAX_PAST);
    for (let back = 0; back <= span; back++)
      this.hashes[MAX_PAST - back] = hashPosition(positions.at(-1 - back) as State);
    this.spans[0] = span;
    this.standings[0] = this.evaluate(root, 0);
  }

  /** The evaluation just after a move at the root, for its mover. */
  glance(root: State, move: Move, next: State): number {
    this.enter(root, move, next, 0);
    return next.side === root.side ? this.evaluate(next, 1) : 0 - this.evaluate(next, 1);
  }

  /** The score of a move at the root, for its mover. It is exact only between alpha and beta. */
  searchMove(root: State, move: Move, next: State, depth: number, alpha: number, beta: number): number {
    this.enter(root, move, next, 0);
    return this.descend(root, next, depth - 1, alpha, beta, 1);
  }

  /** The best play after the move that was last given an exact score. */
  continuation(): Move[] {
    const line = this.lines.subarray(MAX_PLY + 1);
    return [...line.subarray(0, line.indexOf(0))] as Move[];
  }

  private enter(state: State, move: Move | null, next: State, ply: number): void {
    this.hashes[MAX_PAST + ply + 1] = hashAfter(this.hashes[MAX_PAST + ply] as number, state, move, next);
    // The transmitter can carry a sword back, so in Chakra its step does not part two positions for good.
    const isFinal = move === null || isCapture(move) || (movedKind(move) === PAWN && state.rules.hasOrthodoxPawns);
    this.spans[ply + 1] = isFinal ? 0 : (this.spans[ply] as number) + 1;
    this.ordering.enter(ply, move ?? 0);
  }

  /** Searches `next`, and scores it for the side to move in `state`. After a tempo that may be the same side. */
  private descend(state: State, next: State, depth: number, alpha: number, beta: number, ply: number): number {
    if (next.side === state.side) return this.search(next, depth, alpha, beta, ply);
    return 0 - this.search(next, depth, 0 - beta, 0 - alpha, ply);
  }

  private search(state: State, plannedDepth: number, floor: number, beta: number, ply: number): number {
    this.lines[ply * (MAX_PLY + 1)] = 0;
    const inCheck = isChecked(state);
    if (this.isDrawn(state, inCheck, ply)) return 0;
    let depth = Math.min(inCheck ? Math.max(plannedDepth, 0) + 1 : plannedDepth, MAX_DEPTH - 1);
    if (depth <= 0 || ply >= MAX_PLY - 1) return this.quiesce(state, inCheck, floor, beta, ply);
    if (this.visit()) return 0;
    // No mate from here can be quicker than one that is already in hand.
    if (floor >= MATE - ply - 1) return floor;
    if (beta <= ply - MATE) return beta;

    const { table, ordering } = this;
    const isPrincipal = beta - floor > 1;
    const hash = this.hashes[MAX_PAST + ply] as number;
    const entry = table.find(hash);
    const hashMove = entry === MISS ? 0 : table.move(entry);
    const standing = inCheck ? -INFINITE : this.evaluate(state, ply);
    let estimate = standing;
    if (entry !== MISS) {
      const score = shiftMate(table.score(entry), -ply);
      const decides = table.bound(entry) & (score >= beta ? LOWER : UPPER);
      if (decides && !isPrincipal && table.depth(entry) >= depth && state.halfmoves < 90) return score;
      if (table.bound(entry) & (score > standing ? LOWER : UPPER) && !isMate(score)) estimate = score;
    }
    this.standings[ply] = standing;
    const isImproving = !inCheck && (ply < 2 || standing > (this.standings[ply - 2] as number));

    if (!isPrincipal && !inCheck && Math.abs(beta) < DECIDED) {
      if (depth <= 7 && estimate - 75 * depth + (isImproving ? 50 : 0) >= beta) return (estimate + beta) >> 1;
      if (depth >= 3 && estimate >= beta && this.survivesPassing(state, depth, estimate, beta, ply)) return beta;
    }
    // With no move to try first, a shallower search finds one for the next iteration.
    if (hashMove === 0 && depth >= 4) depth--;

    const moves = state.rules.candidates(state, NO_KIND);
    ordering.rank(state, moves, ply, hashMove);
    const lateMove = isImproving || isPrincipal ? 5 + depth * depth : 3 + ((depth * depth) >> 1);
    let alpha = floor;
    let best = -INFINITE;
    let bestMove = 0;
    let tried = 0;
    for (let index = 0, count = moves.length; index < count; index++) {
      const move = ordering.pick(moves, ply, index, count);
      const isQuiet = !isTactical(move);
      const mayPrune = !inCheck && best >= -MAX_EVALUATION && depth <= 7;
      if (mayPrune && isQuiet && tried >= lateMove && !isPrincipal) {
        count = ordering.dropQuietMoves(moves, ply, index--);
        continue;
      }
      if (mayPrune && ordering.isBadCapture(ply, index) && !winsAtLeast(state, move, -100 * depth)) continue;
      const next = playIfLegal(state, move);
      if (next === null) continue;
      tried++;
      const isTame = isQuiet && tried > 1 && !isChecked(next);
      if (mayPrune && isTame) {
        if (tried > lateMove || standing + 70 + 80 * depth <= alpha) continue;
        if (!winsAtLeast(state, move, -50 * depth)) continue;
      }

      this.enter(state, move, next, ply);
      let score = INFINITE;
      if (tried > 1) {
        let reduction = 0;
        if (isTame && depth >= 3) {
          reduction =
            (REDUCTIONS[depth * 64 + Math.min(tried, 63)] as number) -
            ((ordering.quietHistory(state, move, ply) / 3500) | 0);
          reduction = Math.max(0, Math.min(reduction + (isImproving ? 0 : 1) - (isPrincipal ? 1 : 0), depth - 2));
        }
        score = this.descend(state, next, depth - 1 - reduction, alpha, alpha + 1, ply + 1);
        if (score > alpha && reduction > 0) score = this.descend(state, next, depth - 1, alpha, alpha + 1, ply + 1);
      }
      if (tried === 1 || (isPrincipal && score > alpha))
        score = this.descend(state, next, depth - 1, alpha, beta, ply + 1);
      if (this.isInterrupted) return 0;

      best = Math.max(best, score);
      if (score <= alpha) continue;
      alpha = score;
      bestMove = move;
      if (isPrincipal) this.extendLine(ply, move);
      if (score >= beta) {
        if (isQuiet) ordering.reward(state, moves, ply, index, depth);
        break;
      }
    }
    if (tried === 0) return inCheck ? ply - MATE : 0;
    table.store(hash, bestMove, shiftMate(best, ply), depth, best >= beta ? LOWER : bestMove === 0 ? UPPER : EXACT);
    return best;
  }

  /** Null move pruning: whether the side to move stays above beta even if it lets the other move twice. */
  private survivesPassing(state: State, depth: number, estimate: number, beta: number, ply: number): boolean {
    if (state.extra !== 0 || (this.standings[ply] as number) < beta - 30 || !hasPieces(state)) return false;
    const next = playNullMove(state);
    const reduction = 3 + ((depth / 3) | 0) + Math.min(((estimate - beta) / 200) | 0, 2);
    this.enter(state, null, next, ply);
    return this.descend(state, next, depth - 1 - reduction, beta - 1, beta, ply + 1) >= beta;
  }

  /** Plays out the captures, and the answers to check, so that only quiet positions are evaluated. */
  private quiesce(state: State, inCheck: boolean, floor: number, beta: number, ply: number): number {
    if (this.visit()) return 0;
    if (ply >= MAX_PLY - 1 || (this.sight.isCareless && !inCheck)) return this.evaluate(state, ply);
    const { table, ordering } = this;
    const hash = this.hashes[MAX_PAST + ply] as number;
    const entry = table.find(hash);
    if (entry !== MISS && beta - floor === 1) {
      const score = shiftMate(table.score(entry), -ply);
      if (table.bound(entry) & (score >= beta ? LOWER : UPPER)) return score;
    }
    const standing = inCheck ? ply - MATE : this.evaluate(state, ply);
    if (standing >= beta) return standing;

    const moves = inCheck ? state.rules.candidates(state, NO_KIND) : state.rules.captures(state);
    ordering.rank(state, moves, ply, 0);
    let best = standing;
    let bestMove = 0;
    for (let index = 0; index < moves.length && best < beta; index++) {
      const move = ordering.pick(moves, ply, index, moves.length);
      const alpha = Math.max(floor, best);
      if (best >= -MAX_EVALUATION && (!isTactical(move) || ordering.isBadCapture(ply, index))) break;
      if (!inCheck && !isPromotion(move) && standing + materialGain(state, move) + 200 <= alpha) continue;
      const next = playIfLegal(state, move);
      if (next === null) continue;
      this.enter(state, move, next, ply);
      const score =
        next.side === state.side
          ? this.quiesce(next, false, alpha, beta, ply + 1)
          : 0 - this.quiesce(next, isChecked(next), 0 - beta, 0 - alpha, ply + 1);
      if (this.isInterrupted) return 0;
      if (score > best) best = score;
      if (score > alpha) bestMove = move;
    }
    table.store(hash, bestMove, shiftMate(best, ply), 0, best >= beta ? LOWER : UPPER);
    return best;
  }

  /** Counts a node, and says whether the search must stop. */
  private visit(): boolean {
    if (++this.nodes % NODES_PER_POLL === 0 && this.mustStop()) this.isInterrupted = true;
    return this.isInterrupted;
  }

  /** Whether a draw could be claimed. A position that recurs within the search counts at once, as it could again. */
  private isDrawn(state: State, inCheck: boolean, ply: number): boolean {
    if (state.halfmoves >= 100) {
      return !inCheck || state.rules.candidates(state, NO_KIND).some((move) => playIfLegal(state, move));
    }
    const here = MAX_PAST + ply;
    let hasStoodBefore = false;
    for (let back = 4; back <= (this.spans[ply] as number); back += 2) {
      if (this.hashes[here - back] !== this.hashes[here]) continue;
      if (back <= ply || hasStoodBefore) return true;
      hasStoodBefore = true;
    }
    return false;
  }

  private evaluate(state: State, ply: number): number {
    const { cache, sight } = this;
    const hash = this.hashes[MAX_PAST + ply] as number;
    const slot = (hash & (CACHE_SIZE - 1)) * 2;
    if (cache[slot] !== hash) {
      cache[slot] = hash;
      cache[slot + 1] = sight.evaluation.evaluate(state);
    }
    // A lead fades as the fifty moves run out, so that the leader makes progress.
    let score = (((cache[slot + 1] as number) * (256 - Math.min(state.halfmoves, 100))) / 256) | 0;
    if (sight.noise > 0) score += ((Math.imul(hash ^ sight.seed, 0x9e3779b1) >> 16) * sight.noise) >> 15;
    return Math.max(-MAX_EVALUATION, Math.min(score, MAX_EVALUATION));
  }

  private extendLine(ply: number, move: Move): void {
    const { lines } = this;
    let to = ply * (MAX_PLY + 1);
    let from = to + MAX_PLY + 1;
    lines[to++] = move;
    do lines[to++] = lines[from] as number;
    while (lines[from++] !== 0);
  }
}
