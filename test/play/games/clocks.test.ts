import { describe, expect, it } from "vitest";
import { DAY, HOUR } from "../../../src/platform/time.js";
import { play, startAuction, startGame, startMatch } from "../../support/play.js";
import { answer, refusal, useServer } from "../../support/server.js";

const server = useServer({ LOG_LEVEL: "silent" });
const read = (id: string) => answer(server.nobody.get(`/v1/games/${id}`));

describe("a clock", () => {
  it("gives so many days for each move", async () => {
    const players = await server.pair();
    const id = await startGame(...players);
    await server.pass("P1DT12H");
    expect(await read(id)).toMatchObject({ deadline: server.inDays(1.5), clock: { white: "P1DT12H", black: "P3D" } });
    expect(await play(id, players, "e4")).toMatchObject({
      deadline: server.inDays(3),
      clock: { white: "P3D", black: "P3D", running: "black" },
    });
  });

  it("adds to a bank with each player's every Nth move", async () => {
    const players = await server.pair();
    const timeControl = { bank: "P50D", add: "P10D", every: 2 };
    const id = await startGame(...players, { timeControl, fen: "4k3/p7/8/8/8/8/P7/4K3 b - - 0 7" });
    const times: string[] = [];
    for (const move of ["a6", "a3", "a5", "a4", "Kd8", "Kd1", "Kc8"]) {
      await server.pass("P1D");
      const { clock } = await play(id, players, move);
      times.push(`${clock.white} ${clock.black}`);
    }
    expect(times).toEqual(["P50D P49D", "P49D P49D", "P49D P58D", "P58D P58D", "P58D P57D", "P57D P57D", "P57D P66D"]);
  });

  it("is each game's own in a match", async () => {
    const players = await server.pair();
    const { gameIds } = await startMatch(...players);
    await server.pass("P2D");
    await play(gameIds[0], players, "e4");
    expect([(await read(gameIds[0])).deadline, (await read(gameIds[1])).deadline]).toEqual([
      server.inDays(3),
      server.inDays(1),
    ]);
  });

  it("takes a gift from the opponent, running or not", async () => {
    const [ann, ben] = await server.pair();
    const id = await startGame(ann, ben);
    expect((await answer(ben.post(`/v1/games/${id}/time`, { duration: "P2D" }))).deadline).toBe(server.inDays(5));
    await answer(ann.post(`/v1/games/${id}/time`, { duration: "P1D" }));
    expect((await play(id, [ann, ben], "e4")).deadline).toBe(server.inDays(4));
    expect((await play(id, [ann, ben], "e5 d4")).deadline).toBe(server.inDays(3));
  });
});

describe("running out of time", () => {
  it("ends a game once, at its deadline, before the first move too, across a restart and with two servers", async () => {
    const [ann, ben] = await server.pair();
    const id = await startGame(ann, ben);
    await server.pass(3 * DAY - 1);
    await server.runJobs("game timeouts");
    expect((await read(id)).status).toBe("active");
    await server.restart();
    await server.pass(1);
    await Promise.all([server, await server.another()].map((each) => each.runJobs("game timeouts")));
    expect(await read(id)).toMatchObject({ result: "0-1", termination: "timeout", clock: { white: "PT0S" } });
    expect(await server.eventsOf(ben, "game.finished")).toHaveLength(1);
  });

  it("is a draw when the opponent could never mate", async () => {
    const id = await startGame(...(await server.pair()), { fen: "7k/8/8/8/8/8/8/KQ6 w - - 0 1" });
    await server.pass("P3D");
    await server.runJobs("game timeouts");
    expect(await read(id)).toMatchObject({ result: "1/2-1/2", termination: "timeout" });
  });

  it.each([{}, { "idempotency-key": "late" }])("is recorded by a late move, which is refused (%j)", async (headers) => {
    const [ann, ben] = await server.pair();
    const id = await startGame(ann, ben);
    await server.pass("P3D");
    const late = ann.post(`/v1/games/${id}/moves`, { move: "e4", message: "Sorry!" }).set(headers);
    expect((await refusal(late, 409, "game-over")).detail).toContain(`${ann.name} ran out of time`);
    expect(await read(id)).toMatchObject({ ply: 0, result: "0-1", termination: "timeout" });
  });

  it("is warned of once for each move, to the player to move", async () => {
    const [ann, ben] = await server.pair();
    await startGame(ann, ben);
    const warnings = async (hours: number) => {
      await server.pass(hours * HOUR);
      await server.runJobs("game warnings");
      return (await server.eventsOf(ann, "clock.warning")).length;
    };
    expect([await warnings(47), await warnings(1), await warnings(1)]).toEqual([0, 1, 1]);
    expect(await server.eventsOf(ben, "clock.warning")).toEqual([]);
  });

  it("goes on past a game that fails", async () => {
    const players = await server.pair();
    const broken = await startGame(...players, { timeControl: { perMove: "PT1H" } });
    const sound = await startGame(...players);
    const where = { game: { id: broken } };
    await server.db.gameState.updateMany({ where, data: { fen: "nonsense" } });
    await server.pass("P3D");
    await server.runJobs("game timeouts");
    expect((await read(sound)).termination).toBe("timeout");
    await server.db.gameState.updateMany({ where, data: { fen: (await read(sound)).fen } });
    await server.runJobs("game timeouts");
    expect((await read(broken)).termination).toBe("timeout");
  });
});

describe("an outage", () => {
  it("is added to every running deadline once, before any sweep, and the players are told", async () => {
    const [ann, ben] = await server.pair();
    const [game, auction] = [await startGame(ann, ben), await startAuction(ann, ben)];
    const challenge = await answer(ann.post("/v1/matches", { expiresIn: "P3D" }), 202);
    await server.pass("P1D");
    server.passDown("P20D");
    await server.restart();
    await Promise.all([server, await server.another()].map((each) => each.runJobs()));
    expect(await read(game)).toMatchObject({ status: "active", deadline: server.inDays(2) });
    expect((await answer(ann.get(`/v1/auctions/${auction}`))).deadline).toBe(server.inDays(2));
    expect((await answer(ann.get(`/v1/challenges/${challenge.id}`))).expiresAt).toBe(server.inDays(2));
    for (const player of [ann, ben]) {
      expect(await server.eventsOf(player, "clock.outage")).toMatchObject([{ data: { added: "P20D" } }]);
    }
  });

  it("is credited before a move is judged, by a server that lived through it too", async () => {
    const players = await server.pair();
    const id = await startGame(...players, { timeControl: { bank: "P3D" } });
    server.passDown("P9D");
    expect((await play(id, players, "e4")).clock.white).toBe("P3D");
  });

  it("that ends with a restore tells those with a running game that moves may be gone", async () => {
    const [[ann, ben], idle] = [await server.pair(), await server.player()];
    await startGame(ann, ben);
    const backupAt = server.now.toISOString();
    await server.db.heartbeat.updateMany({ data: { at: server.now, restored: true } });
    server.passDown("PT10S");
    await server.runJobs("events");
    expect(await server.eventsOf(ben, "server.restored")).toMatchObject([{ data: { backupAt } }]);
    expect(await server.eventsOf(idle)).toEqual([]);
  });

  it("does not eat into booked leave", async () => {
    const [ann, ben] = await server.pair();
    const id = await startGame(ann, ben);
    await answer(ann.post("/v1/me/leave", { startsAt: server.inDays(4), duration: "P10D" }), 201);
    server.passDown("P2D");
    await server.runJobs("game timeouts");
    expect(await read(id)).toMatchObject({ deadline: server.inDays(3 + 10), clock: { white: "P3D" } });
  });
});
