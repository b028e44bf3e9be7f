import { expect, it } from "vitest";
import {
  applyStep,
  type Change,
  type Contest,
  correct,
  findObstacle,
  join,
  leave,
  plays,
  type Standings,
  type Step,
  settle,
} from "../../../src/club/ladders/model.js";
import { seededRandom } from "../../../src/engine/random.js";

const LADDERS = 300;
const ACTS = 120;

/** `expect` is too slow to call some 200,000 times. */
function check(holds: boolean, rule: string) {
  if (!holds) throw new Error(`Broken: ${rule}`);
}

/** One ladder's life, checked after every act against rules that are stated here afresh. */
function simulate(seed: number, seen: Set<string>) {
  const random = seededRandom(seed);
  const below = (bound: number) => Math.floor(random() * bound);
  const pick = <T>(items: T[]) => items[below(items.length)];
  const pool = Array.from({ length: seed % 100 === 0 ? 256 : 2 + below(20) }, (_, index) => index + 1);
  const [reach, maxDefences] = [1 + below(4), 1 + below(3)];
  let standings: Standings = { rungs: [], timedOut: [], running: [] };
  const history: Step[] = [];
  const ended: { contest: Contest; challengerWon: boolean }[] = [];
  const rungOf = (id: number) => standings.rungs.indexOf(id);

  function commit({ standings: after, steps }: Change, movers: number[]) {
    const stayers = (rungs: number[]) => rungs.filter((id) => !movers.includes(id) && after.rungs.includes(id)).join();
    check(stayers(standings.rungs) === stayers(after.rungs), "bystanders keep their order");
    standings = after;
    history.push(...steps);
    for (const { kind } of steps) seen.add(kind);
  }

  function end(contest: Contest, challengerWon: boolean, timedOut: number[]) {
    const { challengerId, defenderId } = contest;
    const late = [...standings.timedOut, ...timedOut];
    const [before, best] = [standings.rungs, Math.min(rungOf(challengerId), rungOf(defenderId))];
    const change = settle(standings, contest, { challengerWon, timedOut });
    check(!challengerWon || change.steps[0].rung === best + 1, "a winner has the better of the two rungs");
    commit(change, challengerWon ? [challengerId] : []);
    for (const id of before) {
      const stays = !late.includes(id) || standings.running.some((other) => plays(other, id));
      check(standings.rungs.includes(id) === stays, "only those who timed out are dropped, with their last challenge");
    }
    ended.push({ contest, challengerWon });
  }

  function challenge(id: string) {
    const challengerId = pick(pool);
    const defenderId = standings.rungs[rungOf(challengerId) - below(reach + 3)] ?? pick(pool);
    const away = pool.filter(() => below(10) === 0);
    const resting = below(8) === 0 ? [defenderId] : [];
    const obstacle = findObstacle(standings, { reach, maxDefences, away, resting }, challengerId, defenderId);
    seen.add(String(obstacle));
    const present = standings.rungs.filter((id) => !away.includes(id) && !standings.timedOut.includes(id));
    const distance = present.indexOf(challengerId) - present.indexOf(defenderId);
    const isNear = present.includes(defenderId) && present.includes(challengerId) && distance >= 1 && distance <= reach;
    const isIdle = !standings.running.some((other) => plays(other, challengerId) || plays(other, defenderId));
    check(obstacle !== null || (isNear && resting.length === 0), "a challenge goes a few rungs up");
    check(obstacle === null || !isNear || !isIdle || resting.length > 0, "idle neighbours can always play");
    if (!obstacle) standings = { ...standings, running: [...standings.running, { id, challengerId, defenderId }] };
  }

  for (const id of pool) commit(join(standings, id), [id]);
  for (let act = 0; act < ACTS; act++) {
    const [die, player, contest, past] = [below(20), pick(pool), pick(standings.running), pick(ended)];
    if (die < 11) challenge(String(act));
    else if (die < 15 && contest) {
      const late = [contest.challengerId, contest.defenderId].filter(() => below(6) === 0);
      end(contest, below(2) === 0, late);
    } else if (die === 15) {
      // As when he leaves, or closes his account.
      for (const own of standings.running.filter((other) => plays(other, player)))
        end(own, own.defenderId === player, []);
      commit(leave(standings, player), []);
      check(rungOf(player) < 0, "a leaver is gone");
    } else if (die === 16 && past) {
      past.challengerWon = !past.challengerWon;
      const { challengerId, defenderId } = past.contest;
      const [upper, lower] = past.challengerWon ? [challengerId, defenderId] : [defenderId, challengerId];
      commit(correct(standings, past.contest, { challengerWon: past.challengerWon, timedOut: [] }), [upper]);
      check(rungOf(lower) < 0 || rungOf(upper) < rungOf(lower), "a correction puts the right player above");
    } else {
      const place = rungOf(player) < 0 ? standings.rungs.length : rungOf(player);
      commit(join(standings, player), [player]);
      check(rungOf(player) === place, "a newcomer is last, and a member stays where he is");
    }

    const { rungs, running } = standings;
    check(new Set(rungs).size === rungs.length, "nobody has two rungs");
    for (const { challengerId, defenderId } of running) {
      check(rungs.includes(challengerId) && rungs.includes(defenderId), "both players of a challenge have rungs");
      check(running.filter((other) => other.defenderId === defenderId).length <= maxDefences, "defences are limited");
      check(running.filter((other) => other.challengerId === challengerId).length === 1, "one challenge at a time");
      check(
        running.filter((other) => plays(other, challengerId) && plays(other, defenderId)).length === 1,
        "one to a pair",
      );
    }
  }
  const replayed = history.reduce((rungs: number[], step) => applyStep(rungs, step).rungs, []);
  check(replayed.join() === standings.rungs.join(), "the history leads to the rungs");
}

it(`keeps its rules through the lives of ${LADDERS} ladders, which meet every step and obstacle`, () => {
  const seen = new Set<string>();
  for (let seed = 1; seed <= LADDERS; seed++) expect(() => simulate(seed, seen), `seed ${seed}`).not.toThrow();
  expect([...seen].sort().join(" ")).toBe(
    "challenger-away challenging corrected defender-away defender-busy held joined left no-such-rung not-above " +
      "not-on-ladder null out-of-reach playing-him rematch timed-out won",
  );
});
