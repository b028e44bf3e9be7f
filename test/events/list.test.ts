import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { recordEvents } from "../../src/events/log.js";
import { eventTypes } from "../../src/events/schemas.js";
import { transaction } from "../../src/platform/context.js";
import { FOOLS_MATE, play, startGame } from "../support/play.js";
import { answer, type Client, refusal, type TestServer, useServer } from "../support/server.js";
import { marked } from "./support.js";

const server = useServer();

const read = (player: Client, query: object = {}) => answer(player.get("/v1/me/events", query));
const tell = (player: Client, count = 1) =>
  recordEvents(
    server.app.runtime.context(),
    Array.from({ length: count }, (_, n) => marked(player.id, n)),
  );

describe("the event log", () => {
  it("tells a game from challenge to result, oldest first, to its players alone", async () => {
    const [ann, ben] = await server.pair();
    const gameId = await startGame(ann, ben);
    await play(gameId, [ann, ben], FOOLS_MATE);
    const { items } = await read(ben);
    const moves = Array(4).fill("game.move");
    const types = ["challenge.created", "challenge.accepted", "game.started", ...moves, "game.finished"];
    expect(items.map(({ type }) => type)).toEqual(types);
    expect(items[3]).toMatchObject({ at: server.now.toISOString(), data: { gameId, move: { san: "f3" } } });
    expect(items[7].data).toMatchObject({ result: "0-1", termination: "checkmate" });
    expect(await read(await server.player())).toEqual({ items: [], next: expect.any(String) });
  });

  it("shows a game as it stood then, with both clocks, however it has gone on", async () => {
    const players = await server.pair();
    const id = await startGame(...players, { timeControl: { bank: "P10D" } });
    await server.pass("P1D");
    const { fen, deadline } = await play(id, players, "f3");
    await server.pass("P2D");
    await answer(players[1].post(`/v1/games/${id}/draw`, { action: "offer" }));
    await play(id, players, "e5 g4 Qh4");
    const then = { status: "active", result: null, fen, deadline, ply: 1, turn: "black" };
    expect((await server.eventsOf(players[0])).slice(3, 5)).toMatchObject([
      { type: "game.move", data: { ...then, drawOffer: null, clock: { white: "P9D", black: "P10D" } } },
      { type: "game.draw-offered", data: { ...then, drawOffer: "black", clock: { white: "P9D", black: "P8D" } } },
    ]);
  });

  it("pages by `next` or by an event's id, across the publisher's batches", async () => {
    const ann = await server.player();
    await tell(ann, 2100);
    const seen = [];
    let page = await read(ann, { limit: 200 });
    for (; page.items.length > 0; page = await read(ann, { limit: 200, after: page.next })) seen.push(...page.items);
    expect(seen.map(({ data }) => Number(data.added))).toEqual([...Array(2100).keys()]);
    expect((await read(ann, { after: seen[2097].id })).items).toEqual(seen.slice(2098));
    await tell(ann);
    expect((await read(ann, { after: page.next })).items).toHaveLength(1);
  });

  it("starts from the present with after=now", async () => {
    const ann = await server.player();
    await tell(ann, 3);
    const { items, next } = await read(ann, { after: "now" });
    expect(items).toEqual([]);
    await tell(ann);
    expect((await read(ann, { after: next })).items).toHaveLength(1);
  });

  it("does not skip an event whose id is older than the cursor", async () => {
    const ann = await server.player();
    // A slow transaction takes its id first and commits last.
    const [{ id }] = await server.db.$queryRaw<[{ id: bigint }]>`SELECT nextval('event_outbox_id_seq') AS id`;
    await tell(ann);
    const { next } = await read(ann);
    const { to: recipients, type, data } = marked(ann.id, "late");
    await server.db.outboxEvent.create({ data: { id, recipients, type, at: server.now, data: data as object } });
    expect((await read(ann, { after: next })).items).toMatchObject([{ data: { added: "late" } }]);
  });

  it("gives a reader each event once while two servers write and publish", async () => {
    const ann = await server.player();
    const second = await server.another();
    const write = (host: TestServer, n: number) =>
      transaction(host.app.runtime.context(), async (ctx) => {
        await recordEvents(ctx, [marked(ann.id, n)]);
        // On PostgreSQL these extra round trips make the commits overtake each other.
        for (let trips = n % 5; trips > 0; trips--) await ctx.db.$executeRaw`SELECT`;
      }).then(() => host.runJobs("events"));
    let writing = true;
    const written = Promise.all(Array.from({ length: 80 }, (_, n) => write(n % 2 ? server : second, n))).finally(() => {
      writing = false;
    });
    const seen = [];
    for (let after: string | undefined, last = false; !last; ) {
      last = !writing;
      const page = await read(ann, { after, limit: 200 });
      seen.push(...page.items.map(({ data }) => Number(data.added)));
      after = page.next;
    }
    await written;
    expect(seen.sort((a, b) => a - b)).toEqual([...Array(80).keys()]);
  });

  it("has every type in the manual", () => {
    const manual = readFileSync(new URL("../../docs/api.md", import.meta.url), "utf8");
    expect(eventTypes.filter((type) => !manual.includes(`\`${type}\``))).toEqual([]);
  });

  it("expires only a cursor that has missed something", async () => {
    const [busy, quiet] = await server.pair();
    await tell(quiet);
    const { next: start } = await read(quiet);
    await tell(busy, 1500);
    await server.pass("P89D");
    await tell(busy);
    await server.runJobs("events", "old events");
    expect((await read(busy, { after: start })).items).toHaveLength(50);

    await server.pass("P2D");
    await server.runJobs("old events");
    const { detail } = await refusal(busy.get("/v1/me/events", { after: start }), 410, "cursor-expired");
    expect(detail).toContain("90 days");
    expect((await read(busy)).items).toHaveLength(1);
    expect((await read(quiet, { after: start })).items).toEqual([]);
  });

  it("refuses a cursor from before a restore, from beyond the head, or from nowhere", async () => {
    const ann = await server.player();
    const { next } = await read(ann);
    await refusal(ann.get("/v1/me/events", { after: `${next}999` }), 410, "cursor-expired");
    await server.db.eventLog.updateMany({ data: { epoch: "restored" } });
    await refusal(ann.get("/v1/me/events", { after: next }), 410, "cursor-expired");
    for (const after of ["7", "a-b", `a-${"9".repeat(30)}`]) {
      await refusal(ann.get("/v1/me/events", { after }), 400, "invalid-request");
    }
    await refusal(server.nobody.get("/v1/me/events"), 401, "unauthenticated");
  });
});
