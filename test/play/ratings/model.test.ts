import fc from "fast-check";
import { expect, it } from "vitest";
import { DAY, later } from "../../../src/platform/time.js";
import { afterGame, NEWCOMER, type Rating, ratePeriod, strengthAt } from "../../../src/play/ratings/model.js";

const NOW = new Date("2027-03-01T12:00:00Z");
const settled: Rating = { rating: 1700, deviation: 60, volatility: 0.06, games: 50, ratedAt: NOW };

it('gives the worked example of Mark Glickman\'s "Example of the Glicko-2 system"', () => {
  const game = (rating, deviation, score) => ({ opponent: { ...NEWCOMER, rating, deviation }, score });
  const after = ratePeriod({ rating: 1500, deviation: 200, volatility: 0.06 }, [
    game(1400, 30, 1),
    game(1550, 100, 0),
    game(1700, 300, 0),
  ]);
  // The paper rounds at each step, so its last digits are good to one unit.
  expect(Math.abs(after.rating - 1464.06)).toBeLessThan(0.01);
  expect(Math.abs(after.deviation - 151.52)).toBeLessThan(0.01);
  expect(Math.abs(after.volatility - 0.05999)).toBeLessThan(0.00001);
});

it("lets the deviation grow with idle time, up to a newcomer's", () => {
  const after = (days: number) => strengthAt(settled, later(NOW, days * DAY));
  expect(after(-1)).toEqual({ rating: 1700, deviation: 60, volatility: 0.06 });
  expect(after(7).deviation).toBeCloseTo(Math.hypot(60, 0.06 * 173.7178), 9);
  expect([364, 3640, 36400].map((days) => Math.round(after(days).deviation))).toEqual([96, 245, 350]);
  expect(after(36400).rating).toBe(1700);
});

it("moves a rating further after idle time", () => {
  const gain = (days: number) => afterGame(settled, settled, "1-0", later(NOW, days * DAY))[0].rating - 1700;
  expect(gain(364)).toBeGreaterThan(2 * gain(0));
});

it("keeps a rating's time from running backwards", () => {
  const earlier = later(NOW, -5);
  expect(afterGame(settled, undefined, "0-1", earlier).map(({ ratedAt }) => ratedAt)).toEqual([NOW, earlier]);
});

it("gives the very numbers that stored ledgers hold", () => {
  let pair: (Rating | undefined)[] = [];
  for (const [index, result] of ["1-0", "1/2-1/2", "0-1", "1-0"].entries()) {
    pair = afterGame(pair[0], pair[1], result, later(NOW, index * 40 * DAY));
  }
  expect(pair.map(({ rating, deviation, volatility }) => [rating, deviation, volatility])).toMatchInlineSnapshot(`
    [
      [
        1555.321289,
        207.068469,
        0.060000858,
      ],
      [
        1444.678711,
        207.068469,
        0.060000858,
      ],
    ]
  `);
});

it("stays within its bounds, and never takes points from a winner, however unequal the players", () => {
  const between = (min: number, max: number) => fc.double({ min, max, noNaN: true });
  const player = fc
    .record({
      rating: fc.integer({ min: 100, max: 4000 }),
      deviation: between(20, 350),
      volatility: between(0.01, 0.1),
    })
    .map((strength) => ({ ...settled, ...strength }));
  const property = fc.property(player, player, (winner, loser) => {
    const [won, lost] = afterGame(winner, loser, "1-0", NOW);
    expect(won.rating >= winner.rating && won.rating <= 4000).toBe(true);
    expect(lost.rating <= loser.rating && lost.rating >= 100).toBe(true);
    expect([won, lost].every(({ deviation, volatility }) => deviation <= 350 && volatility <= 0.1)).toBe(true);
  });
  fc.assert(property, { seed: 2, numRuns: 500 });
});
