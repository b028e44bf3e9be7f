// Whole events through the pure systems, with the rules checked here and not by the systems' own audits alone.
import { describe, expect, it } from "vitest";
import { systemOf } from "../../../src/club/tournaments/systems/index.js";
import { type Course, countTo, type Pairing, playersOf } from "../../../src/club/tournaments/systems/system.js";
import { seeded } from "../../rules/random.js";

const EVENTS = Number(process.env.SIMULATED_EVENTS ?? 100);

type Simulated = Course & { gone: Set<number>; goneAtDraw: Set<number>[] };

const RESULTS: [number, number][] = [
  [1, 0],
  [0, 1],
  [0.5, 0.5],
];

/** With `mishaps`, players withdraw or close their accounts, which a system cannot tell apart, and forfeit together. */
function simulate(name: string, seed: number, terms: Partial<Course> & { size: number }, mishaps = true) {
  const { below, pick } = seeded(seed);
  const system = systemOf({ system: name });
  const kind = terms.kind ?? pick(["game", "game", "match", "auction"] as const);
  const replayKind = kind === "match" ? pick([kind, "auction"] as const) : kind;
  const blank = { sectionSize: 0, advance: 0, rounds: 0, gone: new Set<number>(), goneAtDraw: [], pairings: [] };
  const course = { ...blank, kind, replayKind, players: countTo(terms.size), ...terms } as Simulated;
  const oneIn = (count: number) => mishaps && below(count) === 0;
  const games = (pairing: Pairing) => countTo(pairing.kind === "match" ? 2 : 1);

  function forfeitIfGone(pairing: Pairing) {
    const absent = playersOf(pairing).filter((id) => course.gone.has(id));
    if (pairing.over || absent.length === 0) return;
    const points = playersOf(pairing).map((id) => Number(!absent.includes(id)));
    const scores = pairing.kind === "bye" ? [] : games(pairing).map(() => points);
    Object.assign(pairing, { over: true, forfeitedBy: absent, scores });
  }

  for (;;) {
    const draws = system.draw(course, below);
    for (const draw of draws) {
      const pairing: Pairing = { ...draw, over: false, scores: [], forfeitedBy: [] };
      course.goneAtDraw[draw.round] ??= new Set(course.gone);
      forfeitIfGone(pairing);
      pairing.over ||= draw.kind === "bye";
      course.pairings.push(pairing);
    }
    course.pairings.sort((a, b) => a.round - b.round || a.board - b.board);
    const open = course.pairings.filter(({ over }) => !over);
    if (open.length === 0 && draws.length === 0) break;
    // Some are left running, so that the system is asked in the middle of a round too.
    for (const pairing of open.filter(() => below(3) > 0)) {
      if (oneIn(40)) {
        course.gone.add(pick(course.players));
        for (const other of open) forfeitIfGone(other);
      }
      if (pairing.over) continue;
      const isUnopened = pairing.kind === "auction" && oneIn(20);
      pairing.scores = isUnopened ? [] : games(pairing).map(() => (oneIn(30) ? [0, 0] : pick(RESULTS)));
      pairing.over = true;
    }
  }

  expect([...system.audit(course, String)], `seed ${seed}`).toEqual([]);
  const places = system.rank(course);
  expect(places.map(({ playerId }) => playerId).sort((a, b) => a - b)).toEqual(course.players);
  for (const id of system.winners(course)) expect(places.find(({ playerId }) => playerId === id)?.rank).toBe(1);
  const rounds = countTo(course.pairings.at(-1)?.round ?? 0).map((at) =>
    course.pairings.filter(({ round }) => round === at),
  );
  return { course, rounds, places, winners: system.winners(course) };
}

const total = (values: number[]) => values.reduce((a, b) => a + b, 0);
const spread = (values: number[]) => Math.max(...values) - Math.min(...values);
const meeting = (pairing: Pairing) => playersOf(pairing).sort().join();
const scored = (pairings: Pairing[], id: number) =>
  total(pairings.flatMap((pairing) => pairing.scores.map((score) => score[playersOf(pairing).indexOf(id)] ?? 0)));

/** Mostly small, where the corners are. The first is the largest that there can be. */
function forEvents(check: (seed: number, size: number, below: (bound: number) => number) => void, largest = 256) {
  for (const seed of countTo(EVENTS)) {
    const { below } = seeded(seed * 7919);
    below(2);
    check(seed, seed === 1 ? largest : 2 + below(seed % 5 === 0 ? Math.min(59, largest - 1) : 15), below);
  }
}

it("a round robin pairs everyone once, and gives out each point that was scored", () => {
  forEvents((seed, size) => {
    const { course, rounds, places } = simulate("round-robin", seed, { size });
    expect([rounds.length, new Set(course.pairings.map(meeting)).size]).toEqual([1, (size * (size - 1)) / 2]);
    expect(total(places.map(({ points }) => points))).toBe(
      total(course.pairings.flatMap(({ scores }) => scores.flat())),
    );
  }, 30);
});

it("sections are even in size and strength, and send on their best until one is the final", () => {
  forEvents((seed, size, below) => {
    const sectionSize = 3 + below(8);
    const advance = 1 + below(Math.min(3, sectionSize - 1));
    const { course, rounds, winners } = simulate("sections", seed, { size, sectionSize, advance });
    for (const [index, stage] of rounds.entries()) {
      const groups = [...new Set(stage.map(({ section }) => section))].map((at) =>
        stage.filter(({ section }) => section === at),
      );
      const members = groups.map((group) => [...new Set(group.flatMap(playersOf))]);
      const field = members.flat().sort((a, b) => a - b);
      expect(new Set(field).size).toBe(field.length);
      expect(groups.length).toBe(Math.ceil(field.length / sectionSize));
      expect(spread(members.map(({ length }) => length))).toBeLessThanOrEqual(1);
      // Each has one of the best seeds, one of the next best, and so on.
      const bands = members.map((ids) => new Set(ids.map((id) => Math.floor(field.indexOf(id) / groups.length))).size);
      expect(bands).toEqual(members.map(({ length }) => length));

      const next = rounds[index + 1]?.flatMap(playersOf);
      if (!next) {
        if (groups.length > 1) expect([winners, field.filter((id) => !course.gone.has(id))]).toEqual([[], []]);
        const best = Math.max(...field.map((id) => scored(stage, id)));
        for (const id of winners) expect(scored(stage, id)).toBe(best);
        continue;
      }
      for (const ids of members) {
        const present = ids.filter((id) => !course.goneAtDraw[index + 2].has(id));
        const [through, out] = [ids.filter((id) => next.includes(id)), present.filter((id) => !next.includes(id))];
        expect(through.length).toBe(Math.min(advance, ids.length - 1, present.length));
        expect(present).toEqual(expect.arrayContaining(through));
        const points = (ids: number[]) => ids.map((id) => scored(stage, id));
        expect(Math.min(...points(through))).toBeGreaterThanOrEqual(Math.max(...points(out)));
      }
    }
  });
});

describe("a knockout", () => {
  it("gives byes to the top seeds, replays what is level once, and then sends on the higher seed", () => {
    let tieBreaks = 0;
    forEvents((seed, size) => {
      const { course, rounds, winners } = simulate("knockout", seed, { size });
      const byes = rounds[0].filter(({ kind }) => kind === "bye").map(({ firstId }) => firstId);
      expect(byes.sort((a, b) => a - b)).toEqual(countTo(2 ** Math.ceil(Math.log2(size)) - size));
      for (const [index, round] of rounds.entries()) {
        const through = round
          .filter(({ replay }) => !replay)
          .flatMap((first) => {
            if (first.kind === "bye") return first.forfeitedBy.length > 0 ? [] : [first.firstId];
            const [higher, lower] = playersOf(first).sort((a, b) => a - b);
            const lead = (pairing: Pairing) => scored([pairing], higher) - scored([pairing], lower);
            const bothLost = ({ scores }: Pairing) => scores.length > 0 && total(scores.flat()) === 0;
            const replays = round.filter(({ replay, board }) => replay && board === first.board);
            const isLevel = lead(first) === 0 && !bothLost(first);
            expect(replays).toMatchObject(isLevel ? [{ kind: course.replayKind, firstId: first.secondId }] : []);
            const decider = replays[0] ?? first;
            if (lead(decider) === 0) tieBreaks++;
            return bothLost(decider) ? [] : [lead(decider) >= 0 ? higher : lower];
          });
        const next = rounds[index + 1]?.flatMap(playersOf) ?? winners;
        expect(new Set(next), `seed ${seed}`).toEqual(new Set(through));
      }
      expect(winners.length).toBeLessThanOrEqual(1);
    });
    expect(tieBreaks).toBeGreaterThan(EVENTS / 2);
  });
});

describe("a Swiss", () => {
  const colors = (course: Course, id: number) =>
    course.pairings
      .filter(
        (pairing) => pairing.kind === "game" && pairing.forfeitedBy.length === 0 && playersOf(pairing).includes(id),
      )
      .map(({ firstId }) => (firstId === id ? "w" : "b"))
      .join("");

  it("seats all who are left, with no second meeting and no second bye, and adds up Buchholz", () => {
    forEvents((seed, size, below) => {
      const { course, rounds, places } = simulate("swiss", seed, { size, rounds: size === 256 ? 4 : 1 + below(9) });
      expect(new Set(course.pairings.map(meeting)).size).toBe(course.pairings.length);
      for (const [index, round] of rounds.entries()) {
        const present = course.players.filter((id) => !course.goneAtDraw[index + 1].has(id));
        expect(round.flatMap(playersOf).sort((a, b) => a - b)).toEqual(present);
        expect(round.filter(({ kind }) => kind === "bye")).toHaveLength(present.length % 2);
      }
      if (size - course.gone.size >= 2 * course.rounds) expect(rounds).toHaveLength(course.rounds);
      const own = (id: number) => course.pairings.filter((pairing) => playersOf(pairing).includes(id));
      const bye = (id: number) =>
        Number(own(id).some(({ kind }) => kind === "bye")) * (course.kind === "match" ? 2 : 1);
      const points = new Map(course.players.map((id) => [id, scored(own(id), id) + bye(id)]));
      const opponents = (id: number) =>
        own(id)
          .flatMap(playersOf)
          .filter((other) => other !== id);
      const expected = places.map(({ playerId: id }) => [
        points.get(id),
        total(opponents(id).map((other) => points.get(other) ?? 0)),
      ]);
      expect(places.map(({ points, buchholz }) => [points, buchholz])).toEqual(expected);
      expect(expected).toEqual(expected.toSorted((a, b) => b[0] - a[0] || b[1] - a[1]));
    });
  });

  it("gives nobody a colour three times running, or three more times, while rounds are at most half the field", () => {
    forEvents((seed, size) => {
      const rounds = Math.min(9, Math.floor(size / 2));
      const { course } = simulate("swiss", seed, { size, rounds, kind: "game" }, false);
      for (const played of course.players.map((id) => colors(course, id))) {
        expect(played, `seed ${seed}`).not.toMatch(/www|bbb/);
        expect(Math.abs(played.split("w").length - played.split("b").length), `seed ${seed}`).toBeLessThanOrEqual(2);
      }
    }, 70);
  });

  it.each([3, 4, 5, 6, 7, 8])("of %i players finds every round that they can play", (size) => {
    for (const seed of countTo(10)) {
      const { course } = simulate("swiss", seed, { size, rounds: 20 }, false);
      expect(course.pairings.filter(({ kind }) => kind !== "bye")).toHaveLength((size * (size - 1)) / 2);
    }
  });

  it("sets the top half against the bottom half, and then winners against winners", () => {
    const { rounds } = simulate("swiss", 1, { size: 9, rounds: 2, kind: "game" }, false);
    expect(rounds[0].map(playersOf)).toEqual([[1, 5], [6, 2], [3, 7], [8, 4], [9]]);
    const [firstRound] = simulate("swiss", 1, { size: 16, rounds: 1, kind: "game" }, false).rounds;
    const pairings = firstRound.map(
      (pairing): Pairing => ({ ...pairing, scores: [RESULTS[Number(pairing.firstId > 8)]] }),
    );
    const { course } = simulate("swiss", 1, { size: 16, rounds: 2, kind: "game", pairings }, false);
    const second = course.pairings.slice(8).map((pairing) => playersOf(pairing).filter((id) => id <= 8).length);
    expect(second).toEqual([2, 2, 2, 2, 0, 0, 0, 0]);
  });
});

describe("each system's audit", () => {
  const swap = (pairing: Pairing) => Object.assign(pairing, { firstId: pairing.secondId, secondId: pairing.firstId });
  const trade = (one: Pairing, other: Pairing) => {
    [one.secondId, other.secondId] = [other.secondId, one.secondId];
  };
  const TERMS = { size: 11, kind: "game", sectionSize: 4, advance: 1, rounds: 4 } as const;

  it.each<[string, string, (pairings: Pairing[]) => unknown]>([
    ["round-robin", "does not pair", (all) => all.pop()],
    ["sections", "not balanced by seed", (all) => trade(all[0], all[5])],
    [
      "sections",
      "than those who qualified",
      (all) => all.filter(({ round }) => round === 1).map(({ scores }) => scores.splice(0)),
    ],
    [
      "knockout",
      "do not follow from the bracket",
      (all) => trade(...(all.filter(({ round }) => round === 2).slice(-3) as [Pairing, Pairing])),
    ],
    [
      "knockout",
      "lacks a replay",
      (all) =>
        Object.assign(all.find(({ scores }) => scores[0]?.includes(1)) ?? {}, { replay: false, scores: [RESULTS[2]] }),
    ],
    ["swiss", "twice", (all) => Object.assign(all[6], { firstId: all[0].firstId, secondId: all[0].secondId })],
    ["swiss", "two byes", (all) => Object.assign(all[11], { firstId: all[5].firstId })],
    ["swiss", "out of round 4", (all) => all.pop()],
    ["swiss", "when it was due to", (all) => all.slice(6, 11).map(swap)],
  ])("of %s finds one that says %j", (system, fault, damage) => {
    const { course } = simulate(system, 3, TERMS, false);
    damage(course.pairings);
    expect([...systemOf({ system }).audit(course, String)].join("\n")).toContain(fault);
  });
});
