import {
  at,
  BISHOP,
  BLACK,
  type Board,
  CHAKRA,
  COURTESAN,
  CYLINDER,
  chakraBit,
  chakraFace,
  courtesanReach,
  FLAT,
  forward,
  type Geometry,
  KING,
  type Kind,
  KNIGHT,
  NONE,
  obstaclesTo,
  otherSide,
  PAWN,
  PIECE_BITS,
  pieceKind,
  QUEEN,
  reach,
  type Side,
  SQUARES,
  type Square,
  type State,
  squareFile,
  squareRank,
  WHITE,
} from "../../rules/search.js";
import { FULL_PHASE, LESSER_KINDS, PHASES, ROUGH_VALUES, SLIDERS, TEMPO_VALUE } from "./pieces.js";
import * as T from "./terms.js";

/** In an attack map, the bit for a second attacker. Each kind's bit is `1 << kind`. */
const TWICE = 1;

/** What the evaluation has gathered about one side. */
export class Army {
  /** Its weights so far, packed as in `Evaluator`. */
  sum = 0;
  /** For each square, the kinds that attack it. */
  readonly attacks = new Int32Array(64);
  /** The ranks that hold its pawns, as bits, by file plus one. The two ends are the files beyond the edges. */
  readonly pawnRanks = new Int32Array(10);
  readonly pawns = new Int32Array(64);
  /** All but the pawns and the king. */
  readonly pieces = new Int32Array(64);
  pawnCount = 0;
  pieceCount = 0;
  /** The rough value of `pieces`. */
  force = 0;
  hasQueen = false;
  king: Square = NONE;
  chakra: Square = NONE;
  twin: Square = NONE;

  constructor(readonly side: Side) {}

  clear(): void {
    for (let square = 0; square < 64; square++) this.attacks[square] = 0;
    for (let file = 0; file < 10; file++) this.pawnRanks[file] = 0;
    this.sum = this.pawnCount = this.pieceCount = this.force = 0;
    this.hasQueen = false;
    this.chakra = this.twin = NONE;
  }

  attack(square: Square, kind: Kind): void {
    const before = this.attacks[square] as number;
    this.attacks[square] = before | (1 << kind) | (before ? TWICE : 0);
  }

  attackers(square: Square): number {
    return this.attacks[square] as number;
  }

  pawnsOn(file: number): number {
    return this.pawnRanks[file + 1] as number;
  }

  pawnsBeside(file: number): number {
    return this.pawnsOn(file - 1) | this.pawnsOn(file + 1);
  }

  /** From 0 for its own back rank. */
  rank(square: Square): number {
    return this.side === WHITE ? squareRank(square) : 7 - squareRank(square);
  }

  /** The ranks in front of a square, as bits. */
  ahead(square: Square): number {
    return this.side === WHITE ? 0xfe << squareRank(square) : (1 << squareRank(square)) - 1;
  }

  /** How many ranks in front of a square the nearest of these is, up to 4; or 0 if none is. */
  gap(square: Square, ranks: number): number {
    const front = ranks & this.ahead(square);
    if (front === 0) return 0;
    const nearest = 31 - Math.clz32(this.side === WHITE ? front & -front : front);
    return Math.min(Math.abs(nearest - squareRank(square)), 4);
  }
}

function kingDistances({ wraps }: Geometry): Uint8Array {
  return Uint8Array.from(
    SQUARES.flatMap((one) =>
      SQUARES.map((other) => {
        const files = Math.abs(squareFile(one) - squareFile(other));
        return Math.max(wraps ? Math.min(files, 8 - files) : files, Math.abs(squareRank(one) - squareRank(other)));
      }),
    ),
  );
}

const FLAT_DISTANCES = kingDistances(FLAT);
const CYLINDER_DISTANCES = kingDistances(CYLINDER);

/** A weighted sum of the terms, blended from middle game to ending as the pieces leave. It never decides legality. */
export class Evaluator {
  /** Of the last position: from `FULL_PHASE` with all the pieces down to 0. */
  phase = 0;
  /** Of the last position: whether a rule for endings overrode the sum. */
  isKnownEnding = false;

  /** The ending's weight in the high half and the middle game's in the low, so that one addition serves both. */
  private readonly weights = new Int32Array(T.WEIGHT_COUNT);
  private readonly white = new Army(WHITE);
  private readonly black = new Army(BLACK);
  private geometry = FLAT;
  private distances = FLAT_DISTANCES;

  constructor(weights: T.Weights) {
    const flat = T.flattenWeights(weights);
    for (let term = 0; term < T.WEIGHT_COUNT; term++) {
      this.weights[term] = (flat[term * 2] as number) + ((flat[term * 2 + 1] as number) << 16);
    }
  }

  /** In hundredths of a pawn, for the side to move. */
  evaluate(state: State): number {
    const { white, black } = this;
    const { board } = state;
    const mover = state.side === WHITE ? white : black;
    this.survey(state);
    this.scorePieces(board, white, black);
    this.scorePieces(board, black, white);
    this.scoreTransmitter(board, white, black);
    this.scoreTransmitter(board, black, white);
    this.scorePawns(board, white, black, mover);
    this.scorePawns(board, black, white, mover);
    this.scoreThreats(board, white, black, mover);
    this.scoreThreats(board, black, white, mover);
    this.scoreKing(board, white, black);
    this.scoreKing(board, black, white);
    this.add(mover, T.TO_MOVE);
    if (state.castling & 3) this.add(white, T.CASTLING_RIGHT);
    if (state.castling & 12) this.add(black, T.CASTLING_RIGHT);

    const sum = white.sum - black.sum;
    const middle = (sum << 16) >> 16;
    const end = (sum + 0x8000) >> 16;
    const score = ((middle * this.phase + end * (FULL_PHASE - this.phase)) / FULL_PHASE) | 0;
    const judged =
      score >= 0 ? this.judgeEnding(state, score, white, black) : 0 - this.judgeEnding(state, 0 - score, black, white);
    this.isKnownEnding = judged !== score;
    return (mover === white ? judged : 0 - judged) + TEMPO_VALUE * state.rules.tempiLeft(state);
  }

  /** Every term is counted through here, which is how the tuner learns of them. */
  protected add(army: Army, term: number, count = 1): void {
    army.sum = (army.sum + Math.imul(this.weights[term] as number, count)) | 0;
  }

  private distance(one: Square, other: Square): number {
    return this.distances[one * 64 + other] as number;
  }

  /** Lists both armies, and marks what their pawns and kings attack. */
  private survey({ rules, board }: State): void {
    const { white, black } = this;
    const { geometry } = rules;
    this.geometry = geometry;
    this.distances = geometry.wraps ? CYLINDER_DISTANCES : FLAT_DISTANCES;
    white.clear();
    black.clear();
    let phase = 0;
    for (let square = 0; square < 64; square++) {
      const cell = at(board, square);
      if (cell === 0) continue;
      if (cell > PIECE_BITS) {
        const owner = cell & chakraBit(WHITE) ? white : black;
        owner.twin = owner.chakra;
        owner.chakra = square;
        if (!(cell & PIECE_BITS)) continue;
      }
      const army = cell & WHITE ? white : black;
      const kind = pieceKind(cell);
      if (kind === PAWN) {
        army.pawns[army.pawnCount++] = square;
        army.pawnRanks[squareFile(square) + 1] = army.pawnsOn(squareFile(square)) | (1 << squareRank(square));
        const targets = geometry.pawnCaptures(square, army.side);
        for (let index = 0; index < targets.length; index++) army.attack(targets[index] as Square, PAWN);
      } else if (kind === KING) {
        army.king = square;
        const steps = geometry.kingSteps(square);
        for (let index = 0; index < steps.length; index++) army.attack(steps[index] as Square, KING);
      } else {
        army.pieces[army.pieceCount++] = square;
        army.force += ROUGH_VALUES[kind] as number;
        army.hasQueen ||= kind === QUEEN;
        phase += PHASES[kind] as number;
      }
    }
    this.phase = Math.min(phase, FULL_PHASE);
    if (geometry.wraps) {
      white.pawnRanks[0] = white.pawnsOn(7);
      white.pawnRanks[9] = white.pawnsOn(0);
      black.pawnRanks[0] = black.pawnsOn(7);
      black.pawnRanks[9] = black.pawnsOn(0);
    }
  }

  private scorePlace(own: Army, enemy: Army, kind: Kind, square: Square): void {
    const file = squareFile(square);
    this.add(own, T.MATERIAL + kind);
    this.add(own, T.RANK + kind * 8 + own.rank(square));
    if (!this.geometry.wraps) this.add(own, T.FILE + kind * 4 + Math.min(file, 7 - file));
    // From a middling distance, so that these terms take no share of the material's weight.
    this.add(own, T.OWN_KING_DISTANCE + kind, this.distance(square, own.king) - 3);
    this.add(own, T.ENEMY_KING_DISTANCE + kind, this.distance(square, enemy.king) - 5);
  }

  private scorePieces(board: Board, own: Army, enemy: Army): void {
    const { geometry } = this;
    const { side } = own;
    const obstacles = obstaclesTo(side);
    let kingAttackers = 0;
    let bishops = 0;
    for (let piece = 0; piece < own.pieceCount; piece++) {
      const from = own.pieces[piece] as Square;
      const kind = pieceKind(at(board, from));
      let mobility = 0;
      let kingAttacks = 0;
      // A knight's leaps are walked as one line that nothing blocks.
      for (let direction = kind === KNIGHT ? 7 : 0; direction < 8; direction++) {
        let range = kind === KNIGHT ? 8 : reach(kind, direction);
        if (range === 0) continue;
        if (kind === COURTESAN) range = courtesanReach(board, from, direction, side, own.king);
        const line = kind === KNIGHT ? geometry.knightLeaps(from) : geometry.ray(from, direction);
        const end = Math.min(range, line.length);
        for (let index = 0; index < end; index++) {
          const to = line[index] as Square;
          const cell = at(board, to);
          const guards = enemy.attackers(to);
          own.attack(to, kind);
          if (!(cell & side) && !(guards & (1 << PAWN))) mobility++;
          if (guards & (1 << KING)) kingAttacks++;
          if (cell & obstacles && kind !== KNIGHT) break;
        }
      }
      this.scorePlace(own, enemy, kind, from);
      this.add(own, T.MOBILITY + kind, mobility - 5);
      if (mobility < 4) this.add(own, T.CRAMPED + kind * 4 + mobility);
      if (kingAttacks > 0) {
        kingAttackers++;
        this.add(own, T.KING_ATTACK + kind, kingAttacks);
      }
      const file = squareFile(from);
      if (own.pawnsOn(file) === 0) this.add(own, (enemy.pawnsOn(file) === 0 ? T.OPEN_FILE : T.HALF_OPEN_FILE) + kind);
      if (own.attackers(from) & (1 << PAWN) && !(enemy.pawnsBeside(file) & own.ahead(from)))
        this.add(own, T.OUTPOST + kind);
      if (kind === BISHOP) bishops++;
    }
    if (bishops > 1) this.add(own, T.BISHOP_PAIR);
    this.add(own, T.KING_ATTACKERS + Math.min(kingAttackers, 4) + (own.hasQueen ? 5 : 0));
  }

  private scoreTransmitter(board: Board, own: Army, enemy: Army): void {
    if (own.chakra === NONE) return;
    this.scoreChakra(board, own, enemy, own.chakra, own.twin);
    this.scoreChakra(board, own, enemy, own.twin, own.chakra);
  }

  private scoreChakra(board: Board, own: Army, enemy: Army, entry: Square, exit: Square): void {
    const cell = at(board, entry);
    this.scorePlace(own, enemy, CHAKRA, entry);
    if (chakraFace(cell) === KNIGHT) this.add(own, T.KNIGHT_FACE);
    if (cell & PIECE_BITS) {
      this.add(own, T.CHAKRA_COVERED + (cell & own.side ? 0 : 1));
      return;
    }
    const behind = own.rank(entry) === 0 ? 0 : at(board, entry - forward(own.side));
    const bySword = (behind & PIECE_BITS) === (own.side | PAWN);
    const byPiece = (own.attackers(entry) & ~(TWICE | (1 << PAWN) | (1 << CHAKRA))) !== 0;
    if (bySword || byPiece) own.attack(exit, CHAKRA);
    if (at(board, exit) & own.side) return;
    if (bySword) this.add(own, T.SWORD_ENTRY + own.rank(exit));
    if (byPiece) this.add(own, T.PIECE_ENTRY + own.rank(exit));
  }

  private scorePawns(board: Board, own: Army, enemy: Army, mover: Army): void {
    for (let pawn = 0; pawn < own.pawnCount; pawn++) {
      const square = own.pawns[pawn] as Square;
      const file = squareFile(square);
      const rank = own.rank(square);
      const ahead = own.ahead(square);
      const beside = own.pawnsBeside(file);
      const stop = square + forward(own.side);
      this.scorePlace(own, enemy, PAWN, square);
      if (!this.geometry.wraps && (file === 3 || file === 4)) this.add(own, T.CENTRE_PAWN + rank);
      if (beside === 0) this.add(own, T.ISOLATED);
      else if (!(beside & ~ahead) && enemy.attackers(stop) & (1 << PAWN)) this.add(own, T.BACKWARD);
      if (beside & (1 << squareRank(square))) this.add(own, T.PHALANX + rank);
      if (own.attackers(square) & (1 << PAWN)) this.add(own, T.SUPPORTED + rank);
      if (own.pawnsOn(file) & ahead) {
        this.add(own, T.DOUBLED);
      } else if (!((enemy.pawnsOn(file) | enemy.pawnsBeside(file)) & ahead)) {
        this.add(own, T.PASSED + rank);
        if (!(at(board, stop) & PIECE_BITS) && enemy.attackers(stop) === 0) this.add(own, T.PASSED_FREE + rank);
        this.add(own, T.PASSED_OWN_KING + rank, this.distance(own.king, stop) - 3);
        this.add(own, T.PASSED_ENEMY_KING + rank, this.distance(enemy.king, stop) - 3);
        const chase = this.distance(enemy.king, own.side === WHITE ? 56 + file : file) - (mover === enemy ? 1 : 0);
        if (enemy.pieceCount === 0 && chase > 7 - rank) this.add(own, T.UNSTOPPABLE);
      }
    }
  }

  /** What `own` threatens to take. */
  private scoreThreats(board: Board, own: Army, enemy: Army, mover: Army): void {
    const row = mover === own ? T.KINDS : 0;
    for (let index = 0; index < enemy.pieceCount + enemy.pawnCount; index++) {
      const square = (index < enemy.pieceCount ? enemy.pieces[index] : enemy.pawns[index - enemy.pieceCount]) as Square;
      const attackers = own.attackers(square);
      if (attackers === 0) continue;
      const kind = pieceKind(at(board, square));
      if (attackers & (LESSER_KINDS[kind] as number)) this.add(own, T.ATTACKED_BY_LESSER + row + kind);
      else if (enemy.attackers(square) === 0) this.add(own, T.HANGING + row + kind);
    }
  }

  private scoreKing(board: Board, own: Army, enemy: Army): void {
    const { geometry } = this;
    const { king } = own;
    this.scorePlace(own, enemy, KING, king);
    for (let file = squareFile(king) - 1; file <= squareFile(king) + 1; file++) {
      if (!geometry.wraps && (file < 0 || file > 7)) continue;
      this.add(own, T.SHELTER + (file === squareFile(king) ? 0 : 5) + own.gap(king, own.pawnsOn(file)));
      this.add(own, T.STORM + own.gap(king, enemy.pawnsOn(file)));
    }

    const obstacles = obstaclesTo(otherSide(own.side));
    let checkers = 0;
    let exposure = 0;
    for (let direction = 0; direction < 8; direction++) {
      const ray = geometry.ray(king, direction);
      const sliders = SLIDERS[direction] as number;
      for (let index = 0; index < ray.length; index++) {
        const square = ray[index] as Square;
        const cell = at(board, square);
        const attackers = enemy.attackers(square);
        if (attackers !== 0 && !(cell & enemy.side)) {
          const guards = own.attackers(square);
          if (guards === 1 << KING) this.add(own, T.WEAK_SQUARE);
          if (guards === 0 || (guards === 1 << KING && attackers & TWICE)) checkers |= attackers & sliders;
        }
        if (cell & obstacles) break;
        exposure++;
      }
    }
    const leaps = geometry.knightLeaps(king);
    for (let index = 0; index < leaps.length; index++) {
      const square = leaps[index] as Square;
      if (own.attackers(square) === 0 && !(at(board, square) & enemy.side))
        checkers |= enemy.attackers(square) & (1 << KNIGHT);
    }
    this.add(own, T.KING_EXPOSURE, exposure);
    for (; checkers !== 0; checkers &= checkers - 1)
      this.add(enemy, T.SAFE_CHECK + 31 - Math.clz32(checkers & -checkers));
  }

  /** Corrects the leader's score where no weights could: a lead too small to mate with, and a bare king's retreat. */
  private judgeEnding({ rules, board }: State, score: number, leader: Army, other: Army): number {
    if (leader.pawnCount === 0) {
      if (leader.pieceCount === 0) return 0;
      const { wraps } = this.geometry;
      // A king and a rook cannot force mate on a cylinder, nor two knights anywhere.
      const isNarrow = leader.force - other.force <= (wraps ? 500 : 350) && leader.force <= 1000;
      const areKnights = leader.pieceCount === 2 && leader.force === 2 * (ROUGH_VALUES[KNIGHT] as number);
      if (leader.pieceCount === 1 && rules.isInsufficient(board)) return 0;
      if (rules.hasOrthodoxPawns && (isNarrow || areKnights)) return score >> 3;
    }
    if (other.pieceCount + other.pawnCount > 0 || leader.force < 450) return score;
    const fromMiddleRank = Math.abs(2 * squareRank(other.king) - 7);
    const fromMiddleFile = this.geometry.wraps ? fromMiddleRank : Math.abs(2 * squareFile(other.king) - 7);
    return score + 300 + 12 * (fromMiddleRank + fromMiddleFile) - 25 * this.distance(leader.king, other.king);
  }
}
