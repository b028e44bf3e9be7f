import { afterAll, describe, expect, it } from "vitest";
import { startSweep } from "../../../src/club/tournaments/course.js";
import { MAX_ORGANISED } from "../../../src/club/tournaments/create.js";
import { INVITATIONS_SENT, MAX_ENTRIES } from "../../../src/club/tournaments/entries.js";
import { MAX_INVITATIONS } from "../../../src/club/tournaments/schemas.js";
import { later } from "../../../src/platform/time.js";
import { SETUP } from "../../support/play.js";
import { answer, Client, refusal, useServer } from "../../support/server.js";
import { COUPLETS, create, expectSound, organise, players } from "./support.js";

const server = useServer();
afterAll(() => expectSound(server));

const suspend = ({ id }: Client) => server.db.player.update({ where: { id }, data: { suspendedAt: server.now } });
const inAnHour = () => later(server.now, 3_600_000).toISOString();

describe("creating a tournament", () => {
  it("needs only a name, a variant and a format, and does not enter its organiser", async () => {
    const ann = await server.player();
    const created = await answer(create(ann), 201);
    expect(created).toMatchObject({ status: "open", organiser: ann.name, entry: "open", rated: false, players: [] });
    expect(created).toMatchObject({ minPlayers: 2, maxPlayers: 30, timeControl: { perMove: "P3D" }, standings: [] });
    expect(await answer(server.nobody.get(`/v1/tournaments/${created.id}`))).toEqual(created);
  });

  it.each([
    [{ variant: "transcendental" }, 422, "pair-required"],
    [{ format: "auctions" }, 400, "invalid-request"],
    [{ setup: SETUP }, 422, "invalid-setup"],
    [{ ...COUPLETS, setup: { ...SETUP, white: "BRBKRNQN" } }, 422, "invalid-setup"],
    [{ ...COUPLETS, setup: SETUP, rated: true }, 400, "invalid-request"],
    [{ ...COUPLETS, fen: "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1" }, 422, "invalid-position"],
    [{ fen: "4k3/8/8/8/8/8/8/4K3 w - - 0 1" }, 422, "invalid-position"],
    [{ maxPlayers: 31 }, 400, "invalid-request"],
    [{ maxPlayers: 1 }, 400, "invalid-request"],
    [{ minPlayers: 5, maxPlayers: 4 }, 400, "invalid-request"],
    [{ startsAt: "2020-01-01T00:00:00Z" }, 400, "invalid-request"],
    [{ startsAt: "2040-01-01T00:00:00Z" }, 400, "invalid-request"],
    [{ name: "two\nlines" }, 400, "invalid-request"],
    [{ invite: ["nobody-at-all"] }, 404, "not-found"],
  ])("refuses %j and stores nothing", async (terms, status, code) => {
    const ann = await server.player();
    await refusal(create(ann, terms), status, code);
    expect(await server.db.tournament.count({ where: { organiserId: ann.id } })).toBe(0);
  });

  it("limits the unfinished ones that a player organises and enters", async () => {
    const [ann, ben] = await server.pair();
    const first = await organise(ann, [ben]);
    const [{ id, seq, timeControl, ...row }] = await server.db.tournament.findMany({ where: { organiserId: ann.id } });
    const ids = Array.from({ length: Math.max(MAX_ORGANISED, MAX_ENTRIES) - 1 }, (_, n) => `${id}-${n}`);
    await server.db.tournament.createMany({ data: ids.map((id) => ({ ...row, id, timeControl: { perMove: "P3D" } })) });
    await server.db.entry.createMany({
      data: ids.map((tournamentId) => ({ tournamentId, playerId: ben.id, joinedAt: server.now })),
    });
    const own = await organise(ben, []);
    await refusal(create(ann), 409, "limit-reached");
    await refusal(ben.post(`${own}/join`), 409, "limit-reached");
    await answer(ann.post(`${first}/cancel`));
    await answer(create(ann), 201);
    await answer(ben.post(`${own}/join`));
  });
});

describe("entries", () => {
  it("come and go until the start, and a repeat changes nothing", async () => {
    const [ann, ben, cat] = await players(server, 3);
    const path = await organise(ann, [ann, ben, ben]);
    await answer(ben.post(`${path}/withdraw`));
    expect((await answer(ben.post(`${path}/withdraw`))).players).toEqual([ann.name]);
    await refusal(ann.post(`${path}/start`), 409, "too-few-players");
    await answer(ben.post(`${path}/join`));
    await refusal(ben.post(`${path}/start`), 403, "forbidden");
    expect(await answer(ann.post(`${path}/start`))).toMatchObject({ status: "running", players: [ann.name, ben.name] });
    await refusal(cat.post(`${path}/join`), 409, "tournament-closed");
    await refusal(cat.post(`${path}/withdraw`), 403, "forbidden");
    await refusal(ann.post(`${path}/start`), 409, "tournament-closed");
    await refusal(ann.post(`${path}/cancel`), 409, "tournament-closed");
    expect(await server.eventsOf(ann, "tournament.started")).toMatchObject([{ data: { name: "Club Cup" } }]);
  });

  it("fill it and start it once when more arrive together than it has places", async () => {
    const field = await players(server, 7);
    const path = await organise(field[0], [], { maxPlayers: 4 });
    const answers = await Promise.all(field.map((player) => player.post(`${path}/join`)));
    expect(answers.map(({ status }) => status).sort()).toEqual([200, 200, 200, 200, 409, 409, 409]);
    const { id, status } = await answer(server.nobody.get(path));
    expect([status, await server.db.game.count({ where: { tournamentId: id } })]).toEqual(["running", 6]);
  });

  it("are refused from a player whom the organiser has blocked", async () => {
    const [ann, ben] = await server.pair();
    await server.db.block.create({ data: { blockerId: ann.id, blockedId: ben.id } });
    await refusal(ben.post(`${await organise(ann, [])}/join`), 403, "blocked");
    await refusal(create(ben, { invite: [ann.name] }), 403, "blocked");
  });

  it("of suspended players lapse at the start, and do not make it full", async () => {
    const [ann, ben, cat, dan] = await players(server, 4);
    const path = await organise(ann, [ann, ben], { maxPlayers: 3 });
    await suspend(ben);
    await refusal(ann.post(`${path}/start`), 409, "too-few-players");
    await refusal(create(ann, { invite: [ben.name] }), 422, "invalid-opponent");
    expect(await answer(cat.post(`${path}/join`))).toMatchObject({ status: "open", players: [ann.name, cat.name] });
    expect((await answer(dan.post(`${path}/join`))).status).toBe("running");
  });
});

describe("invitations", () => {
  it("let only their holders in, and are shown only to them and the organiser", async () => {
    const [ann, ben, cat, dan] = await players(server, 4);
    const path = await organise(ann, [ann], { entry: "invitation", invite: [ben.name] });
    const invitation = { players: [ben.name, cat.name, cat.name.toUpperCase()] };
    await refusal(ben.post(`${path}/invitations`, invitation), 403, "forbidden");
    const { id, invited } = await answer(ann.post(`${path}/invitations`, invitation));
    expect(invited).toEqual([ben.name, cat.name]);
    for (const guest of [ben, cat]) {
      expect(await server.eventsOf(guest)).toEqual([
        { type: "tournament.invited", data: { tournamentId: id, name: "Club Cup" } },
      ]);
    }
    expect((await answer(ben.get("/v1/tournaments?invited=true"))).items).toMatchObject([{ id, invited: [ben.name] }]);
    expect((await answer(dan.get(path))).invited).toEqual([]);
    await refusal(dan.post(`${path}/join`), 403, "forbidden");
    for (const act of ["join", "withdraw", "join"]) await answer(ben.post(`${path}/${act}`));
    expect(await answer(ann.post(`${path}/start`))).toMatchObject({ players: [ann.name, ben.name], invited: [] });
  });

  it("can be revoked by the organiser and declined by the holder, and by nobody else", async () => {
    const [ann, ben, cat, dan] = await players(server, 4);
    const path = await organise(ann, [dan], { entry: "invitation", invite: [ben.name, cat.name, dan.name] });
    await refusal(ben.delete(`${path}/invitations/${cat.name}`), 403, "forbidden");
    await answer(ben.delete(`${path}/invitations/${ben.name}`));
    await answer(ann.delete(`${path}/invitations/${cat.name}`));
    const left = await answer(ann.delete(`${path}/invitations/${dan.name}`));
    expect(left).toMatchObject({ invited: [], players: [dan.name] });
    await refusal(cat.post(`${path}/join`), 403, "forbidden");
  });

  it("are limited in number", async () => {
    const [ann, ben] = await server.pair();
    const path = await organise(ann, [], { invite: [ben.name] });
    const names = Array.from({ length: MAX_INVITATIONS }, (_, n) => `guest${n}`);
    await refusal(ann.post(`${path}/invitations`, { players: names }), 409, "limit-reached");
  });

  it("are limited for an organiser by the day, though he revokes them", async () => {
    const limited = await server.another({ RATE_LIMIT: "on" });
    const [ann, ben] = await server.pair();
    const path = `${await organise(ann, [])}/invitations`;
    const invite = () => new Client(limited, ann.token).post(path, { players: [ben.name] });
    await answer(invite());
    await server.db.attempt.updateMany({ data: { count: { increment: INVITATIONS_SENT.max - 1 } } });
    await answer(ann.delete(`${path}/${ben.name}`));
    await refusal(invite(), 429, "rate-limited");
    await server.pass(INVITATIONS_SENT.windowMs);
    await answer(invite());
  });
});

describe("before the start", () => {
  it("the set time starts it, or cancels it if too few have joined", async () => {
    const [ann, ben, cat] = await players(server, 3);
    const enough = await organise(cat, [ann, ben], { startsAt: inAnHour() });
    const tooFew = await organise(cat, [ann, ben], { startsAt: inAnHour(), minPlayers: 3 });
    await server.pass("PT59M59S");
    await server.runJobs("tournament starts");
    expect((await answer(ann.get(enough))).status).toBe("open");
    await server.pass("PT1S");
    await Promise.all([server.runJobs("tournament starts"), server.runJobs("tournament starts")]);
    expect(await answer(ann.get(enough))).toMatchObject({ status: "running", startedAt: server.now.toISOString() });
    expect(await answer(ann.get(tooFew))).toMatchObject({ status: "cancelled", cancellation: "too-few-players" });
    for (const told of [ann, cat]) {
      expect(await server.eventsOf(told, "tournament.started")).toHaveLength(1);
      expect(await server.eventsOf(told, "tournament.cancelled")).toHaveLength(1);
    }
  });

  it("the set time does nothing if it is put off just as it comes", async () => {
    const organiser = await server.player();
    const path = await organise(organiser, [], { startsAt: inAnHour() });
    await server.pass("PT1H");
    const ctx = server.app.runtime.context();
    async function findMany({ args, query }) {
      const due = await query(args);
      await answer(organiser.patch(path, { startsAt: null }));
      return due;
    }
    const db = server.db.$extends({ query: { tournament: { findMany } } });
    await startSweep.run({ ...ctx, db }, new AbortController().signal);
    expect(await answer(organiser.get(path))).toMatchObject({ status: "open", startsAt: null });
  });

  it("an outage moves the set time", async () => {
    const [ann, ben] = await players(server, 2);
    const path = await organise(ann, [ben], { startsAt: inAnHour() });
    server.passDown("P2D");
    await server.runJobs("tournament starts");
    expect(await answer(ann.get(path))).toMatchObject({ status: "open", startsAt: inAnHour() });
  });

  it("its organiser can cancel it, even while he is suspended, and all concerned are told", async () => {
    const [ann, ben, cat] = await players(server, 3);
    const path = await organise(ann, [ben], { invite: [cat.name] });
    await refusal(ben.post(`${path}/cancel`), 403, "forbidden");
    await suspend(ann);
    const { id } = await answer(ann.post(`${path}/cancel`));
    const data = { tournamentId: id, name: "Club Cup", cancellation: "organiser" };
    for (const told of [ben, cat])
      expect(await server.eventsOf(told, "tournament.cancelled")).toMatchObject([{ data }]);
    await refusal(cat.post(`${path}/join`), 409, "tournament-closed");
  });
});

it("tournaments are listed newest first, filtered and paged", async () => {
  const [ann, ben] = await server.pair();
  await organise(ann, [ben], { name: "First" });
  await organise(ann, [ann, ben], { name: "Second", maxPlayers: 2, ...COUPLETS });
  await organise(ann, [], { name: "Third", invite: [ben.name] });
  const list = (query: object) => answer(ben.get("/v1/tournaments", { organiser: ann.name, ...query }));
  const names = async (query: object) => (await list(query)).items.map(({ name }) => name);
  expect(await names({ player: ben.name.toUpperCase() })).toEqual(["Second", "First"]);
  expect(await names({ status: "open" })).toEqual(["Third", "First"]);
  expect(await names({ invited: false, variant: "standard" })).toEqual(["First"]);
  expect(await names({ format: "matches" })).toEqual(["Second"]);
  expect(await names({ cursor: (await list({ limit: 2 })).next })).toEqual(["First"]);
  await refusal(server.nobody.get("/v1/tournaments?invited=true"), 401, "unauthenticated");
});
