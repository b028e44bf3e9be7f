import type { Weights } from "../../src/engine/evaluation/terms.js";

/** A row from its weights in the middle game and in the ending. What is left out is 0. */
function row(middle: number[], end: number[]): number[] {
  return Array.from({ length: Math.max(middle.length, end.length) }, (_, index) => [
    middle[index] ?? 0,
    end[index] ?? 0,
  ]).flat();
}

/** A table by kind, from the rows of the kinds' letters. */
function byKind(size: number, rows: Record<string, number[]>): number[] {
  return [..." PNBRQKSMCO"].flatMap((letter) => {
    const given = Object.entries(rows).find(([letters]) => letters.includes(letter))?.[1] ?? [];
    return Array.from({ length: 2 * size }, (_, index) => given[index] ?? 0);
  });
}

/** A chess player's rules of thumb, the same for every board. The fit starts from them, and is drawn toward them. */
export const FIRST_GUESS: Weights = {
  material: byKind(1, {
    P: [75, 110],
    N: [320, 320],
    B: [330, 335],
    R: [430, 560],
    Q: [930, 1000],
    S: [560, 680],
    M: [470, 520],
    C: [330, 320],
    O: [60, 40],
  }),
  rank: byKind(8, {
    N: row([-18, -8, 0, 10, 16, 18, 0, -30], [-15, -5, 0, 10, 10, 5, -5, -15]),
    BM: row([-12, 2, 5, 4, 4, 6, -6, -15], [-5, -3, 2, 4, 4, 4, 0, -2]),
    RS: row([0, -8, -6, -6, 0, 8, 14, 10], [-3, -4, -3, 2, 5, 4, 10, 6]),
    Q: row([4, 4, 0, -4, -6, -2, -6, 0], [-20, -14, 0, 10, 14, 12, 12, 4]),
    K: row([20, 0, -25, -40, -45, -45, -45, -45], [-30, -8, 4, 14, 24, 28, 18, -10]),
  }),
  file: byKind(4, {
    P: row([-8, 0, 3, 5], [3, 2, -2, -3]),
    N: row([-12, -2, 4, 8], [-12, -3, 5, 9]),
    R: row([-6, -4, 3, 7], []),
    K: row([8, 20, -5, -22], [-20, 0, 9, 11]),
  }),
  ownKingDistance: byKind(1, { NB: [-3, -1], P: [0, -2] }),
  enemyKingDistance: byKind(1, { NRSMC: [-2, -1], Q: [-2, -4], P: [0, 2] }),
  mobility: byKind(1, { N: [6, 5], B: [5, 5], RS: [3, 3], Q: [2, 2], MC: [4, 3] }),
  cramped: byKind(4, { NBR: row([-12, -6, -2], [-25, -12, -5]) }),
  halfOpenFile: byKind(1, { RS: [12, 6] }),
  openFile: byKind(1, { RS: [26, 6] }),
  outpost: byKind(1, { N: [22, 14], BM: [16, 6] }),
  bishopPair: [25, 50],
  toMove: [15, 10],
  castlingRight: [20, 0],
  attackedByLesser: [...byKind(1, { NBRQSMC: [38, 25] }), ...byKind(1, { NBRQSMC: [55, 45] })],
  hanging: [...byKind(1, { P: [4, 14], NBRSMC: [14, 14] }), ...byKind(1, { P: [10, 24], NBRSMC: [30, 30] })],
  kingAttack: byKind(1, { NBRQSMC: [7, 0] }),
  kingAttackers: row([0, 0, 0, 8, 15, 0, 0, 18, 50, 90], []),
  safeCheck: byKind(1, { NRS: [50, 5], BM: [22, 10], Q: [35, 15] }),
  weakSquare: [-9, 0],
  kingExposure: [-3, 1],
  shelter: row([-22, 12, 2, -10, -14, -12, 8, 4, -4, -8], []),
  storm: row([-6, 0, -14, -2, 3], []),
  doubled: [-8, -18],
  isolated: [-7, -11],
  backward: [-5, -7],
  centrePawn: row([0, -8, 0, 10, 10, 10], []),
  supported: row([0, 0, 10, 8, 12, 25, 45], [0, 0, 8, 6, 12, 25, 35]),
  phalanx: row([0, 2, 5, 11, 24, 45, 60], [0, 0, 3, 8, 25, 60, 80]),
  passed: row([0, 0, 0, 0, 15, 35, 70], [0, 5, 8, 20, 40, 75, 120]),
  passedFree: row([], [0, 0, 3, 10, 22, 45, 80]),
  passedOwnKing: row([], [0, 0, 0, -5, -9, -12, -12]),
  passedEnemyKing: row([], [0, 0, 0, 7, 14, 24, 30]),
  unstoppable: [0, 200],
  swordEntry: row([0, 0, 0, 0, 5, 15, 40, 80], [0, 0, 0, 5, 15, 35, 70, 120]),
};
