import { afterAll, expect, it } from "vitest";
import { audit } from "../../../src/admin/audit/audit.js";
import { auditLadders } from "../../../src/club/index.js";
import { type Context, transaction } from "../../../src/platform/context.js";
import { auditDamaged, collect } from "../../support/audit.js";
import { play } from "../../support/play.js";
import { answer, type Client, PASSWORD, refusal, useServer } from "../../support/server.js";
import { ADMIN_TOKEN, operatorOf } from "../directing/support.js";
import { putUpLadder, resign } from "./support.js";

const server = useServer({ ADMIN_TOKEN });
const operator = operatorOf(server);
const AUCTIONS = { variant: "transcendental", format: "auctions" };
const steps = async (path: string) => (await answer(server.nobody.get(`${path}/history`))).items.reverse();
const kinds = async (path: string) => (await steps(path)).map(({ kind }) => kind).filter((kind) => kind !== "joined");

async function draw(id: string, ...players: Client[]) {
  for (const player of players) await answer(player.post(`/v1/games/${id}/draw`, { action: "offer" }));
}

async function pass(duration: string) {
  await server.pass(duration);
  await server.runJobs();
}

afterAll(async () => {
  expect(await transaction(server.app.runtime.context(), (ctx) => collect(audit(ctx)))).toEqual([]);
});

it("gives a winner the rung that he challenged for, and tells both players", async () => {
  const { id, path, players, challenge, order } = await putUpLadder(server, 4, { rated: true });
  const [a, b, , d] = players;
  await answer(a.post(`${path}/join`));
  const game = await challenge(d, b);
  const terms = { white: d.name, black: b.name, ladderId: id, rated: true, status: "active" };
  expect(await answer(a.get(`/v1/games/${game}`))).toMatchObject(terms);
  await refusal(b.post(`/v1/games/${game}/abort`), 409, "cannot-abort");
  await resign(b, game);
  expect(await order()).toBe("adbc");
  expect((await a.get(`/v1/games/${game}/pgn`)).text).toContain('[Event "Club ladder"]');
  expect((await answer(a.get(`${path}/challenges`))).items).toMatchObject([{ id: game, status: "won" }]);
  expect((await server.eventsOf(b)).filter(({ type }) => type.startsWith("ladder"))).toMatchObject([
    { type: "ladder.changed", data: { name: "Club ladder", step: { kind: "joined", rung: 2 } } },
    { type: "ladder.challenged", data: { challenge: { id: game, challenger: d.name, status: "running" } } },
    { type: "ladder.changed", data: { step: { kind: "won", player: d.name, opponent: b.name, rung: 2 } } },
  ]);
  expect((await answer(a.get("/v1/ladders", { player: d.name.toUpperCase() }))).items).toMatchObject([{ id }]);
});

it("limits whom a player may challenge, and how many challenges one must face", async () => {
  const { path, players, send, challenge } = await putUpLadder(server, 5);
  const [a, b, c, d, e] = players;
  const says = async (by: Client, of: Client, status: number, code: string) =>
    (await refusal(send(by, of), status, code)).message;
  const stranger = await server.player();
  expect(await says(e, a, 422, "invalid-opponent")).toContain("at most 3 rungs up");
  expect(await says(a, b, 422, "invalid-opponent")).toContain("not above you");
  expect(await says(b, b, 422, "invalid-opponent")).toContain("not above you");
  expect(await says(b, stranger, 422, "invalid-opponent")).toContain("not on this ladder");
  expect(await says(stranger, a, 403, "forbidden")).toContain("Join it first");
  await answer(a.put(`/v1/me/blocks/${b.name}`), 204);
  const game = await challenge(b, a);
  await challenge(c, a);
  expect(await says(c, b, 409, "limit-reached")).toContain("one challenge at a time");
  const busy = await says(d, a, 409, "limit-reached");
  expect((await answer(d.get(path))).rungs).toMatchObject([
    { defences: 2, challengeable: false, obstacle: busy },
    ...[true, true, false, false].map((challengeable) => ({ challengeable, obstacle: null })),
  ]);

  await draw(game, a, b);
  expect(await says(b, a, 409, "limit-reached")).toContain("7 days");
  await server.pass("P7D");
  await challenge(b, a);
});

it("passes over those who are on leave or suspended, who keep their rungs", async () => {
  const { path, players, send, challenge, order } = await putUpLadder(server, 4, { reach: 1 });
  const [a, b, c, d] = players;
  await answer(b.post("/v1/me/leave", { duration: "P2D" }), 201);
  await answer(operator.post(`/v1/players/${c.name}/suspend`, { reason: "Spam." }), 201);
  expect((await answer(d.get(path))).rungs.map(({ away }) => away)).toEqual([null, "leave", "suspended", null]);
  await refusal(send(d, c), 422, "invalid-opponent");
  await refusal(send(b, a), 403, "forbidden");
  await refusal(send(c, a), 403, "suspended");
  await resign(a, await challenge(d, a));
  expect(await order()).toBe("dabc");
  await answer(c.post(`${path}/leave`));
  expect(await order()).toBe("dab");
});

it("decides a couplet by both its games, and an auction by its game", async () => {
  const matches = await putUpLadder(server, 2, { variant: "transcendental", format: "matches", rematchDays: 0 });
  const [a, b] = matches.players;
  const gamesOf = async (id: string) => (await answer(a.get(`/v1/matches/${id}`))).gameIds;
  const level = await gamesOf(await matches.challenge(b, a));
  await resign(a, level[0]);
  expect(await kinds(matches.path)).toEqual([]);
  await resign(b, level[1]);
  expect(await matches.order()).toBe("ab");
  const won = await gamesOf(await matches.challenge(b, a));
  expect(await server.db.gameState.count({ where: { game: { id: won[0] }, mirrorGuard: true } })).toBe(1);
  await draw(won[0], a, b);
  await resign(a, won[1]);
  expect(await matches.order()).toBe("ba");

  const auctions = await putUpLadder(server, 2, AUCTIONS);
  const [c, d] = auctions.players;
  const id = await auctions.challenge(d, c);
  await answer(c.post(`/v1/auctions/${id}/bids`, { side: "white", tempi: 1 }), 201);
  await resign(c, (await answer(d.post(`/v1/auctions/${id}/bids/1/accept`))).gameId);
  expect(await auctions.order()).toBe("ba");
});

it("drops a player who runs out of time, once all who challenged him have had their chance", async () => {
  const { path, players, send, challenge, order } = await putUpLadder(server, 4);
  const [a, b, c, d] = players;
  await play(await challenge(d, a), [d], "e4");
  await pass("P2D");
  await play(await challenge(c, a), [c], "e4");
  await pass("P1D");
  expect(await order()).toBe("dabc");
  expect((await answer(a.get(path))).rungs[1].away).toBe("timed-out");
  await refusal(send(b, a), 422, "invalid-opponent");
  await refusal(a.post(`${path}/join`), 403, "forbidden");
  await pass("P2D");
  expect(await order()).toBe("dcb");
  await answer(a.post(`${path}/join`));
  await challenge(a, d);
  await pass("P3D");
  expect(await kinds(path)).toEqual(["won", "won", "timed-out", "held", "timed-out"]);
});

it("drops both players of an auction that nobody opens", async () => {
  const { players, challenge, order } = await putUpLadder(server, 3, AUCTIONS);
  await challenge(players[2], players[0]);
  await pass("P3D");
  expect(await order()).toBe("b");
});

it("moves nobody after a double forfeit in an auction", async () => {
  const { path, players, challenge, order } = await putUpLadder(server, 3, AUCTIONS);
  const id = await challenge(players[2], players[0]);
  await answer(operator.post(`/v1/auctions/${id}/double-forfeit`, { reason: "Both asked for it." }), 201);
  expect([await order(), await kinds(path)]).toEqual(["abc", ["held"]]);
});

it.each([{}, AUCTIONS])("scores the challenges of one who leaves or closes his account as lost: %j", async (terms) => {
  const { path, players, challenge, order } = await putUpLadder(server, 5, { description: "Words of mine", ...terms });
  const [a, b, c, d, e] = players;
  await challenge(e, b);
  await challenge(b, a);
  for (const _ of [1, 2]) await answer(b.post(`${path}/leave`));
  expect(await order()).toBe("aecd");
  await challenge(d, a);
  const download = await answer(a.get("/v1/me/export"));
  expect([download.ladders, download.ladderChallenges, download.ladderSteps].map(({ length }) => length)).toEqual([
    1, 2, 2,
  ]);
  await answer(a.delete("/v1/me", { password: PASSWORD }), 204);
  expect(await order()).toBe("dec");
  const left = [await answer(c.get(path)), await steps(path)];
  expect(left[0]).toMatchObject({ status: "running", description: null });
  expect(JSON.stringify(left)).not.toContain(`"${a.name}"`);
});

it("follows a corrected adjudication with a step of its own", async () => {
  const { path, players, challenge, order } = await putUpLadder(server, 4);
  const [a, b, c, d] = players;
  const game = await challenge(c, a);
  const rule = (act: string, result: string) =>
    answer(operator.post(`/v1/games/${game}/${act}`, { result, reason: "So." }), 201);
  await rule("adjudicate", "1-0");
  await resign(b, await challenge(d, b));
  expect(await order()).toBe("cadb");
  await rule("correct", "1/2-1/2");
  await rule("correct", "0-1");
  expect(await order()).toBe("acdb");
  expect(await kinds(path)).toEqual(["won", "won", "corrected"]);
});

it("is cancelled by its organiser or the operator, and then its rungs are final", async () => {
  const { id, path, players, send, challenge, order } = await putUpLadder(server, 3);
  const [a, b, c] = players;
  const game = await challenge(b, a);
  await refusal(b.post(`${path}/cancel`), 403, "forbidden");
  await refusal(operator.post(`${path}/cancel`), 400, "invalid-request");
  const cancelled = await answer(operator.post(`${path}/cancel`, { reason: "A duplicate." }));
  expect(cancelled).toMatchObject({ status: "cancelled", cancellation: "operator", challenges: [] });
  expect((await answer(operator.get("/v1/rulings"))).items[0]).toMatchObject({ action: "cancel", ladderId: id });
  expect(await server.eventsOf(c, "ladder.cancelled")).toMatchObject([{ data: { reason: "A duplicate." } }]);
  for (const request of [
    () => send(c, a),
    ...["join", "leave", "cancel"].map((act) => () => a.post(`${path}/${act}`)),
  ]) {
    await refusal(request(), 409, "ladder-closed");
  }
  await resign(a, game);
  expect(await order()).toBe("abc");
});

it("refuses terms that cannot be played, a blocked player, and a 257th", async () => {
  const { id, path, players } = await putUpLadder(server, 1);
  const [organiser, newcomer] = [players[0], await server.player()];
  const create = (variant: string, format: string) => organiser.post("/v1/ladders", { name: "L", variant, format });
  await refusal(create("transcendental", "games"), 422, "pair-required");
  await refusal(create("chakra", "auctions"), 400, "invalid-request");
  await answer(organiser.put(`/v1/me/blocks/${newcomer.name}`), 204);
  await refusal(newcomer.post(`${path}/join`), 403, "blocked");

  const names = Array.from({ length: 254 }, (_, index) => `climber${index}`);
  const data = names.map((name) => ({ name, nameKey: name, nameDigest: name, createdAt: server.now }));
  const crowd = await server.db.player.createManyAndReturn({ data });
  const places = crowd.map(({ id: playerId }, index) => ({ ladderId: id, playerId, rung: index + 2 }));
  await server.db.rung.createMany({ data: places.map(({ rung, ...place }) => ({ ...place, number: rung })) });
  await server.db.ladderStep.createMany({
    data: places.map((place) => ({ ...place, kind: "joined", at: server.now })),
  });
  const [last, late] = await server.pair();
  const { rungs } = await answer(last.post(`${path}/join`));
  expect(rungs.filter(({ challengeable }) => challengeable).map(({ rung }) => rung)).toEqual([253, 254, 255]);
  await refusal(late.post(`${path}/join`), 409, "limit-reached");
  await answer(organiser.post(`${path}/leave`));
  expect((await answer(late.post(`${path}/join`))).rungs.at(-1)).toMatchObject({ rung: 256, player: late.name });
});

it("has an audit that finds damage", async () => {
  const { id: ladderId, players, challenge } = await putUpLadder(server, 3);
  const [a, b, c] = players;
  const won = await challenge(b, a);
  await resign(a, won);
  await challenge(c, a);
  const own = { ladderId, playerId: b.id };
  const damages: [string, (db: Context["db"]) => Promise<unknown>][] = [
    ["other rungs than its history", (db) => db.rung.updateMany({ where: own, data: { number: 4 } })],
    ["who ran out of time", (db) => db.rung.updateMany({ where: own, data: { timedOut: true } })],
    ["a player who has no rung", (db) => db.rung.deleteMany({ where: { ladderId, playerId: c.id } })],
    ["as won, not held", (db) => db.game.update({ where: { id: won }, data: { result: "0-1" } })],
    ["0 times, not 1", (db) => db.ladderStep.deleteMany({ where: { challengeId: won } })],
  ];
  for (const [fault, damage] of damages) {
    const found = await auditDamaged(server.app.runtime.context(), auditLadders, ({ db }) => damage(db));
    expect(found.join("\n")).toContain(fault);
  }
});
