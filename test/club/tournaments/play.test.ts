import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { leaveLadder } from "../../../src/club/ladders/service.js";
import { auditTournaments } from "../../../src/club/tournaments/audit.js";
import { withdraw } from "../../../src/club/tournaments/withdraw.js";
import { shutAccount } from "../../../src/players/closing.js";
import { SETUP, startGame } from "../../support/play.js";
import { answer, refusal, useServer } from "../../support/server.js";
import { putUpLadder } from "../ladders/support.js";
import {
  AUCTIONS,
  agreeDraw,
  COUPLETS,
  encounter,
  expectSound,
  faultsAfter,
  organise,
  players,
  pointsIn,
  running,
} from "./support.js";

const server = useServer();
afterAll(() => expectSound(server));

const gamesOf = (path: string) => server.db.game.findMany({ where: { tournamentId: path.split("/").at(-1) } });
const read = (path: string) => answer(server.nobody.get(path));

async function runOutOfTime() {
  await server.pass("P3D");
  await server.runJobs("game timeouts", "auction timeouts");
}

describe("a running tournament", () => {
  it("goes from entries to crosstable as a rated round robin of paired matches", async () => {
    const [organiser, ann, ben] = await players(server, 3);
    const cat = await server.player("-1-cat");
    const path = await organise(organiser, [cat, ben, ann], { ...COUPLETS, rated: true });
    await answer(organiser.post(`${path}/start`));
    const games = await gamesOf(path);
    expect(games).toHaveLength(6);
    expect(new Set(games.map(({ setup }) => setup)).size).toBe(3);

    const first = await encounter(path, ann, ben);
    expect(first).toMatchObject({ opponent: ben.name, status: "playing", points: null });
    await refusal(ann.post(`/v1/games/${first.games[0].id}/abort`), 409, "cannot-abort");
    await answer(ben.post(`/v1/games/${first.games[0].id}/resign`));
    expect(await pointsIn(path, [ann, ben, cat])).toEqual([1, 0, 0]);
    await agreeDraw(first.games[1].id, ann, ben);
    for (const winner of [ann, ben]) {
      expect((await read(path)).status).toBe("running");
      for (const { id } of (await encounter(path, winner, cat)).games) await answer(cat.post(`/v1/games/${id}/resign`));
    }

    const { id, status } = await read(path);
    expect(status).toBe("finished");
    expect(await encounter(path, ben, ann)).toMatchObject({ status: "finished", points: 0.5, matchId: first.matchId });
    const csv = await server.nobody.get(`${path}/standings.csv`);
    expect(csv.type).toBe("text/csv");
    expect(csv.text.split("\r\n")).toEqual([
      "number,rank,player,rating,1,2,3,points,played,wins,draws,losses,sonnebornBerger,directEncounter,withdrawn",
      `1,1,${ann.name},1500,x,1.5,2,3.5,4,3,1,0,3.75,0,no`,
      `2,2,${ben.name},1500,0.5,x,2,2.5,4,2,1,1,1.75,0,no`,
      "3,3,'-1-cat,1500,0,0,x,0,4,0,0,4,0,0,no",
      "",
    ]);
    const told = async (player) => (await server.eventsOf(player, "tournament.finished")).map(({ data }) => data);
    expect(await told(ben)).toEqual([{ tournamentId: id, name: "Club Cup", rank: 2, points: 2.5 }]);
    expect(await told(organiser)).toMatchObject([{ rank: null }]);
    expect((await read(`/v1/players/${ann.name}/ratings`)).items).toMatchObject([{ games: 4 }]);
  });

  const fen = "4k3/pppp4/8/8/8/8/4PPPP/4K3 w - - 0 1";
  it.each([
    [{ fen }, { initialFen: fen }],
    [{ format: "matches", variant: "cylinder", fen }, { initialFen: fen }],
    [{ ...COUPLETS, setup: SETUP }, { setup: "BRNKRNQB/KQBBRNRN" }],
  ])("gives every pairing the theme %j", async (theme, expected) => {
    const games = await gamesOf(await running(await players(server, 3), theme));
    expect(games).toMatchObject(Array("format" in theme ? 6 : 3).fill({ ...expected, rated: false }));
  });

  it.each([false, true])("finishes once when all its games end together (rated: %s)", async (rated) => {
    for (let round = 0; round < 3; round++) {
      const field = await players(server, 4);
      const path = await running(field, { rated });
      const resign = ({ id, whiteId }) => field.find((player) => player.id === whiteId).post(`/v1/games/${id}/resign`);
      await Promise.all((await gamesOf(path)).map((game) => answer(resign(game))));
      expect((await read(path)).status).toBe("finished");
      expect(await server.eventsOf(field[0], "tournament.finished")).toHaveLength(1);
    }
  });

  it("scores an auction by its game, and one that nobody opens as nothing for either", async () => {
    const field = await players(server, 3);
    const [ann, ben, cat] = field;
    const path = await running(field, { ...AUCTIONS, setup: SETUP });
    const { auctionId, status } = await encounter(path, ann, ben);
    expect([status, (await read(`/v1/auctions/${auctionId}`)).setup]).toEqual(["bidding", SETUP]);
    await answer(ann.post(`/v1/auctions/${auctionId}/bids`, { side: "black", tempi: 0 }), 201);
    await runOutOfTime();
    expect(await encounter(path, ann, cat)).toMatchObject({ status: "unplayed", points: 0, games: [] });
    expect(await encounter(path, ann, ben)).toMatchObject({ status: "playing", games: [{ color: "black" }] });
    expect((await read(path)).status).toBe("running");
    await runOutOfTime();
    expect(await pointsIn(path, field)).toEqual([1, 0, 0]);
    expect((await read(path)).status).toBe("finished");
  });

  it("finishes with no game at all if no auction is opened", async () => {
    const path = await running(await players(server, 2), AUCTIONS);
    await runOutOfTime();
    expect(await read(path)).toMatchObject({ status: "finished", standings: Array(2).fill({ rank: 1, played: 0 }) });
  });
});

describe("withdrawing after the start", () => {
  it("forfeits what is unfinished, as rated losses, and nothing outside the event", async () => {
    const field = await players(server, 3);
    const [ann, ben, cat] = field;
    const path = await running(field, { ...COUPLETS, rated: true });
    const friendly = await startGame(ann, ben);
    await answer(ben.post(`/v1/games/${(await encounter(path, ann, ben)).games[0].id}/resign`));
    await answer(ann.post(`${path}/withdraw`));
    const { standings } = await answer(ann.post(`${path}/withdraw`));
    expect(standings.filter(({ withdrawn }) => withdrawn)).toMatchObject([{ player: ann.name, wins: 1, losses: 3 }]);
    expect(await pointsIn(path, field)).toEqual([1, 1, 2]);
    expect((await gamesOf(path)).filter(({ termination }) => termination === "forfeit")).toHaveLength(3);
    expect((await read(`/v1/games/${friendly}`)).status).toBe("active");
    expect((await read(`/v1/players/${ann.name}/ratings`)).items).toMatchObject([{ games: 4 }]);
    await refusal(ann.post(`${path}/join`), 409, "tournament-closed");

    expect((await answer(cat.post(`${path}/withdraw`))).status).toBe("finished");
    expect(await pointsIn(path, field)).toEqual([1, 3, 2]);
    await refusal(ben.post(`${path}/withdraw`), 409, "tournament-closed");
  });

  it("gives the opponent the point of an auction, which he keeps if he withdraws too", async () => {
    const field = await players(server, 3);
    const [ann, ben] = field;
    const path = await running(field, AUCTIONS);
    const { auctionId } = await encounter(path, ann, ben);
    await answer(ann.post(`/v1/auctions/${auctionId}/bids`, { side: "white", tempi: 1 }), 201);
    await answer(ann.post(`${path}/withdraw`));
    expect(await encounter(path, ben, ann)).toMatchObject({ status: "forfeited", points: 1, games: [] });
    await refusal(ben.post(`/v1/auctions/${auctionId}/bids/1/accept`), 409, "auction-closed");
    expect(await read(`/v1/auctions/${auctionId}`)).toMatchObject({ status: "expired", forfeitedBy: ann.name });
    expect((await answer(ben.post(`${path}/withdraw`))).status).toBe("finished");
    expect(await pointsIn(path, field)).toEqual([0, 1, 2]);
    expect(await server.eventsOf(field[2], "tournament.finished")).toMatchObject([{ data: { rank: 1, points: 2 } }]);
  });

  it("leaves to the clock what had run out of time before it", async () => {
    const field = await players(server, 3);
    const [ann, ben, cat] = field;
    const [auctions, match] = [await running(field, AUCTIONS), await running([ann, ben], COUPLETS)];
    const { auctionId } = await encounter(auctions, ann, ben);
    await answer(ben.post(`/v1/auctions/${auctionId}/bids`, { side: "white", tempi: 1 }), 201);
    await server.pass("P3D");
    for (const path of [auctions, match]) await answer(ann.post(`${path}/withdraw`));
    expect((await encounter(auctions, cat, ann)).status).toBe("unplayed");
    expect(await encounter(auctions, ben, ann)).toMatchObject({ status: "forfeited", points: 1 });
    expect(await pointsIn(match, [ann, ben])).toEqual([1, 1]);
  });

  it("waits, as leaving a ladder does, while an opening bid may lie unread in the mailbox", async () => {
    const ladder = await putUpLadder(server, 2, AUCTIONS);
    const [ann, ben] = ladder.players;
    await ladder.challenge(ben, ann);
    const id = (await running([ann, ben], AUCTIONS)).split("/")[3];
    await server.pass("P3D");
    const ctx = server.app.runtime.context();
    const findUnheard = async (_ctx, overdue) => overdue.map(({ id }) => id);
    const unread = { ...ctx, reactions: { ...ctx.reactions, findUnheard } };
    await expect(withdraw(unread, id, ann)).rejects.toMatchObject({ code: "unavailable" });
    await expect(leaveLadder(unread, ladder.id, ann.id)).rejects.toMatchObject({ code: "unavailable" });
  });

  it.each([COUPLETS, AUCTIONS])("gives each point once when all withdraw together from %j", async (terms) => {
    const field = await players(server, 5);
    const path = await running(field, { ...terms, rated: true });
    const answers = await Promise.all(field.map((player) => player.post(`${path}/withdraw`)));
    expect(answers.filter(({ status }) => status !== 200 && status !== 409)).toEqual([]);
    const perPairing = terms === COUPLETS ? 2 : 1;
    expect((await pointsIn(path, field)).reduce((a, b) => a + b)).toBe(10 * perPairing);
    expect(await server.eventsOf(field[0], "tournament.finished")).toHaveLength(1);
  });

  it("is open to a suspended player", async () => {
    const [ann, ben] = await server.pair();
    const path = await running([ann, ben]);
    await server.db.player.update({ where: { id: ben.id }, data: { suspendedAt: server.now } });
    expect((await answer(ben.post(`${path}/withdraw`))).standings[0]).toMatchObject({ player: ann.name, points: 1 });
  });
});

it("a closing account leaves every unfinished event, and the open ones that it organises are cancelled", async () => {
  const field = await players(server, 3);
  const [ann, ben, cat] = field;
  const own = await organise(ann, [ann, ben]);
  const entered = await organise(ben, [ann, cat]);
  const invited = await organise(ben, [], { invite: [ann.name] });
  const [games, auctions, completed] = [await running(field), await running(field, AUCTIONS), await running(field)];
  for (const other of [ben, cat]) await agreeDraw((await encounter(completed, ann, other)).games[0].id, ann, other);

  await server.pass("PT1M");
  await shutAccount(server.app.runtime.context(), ann.id);
  await expectSound(server);
  await server.runJobs("account closures");
  expect(await read(own)).toMatchObject({ status: "cancelled", cancellation: "organiser-left" });
  expect(await server.eventsOf(ben, "tournament.cancelled")).toHaveLength(1);
  expect((await read(entered)).players).toEqual([cat.name]);
  expect((await answer(ben.get(invited))).invited).toEqual([]);
  const left = [...Array(2).fill({ points: 1, withdrawn: false }), { points: 0, withdrawn: true }];
  for (const path of [games, auctions]) expect((await read(path)).standings).toMatchObject(left);
  expect((await read(completed)).standings[0]).toMatchObject({ points: 1, withdrawn: false });
});

describe("the audit", () => {
  beforeAll(async () => {
    const field = await players(server, 3);
    await running(field, { name: "games" });
    await field[0].post(`${await running(field, { name: "auctions", ...AUCTIONS })}/withdraw`);
    await organise(field[0], field, { name: "open" });
  });
  const of = (name: string) => `"tournamentId" = (SELECT id FROM tournaments WHERE name = '${name}')`;

  it.each([
    [`UPDATE tournaments SET status = 'finished', "endedAt" = now() WHERE name = 'games'`, "finished with a pairing"],
    [`UPDATE games SET status = 'finished', result = '1-0' WHERE ${of("games")}`, "running with no pairing"],
    [`UPDATE games SET status = 'aborted' WHERE ${of("games")}`, "aborted or not under its terms"],
    [`UPDATE games SET rated = true WHERE ${of("games")}`, "aborted or not under its terms"],
    [`DELETE FROM games WHERE ${of("games")}`, "exactly once"],
    [
      `UPDATE pairings SET "firstId" = least("firstId", "secondId"), "secondId" = greatest("firstId", "secondId")
       WHERE ${of("games")}`,
      "White in 2 of 2 games",
    ],
    [`UPDATE entries SET "withdrawnAt" = now() WHERE ${of("games")}`, "who has withdrawn"],
    [`UPDATE auctions SET status = 'settled' WHERE status = 'expired' AND ${of("auctions")}`, "not an expired one"],
    [`UPDATE tournaments SET "maxPlayers" = 3 WHERE name = 'open'`, "is full"],
    [`UPDATE players SET "closedAt" = now()`, "organiser's account is closed"],
    [`UPDATE players SET "closedAt" = now()`, "keeps a place"],
  ])("finds %s", async (damage, fault) => {
    expect(await faultsAfter(server, auditTournaments, damage)).toContain(fault);
  });
});
