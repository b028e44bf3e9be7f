import { expect, it } from "vitest";
import { MAX_ROUND_ROBIN_PLAYERS } from "../../../src/club/tournaments/schemas.js";
import { MINUTE } from "../../../src/platform/time.js";
import { auditRatings } from "../../../src/play/ratings/audit.js";
import { collect } from "../../support/audit.js";
import { answer, useServer } from "../../support/server.js";
import { COUPLETS, expectSound, players, running } from "./support.js";

const server = useServer();

it("the largest event starts its 870 games with one deadline, and times out", { timeout: 3 * MINUTE }, async () => {
  const field = await players(server, MAX_ROUND_ROBIN_PLAYERS);
  const path = await running(field, { ...COUPLETS, rated: true });
  expect(await server.db.gameState.groupBy({ by: "deadline", _count: true })).toMatchObject([{ _count: 870 }]);

  await server.pass("P3D");
  const stillRunning = () =>
    server.runJobs("game timeouts").then(() => server.db.game.count({ where: { status: "active" } }));
  await expect.poll(stillRunning, { interval: 500, timeout: 2 * MINUTE }).toBe(0);
  const { status, standings } = await answer(server.nobody.get(path));
  expect(status).toBe("finished");
  expect(standings).toMatchObject(Array(30).fill({ rank: 1, points: 29, played: 58, sonnebornBerger: 841 }));
  await server.runJobs("events");
  expect(await server.db.event.count({ where: { type: "tournament.finished" } })).toBe(30);
  expect(await server.db.ratingChange.count()).toBe(1740);
  await expectSound(server);

  // The audit of so long a ledger reaches its last page.
  const last = await server.db.game.findFirstOrThrow({ orderBy: { seq: "desc" } });
  await server.db.ratingChange.deleteMany({ where: { gameSeq: last.seq } });
  expect(await collect(auditRatings(server.app.runtime.context()))).toContainEqual(expect.stringContaining(last.id));
});
