import { describe, expect, it, vi } from "vitest";
import { recordEvents } from "../../src/events/log.js";
import { MAX_STREAMS_A_PLAYER } from "../../src/events/streams.js";
import { play, startGame } from "../support/play.js";
import { answer, type Client, PASSWORD, type TestServer, useServer } from "../support/server.js";
import { listen } from "../support/stream.js";
import { marked } from "./support.js";

const server = useServer();

const FROM_NOW = { query: "?after=now" };
const passOn = (...servers: TestServer[]) => Promise.all(servers.map((each) => each.runJobs("events", "streams")));

async function tell(player: Client, count = 1, text = "") {
  const events = Array.from({ length: count }, (_, n) => marked(player.id, n + text));
  await recordEvents(server.app.runtime.context(), events);
}

/** A client that has stopped reading, with more waiting for it than any socket holds. */
async function stalledOn(host: TestServer) {
  const player = await server.player();
  const stalled = await listen(host, player.token);
  stalled.response.pause();
  await tell(player, 150, "x".repeat(100_000));
  await passOn(host);
  return stalled;
}

async function openStreams(host: TestServer) {
  return Number(/^couplet_streams (\d+)/m.exec(await host.app.runtime.metrics.registry.metrics())?.[1]);
}

describe("the event stream", () => {
  it("sends the past and then the news, as the list has them", async () => {
    const [ann, ben] = await server.pair();
    const gameId = await startGame(ann, ben);
    const stream = await listen(server, ben.token);
    expect(stream.response.headers).toMatchObject({ "content-type": "text/event-stream" });
    await answer(ann.post(`/v1/games/${gameId}/moves`, { move: "e4", offerDraw: true, message: "a\n\ndata: b" }), 201);
    await passOn(server);
    await stream.hears("challenge.created", "challenge.accepted", "game.started", "game.move");
    expect(stream.events).toEqual((await answer(ben.get("/v1/me/events"))).items);
    expect(stream.events[3]).toMatchObject({ id: stream.lastEventId, data: { drawOffer: "white" } });
  });

  it("hears a move made on another server, and resumes on a third having missed nothing", async () => {
    const players = await server.pair();
    const gameId = await startGame(...players);
    const second = await server.another();
    const before = await listen(second, players[1].token, FROM_NOW);
    await play(gameId, players, "e4");
    await passOn(server, second);
    await before.hears("game.move");
    await second.stop();
    await expect.poll(() => before.ended).toBe(true);

    await play(gameId, players, "e5 Nf3");
    const headers = { "last-event-id": before.lastEventId };
    const after = await listen(server, players[1].token, { ...FROM_NOW, headers });
    await after.hears("game.move", "game.move");
    expect(after.events.map(({ data }) => data.move.san)).toEqual(["e5", "Nf3"]);
  });

  it("gives a place to resume from before any event, and a comment while it is quiet", async () => {
    const ann = await server.player();
    const stream = await listen(server, ann.token, FROM_NOW);
    await server.runJobs("stream pulses");
    await expect.poll(() => stream.text).toMatch(/\n:\n\n$/);
    expect(stream.lastEventId).toBe((await answer(ann.get("/v1/me/events"))).next);
  });

  it("takes a browser's cookie, and refuses a lost cursor before it opens", async () => {
    const { name } = await server.player();
    const session = await server.nobody.post("/v1/session", { name, password: PASSWORD }).set("x-requested-with", "x");
    const headers = { cookie: session.headers["set-cookie"][0].split(";")[0] };
    expect((await listen(server, "", { headers })).response.statusCode).toBe(200);
    expect((await listen(server, "", { headers, query: "?after=other-1" })).response.statusCode).toBe(410);
  });

  it("ends with its token, quiet or not, and sends nothing after", async () => {
    const players = await server.pair();
    const [quiet, busy] = await Promise.all(players.map(({ token }) => listen(server, token)));
    await passOn(server);
    for (const player of players) await answer(player.delete("/v1/session"), 204);
    await tell(players[1]);
    await passOn(server);
    await expect.poll(() => busy.ended).toBe(true);
    expect(busy.events).toEqual([]);
    await server.runJobs("revoked streams");
    await expect.poll(() => quiet.ended).toBe(true);
  });

  it("asks the database no more for many idle streams than for one", async () => {
    const [ann, ben] = await server.pair();
    async function queriesOfARound() {
      await passOn(server);
      await tell(ben);
      const borrowed = vi.fn();
      server.database.pool.on("acquire", borrowed);
      await server.runJobs("events", "streams", "revoked streams", "stream pulses");
      server.database.pool.off("acquire", borrowed);
      return borrowed.mock.calls.length;
    }
    await listen(server, ann.token);
    const forOne = await queriesOfARound();
    await Promise.all(Array.from({ length: 100 }, () => listen(server, ann.token)));
    expect(forOne).toBeGreaterThan(0);
    expect(await queriesOfARound()).toBe(forOne);
  });

  it("lets a slow reader catch up, while others go on", async () => {
    const stalled = await stalledOn(server);
    const ann = await server.player();
    const other = await listen(server, ann.token);
    await tell(ann);
    await passOn(server);
    await other.hears("clock.outage");
    stalled.response.resume();
    await expect.poll(() => stalled.text.includes('"added":"149')).toBe(true);
    expect(stalled.events.map(({ data }) => Number.parseInt(data.added, 10))).toEqual([...Array(150).keys()]);
  });

  it("drops a reader who has stopped", async () => {
    const second = await server.another();
    await stalledOn(second);
    expect(await openStreams(second)).toBe(1);
    await expect.poll(() => second.runJobs("stream pulses").then(() => openStreams(second))).toBe(0);
  });

  it("does not wait for him to stop the server", async () => {
    const second = await server.another();
    await stalledOn(second);
    const lastResort = vi.spyOn(second.app.server.server, "closeAllConnections");
    await second.stop();
    expect(lastResort).not.toHaveBeenCalled();
  });

  it("limits a player's streams, and counts one that closes as gone", async () => {
    const limited = await server.another({ RATE_LIMIT: "on" });
    const { token } = await server.player();
    const open = () => listen(limited, token);
    const [first] = await Promise.all(Array.from({ length: MAX_STREAMS_A_PLAYER }, open));
    expect((await open()).response).toMatchObject({ statusCode: 429, headers: { "retry-after": "30" } });
    first.response.destroy();
    await expect.poll(async () => (await open()).response.statusCode).toBe(200);
  });
});
