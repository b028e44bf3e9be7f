import { expect, test } from "vitest";
import { inCheck, legalMoves, play, repetitionKey, variantIds } from "../../src/rules/index.js";
import {
  asState,
  checkCandidates,
  hashAfter,
  hashPosition,
  isTactical,
  NO_KIND,
  playIfLegal,
} from "../../src/rules/search.js";
import { position } from "../rules/helpers.js";
import { randomGame, randomPosition, randomStart, seeded } from "../rules/random.js";

const SPECIAL = {
  standard: "r3k2r/1P6/8/3pP3/8/8/5r2/R3K2R w KQkq d6 0 2",
  transcendental: "kqbbrnrn/p1pppppp/2P5/8/8/8/PP1PPPPP/BRNKRNQB w - - 0 1 Tt2",
  cylinder: "r3k2r/8/8/P6p/8/8/8/R3K2R w KQkq h6 0 2",
  wraparound: "k7/5P2/8/8/8/8/r3R3/K7 w - - 0 1",
  chakra: "n6k/8/8/8/8/8/2P5/K7 w - - 0 1 Kc3,Ka8,kb1,nh5",
};

test.each(variantIds)("%s: the search's moves, captures, checks and hashes agree with the rules", (id) => {
  const random = seeded(5);
  const strewn = Array.from({ length: 40 }, () => randomPosition(id, random));
  const keys = new Map<number, string>();
  const faults: string[] = [];
  for (const state of [position(id, SPECIAL[id]), ...strewn, ...randomGame(randomStart(id, random), random, 30)].map(
    asState,
  )) {
    const key = repetitionKey(state);
    const hash = hashPosition(state);
    const legal = legalMoves(state);
    const candidates = state.rules.candidates(state, NO_KIND);
    if (`${candidates.filter((move) => playIfLegal(state, move))}` !== `${legal}`) faults.push(`moves in ${key}`);
    const captures = state.rules.captures(state).filter((move) => playIfLegal(state, move));
    if (`${captures.sort()}` !== `${legal.filter(isTactical).sort()}`) faults.push(`captures in ${key}`);
    const checks = checkCandidates(state);
    for (const move of legal) {
      const next = asState(play(state, move));
      if (inCheck(next) && !checks.includes(move)) faults.push(`checks in ${key}`);
      if (hashAfter(hash, state, move, next) !== hashPosition(next)) faults.push(`hash after ${key}`);
    }
    if ((keys.get(hash) ?? key) !== key) faults.push(`collision with ${key}`);
    keys.set(hash, key);
  }
  expect(faults).toEqual([]);
});

test("the hash tells apart all that the rule of repetition does", () => {
  const positions = [
    ...["w KQ d6", "w KQ -", "w K -", "b KQ -"].map((rest) => position("standard", `4k3/8/8/3pP3/8/8/8/R3K2R ${rest}`)),
    ...["Tt", "T", "Tt1", "Tt2"].map((rights) =>
      position("transcendental", `kq6/8/8/8/8/8/P7/6QK w - - 0 1 ${rights}`),
    ),
    ...["Ka2,Kh2", "Na2,Kh2", "ka2,kh2"].map((chakras) => position("chakra", `k7/8/8/8/8/8/8/K7 w - - 0 1 ${chakras}`)),
  ];
  expect(new Set(positions.map((each) => hashPosition(asState(each)))).size).toBe(positions.length);
});
