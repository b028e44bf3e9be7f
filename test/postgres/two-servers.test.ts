// Two real processes on one PostgreSQL, with their own clocks, jobs and limits all running.
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { check } from "../../src/cli/check.js";
import { lockMigrations, readHistory, readMigrations } from "../../src/platform/database/migrations.js";
import { openDatabase } from "../../src/platform/database/open.js";
import { withPostgresSession } from "../../src/platform/database/postgres.js";
import { readSettings } from "../../src/platform/settings.js";
import { putUpLadder } from "../club/ladders/support.js";
import { byOrder, playRound, running } from "../club/tournaments/support.js";
import { startGame, startMatch } from "../support/play.js";
import { startPostgres, type TestPostgres } from "../support/postgres.js";
import { type ServerProcess, spawnServer } from "../support/process.js";
import { answer, Client, PASSWORD, refusal, TestServer } from "../support/server.js";
import { subscriber, useSmtp } from "../support/smtp.js";
import { listen } from "../support/stream.js";

const smtp = useSmtp({ MAIL_FROM: "post@club.example" });
let postgres: TestPostgres;
let one: ServerProcess;
let two: ServerProcess;
/** Only sets the scene and looks into the database. It runs no jobs. */
let backstage: TestServer;

beforeAll(async () => {
  postgres = await startPostgres({ fsync: false });
  const start = () => spawnServer({ ...smtp.env, DATABASE_URL: postgres.url, LOG_LEVEL: "warn" });
  // Both are held at the migrations' lock, and so set off on the empty database at the same instant.
  const starting = await withPostgresSession(postgres.url, async (client) => {
    await lockMigrations(client);
    const starting = [start(), start()];
    const waiting = async () => (await client.query("SELECT FROM pg_locks WHERE NOT granted")).rowCount;
    await vi.waitFor(async () => expect(await waiting()).toBe(2), { timeout: 120_000 });
    return starting;
  });
  [one, two] = await Promise.all(starting);
  const database = await openDatabase({ databaseUrl: postgres.url, dataDir: "" });
  backstage = await new TestServer({}, { database, clock: () => new Date() }).start();
});

afterAll(async () => {
  await Promise.all([one?.stop(), two?.stop(), backstage?.stop()]);
  await backstage?.database.close();
  await postgres.remove();
});

const at = (server: ServerProcess, { token, name, id }: Client) => new Client(server, token, name, id);

/** The first talks to server one, and the second to server two. */
async function pair() {
  return [at(one, await backstage.player()), at(two, await backstage.player())] as const;
}

test("started together on an empty database, they apply each migration once", async () => {
  const history = await withPostgresSession(postgres.url, readHistory);
  expect(history.map(({ name }) => name)).toEqual(readMigrations().map(({ name }) => name));
  for (const server of [one, two]) await answer(new Client(server).get("/readyz"));
});

test("a ladder's limits and rungs hold when its players act at the same moment", async () => {
  const { path, players } = await putUpLadder(backstage, 6, { reach: 5, rated: true });
  const [top, ...others] = players;
  const spread = (player: Client, index: number) => at(index % 2 ? one : two, player);
  const sent = await Promise.all(
    others.map((player, index) => spread(player, index).post(`${path}/challenges`, { opponent: top.name })),
  );
  expect(sent.map(({ status }) => status).sort()).toEqual([201, 201, 409, 409, 409]);
  const started = sent.flatMap(({ status, body }) => (status === 201 ? body : []));
  const newcomers = await pair();
  await Promise.all([
    ...started.map(({ id }, index) => spread(top, index).post(`/v1/games/${id}/resign`)),
    ...newcomers.map((player) => answer(player.post(`${path}/join`))),
    answer(at(one, top).post(`${path}/leave`)),
  ]);
  const { rungs } = await answer(at(two, top).get(path));
  expect(rungs.map(({ rung }) => rung)).toEqual([1, 2, 3, 4, 5, 6, 7]);
  const leaders = rungs.slice(0, 2).map(({ player }) => player);
  expect(leaders.sort()).toEqual(started.map(({ challenger }) => challenger).sort());
});

test("of two moves that race for a ply one is played, and the same move twice is played once", async () => {
  const players = await pair();
  const path = `/v1/games/${await startGame(...players)}`;
  const played: string[] = [];
  for (let ply = 1; ply <= 8; ply++) {
    const { legalMoves } = await answer(players[ply % 2].get(path));
    const same = ply > 6;
    const moves = [legalMoves[0].uci, legalMoves[same ? 0 : 1].uci];
    const mover = players[(ply - 1) % 2];
    const answers = await Promise.all(
      [one, two].map((server, n) => at(server, mover).post(`${path}/moves`, { move: moves[n], ply })),
    );
    expect(answers.map(({ status }) => status).sort()).toEqual(same ? [200, 201] : [201, 409]);
    played.push(moves[answers.findIndex(({ status }) => status === 201)]);
  }
  expect((await answer(players[0].get(path))).moves.map(({ uci }: { uci: string }) => uci)).toEqual(played);
  expect(await backstage.eventsOf(players[0], "game.move")).toHaveLength(played.length);
});

test("a match whose games end together on both is scored once", async () => {
  const [ann, bob] = await pair();
  const { id, gameIds } = await startMatch(ann, bob, { rated: true });
  await Promise.all([ann, bob].map((player, n) => answer(player.post(`/v1/games/${gameIds[n]}/resign`))));
  expect(await answer(ann.get(`/v1/matches/${id}`))).toMatchObject({ status: "finished", score: [1, 1] });
  expect(await backstage.eventsOf(ann, "match.finished")).toHaveLength(1);
});

test("games that both sweeps find overdue are each lost once", async () => {
  const [ann, bob] = await pair();
  const games = 20;
  for (let n = 0; n < games; n++) await startGame(ann, bob, { rated: true });
  const where = { whiteId: ann.id };
  const blocked = async () =>
    (await backstage.database.pool.query("SELECT DISTINCT pid FROM pg_locks WHERE NOT granted")).rowCount;
  await backstage.db.$transaction(async (db) => {
    // The sweep that comes first cannot write until the other has come too.
    await db.$executeRaw`SELECT FROM players WHERE id = ${ann.id} FOR UPDATE`;
    await backstage.db.gameState.updateMany({ where: { game: where }, data: { deadline: new Date(0), warnAt: null } });
    await expect.poll(blocked, { timeout: 8000 }).toBe(2);
  });
  await expect.poll(() => backstage.db.game.count({ where: { ...where, termination: "timeout" } })).toBe(games);
  expect(await backstage.eventsOf(ann, "game.finished")).toHaveLength(games);
  expect(await backstage.db.ratingChange.count({ where: { playerId: ann.id } })).toBe(games);
});

test("a round whose games end together on both is followed by one round, which both wait to draw", async () => {
  const field: Client[] = [];
  while (field.length < 8) field.push(...(await pair()));
  const path = await running(field, { system: "swiss", rounds: 3, rated: true });
  const boards = [1, 2, 3, 4];
  const read = () => answer(field[0].get(path));
  await Promise.all(boards.map((n) => playRound(path, field, byOrder(field), ({ board }) => board === n)));
  await expect.poll(async () => (await read()).pairings.filter(({ status }) => status === "playing")).toHaveLength(4);

  const blocked = async () =>
    (await backstage.database.pool.query("SELECT DISTINCT pid FROM pg_locks WHERE NOT granted")).rowCount;
  await backstage.db.$transaction(
    async (db) => {
      // The job that comes first cannot store its draw until the other has come too.
      await db.$executeRaw`SELECT FROM rounds FOR NO KEY UPDATE`;
      await playRound(path, field, byOrder(field), ({ round }) => round === 2);
      await expect.poll(blocked, { timeout: 8000 }).toBe(2);
    },
    { timeout: 60_000 },
  );
  await expect.poll(() => backstage.db.game.count({ where: { tournamentId: path.split("/").at(-1) } })).toBe(12);
  expect(await backstage.eventsOf(field[0], "tournament.round")).toMatchObject([
    { data: { round: 2 } },
    { data: { round: 3 } },
  ]);
});

test("each move is mailed once", async () => {
  const readers: Client[] = [];
  for (let n = 0; n < 10; n++) readers.push(at(two, await subscriber(backstage)));
  const [ann] = await pair();
  const ids = await Promise.all(readers.map((reader) => startGame(ann, reader)));
  await Promise.all(
    ids.map((id, n) => answer(at(n % 2 ? one : two, ann).post(`/v1/games/${id}/moves`, { move: "e4" }), 201)),
  );
  await expect.poll(() => backstage.db.outboxEvent.count()).toBe(0);
  await expect.poll(() => backstage.db.delivery.count({ where: { dueAt: { not: null } } })).toBe(0);
  const aboutMoves = (reader: Client) => smtp.take(reader).filter(({ subject }) => subject?.includes("played e4"));
  expect(readers.map((reader) => aboutMoves(reader).length)).toEqual(readers.map(() => 1));
});

test("a stream on one hears a move made on the other, and resumes on the other", async () => {
  const [ann, bob] = await pair();
  const path = `/v1/games/${await startGame(ann, bob)}/moves`;
  const stream = await listen(two, bob.token, { query: "?after=now" });
  await answer(ann.post(path, { move: "e4" }), 201);
  await stream.hears("game.move");
  expect(stream.events[0].data.move.san).toBe("e4");

  const resumed = await listen(one, bob.token, { headers: { "last-event-id": stream.lastEventId } });
  await answer(bob.post(path, { move: "e5" }), 201);
  await resumed.hears("game.move");
  expect(resumed.events[0].data.move.san).toBe("e5");
});

test("a token revoked on one is refused by the other at once, and its stream there ends", async () => {
  const [ann] = await pair();
  const { id, token } = await answer(new Client(one).post("/v1/tokens", { name: ann.name, password: PASSWORD }), 201);
  await answer(new Client(two, token).get("/v1/me"));
  const stream = await listen(two, token);
  await answer(ann.delete(`/v1/me/tokens/${id}`), 204);
  await refusal(new Client(two, token).get("/v1/me"), 401, "unauthenticated");
  await expect.poll(() => stream.ended).toBe(true);
});

test("the ten wrong passwords that a name is allowed are counted across both", async () => {
  const [{ name }] = await pair();
  const signIn = (n: number, password: string) => new Client(n % 2 ? one : two).post("/v1/tokens", { name, password });
  const answers = await Promise.all(Array.from({ length: 14 }, (_, n) => signIn(n, "not the password")));
  expect(answers.map(({ status }) => status).sort()).toEqual([...Array(10).fill(401), ...Array(4).fill(429)]);
  for (const n of [0, 1]) await refusal(signIn(n, PASSWORD), 429, "rate-limited");
});

test("an Idempotency-Key outlives the server that first saw it, and the other plays on alone", async () => {
  const [ann, bob] = await pair();
  const path = `/v1/games/${await startGame(ann, bob)}/moves`;
  const send = (server: ServerProcess) => at(server, ann).post(path, { move: "e4" }).set("idempotency-key", "first");
  const first = await answer(send(one), 201);
  await one.stop("SIGKILL");
  expect(await answer(send(two), 201)).toEqual(first);
  await answer(bob.post(path, { move: "e5" }), 201);
});

test("after all that, the audit finds no fault and neither has logged one", async () => {
  const lines: string[] = [];
  await check(readSettings({ DATABASE_URL: postgres.url }), (line) => lines.push(line));
  expect(lines).toEqual([expect.stringMatching(/no faults\.$/)]);
  for (const server of [one, two]) expect(server.output()).toMatch(/^Couplet is running.*\n$/);
});
