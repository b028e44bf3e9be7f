import { afterEach, describe, expect, it } from "vitest";
import { startGame } from "../../support/play.js";
import { answer, Client, PASSWORD, refusal, useServer } from "../../support/server.js";
import { ADMIN_TOKEN, operatorOf } from "./support.js";

const server = useServer({ ADMIN_TOKEN });
const operator = operatorOf(server);
const reason = "As the committee decided.";

describe("a suspension", () => {
  it("makes a player read-only, cancels his challenges and tells him why, until he is reinstated", async () => {
    const [ann, ben] = await server.pair();
    const gameId = await startGame(ann, ben);
    const sent = await answer(ann.post("/v1/matches"), 202);
    const received = await answer(ben.post("/v1/matches", { opponent: ann.name }), 202);

    const ruling = await answer(operator.post(`/v1/players/${ann.name.toUpperCase()}/suspend`, { reason }), 201);
    expect(ruling).toMatchObject({ action: "suspend", reason, player: ann.name, director: null, gameId: null });
    await refusal(ann.post(`/v1/games/${gameId}/moves`, { move: "e4" }), 403, "suspended");
    for (const { id } of [sent, received]) {
      expect(await answer(ben.get(`/v1/challenges/${id}`))).toMatchObject({ status: "cancelled" });
    }
    expect(await answer(ben.get(`/v1/players/${ann.name}`))).toMatchObject({ status: "suspended" });
    expect(await answer(ann.get("/v1/me/rulings"))).toEqual({ items: [ruling], next: null });
    expect(await server.eventsOf(ann, "ruling.made")).toEqual([{ type: "ruling.made", data: { ruling } }]);
    expect((await answer(ben.get("/v1/me/rulings"))).items).toEqual([]);

    await answer(operator.post(`/v1/players/${ann.name}/reinstate`, { reason }), 201);
    await answer(ann.post(`/v1/games/${gameId}/moves`, { move: "e4" }), 201);
    const { items } = await answer(operator.get("/v1/rulings", { player: ann.name }));
    expect(items.map(({ action }) => action)).toEqual(["reinstate", "suspend"]);
    expect((await answer(operator.get("/v1/rulings", { player: ann.name, action: "suspend" }))).items).toEqual([
      ruling,
    ]);
  });

  it("is recorded once, and only with a reason and a player", async () => {
    const ann = await server.player();
    const path = `/v1/players/${ann.name}`;
    await refusal(operator.post(`${path}/reinstate`, { reason }), 400, "invalid-request");
    await refusal(operator.post(`${path}/suspend`, { reason: "  " }), 400, "invalid-request");
    await refusal(operator.post("/v1/players/nobody/suspend", { reason }), 404, "not-found");
    const both = await Promise.all([1, 2].map(() => operator.post(`${path}/suspend`, { reason })));
    expect(both.map(({ status }) => status).sort()).toEqual([201, 400]);
    expect((await answer(ann.get("/v1/me/rulings"))).items).toHaveLength(1);
  });
});

it("a reset password replaces the old one, every token and webhook, and is in no record", async () => {
  const ann = await server.player();
  const password = "a temporary phrase";
  await answer(ann.post("/v1/me/webhooks", { url: "https://receiver.example/couplet" }), 201);
  await answer(operator.put(`/v1/players/${ann.name}/password`, { password, reason }));
  await refusal(ann.get("/v1/me"), 401, "unauthenticated");
  expect(await server.db.webhook.count({ where: { playerId: ann.id } })).toBe(0);
  await refusal(server.nobody.post("/v1/tokens", { name: ann.name, password: PASSWORD }), 401, "unauthenticated");
  const { token } = await answer(server.nobody.post("/v1/tokens", { name: ann.name, password }), 201);
  const signedIn = new Client(server, token);
  const rulings = await answer(signedIn.get("/v1/me/rulings"));
  expect(rulings.items).toMatchObject([{ action: "reset-password", reason }]);
  expect(JSON.stringify([await server.db.ruling.findMany(), await server.eventsOf(signedIn)])).not.toContain(password);
});

describe("registration", () => {
  let newcomers = 0;
  const register = (invitation?: string, name = `newcomer${++newcomers}`) =>
    server.nobody.post("/v1/players", { name, password: PASSWORD, invitation });
  const setMode = (mode: string) => answer(operator.put("/v1/registration", { mode, reason }));
  const invite = (terms = {}) => answer(operator.post("/v1/invitations", terms), 201);
  afterEach(() => server.db.ruling.deleteMany({ where: { action: "set-registration" } }));

  it("is open until the operator closes it, even to the invited, and says why", async () => {
    expect(await answer(server.nobody.get("/v1/registration"))).toEqual({
      mode: "open",
      reason: null,
      changedAt: null,
    });
    await setMode("closed");
    const state = { mode: "closed", reason, changedAt: server.now.toISOString() };
    expect(await answer(server.nobody.get("/v1/registration"))).toEqual(state);
    await refusal(register((await invite()).code), 403, "registration-closed");
    await setMode("open");
    await answer(register(), 201);
    const { items } = await answer(operator.get("/v1/rulings", { action: "set-registration" }));
    expect(items.map(({ mode }) => mode)).toEqual(["open", "closed"]);
  });

  it("admits as many as an invitation is for, however they race, and a failure uses none", async () => {
    await setMode("invitation");
    const { id, code } = await invite({ uses: 2, label: "Two friends" });
    await refusal(register(), 403, "registration-closed");
    await refusal(register(code, (await server.player()).name), 409, "name-taken");
    const { items } = await answer(operator.get("/v1/invitations"));
    expect(items[0]).toMatchObject({ id, label: "Two friends", usesLeft: 2 });
    expect(JSON.stringify([items, await server.db.invitation.findMany()])).not.toContain(code);
    const answers = await Promise.all([register(code), register(` ${code}\n`), register(code)]);
    expect(answers.map(({ status }) => status).sort()).toEqual([201, 201, 403]);
    expect(await server.db.invitation.count({ where: { id } })).toBe(0);
  });

  it("refuses an invitation that is revoked or too old", async () => {
    await setMode("invitation");
    const [revoked, old] = [await invite(), await invite({ expiresIn: "P1D" })];
    await answer(operator.delete(`/v1/invitations/${revoked.id}`), 204);
    await server.pass("P1D");
    for (const { code } of [revoked, old]) await refusal(register(code), 403, "registration-closed");
  });
});

describe("without ADMIN_TOKEN", () => {
  const plain = useServer();

  it("the operator's routes are off, and nobody is the operator", async () => {
    const routes = plain.app.routes.filter(({ access }) => access === "operator");
    expect(routes.length).toBeGreaterThan(5);
    for (const { method, url } of routes) {
      await refusal(operatorOf(plain)[method.toLowerCase()](url.replace(/:\w+/, "ann")), 404, "not-found");
    }
    const gameId = await startGame(...(await plain.pair()));
    const verdict = { result: "1-0", reason };
    await refusal(operatorOf(plain).post(`/v1/games/${gameId}/adjudicate`, verdict), 401, "unauthenticated");
    await refusal(plain.nobody.post(`/v1/games/${gameId}/adjudicate`, verdict), 401, "unauthenticated");
  });
});
