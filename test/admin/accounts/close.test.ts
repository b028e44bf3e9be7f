import { request } from "node:http";
import { describe, expect, it } from "vitest";
import { SETTLING_TIME } from "../../../src/admin/accounts/personal-data.js";
import { audit } from "../../../src/admin/audit/audit.js";
import { extendGame } from "../../../src/club/directing/play.js";
import { transaction } from "../../../src/platform/context.js";
import { newId } from "../../../src/platform/ids.js";
import { startGames } from "../../../src/play/games/start.js";
import { shutAccount } from "../../../src/players/closing.js";
import { variants } from "../../../src/rules/index.js";
import { collect } from "../../support/audit.js";
import { play, SETUP, startAuction, startGame, startMatch } from "../../support/play.js";
import { answer, type Client, PASSWORD, refusal, useServer } from "../../support/server.js";
import { busyPlayer, close, SETTINGS, tablesHolding } from "./support.js";

const server = useServer(SETTINGS);
const context = () => server.app.runtime.context();
const runClosures = () => server.runJobs("account closures");

async function placeholderOf({ id }: Client) {
  return (await server.db.player.findUniqueOrThrow({ where: { id } })).name;
}

async function stillPlaying({ id }: Client) {
  const games = await server.db.game.count({ where: { status: "active", OR: [{ whiteId: id }, { blackId: id }] } });
  const auctions = await server.db.auction.count({
    where: { status: "bidding", OR: [{ firstId: id }, { secondId: id }] },
  });
  return games + auctions;
}

function faults() {
  return transaction(context(), (ctx) => collect(audit(ctx)));
}

describe("closing an account", () => {
  it("needs the password", async () => {
    const ann = await server.player();
    await refusal(ann.delete("/v1/me"), 400, "invalid-request");
    await refusal(ann.delete("/v1/me", { password: "a wrong guess" }), 403, "forbidden");
    expect(await answer(ann.get("/v1/me"))).toMatchObject({ status: "active" });
  });

  it("ends all his play, and leaves his name and words only in what others wrote", async () => {
    const { player, friend, tournaments, ...his } = await busyPlayer(server, "Zygote");
    expect(await tablesHolding(server, "zygote")).toEqual([
      ...["announcements", "calls", "challenges", "games", "imported_games", "imported_names", "ladders"],
      ...["messages", "moves", "notes", "players", "reports", "rulings", "tokens", "tournaments", "webhooks"],
    ]);
    const eventsBefore = await server.eventsOf(friend);
    await answer(close(player), 204);

    // A director's words stay his own.
    expect(await tablesHolding(server, "zygote")).toEqual(["rulings"]);
    const { _count, ...row } = await server.db.player.findUniqueOrThrow({
      where: { id: player.id },
      include: { _count: true },
    });
    expect(row).toMatchObject({ passwordHash: null, suspendedAt: null, closedAt: server.now });
    // All that still points to him is what others' games and results rest on.
    const shared =
      /^(games|matches|auctions|challenges|rating|bids|entries|tournaments|ladder|rulingsMade|calls|announcements)/;
    expect(Object.keys(_count).filter((relation) => _count[relation] > 0 && !shared.test(relation))).toEqual([]);
    expect(await server.db.idempotencyRecord.count({ where: { playerId: player.id } })).toBe(0);

    const name = await placeholderOf(player);
    const read = (path: string) => answer(friend.get(`/v1/${path}`));
    expect(await read(`players/${name}`)).toMatchObject({ status: "closed", displayName: null });
    expect(await read(`games/${his.finished}`)).toMatchObject({ white: name, termination: "checkmate", ply: 4 });
    expect(await read(`games/${his.running}`)).toMatchObject({ result: "0-1", termination: "resignation" });
    expect((await read(`games/${his.running}/messages`)).items).toMatchObject([{ text: "Your move." }]);
    expect((await read(`games/${his.running}/rulings`)).items).toMatchObject([{ reason: "zygote-name is ill." }]);
    expect(await read(`matches/${his.match.id}`)).toMatchObject({ score: [2, 0], winner: friend.name });
    expect(await read(`auctions/${his.auction}`)).toMatchObject({ status: "expired", gameId: null });
    expect(await read(`tournaments/${tournaments.entered}`)).toMatchObject({ status: "open", players: [friend.name] });
    expect(await read(`tournaments/${tournaments.organised}`)).toMatchObject({ status: "cancelled" });
    for (const id of [tournaments.playing, tournaments.bidding]) {
      const standings = [{ player: friend.name, points: 1 }, { player: name }];
      expect(await read(`tournaments/${id}`)).toMatchObject({ status: "finished", standings });
    }
    expect((await read("ratings/standard")).items.map(({ player }) => player)).not.toContain(name);

    const events = (await server.eventsOf(friend)).slice(0, eventsBefore.length);
    expect(events.map(({ type }) => type)).toEqual(eventsBefore.map(({ type }) => type));
    expect(events.map(({ data }) => data.message).filter(Boolean)).toEqual(["Your move.", "(erased)"]);
    expect(await faults()).toEqual([]);
  });

  it("signs him out, and retires his name in every case", async () => {
    const [ann, ben] = await server.pair();
    await answer(close(ann), 204);
    await refusal(ann.get("/v1/me"), 401, "unauthenticated");
    await refusal(ben.get(`/v1/players/${ann.name}`), 404, "not-found");
    for (const name of [ann.name.toUpperCase(), await placeholderOf(ann)]) {
      await refusal(server.nobody.post("/v1/tokens", { name, password: PASSWORD }), 401, "unauthenticated");
      await refusal(server.nobody.post("/v1/players", { name, password: PASSWORD }), 409, "name-taken");
    }
    await refusal(ben.post("/v1/matches", { opponent: await placeholderOf(ann) }), 422, "invalid-opponent");
  });

  it.each(["white", "active", "e4", SETUP.white])(
    "changes only the name of a player who is called %s",
    async (name) => {
      const pair = [await server.player(name), await server.player()] as const;
      const { gameIds } = await startMatch(...pair, { setup: SETUP });
      await play(gameIds[0], pair, "e4");
      await answer(close(pair[0]), 204);
      const [created, , started, , moved] = await server.eventsOf(pair[1]);
      const placeholder = await placeholderOf(pair[0]);
      expect(created.data).toMatchObject({ challenge: { challenger: placeholder, setup: SETUP } });
      expect(started.data).toMatchObject({ white: placeholder, turn: "white", status: "active" });
      expect(moved.data).toMatchObject({ white: placeholder, move: { color: "white", san: "e4" } });
    },
  );

  it("leaves the words of a ruling alone when a player called time leaves", async () => {
    const [time, ben] = [await server.player("time"), await server.player()];
    const reason = "White needs more time.";
    const id = await startGame(time, ben);
    await extendGame(context(), null, id, { color: "white", duration: "P1D", reason });
    await answer(close(time), 204);
    expect(await server.eventsOf(ben, "ruling.made")).toMatchObject([{ data: { ruling: { reason } } }]);
  });

  it("is finished by the job after a crash, however often that is stopped, with hundreds of games", async () => {
    const [ann, ben] = [await server.player("Crashed"), await server.player()];
    const terms = { variant: "standard", timeControl: { perMove: "P3D" }, rated: false, visibility: "public" } as const;
    const game = { ...terms, whiteId: ann.id, blackId: ben.id, fen: variants.standard.startFen as string };
    const plans = Array.from({ length: 200 }, () => ({ ...game, id: newId() }));
    await transaction(context(), (ctx) => startGames(ctx, plans));
    await shutAccount(context(), ann.id);
    await server.restart();
    await server.pass("PT1M");

    const stop = new AbortController();
    const interrupted = server.app.jobs.find(({ name }) => name === "account closures")?.run(context(), stop.signal);
    await expect.poll(() => stillPlaying(ann), { interval: 5 }).toBeLessThan(200);
    stop.abort();
    await interrupted;
    expect(await stillPlaying(ann)).toBeGreaterThan(0);

    await runClosures();
    expect(await stillPlaying(ann)).toBe(0);
    expect(await server.eventsOf(ben, "game.finished")).toHaveLength(200);
    expect(await tablesHolding(server, "crashed")).toEqual([]);
  });

  it("leaves no game running when opponents accept, or close too, at the same moment", async () => {
    for (let round = 0; round < 3; round++) {
      const [[ann, ben], cy] = [await server.pair(), await server.player()];
      const auction = await startAuction(ann, ben);
      await startGame(ann, cy, { rated: true });
      await answer(ann.post(`/v1/auctions/${auction}/bids`, { side: "white", tempi: 0 }), 201);
      const { id } = await answer(ann.post("/v1/matches"), 202);
      const racing = await Promise.all([
        ...[ann, cy].map(({ id }) => shutAccount(context(), id).then(() => ({ status: 204 }))),
        ben.post(`/v1/challenges/${id}/accept`),
        ben.post(`/v1/auctions/${auction}/bids/1/accept`),
      ]);
      expect(Math.max(...racing.map(({ status }) => status))).toBeLessThan(500);
      await server.pass("PT1M");
      await Promise.all([runClosures(), runClosures()]);
      expect([await stillPlaying(ann), await stillPlaying(cy)]).toEqual([0, 0]);
    }
  });

  it("undoes, once no request can be under way, what one that began before it has written", async () => {
    const [ann, ben] = [await server.player("Straggler"), await server.player()];
    const { id } = await answer(ben.post("/v1/matches"), 202);
    const finishes = [
      await begin(ann, "PATCH", "/v1/me", { displayName: "Straggler again" }),
      await begin(ann, "POST", `/v1/challenges/${id}/accept`, {}),
      await begin(ann, "POST", "/v1/auctions", { message: "Straggler asks" }),
    ];
    await answer(close(ann), 204);
    for (const finish of finishes) expect(await finish()).toBeLessThan(500);

    await server.pass(SETTLING_TIME);
    await runClosures();
    expect(await stillPlaying(ann)).toBe(0);
    expect(await tablesHolding(server, "straggler")).toEqual([]);
    expect(await server.db.challenge.count({ where: { challengerId: ann.id, status: "open" } })).toBe(0);
    expect(await server.db.closure.count()).toBe(0);
  });
});

/** Sends a request's head and waits until its token is checked. The function that it returns sends the body. */
async function begin(player: Client, method: string, path: string, body: object) {
  const text = JSON.stringify(body);
  const headers = { authorization: `Bearer ${player.token}`, "content-length": text.length };
  const admitted = new Promise((resolve) =>
    server.app.server.server.once("request", (raw) => raw.once("resume", resolve)),
  );
  const sent = request(server.url + path, { method, headers });
  const status = new Promise<number | undefined>((resolve, reject) => {
    sent.on("response", (response) => resolve(response.resume().statusCode)).on("error", reject);
  });
  sent.flushHeaders();
  await admitted;
  return () => {
    sent.end(text);
    return status;
  };
}
