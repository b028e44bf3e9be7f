import {
  BISHOP,
  COURTESAN,
  KING,
  type Kind,
  KNIGHT,
  MONK,
  NONE,
  PAWN,
  QUEEN,
  ROOK,
  SAMURAI,
  type Side,
  SQUARES,
  type Square,
  squareAt,
  squareFile,
  squareRank,
  WHITE,
} from "./board.js";

type Offset = readonly [files: number, ranks: number];
type Squares = readonly Square[];

/** An index into `COMPASS`: the four straight ones, then the four diagonal ones, each beside its reverse. */
export type Direction = number;
// biome-ignore format: reverses in pairs
const COMPASS: readonly Offset[] = [[0, 1], [0, -1], [1, 0], [-1, 0], [1, 1], [-1, -1], [-1, 1], [1, -1]];
// biome-ignore format: clockwise
const LEAPS: readonly Offset[] = [[1, 2], [2, 1], [2, -1], [1, -2], [-1, -2], [-2, -1], [-2, 1], [-1, 2]];

export const DIRECTIONS: readonly Direction[] = [...COMPASS.keys()];

export function reverse(direction: Direction): Direction {
  return direction ^ 1;
}

/** How far a piece may go on an open line: as far as the longest ray. */
export const FAR = 7;

const RANGES = new Uint8Array(16 * 8);
for (const [kind, straight, diagonal] of [
  [BISHOP, 0, FAR],
  [ROOK, FAR, 0],
  [QUEEN, FAR, FAR],
  [KING, 1, 1],
  [SAMURAI, FAR, 1],
  [MONK, 1, FAR],
  [COURTESAN, 1, 1],
] as const) {
  RANGES.fill(straight, kind * 8, kind * 8 + 4).fill(diagonal, kind * 8 + 4, kind * 8 + 8);
}

/** How many squares a kind of piece may go in a direction. Pawns and knights do not move along rays: 0. */
export function reach(kind: Kind, direction: Direction): number {
  return RANGES[kind * 8 + direction] as number;
}

export function rayStart(from: Square, direction: Direction): number {
  return (from * 8 + direction) * 8;
}

/** The shape of the board, as tables. The seam of a cylinder exists here and nowhere else in move generation. */
export class Geometry {
  /** The rays again, for the hottest loops: each starts at `rayStart`, and ends with `NONE`. */
  readonly raySquares = new Int8Array(64 * 8 * 8).fill(NONE);
  private readonly rays: readonly Squares[];
  private readonly leaps: readonly Squares[];
  private readonly steps: readonly Squares[];
  private readonly whiteCaptures: readonly Squares[];
  private readonly blackCaptures: readonly Squares[];
  /** For each pair of squares, a bit for each kind that could go from one to the other on an empty board. */
  private readonly kindsBetween = new Uint16Array(64 * 64);

  constructor(readonly wraps: boolean) {
    const oneStep = (offsets: readonly Offset[]): Squares[] =>
      SQUARES.map((square) => offsets.flatMap((offset) => this.walk(square, offset, 1)));
    this.rays = SQUARES.flatMap((square) => COMPASS.map((offset) => this.walk(square, offset, FAR)));
    this.leaps = oneStep(LEAPS);
    this.steps = oneStep(COMPASS);
    this.whiteCaptures = oneStep(COMPASS.filter(([files, ranks]) => files !== 0 && ranks > 0));
    this.blackCaptures = oneStep(COMPASS.filter(([files, ranks]) => files !== 0 && ranks < 0));
    for (const from of SQUARES) {
      for (const to of this.knightLeaps(from)) this.link(from, to, [KNIGHT]);
      for (const direction of DIRECTIONS) {
        this.raySquares.set(this.ray(from, direction), rayStart(from, direction));
        for (const [index, to] of this.ray(from, direction).entries()) {
          const sliders = [BISHOP, ROOK, QUEEN, KING].filter((kind) => index < reach(kind, direction));
          this.link(from, to, index < (direction < 2 ? 2 : 1) ? [PAWN, ...sliders] : sliders);
        }
      }
    }
  }

  /** False only if an orthodox piece of either side can neither go nor capture so, castling apart. A quick first test. */
  mayReach(kind: Kind, from: Square, to: Square): boolean {
    return ((this.kindsBetween[from * 64 + to] as number) & (1 << kind)) !== 0;
  }

  /** The squares in one direction, nearest first. Round a cylinder it stops short of where it began. */
  ray(from: Square, direction: Direction): Squares {
    return this.rays[from * 8 + direction] as Squares;
  }

  knightLeaps(from: Square): Squares {
    return this.leaps[from] as Squares;
  }

  kingSteps(from: Square): Squares {
    return this.steps[from] as Squares;
  }

  pawnCaptures(from: Square, side: Side): Squares {
    return (side === WHITE ? this.whiteCaptures : this.blackCaptures)[from] as Squares;
  }

  private link(from: Square, to: Square, kinds: Kind[]): void {
    const pair = from * 64 + to;
    for (const kind of kinds) this.kindsBetween[pair] = (this.kindsBetween[pair] as number) | (1 << kind);
  }

  private walk(from: Square, [files, ranks]: Offset, limit: number): Square[] {
    const squares: Square[] = [];
    for (let distance = 1; distance <= limit; distance++) {
      const file = squareFile(from) + files * distance;
      const rank = squareRank(from) + ranks * distance;
      if (rank < 0 || rank > 7 || (!this.wraps && (file < 0 || file > 7))) break;
      squares.push(squareAt(file & 7, rank));
    }
    return squares;
  }
}

export const FLAT = new Geometry(false);
export const CYLINDER = new Geometry(true);
