import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { rankPlayers } from "../../../src/club/tournaments/systems/ranking.js";
import { pairAll } from "../../../src/club/tournaments/systems/round-robin.js";

const SCORES = { "1": 1, "½": 0.5, "0": 0 };

/** Ranks a crosstable's rows, named by their numbers from 1. They go in last first, so that order cannot help. */
function rank(table: string) {
  const rows = table.trim().split("\n");
  const cells = rows.map((row) => row.split("|")[0].trim().split(/ +/));
  const players = rows.map((_, index) => rows.length - index);
  const games = (own: number, other: number) => [...cells[own - 1][other - 1]].map((game) => SCORES[game]);
  const pairings = pairAll(players, () => 0).map(([firstId, secondId]) => {
    // A source need not list two players' games in the same order in both their rows.
    const scores = games(firstId, secondId).map((points): [number, number] => [points, 1 - points]);
    expect(scores.map(([, second]) => second).sort()).toEqual(games(secondId, firstId).sort());
    return { firstId, secondId, scores, forfeitedBy: [] };
  });
  return rankPlayers(players, pairings).map(({ playerId, ...place }) => ({ ...place, player: playerId }));
}

/** The columns after a bar are the publisher's own. */
const published = [
  {
    source: "ICCF, SCCA Open 2020, https://www.iccf.com/event?id=83916",
    columns: ["points", "wins", "sonnebornBerger", "rank"],
    table: `
      x  10 11 ½1 11 11 11 | 10.5 10 49.5 1
      10 x  10 11 11 11 11 | 10   10 45.5 2
      00 10 x  10 11 11 11 | 8    8  30   3
      0½ 00 10 x  11 ½1 11 | 7    6  25.5 4
      00 00 00 00 x  11 11 | 4    4  5    5
      00 00 00 0½ 00 x  ½½ | 1.5  0  4.5  6
      00 00 00 00 00 ½½ x  | 1    0  1.5  7`,
  },
  {
    source: "ICCF, 5th British WS Tournament, Division 4A, board 2, https://www.iccf.com/event?id=75115",
    columns: ["points", "wins", "sonnebornBerger", "rank"],
    table: `
      x  ½½ 1½ 11 11 | 6.5 5 18.25 1
      ½½ x  1½ 11 11 | 6.5 5 18.25 1
      ½0 ½0 x  11 1½ | 4.5 3 11.25 3
      00 00 00 x  11 | 2   2 1     4
      00 00 ½0 00 x  | 0.5 0 2.25  5`,
  },
  {
    source: "SV Bad Bevensen's rapid tournament, https://sv-bad-bevensen.de/?p=4917",
    columns: ["points", "sonnebornBerger", "rank"],
    table: `
      x 1 1 1 1 1 1 1 | 7   21   1
      0 x 1 ½ 1 1 1 1 | 5.5 13.5 2
      0 0 x ½ 1 1 1 1 | 4.5 9    3
      0 ½ ½ x 0 1 1 1 | 4   8    4
      0 0 0 1 x 1 1 1 | 4   7    5
      0 0 0 0 0 x 1 1 | 2   1    6
      0 0 0 0 0 0 x 1 | 1   0    7
      0 0 0 0 0 0 0 x | 0   0    8`,
    // That club does not count wins, in which its fifth has four to its fourth's three.
    swapped: { 4: 5, 5: 4 },
  },
];

describe("tie-breaks", () => {
  it.each(published)("agree with $source", ({ columns, table, swapped }) => {
    const theirs = table
      .trim()
      .split("\n")
      .map((row) => row.split("|")[1].trim().split(/ +/).map(Number));
    const ours = rank(table)
      .sort((a, b) => a.player - b.player)
      .map((line) => ({ ...line, rank: swapped?.[line.rank] ?? line.rank }));
    expect(ours.map((line) => columns.map((column) => line[column]))).toEqual(theirs);
  });

  it("go by Sonneborn-Berger before the direct encounter", () => {
    const ranked = rank(`
      x 0 1 1 1 ½
      1 x 0 ½ 1 1
      0 1 x 0 1 1
      0 ½ 1 x ½ ½
      0 0 0 ½ x 1
      ½ 0 0 ½ 0 x`);
    expect(ranked.slice(0, 2)).toMatchObject([
      { player: 1, rank: 1, points: 3.5, wins: 3, sonnebornBerger: 7.5 },
      { player: 2, rank: 2, points: 3.5, wins: 3, sonnebornBerger: 7.25 },
    ]);
  });

  it("go by the direct encounter when all else is level", () => {
    const ranked = rank(`
      x 1 0 ½ 1
      0 x 1 1 ½
      1 0 x 0 1
      ½ 0 1 x ½
      0 ½ 0 ½ x`);
    const level = { points: 2.5, wins: 2, sonnebornBerger: 4.5 };
    expect(ranked.slice(0, 2)).toMatchObject([
      { player: 1, rank: 1, ...level, directEncounter: 1 },
      { player: 2, rank: 2, ...level, directEncounter: 0 },
    ]);
  });

  it("leave a rank shared by three who beat each other in a ring", () => {
    expect(rank("x 1 0\n0 x 1\n1 0 x")).toMatchObject(Array(3).fill({ rank: 1, directEncounter: 1 }));
  });
});

describe("the draw", () => {
  it("pairs everyone once, with colours balanced to within one, for every size and any lots", () => {
    for (let size = 2; size <= 30; size++) {
      const field = Array.from({ length: size }, (_, index) => index);
      const property = fc.property(fc.infiniteStream(fc.nat()), (lots) => {
        const pairs = pairAll(field, (bound) => lots.next().value % bound);
        expect(pairs).toHaveLength((size * (size - 1)) / 2);
        expect(new Set(pairs.map((pair) => pair.toSorted().join())).size).toBe(pairs.length);
        const count = (side: number, player: number) => pairs.filter((pair) => pair[side] === player).length;
        expect(field.map((player) => Math.abs(count(0, player) - count(1, player)))).toEqual(
          Array(size).fill((size - 1) % 2),
        );
      });
      fc.assert(property, { seed: size, numRuns: 3 });
    }
  });

  it("gives the odd White by lot", () => {
    expect([0, 1].map((lot) => pairAll(["a", "b"], (bound) => lot % bound))).toEqual([[["b", "a"]], [["a", "b"]]]);
  });
});
