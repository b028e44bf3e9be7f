import { afterEach, describe, expect, it, onTestFinished } from "vitest";
import type { Context } from "../../src/platform/context.js";
import { BEAT_EVERY, createHeartbeat, type Outage } from "../../src/platform/heartbeat.js";
import { between, DAY, HOUR, later, MINUTE, SECOND } from "../../src/platform/time.js";
import { CREDIT_BATCH } from "../../src/play/outages.js";
import { play, startGame } from "../support/play.js";
import { answer, Client, refusal, TestServer, useServer } from "../support/server.js";

const QUIET = { LOG_LEVEL: "silent" };
const server = useServer(QUIET);
const read = (id: string) => answer(server.nobody.get(`/v1/games/${id}`));
const sweep = (on = server) => on.runJobs("game timeouts");

/** A game just begun, straight after a beat, and how much its deadline has gained since. */
async function runningGame(terms = {}) {
  await server.pass(MINUTE);
  const players = await server.pair();
  const id = await startGame(...players, terms);
  const deadline = async () => new Date((await read(id)).deadline);
  const first = await deadline();
  return { id, players, gained: async () => between(first, await deadline()) };
}

/** The outages that a new server would find now. */
async function outagesFound() {
  const outages: Outage[] = [];
  const ctx = server.app.runtime.context();
  const outageEnded = async (_: Context, outage: Outage, after: number) => {
    outages.push(outage);
    return after === 0 ? 1 : null;
  };
  await createHeartbeat({ clock: () => server.now, databaseClock: () => server.now }).keepTime({
    ...ctx,
    reactions: { ...ctx.reactions, outageEnded },
  });
  return outages;
}

describe("a gap", () => {
  it.for([
    [15 * SECOND, 0],
    [15 * SECOND + 1, 15 * SECOND + 1],
  ])("of %i ms gives back %i", async ([gap, credit]) => {
    const { gained } = await runningGame();
    server.passDown(gap);
    await sweep();
    expect(await gained()).toBe(credit);
  });

  it("is given back however short, after a clean stop", async () => {
    const { id, gained } = await runningGame({ timeControl: { perMove: "PT2S" } });
    await server.app.close();
    server.passDown(3 * SECOND);
    await server.start();
    await sweep();
    expect([(await read(id)).status, await gained()]).toEqual(["active", 3 * SECOND]);
  });

  it("is none while one of two servers restarts, and is one when both have stopped", async () => {
    const { gained } = await runningGame();
    const other = await server.another(QUIET);
    await sweep(other);
    for (const [stopping, credit] of [
      [[server], 0],
      [[server, other], 4 * SECOND],
    ] as const) {
      for (const each of stopping) await each.app.close();
      server.passDown(4 * SECOND);
      for (const each of stopping) await each.start();
      await Promise.all([sweep(), sweep(other)]);
      expect(await gained()).toBe(credit);
    }
  });

  it.for([0, 2 * SECOND])("of %i ms is announced once after a restore, in every batch", async (gap) => {
    await runningGame();
    await server.db.heartbeat.updateMany({ data: { restored: true } });
    server.passDown(gap);
    const outage = { startsAt: later(server.now, -gap), endsAt: server.now, restored: true };
    expect(await outagesFound()).toEqual([outage, outage]);
    expect(await outagesFound()).toEqual([]);
  });

  it("is credited in batches, which a crash and a second outage do not upset", async () => {
    const early = await runningGame();
    await server.db.$executeRaw`SELECT setval('games_seq_seq', ${2 * CREDIT_BATCH}::int)`;
    const late = await runningGame();
    server.passDown("P5D");
    const ctx = server.app.runtime.context();
    const outageEnded = (inside: Context, outage: Outage, after: number) =>
      after > 0 ? Promise.reject(new Error("Crash")) : ctx.reactions.outageEnded(inside, outage, 0);
    const { keepTime } = createHeartbeat({ clock: () => server.now, databaseClock: () => server.now });
    await expect(keepTime({ ...ctx, reactions: { ...ctx.reactions, outageEnded } })).rejects.toThrow("Crash");
    expect([await early.gained(), await late.gained()]).toEqual([5 * DAY, 0]);
    server.passDown("P7D");
    await sweep();
    expect([await early.gained(), await late.gained()]).toEqual([12 * DAY, 12 * DAY]);
  });
});

describe("a database that cannot store moves", () => {
  const sql = (text: string) => server.database.pool.query(text);

  it("is an outage from the first move that fails, though the heartbeat could be written", async () => {
    const { id, players, gained } = await runningGame({ timeControl: { perMove: "PT2S" } });
    await sql(`
      CREATE FUNCTION disk_full() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE disk_full; END';
      CREATE TRIGGER disk_full BEFORE INSERT ON moves FOR EACH ROW EXECUTE FUNCTION disk_full()`);
    server.passDown(SECOND);
    await refusal(players[0].post(`/v1/games/${id}/moves`, { move: "e4" }), 503, "unavailable");
    server.passDown(2 * SECOND);
    expect((await refusal(server.nobody.get("/readyz"), 503, "unavailable")).detail).toContain("its disk is full");
    await expect(sweep()).rejects.toThrow("its disk is full");

    await sql("DROP FUNCTION disk_full CASCADE");
    server.passDown(BEAT_EVERY);
    await answer(server.nobody.get("/readyz"));
    expect(await gained()).toBe(3 * SECOND + BEAT_EVERY);
    await play(id, players, "e4");
  });

  it("is found between two beats by a sweep that is about to judge", async () => {
    await runningGame();
    const { keepTime } = createHeartbeat({ clock: () => server.now, databaseClock: () => server.now });
    await keepTime(server.app.runtime.context());
    server.passDown(SECOND);
    const judging = server.db.$transaction(async (db) => {
      await db.$executeRaw`SET TRANSACTION READ ONLY`;
      const ctx = { ...server.app.runtime.context(), db, transaction: "own" } as const;
      await keepTime(ctx);
      await expect(keepTime(ctx, { fresh: true })).rejects.toThrow("it is read-only");
    });
    await expect(judging).rejects.toThrow("current transaction is aborted");
  });

  it("is an outage while it is read-only, and no read-only session is kept", async () => {
    const { id, players, gained } = await runningGame();
    const { pool } = server.database;
    const sessions = await Promise.all(Array.from({ length: pool.totalCount }, () => pool.connect()));
    for (const session of sessions) await session.query("SET default_transaction_read_only = on");
    for (const session of sessions) session.release();
    for (const _ of sessions) {
      server.passDown(BEAT_EVERY);
      expect((await refusal(server.nobody.get("/readyz"), 503, "unavailable")).detail).toContain("it is read-only");
    }
    server.passDown(BEAT_EVERY);
    await sweep();
    expect(await gained()).toBe((sessions.length + 1) * BEAT_EVERY);
    await play(id, players, "e4");
  });
});

describe("a wrong clock", () => {
  let wrongBy = 0;
  const setClock = (ms: number) => {
    server.passDown(ms - wrongBy);
    wrongBy = ms;
  };
  afterEach(() => setClock(0));

  it.for([
    [2 * HOUR, "7200 s ahead of"],
    [-6 * SECOND, "6 s behind"],
  ] as const)("that is %i ms from the database's says so, and judges nothing", async ([skew, words]) => {
    const { id, players, gained } = await runningGame({ timeControl: { perMove: "PT1H" } });
    let off = 0;
    const clocks = { clock: () => later(server.now, off), databaseClock: () => server.now };
    const wrong = await new TestServer(QUIET, { database: server.database, ...clocks }).start();
    onTestFinished(() => wrong.stop());
    await sweep(wrong);
    off = skew;
    expect((await refusal(wrong.nobody.get("/readyz"), 503, "unavailable")).detail).toContain(words);
    await refusal(
      new Client(wrong, players[0].token).post(`/v1/games/${id}/moves`, { move: "e4" }),
      503,
      "unavailable",
    );
    await expect(sweep(wrong)).rejects.toThrow(words);

    off = 0;
    server.passDown(MINUTE);
    await sweep(wrong);
    expect([(await read(id)).status, await gained()]).toEqual(["active", MINUTE]);
  });

  it("is found by the database's own", async () => {
    const { keepTime } = createHeartbeat({ clock: () => later(new Date(), HOUR) });
    await expect(keepTime({ ...server.app.runtime.context(), now: new Date() })).rejects.toThrow(/3\d{3} s ahead of/);
  });

  it.for([2 * HOUR, 400 * DAY])("%i ms fast on both costs no game, and leaves credit working", async (fast) => {
    const { id, gained } = await runningGame({ timeControl: { perMove: "PT1H" } });
    for (const ms of [fast, 0]) {
      setClock(ms);
      await server.restart();
      await sweep();
    }
    server.passDown(MINUTE);
    await sweep();
    expect([(await read(id)).status, await gained()]).toEqual(["active", fast + MINUTE]);
  });

  it("years slow on both is refused, and adds no years when it is put right", async () => {
    const { gained } = await runningGame();
    setClock(-20_000 * DAY);
    expect((await refusal(server.nobody.get("/readyz"), 503, "unavailable")).detail).toContain("it already ran at");
    setClock(0);
    server.passDown(MINUTE);
    await sweep();
    expect(await gained()).toBe(MINUTE);
  });

  it("does not judge a request that arrived before it was put right", async () => {
    const ctx = server.app.runtime.context();
    await expect(ctx.keepTime({ ...ctx, now: later(server.now, HOUR) })).rejects.toThrow("has just been set back");
  });
});
