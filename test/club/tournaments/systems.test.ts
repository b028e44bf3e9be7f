import { afterAll, describe, expect, it } from "vitest";
import { auditTournaments } from "../../../src/club/tournaments/audit.js";
import { takeStep } from "../../../src/club/tournaments/rounds.js";
import { transaction } from "../../../src/platform/context.js";
import { shutAccount } from "../../../src/players/closing.js";
import { FOOLS_MATE, play, startGame } from "../../support/play.js";
import { answer, refusal, useServer } from "../../support/server.js";
import {
  AUCTIONS,
  byOrder,
  bySeed,
  COUPLETS,
  create,
  expectSound,
  faultsAfter,
  organise,
  players,
  playRound,
  running,
} from "./support.js";

const server = useServer();
afterAll(() => expectSound(server));

const KNOCKOUT = { system: "knockout" };
const read = (path: string) => answer(server.nobody.get(path));
const idOf = (path: string) => path.split("/").at(-1) as string;
const nextRound = () => server.runJobs("tournament rounds");
const names = (field) => field.map(({ name }) => name);
const drawn = () => null;

/** A running tournament, and its players in the order of their seeds. */
async function seededEvent(size: number, terms: object) {
  const field = await players(server, size);
  const path = await running(field, terms);
  return { path, seeds: await bySeed(path, field) };
}

it("terms that do not fit their system are refused beside the field at fault", async () => {
  const organiser = await server.player();
  for (const [terms, path] of [
    [{ system: "swiss" }, "rounds"],
    [{ rounds: 3 }, "rounds"],
    [{ system: "swiss", rounds: 4, maxPlayers: 4 }, "rounds"],
    [{ system: "sections", advance: 1 }, "sectionSize"],
    [{ system: "sections", sectionSize: 4, advance: 4 }, "advance"],
    [{ ...KNOCKOUT, sectionSize: 4 }, "sectionSize"],
    [{ ...KNOCKOUT, maxPlayers: 257 }, "maxPlayers"],
    [{ minPlayers: 31 }, "minPlayers"],
  ] as const) {
    expect((await refusal(create(organiser, terms), 400, "invalid-request")).errors).toMatchObject([{ path }]);
  }
  const created = await answer(create(organiser, KNOCKOUT), 201);
  expect(created).toMatchObject({ maxPlayers: 256, schedule: [], pairings: [], winners: [] });
});

describe("a knockout", () => {
  it("is seeded by rating, gives the top seed a bye, and goes on by itself to a winner", async () => {
    const [weak, middling, strong] = await players(server, 3);
    await play(await startGame(weak, strong, { rated: true }), [weak, strong], FOOLS_MATE);
    const field = [weak, middling, strong];
    const path = await running(field, KNOCKOUT);
    expect(await read(path)).toMatchObject({
      schedule: [{ name: "Semi-finals" }, { name: "Final", startedAt: null }],
      pairings: [
        { status: "bye", players: [strong.name], goesOn: strong.name },
        { status: "playing", players: names([weak, middling]), goesOn: null },
      ],
    });
    for (const _round of [1, 2]) {
      await playRound(path, field, byOrder(field));
      await nextRound();
    }
    const { status, winners, standings } = await read(path);
    expect([status, winners]).toEqual(["finished", [weak.name]]);
    expect(standings.map(({ player, rank, seed }) => [player, rank, seed])).toEqual([
      [weak.name, 1, 3],
      [strong.name, 2, 1],
      [middling.name, 3, 2],
    ]);
    const parts = async (player) => (await server.eventsOf(player, "tournament.round")).map(({ data }) => data.part);
    expect([await parts(strong), await parts(middling)]).toEqual([["bye", "paired"], ["out"]]);
    expect((await server.nobody.get(`${path}/standings.csv`)).text).toContain("withdrawn,seed,round,buchholz\r\n");
  });

  it.each([
    [{}, "game"],
    [{ format: "matches" }, "match"],
    [COUPLETS, "auction"],
    [AUCTIONS, "auction"],
  ])("of %j replays a level pairing once, by %s, while others play on", async (terms, kind) => {
    const { path, seeds } = await seededEvent(4, { ...KNOCKOUT, ...terms });
    for (const _time of [1, 2]) {
      await playRound(path, seeds, drawn, ({ board }) => board === 1);
      await nextRound();
    }
    const [first, replay, other, ...more] = (await read(path)).pairings;
    expect(first).toMatchObject({ status: "finished", goesOn: null });
    expect(replay).toMatchObject({ replay: true, kind, players: first.players.toReversed(), goesOn: seeds[0].name });
    expect([other.score, more]).toEqual([null, []]);
  });

  it("sends nobody on from a double forfeit, and goes on again if that is corrected to a draw", async () => {
    const [organiser, ...field] = await players(server, 3);
    const path = await organise(organiser, field, { ...KNOCKOUT, maxPlayers: 2 });
    const [{ id }] = (await read(path)).pairings[0].games;
    const rule = (verb: string, result: string) => organiser.post(`/v1/games/${id}/${verb}`, { result, reason: "So." });
    await answer(rule("adjudicate", "0-0"), 201);
    const pairings = [{ score: [0, 0], goesOn: null, forfeitedBy: expect.arrayContaining(names(field)) }];
    expect(await read(path)).toMatchObject({ status: "finished", winners: [], pairings });
    await answer(rule("correct", "1/2-1/2"), 201);
    await nextRound();
    expect(await read(path)).toMatchObject({ status: "running", pairings: [{}, { replay: true, status: "playing" }] });
    expect((await refusal(rule("correct", "1-0"), 409, "later-round")).message).toContain("The replay");
  });

  it("gives the final by forfeit when a finalist has withdrawn or closed his account", async () => {
    const leaving = [
      (player, path) => answer(player.post(`${path}/withdraw`)),
      ({ id }) => shutAccount(server.app.runtime.context(), id),
    ];
    for (const leave of leaving) {
      const { path, seeds } = await seededEvent(3, KNOCKOUT);
      await leave(seeds[0], path);
      await playRound(path, seeds.slice(1), byOrder(seeds));
      await nextRound();
      const { status, winners, pairings, standings } = await read(path);
      expect([status, winners]).toEqual(["finished", [seeds[1].name]]);
      expect(pairings.at(-1)).toMatchObject({ status: "forfeited", games: [], forfeitedBy: [standings[1].player] });
      expect(standings[1]).toMatchObject({ seed: 1, withdrawn: true });
    }
  });
});

it("a Swiss scores its byes, pairs no one who has withdrawn, and ends after its rounds", async () => {
  const { path, seeds } = await seededEvent(5, { system: "swiss", rounds: 2, ...COUPLETS });
  expect((await read(path)).pairings.at(-1)).toMatchObject({ status: "bye", players: [seeds[4].name], score: [2] });
  await playRound(path, seeds, byOrder(seeds));
  await answer(seeds[3].post(`${path}/withdraw`));
  await nextRound();
  const second = (await read(path)).pairings.filter(({ round }) => round === 2);
  expect(second.flatMap(({ players }) => players).sort()).toEqual(names(seeds.toSpliced(3, 1)).sort());
  await playRound(path, seeds, byOrder(seeds));
  const { status, schedule, standings } = await read(path);
  expect([status, schedule.map(({ endedAt }) => Boolean(endedAt))]).toEqual(["finished", [true, true]]);
  expect(standings[0]).toMatchObject({ player: seeds[0].name, points: 4 });
});

describe("the next round", () => {
  async function afterFirstStage() {
    const { path, seeds } = await seededEvent(6, { system: "sections", sectionSize: 3, advance: 1 });
    await playRound(path, seeds, byOrder(seeds));
    return { path, seeds };
  }
  const step = (path: string) => transaction(server.app.runtime.context(), (ctx) => takeStep(ctx, idOf(path)));

  it("starts once when two servers look at the same time", async () => {
    const { path, seeds } = await afterFirstStage();
    const other = await server.another();
    await Promise.all([server, other, server, other].map((one) => one.runJobs("tournament rounds")));
    const { schedule, pairings } = await read(path);
    expect(schedule).toMatchObject([{ name: "Stage 1", sections: [{}, {}] }, { name: "Final" }]);
    expect(pairings.slice(6)).toMatchObject([{ status: "playing", games: [{}] }]);
    expect(await server.eventsOf(seeds[0], "tournament.round")).toHaveLength(1);
  });

  it("is started by the next server if the last stopped after the draw, without one who left meanwhile", async () => {
    const { path, seeds } = await afterFirstStage();
    await step(path);
    expect((await read(path)).pairings.at(-1)).toMatchObject({ status: "waiting", games: [] });
    await expectSound(server);
    const lost = `UPDATE tournaments SET due = false`;
    expect(await faultsAfter(server, auditTournaments, lost)).toContain("a pairing that nothing will start");
    await answer(seeds[0].post(`${path}/withdraw`));
    await server.restart();
    await nextRound();
    expect(await read(path)).toMatchObject({ status: "finished", winners: [seeds[1].name] });
  });

  it("takes the next in line for a qualifier who has withdrawn", async () => {
    const { path, seeds } = await afterFirstStage();
    const lost = `UPDATE tournaments SET due = false`;
    expect(await faultsAfter(server, auditTournaments, lost)).toContain("running with pairings left to draw");
    await answer(seeds[0].post(`${path}/withdraw`));
    await nextRound();
    expect((await read(path)).pairings.at(-1).players.sort()).toEqual(names([seeds[1], seeds[3]]).sort());
  });
});

it.each([
  [`UPDATE entries SET seed = 1`, "does not seed its players"],
  [`UPDATE rounds SET "endedAt" = NULL`, "rounds that do not follow one another"],
  [`DELETE FROM pairings WHERE kind = 'game'`, "outside its pairings"],
  [`UPDATE pairings SET kind = 'match' WHERE replay`, "in another format"],
])("the audit finds %s", async (damage, fault) => {
  expect(await faultsAfter(server, auditTournaments, damage)).toContain(fault);
});
