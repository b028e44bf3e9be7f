// What the evaluation counts. Each term is a row of weights; its constant is where that row starts.

/** Rows by kind of piece are indexed by `Kind`, so their first weight is never used. */
export const KINDS = 11;

export const TERMS: { name: string; start: number; size: number }[] = [];

function term(name: string, size = 1): number {
  const last = TERMS.at(-1);
  const start = last ? last.start + last.size : 0;
  TERMS.push({ name, start, size });
  return start;
}

export const MATERIAL = term("material", KINDS);
/** By kind, then by rank from the owner's side. */
export const RANK = term("rank", KINDS * 8);
/** By kind, then by files from the edge. A cylinder has no edge, and does not count it. */
export const FILE = term("file", KINDS * 4);
export const OWN_KING_DISTANCE = term("ownKingDistance", KINDS);
export const ENEMY_KING_DISTANCE = term("enemyKingDistance", KINDS);
/** For each square that a piece reaches and no enemy pawn guards. */
export const MOBILITY = term("mobility", KINDS);
/** By kind, then by a mobility of 0 to 3. */
export const CRAMPED = term("cramped", KINDS * 4);
/** By kind, on a file with no pawn of its own side. */
export const HALF_OPEN_FILE = term("halfOpenFile", KINDS);
export const OPEN_FILE = term("openFile", KINDS);
/** By kind, guarded by a pawn where no enemy pawn can ever attack it. */
export const OUTPOST = term("outpost", KINDS);
export const BISHOP_PAIR = term("bishopPair");
export const TO_MOVE = term("toMove");
export const CASTLING_RIGHT = term("castlingRight");

/** By the victim's kind; then all again for when the attacker is to move. */
export const ATTACKED_BY_LESSER = term("attackedByLesser", KINDS * 2);
export const HANGING = term("hanging", KINDS * 2);

/** By kind, for each square next to the enemy king that it attacks. */
export const KING_ATTACK = term("kingAttack", KINDS);
/** By how many pieces do so, up to 4; then again for a side with a queen. */
export const KING_ATTACKERS = term("kingAttackers", 10);
/** By kind, when it can give check from an unguarded square. */
export const SAFE_CHECK = term("safeCheck", KINDS);
/** For each attacked square next to the king that only he guards. */
export const WEAK_SQUARE = term("weakSquare");
/** For each empty square on the lines from the king. */
export const KING_EXPOSURE = term("kingExposure");
/** By the distance to the nearest pawn ahead, 0 for none: on the king's file, then on a file beside it. */
export const SHELTER = term("shelter", 10);
/** The same for enemy pawns, on any of the three files. */
export const STORM = term("storm", 5);

export const DOUBLED = term("doubled");
export const ISOLATED = term("isolated");
export const BACKWARD = term("backward");
/** These are by rank. */
export const CENTRE_PAWN = term("centrePawn", 8);
export const SUPPORTED = term("supported", 8);
export const PHALANX = term("phalanx", 8);
export const PASSED = term("passed", 8);
export const PASSED_FREE = term("passedFree", 8);
export const PASSED_OWN_KING = term("passedOwnKing", 8);
export const PASSED_ENEMY_KING = term("passedEnemyKing", 8);
/** A passed pawn that the enemy, who has only pawns, cannot catch. */
export const UNSTOPPABLE = term("unstoppable");

export const KNIGHT_FACE = term("knightFace");
/** A chakra under a piece: its owner's, then the enemy's. */
export const CHAKRA_COVERED = term("chakraCovered", 2);
/** By the rank of the exit, when a piece can enter the transmitter; and when a sword can. */
export const PIECE_ENTRY = term("pieceEntry", 8);
export const SWORD_ENTRY = term("swordEntry", 8);

export const WEIGHT_COUNT = TERMS.reduce((sum, { size }) => sum + size, 0);

/** Each term's weights in hundredths of a pawn, in pairs: for the middle game, then for the ending. */
export type Weights = Readonly<Record<string, readonly number[]>>;

/** All the pairs in the order of `TERMS`. A term that is left out weighs nothing. */
export function flattenWeights(weights: Weights): Float64Array {
  const flat = new Float64Array(WEIGHT_COUNT * 2);
  for (const { name, start } of TERMS) flat.set(weights[name] ?? [], start * 2);
  return flat;
}
