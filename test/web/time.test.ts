import { expect, test } from "vitest";
import { DAY, describeClock, fromNow, HOUR, MINUTE, SECOND } from "../../src/web/words/time.js";

const NOW = Date.parse("2027-03-01T12:00:00Z");

test.each([
  [36.5 * HOUR, "in 1 day 12 hours"],
  [3 * DAY - SECOND, "in 2 days 23 hours"],
  [DAY - SECOND, "in 23 hours 59 minutes"],
  [2 * MINUTE - SECOND, "in 1 minute"],
  [-36.5 * HOUR, "1 day ago"],
  [-HOUR + SECOND, "59 minutes ago"],
])("%i ms from now is rounded down, to %j", (ms, words) => {
  expect(fromNow(new Date(NOW + ms).toISOString(), NOW)).toBe(words);
});

test.each([
  [{ bank: "P50D", add: "P50D", every: 10 }, "10 moves in 50 days"],
  [{ bank: "P30D", add: "P50D", every: 10 }, "30 days, plus 50 days every 10 moves"],
  [{ bank: "P1D", add: "P1D", every: 1 }, "1 day, plus 1 day a move"],
])("the clock %j reads %j", (control, words) => {
  expect(describeClock(control)).toBe(words);
});
