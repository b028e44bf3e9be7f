// Direct mates. Unlike the search, this prunes nothing by guesswork: what it says is proved.

import { legalMoves, type Move, type Position, play } from "../rules/index.js";
import {
  asState,
  checkCandidates,
  hashAfter,
  hashPosition,
  isCapture,
  isChecked,
  NO_KIND,
  playIfLegal,
  type Side,
  type State,
} from "../rules/search.js";
import { type NamedMove, nameMove } from "./analysis.js";

export const MAX_MATE_IN = 12;

export interface Key extends NamedMove {
  /** The fewest moves in which it mates, itself included. */
  mateIn: number;
}

export interface Solution {
  /** Quickest first. */
  keys: Key[];
  /** False if the limit came first. The keys are then right, but there may be more. */
  complete: boolean;
}

const CACHE_SIZE = 1 << 18;
const NODES_PER_POLL = 512;

/** Proves and refutes mates by one side. As in any problem, repetition and the fifty moves play no part. */
export class Prover {
  /** Once set, every answer is void. */
  isInterrupted = false;
  private nodes = 0;
  private readonly hashes = new Float64Array(CACHE_SIZE);
  /** For each hash: the moves in which it is proved to mate, or less than 0 by those in which it is proved not to. */
  private readonly verdicts = new Int8Array(CACHE_SIZE);
  /** By the moves left: the attack and the defence that last worked, which are tried first. */
  private readonly attacks = new Int32Array(MAX_MATE_IN + 1);
  private readonly defences = new Int32Array(MAX_MATE_IN + 1);

  constructor(
    private readonly attacker: Side,
    private readonly mustStop: (nodes: number) => boolean = () => false,
  ) {}

  /** Whether the attacker mates from here, whoever is to move, with `moves` more moves at most. */
  mates(position: Position, moves: number): boolean {
    const state = asState(position);
    return this.prove(state, hashPosition(state), moves) && !this.isInterrupted;
  }

  private prove(state: State, hash: number, moves: number): boolean {
    if (++this.nodes % NODES_PER_POLL === 0 && this.mustStop(this.nodes)) this.isInterrupted = true;
    if (this.isInterrupted) return false;
    if (state.side !== this.attacker) return this.hasNoDefence(state, hash, moves);
    if (moves === 0) return false;
    const slot = hash & (CACHE_SIZE - 1);
    if (this.hashes[slot] === hash) {
      const verdict = this.verdicts[slot] as number;
      if (verdict > 0 ? moves >= verdict : moves <= -verdict) return verdict > 0;
    }
    const mates = this.hasAttack(state, hash, moves);
    this.hashes[slot] = hash;
    this.verdicts[slot] = mates ? moves : -moves;
    return mates;
  }

  private hasAttack(state: State, hash: number, moves: number): boolean {
    // Checks go first, as they leave the fewest answers. With one move left nothing else can mate.
    const quiet: [Move, State][] = [];
    const works = (move: Move, next: State): boolean => {
      if (!this.prove(next, hashAfter(hash, state, move, next), moves - 1)) return false;
      this.attacks[moves] = move;
      return true;
    };
    const candidates = moves === 1 ? checkCandidates(state) : state.rules.candidates(state, NO_KIND);
    for (const move of withFirst(candidates, this.attacks[moves] as Move)) {
      const next = playIfLegal(state, move);
      if (next === null) continue;
      const isCheck = isChecked(next);
      if (isCheck && works(move, next)) return true;
      if (!isCheck && moves > 1) quiet.push([move, next]);
    }
    return quiet.some(([move, next]) => works(move, next));
  }

  private hasNoDefence(state: State, hash: number, moves: number): boolean {
    const candidates = state.rules.candidates(state, NO_KIND);
    if (moves === 0) return isChecked(state) && !candidates.some((move) => playIfLegal(state, move));
    if (moves > 1) candidates.sort((one, other) => Number(isCapture(other)) - Number(isCapture(one)));
    let canMove = false;
    for (const move of withFirst(candidates, this.defences[moves] as Move)) {
      const next = playIfLegal(state, move);
      if (next === null) continue;
      canMove = true;
      if (this.prove(next, hashAfter(hash, state, move, next), moves)) continue;
      this.defences[moves] = move;
      return false;
    }
    return canMove || isChecked(state);
  }
}

function withFirst(moves: Move[], first: Move): Move[] {
  const index = moves.indexOf(first);
  if (index > 0) moves.copyWithin(1, 0, index)[0] = first;
  return moves;
}

/** Every first move that mates in `mateIn` moves or fewer. A tempo counts as a move. */
export function findKeys(position: Position, mateIn: number, prover: Prover): Solution {
  const keys: Key[] = [];
  const open = new Set(legalMoves(position));
  for (let moves = 1; moves <= mateIn; moves++) {
    for (const move of open) {
      if (prover.mates(play(position, move), moves - 1)) {
        keys.push({ ...nameMove(position, move), mateIn: moves });
        open.delete(move);
      }
      if (prover.isInterrupted) return { keys, complete: false };
    }
  }
  return { keys, complete: true };
}
