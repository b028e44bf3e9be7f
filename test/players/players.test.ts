import { Writable } from "node:stream";
import { describe, expect, it } from "vitest";
import { transaction } from "../../src/platform/context.js";
import { createLogger } from "../../src/platform/log.js";
import { readSettings } from "../../src/platform/settings.js";
import { replacePassword } from "../../src/players/recovery.js";
import { issueToken, MAX_TOKENS, signIn } from "../../src/players/tokens.js";
import { answer, Client, PASSWORD, refusal, useServer } from "../support/server.js";

let logged = "";
const sink = new Writable({
  write(chunk, _, done) {
    logged += chunk;
    done();
  },
});
const server = useServer(
  { RATE_LIMIT: "on", TRUST_PROXY: "true" },
  { log: createLogger(readSettings({ LOG_LEVEL: "trace" }), sink) },
);
const { nobody } = server;

describe("registering", () => {
  it("gives a working token, and stores neither it nor the password", async () => {
    const { player, token } = await answer(
      nobody.post("/v1/players", { name: "Alice", password: PASSWORD, email: "alice@example.org" }),
      201,
    );
    expect(player).toMatchObject({ name: "Alice", email: "alice@example.org", emailConfirmed: false });
    expect(await answer(new Client(server, token).get("/v1/me"))).toEqual(player);
    const stored = JSON.stringify(await server.db.player.findMany({ include: { tokens: true } }));
    expect(stored).toContain("scrypt$16384$8$5$");
    for (const secret of [PASSWORD, token]) expect(stored + logged).not.toContain(secret);
    expect(logged).toContain('"route":"/v1/me"');
  });

  it("matches names without regard to case, and never shows an address in public", async () => {
    await refusal(nobody.post("/v1/players", { name: "aLICE", password: PASSWORD }), 409, "name-taken");
    const shown = await answer(nobody.get("/v1/players/ALICE"));
    expect(shown.name).toBe("Alice");
    expect(JSON.stringify(shown)).not.toContain("example.org");
  });

  it("lets one of two who race for a name have it", async () => {
    const sent = await Promise.all(
      ["bob", "BOB"].map((name) => nobody.post("/v1/players", { name, password: PASSWORD })),
    );
    expect(sent.map(({ status }) => status).sort()).toEqual([201, 409]);
  });

  it.each([
    [{ name: "a", password: PASSWORD }, "name"],
    [{ name: "two words", password: PASSWORD }, "name"],
    [{ name: "carol", password: "short" }, "password"],
    [{ name: "carol" }, "password"],
    [{ name: "carol", password: PASSWORD, email: "carol" }, "email"],
    [{ name: "carol", password: PASSWORD, emial: "carol@example.org" }, "emial"],
  ])("refuses %j by the field's name", async (body, path) => {
    expect((await refusal(nobody.post("/v1/players", body), 400, "invalid-request")).errors).toMatchObject([{ path }]);
  });
});

describe("tokens", () => {
  it("are listed without their secrets, and revoked at once by their owner alone", async () => {
    const [ann, ben] = await server.pair();
    const { id, token } = await answer(
      nobody.post("/v1/tokens", { name: ann.name, password: PASSWORD, label: "laptop" }),
      201,
    );
    const laptop = new Client(server, token);
    const { items } = await answer(laptop.get("/v1/me/tokens"));
    expect(items).toMatchObject([{ id, label: "laptop", current: true }, { current: false }]);
    expect(JSON.stringify(items)).not.toContain(token);
    await refusal(ben.delete(`/v1/me/tokens/${id}`), 404, "not-found");
    await answer(ann.delete(`/v1/me/tokens/${id}`), 204);
    await refusal(laptop.get("/v1/me"), 401, "unauthenticated");
    await answer(laptop.post("/v1/tokens", { name: ann.name, password: PASSWORD }), 201);
  });

  it("are limited in number, but a browser can still sign in", async () => {
    const ann = await server.player();
    for (let count = 1; count < MAX_TOKENS; count++) await issueToken(server.app.runtime.context(), ann.id, null);
    const credentials = { name: ann.name, password: PASSWORD };
    await refusal(nobody.post("/v1/tokens", credentials), 409, "limit-reached");
    await answer(nobody.post("/v1/session", credentials).set("x-requested-with", "test"), 201);
  });

  it("are all revoked by a change of password, but for the one that made it", async () => {
    const ann = await server.player();
    const other = new Client(server, (await issueToken(server.app.runtime.context(), ann.id, null)).token);
    await refusal(ann.patch("/v1/me", { password: "a new password" }), 400, "invalid-request");
    await refusal(ann.patch("/v1/me", { password: "a new password", currentPassword: "wrong" }), 403, "forbidden");
    await answer(ann.patch("/v1/me", { password: "a new password", currentPassword: PASSWORD }));
    await refusal(other.get("/v1/me"), 401, "unauthenticated");
    await answer(ann.get("/v1/me"));
    await answer(nobody.post("/v1/tokens", { name: ann.name, password: "a new password" }), 201);
  });
});

describe("a confirmed address", () => {
  it("is replaced only with the password", async () => {
    const ann = await server.player();
    await answer(ann.patch("/v1/me", { email: "ann@example.org" }));
    await server.db.player.update({ where: { id: ann.id }, data: { emailConfirmedAt: server.now } });
    await refusal(ann.patch("/v1/me", { email: "thief@example.org" }), 400, "invalid-request");
    const changed = await answer(ann.patch("/v1/me", { email: "ann@example.com", currentPassword: PASSWORD }));
    expect(changed).toMatchObject({ email: "ann@example.com", emailConfirmed: false });
  });
});

describe("signing in", () => {
  it("leaves no token alive if the password changes while it is checked", async () => {
    const ann = await server.player();
    const ctx = server.app.runtime.context();
    const credentials = { name: ann.name, password: PASSWORD };
    const signedIn = signIn(ctx, credentials, "here", (ctx, id) => issueToken(ctx, id, null)).catch(({ code }) => code);
    await expect.poll(() => server.db.attempt.count({ where: { count: 1 } }), { interval: 1 }).toBeGreaterThan(2);
    await transaction(ctx, async (ctx) => replacePassword(ctx, ann.id, `scrypt$2$1$1$salt$${"A".repeat(43)}`));
    await signedIn;
    expect(await server.db.token.count({ where: { playerId: ann.id } })).toBe(0);
  });

  it("is held up after ten wrong passwords, for that address only, and for a quarter of an hour", async () => {
    const { name } = await server.player();
    const signIn = (password: string, address: string) =>
      nobody.post("/v1/tokens", { name, password }).set("x-forwarded-for", address);
    // Only the last address is the proxy's word; the others are the caller's.
    const guesses = Array.from({ length: 12 }, (_, guess) => signIn(`guess ${guess}`, `203.0.113.${guess}, 192.0.2.1`));
    const statuses = (await Promise.all(guesses)).map(({ status }) => status).sort();
    expect(statuses).toEqual([...Array(10).fill(401), 429, 429]);
    expect((await signIn(PASSWORD, "192.0.2.1")).headers["retry-after"]).toBe("900");
    await answer(signIn(PASSWORD, "192.0.2.2"), 201);
    await server.pass("PT15M");
    await answer(signIn(PASSWORD, "192.0.2.1"), 201);
  });
});

describe("a browser's session", () => {
  it("is an HttpOnly cookie that another site's page cannot act with", async () => {
    const { name } = await server.player();
    await refusal(nobody.post("/v1/session", { name, password: PASSWORD }), 403, "forbidden");
    const signedIn = await nobody.post("/v1/session", { name, password: PASSWORD }).set("x-requested-with", "test");
    const [setCookie] = signedIn.headers["set-cookie"];
    expect(setCookie).toMatch(/HttpOnly; SameSite=Lax/);
    const [cookie] = setCookie.split(";");
    expect((await answer(nobody.get("/v1/session").set({ cookie }))).player.name).toBe(name);
    await refusal(nobody.post("/v1/matches").set({ cookie }), 403, "forbidden");
    await answer(nobody.post("/v1/matches").set({ cookie, "x-requested-with": "test" }), 202);
    await answer(nobody.delete("/v1/session").set({ cookie, "x-requested-with": "test" }), 204);
    expect(await answer(nobody.get("/v1/session").set({ cookie }))).toEqual({
      player: null,
      operator: false,
      sendsMail: false,
    });
  });

  it("does not act for a tab that was another player's", async () => {
    const [before, now] = [await server.player(), await server.player()];
    const from = (tab: string) => ({
      cookie: `couplet_session=${now.token}`,
      "x-requested-with": "x",
      "x-acting-as": tab,
    });
    await refusal(nobody.post("/v1/matches").set(from(before.name)), 403, "other-player");
    await refusal(nobody.get("/v1/me/inbox").set(from(before.name)), 403, "other-player");
    await refusal(nobody.delete("/v1/session").set(from(before.name)), 403, "other-player");
    expect((await answer(now.get("/v1/challenges", { mine: "true" }))).items).toEqual([]);
    await answer(nobody.post("/v1/matches").set(from(now.name)), 202);
  });
});

it("gives a token the scope that was asked for, which it keeps even as a cookie", async () => {
  const owner = await server.player();
  const request = { name: owner.name, password: PASSWORD, scope: "play" };
  const { token } = await answer(server.nobody.post("/v1/tokens", request), 201);
  expect((await answer(owner.get("/v1/me/tokens"))).items).toMatchObject([{ scope: "play" }, { scope: "all" }]);
  const narrow = new Client(server, token);
  await answer(narrow.post("/v1/matches", {}), 202);
  const change = { email: "thief@example.org" };
  expect(await refusal(narrow.patch("/v1/me", change), 403, "insufficient-scope")).toMatchObject({ scope: "all" });
  const headers = { cookie: `couplet_session=${token}`, "x-requested-with": "test" };
  await refusal(server.nobody.patch("/v1/me", change).set(headers), 403, "insufficient-scope");
  await refusal(narrow.post("/v1/tokens", { name: owner.name, password: token }), 401, "unauthenticated");
});
