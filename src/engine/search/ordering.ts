import type { Move } from "../../rules/index.js";
import { isTactical, movedKind, restSquare, type State, WHITE } from "../../rules/search.js";
import { ROUGH_VALUES } from "../evaluation/pieces.js";
import { KINDS } from "../evaluation/terms.js";
import { materialGain, winsAtLeast } from "./exchange.js";
import { MAX_PLY } from "./score.js";

/** More than any position has, even one that a FEN fills with queens. */
const MAX_MOVES = 1024;
const ARRIVALS = KINDS * 64;
const MAX_HISTORY = 8192;

const HASH_MOVE = 1 << 30;
const GOOD_CAPTURE = 1 << 24;
const KILLER = 1 << 20;
const BAD_CAPTURE = -GOOD_CAPTURE;

function arrival(move: number): number {
  return movedKind(move as Move) * 64 + restSquare(move as Move);
}

function nudge(table: Int16Array, index: number, bonus: number): void {
  const old = table[index] as number;
  table[index] = old + bonus - (((old * Math.abs(bonus)) / MAX_HISTORY) | 0);
}

/** Guesses which moves are best, from what has refuted others: alpha-beta is only as fast as this guess is good. */
export class Ordering {
  private readonly ranks = new Int32Array(MAX_PLY * MAX_MOVES);
  private readonly killers = new Int32Array(MAX_PLY + 2);
  /** By side, from and to. */
  private readonly history = new Int16Array(2 * 4096);
  /** By side, the arrival of the move before, and this one's. */
  private readonly replies = new Int16Array(2 * ARRIVALS * ARRIVALS);
  /** By ply, the arrival of the move that led there. */
  private readonly path = new Int32Array(MAX_PLY + 2);

  clear(): void {
    for (const table of [this.killers, this.history, this.replies]) table.fill(0);
  }

  /** Notes the move being searched at this ply; 0 for a null move. */
  enter(ply: number, move: number): void {
    this.path[ply + 1] = arrival(move);
    this.killers[ply + 2] = 0;
  }

  rank(state: State, moves: readonly Move[], ply: number, hashMove: number): void {
    for (let index = 0; index < moves.length; index++) {
      const move = moves[index] as Move;
      let rank: number;
      if (move === hashMove) rank = HASH_MOVE;
      else if (isTactical(move)) {
        const attacker = Math.min(ROUGH_VALUES[movedKind(move)] as number, 1000);
        rank = (winsAtLeast(state, move, -30) ? GOOD_CAPTURE : BAD_CAPTURE) + 16 * materialGain(state, move) - attacker;
      } else rank = move === this.killers[ply] ? KILLER : this.quietHistory(state, move, ply);
      this.ranks[ply * MAX_MOVES + index] = rank;
    }
  }

  /** Brings the best move not yet tried to `index`. Most nodes end after a move or two, so sorting would be wasted. */
  pick(moves: Move[], ply: number, index: number, count: number): Move {
    const { ranks } = this;
    const base = ply * MAX_MOVES;
    let best = index;
    let bestRank = ranks[base + index] as number;
    for (let other = index + 1; other < count; other++) {
      const rank = ranks[base + other] as number;
      if (rank > bestRank) {
        best = other;
        bestRank = rank;
      }
    }
    const move = moves[best] as Move;
    moves[best] = moves[index] as Move;
    ranks[base + best] = ranks[base + index] as number;
    moves[index] = move;
    ranks[base + index] = bestRank;
    return move;
  }

  /** Removes the quiet moves from `index` on, and gives the number of moves that then count. */
  dropQuietMoves(moves: Move[], ply: number, index: number): number {
    const base = ply * MAX_MOVES;
    let count = index;
    for (let other = index; other < moves.length; other++) {
      if (!isTactical(moves[other] as Move)) continue;
      this.ranks[base + count] = this.ranks[base + other] as number;
      moves[count++] = moves[other] as Move;
    }
    return count;
  }

  /** Whether the move picked for this index is a capture that loses material. */
  isBadCapture(ply: number, index: number): boolean {
    return (this.ranks[ply * MAX_MOVES + index] as number) < BAD_CAPTURE / 2;
  }

  quietHistory(state: State, move: Move, ply: number): number {
    const side = state.side === WHITE ? 0 : 1;
    return (
      (this.history[side * 4096 + (move & 4095)] as number) + (this.replies[this.reply(side, ply, move)] as number)
    );
  }

  /** Rewards the quiet move at `index` for a cutoff, at the cost of the quiet moves picked before it. */
  reward(state: State, moves: readonly Move[], ply: number, index: number, depth: number): void {
    const side = state.side === WHITE ? 0 : 1;
    const size = Math.min(150 * depth - 50, 1200);
    this.killers[ply] = moves[index] as Move;
    for (let earlier = 0; earlier <= index; earlier++) {
      const move = moves[earlier] as Move;
      if (isTactical(move)) continue;
      const bonus = earlier === index ? size : -size;
      nudge(this.history, side * 4096 + (move & 4095), bonus);
      nudge(this.replies, this.reply(side, ply, move), bonus);
    }
  }

  private reply(side: number, ply: number, move: Move): number {
    return (side * ARRIVALS + (this.path[ply] as number)) * ARRIVALS + arrival(move);
  }
}
