import { describe, expect, it } from "vitest";
import { audit } from "../../src/admin/audit/audit.js";
import { takeStep } from "../../src/club/tournaments/rounds.js";
import { transaction } from "../../src/platform/context.js";
import { tablesHolding } from "../admin/accounts/support.js";
import { collect } from "../support/audit.js";
import { play, startGame } from "../support/play.js";
import { deliverAll } from "../support/receiver.js";
import { answer, type Client, PASSWORD, refusal, register, useServer } from "../support/server.js";
import { subscriber, useSmtp } from "../support/smtp.js";
import { ADMIN_TOKEN, operatorOf } from "./directing/support.js";
import { AUCTIONS, COUPLETS, organise, players, playRound, running } from "./tournaments/support.js";

const smtp = useSmtp({ ADMIN_TOKEN });
const server = useServer(smtp.env);
const operator = operatorOf(server);
const { nobody } = server;
const reason = "As the committee decided.";

const items = async (client: Client, path: string, query = {}) => (await answer(client.get(path, query))).items;
const clear = (what: string, id: string) => operator.post("/v1/clearings", { what, id, reason });
const close = (player: Client) => answer(player.delete("/v1/me", { password: PASSWORD }), 204);
const expectSound = async () =>
  expect(await transaction(server.app.runtime.context(), (ctx) => collect(audit(ctx)))).toEqual([]);

async function mailTo(player: Client) {
  await deliverAll(server);
  return smtp
    .take(player)
    .map(({ subject, text }) => `${subject}\n${text}`)
    .join("\n");
}

describe("the operator's session", () => {
  const PAGE = { "x-requested-with": "test" };
  const AS_OPERATOR = { ...PAGE, "x-acting-as": "(operator)" };
  const signIn = (token = ADMIN_TOKEN, at = server) => at.nobody.post("/v1/operator/session", { token }).set(PAGE);
  const newCookie = async () => (await signIn()).headers["set-cookie"][0].split(";")[0];
  const list = (cookie: string, at = server) => at.nobody.get("/v1/reports").set({ ...AS_OPERATOR, cookie });

  it("is a cookie that no script or other site can use, and is not stored", async () => {
    await refusal(nobody.post("/v1/operator/session", { token: ADMIN_TOKEN }), 403, "forbidden");
    const [given] = (await signIn(` ${ADMIN_TOKEN}\n`)).headers["set-cookie"];
    expect(given).toMatch(/^couplet_operator=opr_[\w-]{43}; Max-Age=43200; Path=\/; HttpOnly; SameSite=Strict$/);
    const [cookie] = given.split(";");
    await answer(list(cookie));
    await refusal(nobody.get("/v1/reports").set({ ...PAGE, cookie }), 401, "unauthenticated");
    await refusal(list("couplet_operator=opr_guessed"), 401, "unauthenticated");
    expect(await tablesHolding(server, cookie.split("=")[1])).toEqual([]);
  });

  it("keeps the operator and the player of one browser apart", async () => {
    const ann = await server.player();
    const [his, cookie] = [`couplet_session=${ann.token}`, await newCookie()];
    const who = (headers: object) => answer(nobody.get("/v1/session").set(headers));
    expect(await who({ cookie: `${his}; ${cookie}` })).toMatchObject({ player: { name: ann.name }, operator: false });
    expect(await who({ ...AS_OPERATOR, cookie: `${his}; ${cookie}` })).toMatchObject({ player: null, operator: true });
    expect(await who({ ...AS_OPERATOR, cookie: his })).toMatchObject({ player: null, operator: false });
    await refusal(nobody.post("/v1/matches").set({ ...AS_OPERATOR, cookie: `${his}; ${cookie}` }), 403, "forbidden");
    await refusal(list(`couplet_operator=${ann.token}`), 401, "unauthenticated");
  });

  it("ends after 12 hours, and everywhere on signing out", async () => {
    const old = await newCookie();
    await server.pass("PT11H59M");
    await answer(list(old));
    await server.pass("PT1M");
    await refusal(list(old), 401, "unauthenticated");
    const [here, there] = [await newCookie(), await newCookie()];
    await answer(nobody.delete("/v1/operator/session").set({ ...AS_OPERATOR, cookie: here }), 204);
    for (const cookie of [here, there]) await refusal(list(cookie), 401, "unauthenticated");
  });

  it("ends with another token, which can be guessed ten times", async () => {
    const token = "a-new-and-longer-secret";
    const other = await server.another({ ADMIN_TOKEN: token, RATE_LIMIT: "on" });
    await refusal(list(await newCookie(), other), 401, "unauthenticated");
    await answer(signIn(token, other), 204);
    for (let time = 0; time < 10; time++) await refusal(signIn(ADMIN_TOKEN, other), 401, "unauthenticated");
    await refusal(signIn(token, other), 429, "rate-limited");
  });
});

describe("the member list", () => {
  const names = async (client: Client, query: object) =>
    (await items(client, "/v1/players", query)).map(({ name }) => name);

  it("finds a name by any part, and an address or an invitation only for the operator", async () => {
    const { id, code } = await answer(operator.post("/v1/invitations", { label: "Vicar's niece" }), 201);
    const more = { displayName: "Zoë Müller", email: "Hidden@example.org", invitation: code };
    const zoe = await register(server, "zm_77", more);
    for (const q of ["ZM_", "muller", "Müller, zoe"]) expect(await names(nobody, { q })).toEqual(["zm_77"]);
    for (const q of ["hidden@", "niece"]) {
      expect([await names(zoe, { q }), await names(operator, { q })]).toEqual([[], ["zm_77"]]);
    }
    for (const q of ["%", "computer"]) expect(await names(operator, { q })).toEqual([]);
    for (const path of ["/v1/players", "/v1/players/zm_77"]) {
      expect((await zoe.get(path)).text).not.toMatch(/account|Hidden|niece/);
    }
    await refusal(zoe.get("/v1/players", { invitation: id }), 403, "forbidden");
    expect(await items(operator, "/v1/players", { invitation: id })).toMatchObject([
      {
        name: "zm_77",
        account: { email: more.email, emailConfirmed: false, invitation: { id, label: "Vicar's niece" } },
      },
    ]);
    await close(zoe);
    expect(await names(operator, { q: "closed-" })).toEqual([]);
    expect(await tablesHolding(server, "niece")).toEqual([]);
  });

  it("comes in pages, the newest first", async () => {
    for (const name of ["pg1", "pg2", "pg3"]) await server.player(name);
    const { items: first, next: cursor } = await answer(nobody.get("/v1/players", { q: "pg", limit: 2 }));
    expect([first.map(({ name }) => name), await names(nobody, { q: "pg", cursor })]).toEqual([
      ["pg3", "pg2"],
      ["pg1"],
    ]);
  });
});

it("an announcement reaches each member once, as an event and a mail, until it is taken down", async () => {
  const [reader, others] = [await subscriber(server), await players(server, 11)];
  const text = "The club evening is on Friday.";
  const send = () => answer(operator.post("/v1/announcements", { text }).set("idempotency-key", "evening"), 201);
  const announcement = await send();
  expect(await send()).toEqual(announcement);
  for (const member of [reader, others[0], others[10]]) {
    expect(await server.eventsOf(member, "announcement.made")).toMatchObject([{ data: { announcement: { text } } }]);
  }
  expect(await mailTo(reader)).toMatch(/^An announcement to the club\n.*on Friday/s);
  expect(await items(nobody, "/v1/announcements")).toEqual([announcement]);
  await answer(clear("announcement", announcement.id), 201);
  expect(await items(nobody, "/v1/announcements")).toEqual([]);
  expect(await tablesHolding(server, text)).toEqual([]);
});

describe("a suspension until a date", () => {
  it("lasts through that day, can be moved, and ends by itself, once", async () => {
    const ann = await subscriber(server);
    const suspend = (until?: string) => operator.post(`/v1/players/${ann.name}/suspend`, { reason, until });
    const status = async () => {
      await Promise.all([server.runJobs("suspensions"), server.runJobs("suspensions")]);
      return (await answer(ann.get("/v1/me"))).status;
    };
    await refusal(suspend(server.inDays(-1)), 400, "invalid-request");
    await answer(suspend(server.inDays(1)), 201);
    const day = server.inDays(3).slice(0, 10);
    const { until } = await answer(suspend(day), 201);
    expect(until).toBe(`${server.inDays(4).slice(0, 10)}T00:00:00.000Z`);
    await refusal(suspend(day), 400, "invalid-request");
    expect(await mailTo(ann)).toContain("It ends on");
    expect(await items(operator, "/v1/players", { status: "suspended" })).toMatchObject([
      { account: { suspendedUntil: until } },
    ]);
    await server.pass(Date.parse(until) - +server.now - 1);
    expect(await status()).toBe("suspended");
    await server.pass(1);
    expect(await status()).toBe("active");
    expect((await items(ann, "/v1/me/rulings")).map(({ action }) => action)).toEqual([
      "reinstate",
      "suspend",
      "suspend",
    ]);
  });

  it("does not end a later one that has no date", async () => {
    const ann = await server.player();
    for (const until of [server.inDays(1), undefined]) {
      await answer(operator.post(`/v1/players/${ann.name}/suspend`, { reason, until }), 201);
    }
    await server.pass("P2D");
    await server.runJobs("suspensions");
    await refusal(ann.post("/v1/matches"), 403, "suspended");
  });
});

describe("special leave", () => {
  const grant = (player: Client, terms: object) =>
    operator.post(`/v1/players/${player.name}/leave`, { reason, ...terms });

  it("stops the clocks beyond the allowance, until the operator ends it", async () => {
    const [ann, ben] = await server.pair();
    const path = `/v1/games/${await startGame(ann, ben)}`;
    expect(await answer(grant(ann, { duration: "P60D" }), 201)).toMatchObject({
      action: "grant-leave",
      until: server.inDays(60),
    });
    expect(await answer(ben.get(path))).toMatchObject({ deadline: server.inDays(63) });
    await server.pass("P10D");
    const end = () => operator.post(`/v1/players/${ann.name}/leave/end`, { reason });
    await answer(end(), 201);
    await refusal(end(), 422, "invalid-leave");
    expect(await answer(ben.get(path))).toMatchObject({ deadline: server.inDays(3) });
    expect(await answer(ann.get("/v1/me/leave"))).toMatchObject({
      items: [{ special: true }],
      allowance: [{ left: "P30D" }, {}],
    });
  });

  it("takes the place of his own leave in the same days", async () => {
    const ann = await server.player();
    await answer(ann.post("/v1/me/leave", { duration: "P20D" }), 201);
    await answer(grant(ann, { startsAt: server.inDays(5), duration: "P10D" }), 201);
    const { items, allowance } = await answer(ann.get("/v1/me/leave"));
    expect(items.map(({ endsAt, special }) => [endsAt, special])).toEqual([
      [server.inDays(20), false],
      [server.inDays(15), true],
      [server.inDays(5), false],
    ]);
    expect(allowance[0].left).toBe("P20D");
    await refusal(grant(ann, { startsAt: server.inDays(-2), duration: "P3D" }), 422, "invalid-leave");
    await refusal(grant(ann, { endsAt: "2999-01-01" }), 422, "invalid-leave");
    await refusal(grant(ann, {}), 400, "invalid-request");
  });
});

describe("a report", () => {
  async function quarrel() {
    const [ann, ben] = [await subscriber(server), await server.player()];
    const gameId = await startGame(ann, ben, { visibility: "private" });
    const say = async (by: Client, text: string) =>
      (await answer(by.post(`/v1/games/${gameId}/messages`, { text }), 201)).id;
    const [own, other, rude] = [
      await say(ann, "A confidence"),
      await say(ben, "Another confidence"),
      await say(ben, `Patzer ${ann.name}!`),
    ];
    return { ann, ben, gameId, own, other, rude };
  }
  const report = (by: Client, of: object) => by.post("/v1/reports", { ...of, reason: "It is rude." });

  it("shows the operator that one message, which he can clear, and nothing else of the game", async () => {
    const { ann, ben, gameId, other, rude } = await quarrel();
    const text = `Patzer ${ann.name}!`;
    const made = await answer(report(ann, { messageId: rude }), 201);
    expect(made).toMatchObject({ status: "open", reporter: ann.name, player: ben.name, text, messageCleared: false });
    expect(await items(operator, "/v1/reports", { status: "open", player: ben.name })).toEqual([made]);
    expect([await items(ann, "/v1/me/reports"), await items(ben, "/v1/me/reports")]).toEqual([[made], []]);
    await refusal(clear("message", other), 404, "not-found");
    await answer(clear("message", rude), 201);
    for (const path of ["/v1/reports", "/v1/rulings", "/v1/players"]) {
      expect((await operator.get(path)).text).not.toMatch(new RegExp(`confidence|${gameId}`));
    }
    expect(await items(ann, `/v1/games/${gameId}/messages`)).toHaveLength(2);
    expect(JSON.stringify(await server.eventsOf(ann))).not.toContain(text);

    const reply = () => operator.post(`/v1/reports/${made.id}/close`, { answer: "I have warned him." });
    expect(await answer(reply())).toMatchObject({ status: "closed", text, messageCleared: true });
    await refusal(reply(), 409, "report-closed");
    expect(await items(operator, "/v1/reports", { status: "open", player: ben.name })).toEqual([]);
    expect(await mailTo(ann)).toMatch(/answered your report.*I have warned him/s);
    expect(await items(ben, "/v1/me/rulings")).toMatchObject([{ action: "clear", cleared: "message" }]);
    expect((await ben.get("/v1/me/export")).text).not.toMatch(/It is rude|warned him/);
    await close(ben);
    expect(await tablesHolding(server, text)).toEqual([]);
  });

  it("is only of another member, or of a message that one has received", async () => {
    const { ann, ben, own, rude } = await quarrel();
    await refusal(report(await server.player(), { messageId: rude }), 404, "not-found");
    await refusal(report(ann, { messageId: own }), 404, "not-found");
    for (const of of [{}, { player: ben.name, messageId: rude }, { player: ann.name }, { player: "computer.1" }]) {
      await refusal(report(ann, of), 400, "invalid-request");
    }
    expect(await items(ann, "/v1/me/reports")).toEqual([]);
  });

  it("keeps the display name as it was, and a player has at most 20 waiting", async () => {
    const [ann, ben] = await server.pair();
    await answer(ben.patch("/v1/me", { displayName: "Rude words" }));
    const answers = await Promise.all(Array.from({ length: 21 }, () => report(ann, { player: ben.name })));
    expect(answers.filter(({ status }) => status !== 201).map(({ body }) => body.code)).toEqual(["limit-reached"]);
    await answer(ben.patch("/v1/me", { displayName: "Angel" }));
    expect((await items(operator, "/v1/reports"))[0]).toMatchObject({ text: "Rude words", messageId: null });
  });
});

describe("clearing", () => {
  it("takes a name off everything, and leaves it to him for signing in", async () => {
    const [rude, ben] = [await server.player("Offender"), await server.player()];
    const gameId = await startGame(rude, ben);
    await play(gameId, [rude, ben], "e4");
    const { player: name } = await answer(clear("name", "offender"), 201);
    expect(name).toMatch(/^player-[a-z0-9]{10}$/);
    expect(await answer(ben.get(`/v1/games/${gameId}`))).toMatchObject({ white: name });
    expect(await tablesHolding(server, "Offender")).toEqual([]);
    await refusal(nobody.get("/v1/players/Offender"), 404, "not-found");
    for (const typed of ["Offender", name])
      await answer(nobody.post("/v1/tokens", { name: typed, password: PASSWORD }), 201);
    await refusal(nobody.post("/v1/players", { name: "offender", password: PASSWORD }), 409, "name-taken");
  });

  it("reaches each text that a player can make public, and tells him alone", async () => {
    const [ann, ben, cat] = [await subscriber(server), ...(await server.pair())];
    const text = "Gadzooks";
    await answer(ann.patch("/v1/me", { displayName: text }));
    await answer(ann.post("/v1/matches", { message: text }), 202);
    const { games } = await answer(ann.post("/v1/imports", `[White "${text}"]\n\n1. e4 {${text}} e5 1-0`));
    const path = await organise(ann, [ben, cat], { name: text, description: text, maxPlayers: 2 });
    const tournamentId = path.split("/")[3];
    const announcement = await answer(ann.post(`${path}/announcements`, { text }), 201);
    const [{ id: gameId }] = await items(ann, "/v1/games", { tournament: tournamentId });
    const ruling = await answer(ann.post(`/v1/games/${gameId}/adjudicate`, { result: "1-0", reason: text }), 201);
    await answer(ann.put(`/v1/games/${gameId}/notes`, { pgn: `{${text}}` }));
    await answer(ann.post(`/v1/games/${gameId}/notes/publish`));
    await refusal(clear("imported-game", gameId), 404, "not-found");

    const plan = { name: text, description: text, variant: "standard", format: "games" };
    const ladder = await answer(ann.post("/v1/ladders", plan), 201);
    await answer(ann.post(`/v1/ladders/${ladder.id}/cancel`, { reason: text }));

    const ids = {
      "ladder-name": ladder.id,
      "ladder-description": ladder.id,
      "display-name": ann.name,
      challenges: ann.name,
      notes: ann.name,
      "imported-game": games[0].id,
      "tournament-name": tournamentId,
      "tournament-description": tournamentId,
      announcement: announcement.id,
      ruling: ruling.id,
    };
    for (const [what, id] of Object.entries(ids)) {
      await refusal(clear(what, "NoSuchThing"), 404, "not-found");
      expect(await answer(clear(what, id), 201)).toMatchObject({ cleared: what, player: ann.name, tournamentId: null });
    }
    await refusal(nobody.get(`/v1/games/${games[0].id}`), 404, "not-found");
    await server.runJobs("import leftovers");
    expect(await tablesHolding(server, text)).toEqual(["notes"]);
    expect(await items(nobody, `/v1/games/${gameId}/annotators`)).toEqual([]);
    expect(await mailTo(ann)).toContain("removed your display name");
    await expectSound();
  });
});

describe("the operator cancels", () => {
  const cancel = (path: string) => operator.post(`${path}/cancel`, { reason });

  it("an open event, with a reason", async () => {
    const [ann, ben] = await server.pair();
    const path = await organise(ann, [ben]);
    await refusal(operator.post(`${path}/cancel`), 400, "invalid-request");
    expect(await answer(cancel(path))).toMatchObject({ status: "cancelled", cancellation: "operator" });
    await refusal(cancel(path), 409, "tournament-closed");
    expect(await items(nobody, `${path}/rulings`)).toMatchObject([{ action: "cancel", reason }]);
    for (const told of [ann, ben]) expect(await server.eventsOf(told, "tournament.cancelled")).toHaveLength(1);
  });

  it("a running one, whose finished games stand and whose others are aborted", async () => {
    const field = await players(server, 3);
    const path = await running(field, { ...COUPLETS, rated: true });
    const tournament = path.split("/")[3];
    const [lost] = await items(nobody, "/v1/games", { tournament, player: field[0].name });
    await answer(field[0].post(`/v1/games/${lost.id}/resign`));
    await refusal(field[0].post(`${path}/cancel`), 409, "tournament-closed");
    expect(await answer(cancel(path))).toMatchObject({ status: "cancelled", winners: [] });
    const games = await server.db.game.findMany({ where: { tournamentId: tournament } });
    expect(games.map(({ status }) => status).sort()).toEqual([...Array(5).fill("aborted"), "finished"]);
    expect(await answer(nobody.get(`/v1/matches/${lost.matchId}`))).toMatchObject({ status: "aborted", winner: null });
    expect(await items(nobody, `/v1/players/${field[0].name}/ratings`)).toMatchObject([{ games: 1 }]);
    await expectSound();
  });

  it("a knockout by auction, which draws no further round", async () => {
    const path = await running(await players(server, 4), { ...AUCTIONS, system: "knockout" });
    await answer(cancel(path));
    await server.runJobs("tournament rounds");
    expect((await answer(nobody.get(path))).pairings.map(({ status }) => status)).toEqual(["unplayed", "unplayed"]);
    await expectSound();
  });

  it.each([{}, COUPLETS])("a knockout's replay, which then sends nobody on: %j", async (terms) => {
    const field = await players(server, 2);
    const path = await running(field, { ...terms, system: "knockout" });
    await playRound(path, field, () => null);
    await server.runJobs("tournament rounds");
    expect(await answer(cancel(path))).toMatchObject({
      pairings: [{ goesOn: null }, { replay: true, goesOn: null }],
      standings: [{ rank: 1 }, { rank: 1 }],
    });
    await expectSound();
  });

  it("a round that is drawn, which then waits for no start", async () => {
    const field = await players(server, 4);
    const path = await running(field, { system: "swiss", rounds: 2 });
    await playRound(path, field, ([first]) => first);
    await transaction(server.app.runtime.context(), (ctx) => takeStep(ctx, path.split("/")[3]));
    const { pairings } = await answer(cancel(path));
    expect(pairings.map(({ status }) => status)).toEqual(["finished", "finished", "unplayed", "unplayed"]);
    await expectSound();
  });

  it("and a job ends the play that a killed server has left", async () => {
    const tournamentId = (await running(await players(server, 8))).split("/")[3];
    const data = { status: "cancelled", cancellation: "operator", endedAt: server.now };
    await server.db.tournament.update({ where: { id: tournamentId }, data });
    await Promise.all([1, 2].map(() => server.runJobs("cancelled tournaments")));
    expect(await server.db.game.count({ where: { tournamentId, status: "aborted" } })).toBe(28);
  });
});
