import { describe, expect, it } from "vitest";
import { play, startAuction, startGame } from "../support/play.js";
import { answer, refusal, useServer } from "../support/server.js";

const server = useServer();
const left = async (player) => (await answer(player.get("/v1/me/leave"))).allowance.map(({ left }) => left);

describe("leave", () => {
  it("stops all of a player's clocks, and shows the opponent when he is back", async () => {
    const [ann, ben] = await server.pair();
    const [toMove, waiting] = [await startGame(ann, ben), await startGame(ben, ann)];
    const auction = await startAuction(ann, ben);
    await server.pass("P1D");
    await answer(ann.post("/v1/me/leave", { duration: "P10D" }), 201);
    const back = server.inDays(10);
    expect(await answer(ben.get(`/v1/games/${toMove}`))).toMatchObject({
      deadline: server.inDays(12),
      clock: { white: "P2D", running: null, onLeaveUntil: { white: back, black: null } },
    });
    expect(await answer(ben.get(`/v1/auctions/${auction}`))).toMatchObject({
      deadline: server.inDays(12),
      onLeaveUntil: back,
    });
    expect((await answer(ben.get(`/v1/players/${ann.name}`))).onLeaveUntil).toBe(back);
    await server.pass("P1D");
    expect((await play(waiting, [ann, ben], "e4")).deadline).toBe(server.inDays(9 + 3));
    await server.pass("P10D");
    await server.runJobs();
    expect(await answer(ben.get(`/v1/games/${toMove}`))).toMatchObject({ status: "active", clock: { white: "P1D" } });
  });

  it("can be booked ahead and cancelled", async () => {
    const [ann, ben] = await server.pair();
    const id = await startGame(ann, ben);
    const deadline = async () => (await answer(ben.get(`/v1/games/${id}`))).deadline;
    const leave = await answer(ann.post("/v1/me/leave", { startsAt: server.inDays(2), endsAt: server.inDays(7) }), 201);
    expect([await deadline(), await left(ann)]).toEqual([server.inDays(8), ["P25D", "P30D"]]);
    await answer(ann.delete(`/v1/me/leave/${leave.id}`), 204);
    expect([await deadline(), await left(ann)]).toEqual([server.inDays(3), ["P30D", "P30D"]]);
  });

  it.each(["move", "bid"])("ends with a %s, and the unused days are returned", async (act) => {
    const [ann, ben] = await server.pair();
    const [game, other, auction] = [await startGame(ann, ben), await startGame(ann, ben), await startAuction(ann, ben)];
    await answer(ann.post("/v1/me/leave", { duration: "P10D" }), 201);
    await server.pass("P4D");
    await refusal(ann.post(`/v1/games/${game}/moves`, { move: "e5" }), 422, "illegal-move");
    expect(await left(ann)).toEqual(["P20D", "P30D"]);
    if (act === "move") await play(game, [ann, ben], "e4");
    else await answer(ann.post(`/v1/auctions/${auction}/bids`, { side: "white", tempi: 0 }), 201);
    expect(await left(ann)).toEqual(["P26D", "P30D"]);
    expect((await answer(ben.get(`/v1/games/${other}`))).deadline).toBe(server.inDays(3));
  });

  it("does not end with a conditional reply, or with a move sent again", async () => {
    const [ann, ben] = await server.pair();
    const id = await startGame(ann, ben);
    await answer(ann.post(`/v1/games/${id}/moves`, { move: "e4", ply: 1, conditionals: [["e5", "Nf3"]] }), 201);
    await answer(ann.post("/v1/me/leave", { duration: "P10D" }), 201);
    await answer(ann.post(`/v1/games/${id}/moves`, { move: "e4", ply: 1 }), 200);
    expect(await play(id, [ann, ben], "e5")).toMatchObject({
      ply: 3,
      clock: { onLeaveUntil: { white: server.inDays(10) } },
    });
  });

  it("is never missed by a move that the opponent makes at the same moment", async () => {
    for (let round = 0; round < 8; round++) {
      const [ann, ben] = await server.pair();
      const id = await startGame(ann, ben);
      await Promise.all([
        ben.post("/v1/me/leave", { duration: "P5D" }),
        ann.post(`/v1/games/${id}/moves`, { move: "e4" }),
      ]);
      expect(await answer(ben.get(`/v1/games/${id}`))).toMatchObject({ ply: 1, deadline: server.inDays(8) });
    }
  });

  it("takes plain dates, with both days included, and today's date as now", async () => {
    await server.pass(Date.parse("2027-10-05T03:00:00Z") - +server.now);
    const book = async (body: object) => (await server.player()).post("/v1/me/leave", body);
    const now = server.now.toISOString();
    expect(await answer(book({ startsAt: "2027-10-10", endsAt: "2027-10-10" }), 201)).toMatchObject({
      startsAt: "2027-10-10T00:00:00.000Z",
      endsAt: "2027-10-11T00:00:00.000Z",
    });
    expect(await answer(book({ endsAt: "2027-10-05" }), 201)).toMatchObject({ endsAt: "2027-10-06T00:00:00.000Z" });
    // In America it is still the 4th.
    for (const startsAt of ["2027-10-05", "2027-10-04"]) {
      const leave = await answer(book({ startsAt, duration: "P2D" }), 201);
      expect(leave).toMatchObject({ startsAt: now, endsAt: server.inDays(2) });
    }
    await refusal(book({ startsAt: "2027-10-03", duration: "P5D" }), 422, "invalid-leave");
    await refusal(book({ startsAt: "2027-10-10", endsAt: "2027-10-09" }), 422, "invalid-leave");
    for (const endsAt of ["2027-11-31", "10/11/2027", "2027-10-10T12:00:00"]) {
      expect((await refusal(book({ endsAt }), 400, "invalid-request")).detail).toContain("2027-01-15");
    }
  });

  it("is counted by calendar year, and is never backdated, doubled or overdrawn", async () => {
    const ann = await server.player();
    await answer(ann.post("/v1/me/leave", { startsAt: "2027-12-22T01:00:00+01:00", duration: "P35D" }), 201);
    expect(await left(ann)).toEqual(["P20D", "P5D"]);
    const refused = async (body) => (await refusal(ann.post("/v1/me/leave", body), 422, "invalid-leave")).detail;
    expect(await refused({ duration: "P20DT1S" })).toContain("20 days of leave left for 2027");
    expect(await refused({ startsAt: server.inDays(-1), duration: "P2D" })).toContain("backdated");
    expect(await refused({ startsAt: "2027-12-21T00:00:00Z", duration: "P2D" })).toContain("already");
    expect(await refused({ startsAt: "2029-01-01T00:00:00Z", duration: "P2D" })).toContain("nearer the time");
    expect(await refused({ startsAt: server.inDays(2), endsAt: server.inDays(1) })).toContain("later");
    await refusal(ann.post("/v1/me/leave"), 400, "invalid-request");
  });
});
