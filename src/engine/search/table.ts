import type { Move } from "../../rules/index.js";

/** What a stored score says of the true one. `EXACT` is both bounds. */
export const LOWER = 1;
export const UPPER = 2;
export const EXACT = 3;

export const MISS = -1;
const ENTRY_BYTES = 16;
const MAX_AGE = 255;

/**
 * The transposition table. An entry is the hash in 8 bytes, the move and the bound in 4, the score in 2, the depth
 * and the age. Entries come in pairs, of which a new one takes the older or shallower.
 */
export class Table {
  private readonly hashes: Float64Array;
  private readonly words: Int32Array;
  private readonly mask: number;
  private age = 1;
  /** Older entries count as empty, so that clearing costs nothing. */
  private oldest = 1;

  constructor(megabytes: number) {
    const entries = 2 ** Math.floor(Math.log2((megabytes * 2 ** 20) / ENTRY_BYTES));
    this.hashes = new Float64Array(entries * 2);
    this.words = new Int32Array(this.hashes.buffer);
    this.mask = entries - 2;
  }

  startSearch(keepsEntries: boolean): void {
    if (this.age === MAX_AGE) {
      this.words.fill(0);
      this.age = 0;
      this.oldest = 1;
    }
    this.age++;
    if (!keepsEntries) this.oldest = this.age;
  }

  /** The entry for a position, or `MISS`. */
  find(hash: number): number {
    const first = hash & this.mask;
    if (this.holds(first, hash)) return first;
    return this.holds(first + 1, hash) ? first + 1 : MISS;
  }

  move(entry: number): Move {
    return (((this.words[entry * 4 + 2] as number) >> 2) & 0x3fffffff) as Move;
  }

  bound(entry: number): number {
    return (this.words[entry * 4 + 2] as number) & 3;
  }

  score(entry: number): number {
    return (this.words[entry * 4 + 3] as number) >> 16;
  }

  depth(entry: number): number {
    return ((this.words[entry * 4 + 3] as number) >> 8) & 255;
  }

  /** A move of 0 keeps the one that is stored. */
  store(hash: number, move: number, score: number, depth: number, bound: number): void {
    let entry = this.find(hash);
    let kept = move;
    if (entry === MISS) {
      const first = hash & this.mask;
      entry = this.worth(first) <= this.worth(first + 1) ? first : first + 1;
    } else {
      if (bound !== EXACT && depth + 3 < this.worth(entry)) return;
      kept ||= this.move(entry);
    }
    this.hashes[entry * 2] = hash;
    this.words[entry * 4 + 2] = (kept << 2) | bound;
    this.words[entry * 4 + 3] = (score << 16) | (depth << 8) | this.age;
  }

  private entryAge(entry: number): number {
    return (this.words[entry * 4 + 3] as number) & 255;
  }

  private holds(entry: number, hash: number): boolean {
    return this.hashes[entry * 2] === hash && this.entryAge(entry) >= this.oldest;
  }

  private worth(entry: number): number {
    return this.entryAge(entry) === this.age ? this.depth(entry) : -1;
  }
}
