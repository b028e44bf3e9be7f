// Imports as things that a player lists and deletes, and games that are too long for one transaction.
import { describe, expect, onTestFinished, test } from "vitest";
import { eraseImports } from "../../src/archive/import/delete.js";
import { importGames } from "../../src/archive/import/service.js";
import { IMPORT_LEASE, openImport } from "../../src/archive/import/store.js";
import { everyOwnGame } from "../../src/archive/index.js";
import { MAX_PLIES } from "../../src/archive/pgn/game.js";
import { stepSize } from "../../src/archive/steps.js";
import { readMigrations } from "../../src/platform/database/migrations.js";
import { openDatabase } from "../../src/platform/database/open.js";
import { CHECKPOINT_PLIES } from "../../src/play/games/save.js";
import { createTestStorage } from "../support/database.js";
import { startGame } from "../support/play.js";
import { answer, type Client, refusal, useServer } from "../support/server.js";
import { club } from "./pgn/helpers.js";
import { download, found, importAll, rounds, upload } from "./support.js";
import { wander } from "./wander.js";

const server = useServer();
const context = () => server.app.runtime.context();
const listed = async (player: Client) => (await answer(player.get("/v1/imports"))).items;
const positions = () => server.db.gamePosition.count({ where: { imported: true } });

test("an import is listed, and deleting it takes only the games that it added", async () => {
  const [player, other] = await server.pair();
  const first = await answer(upload(player, "1. h4 *"));
  const second = await answer(upload(player, `1. h4 *\n${club}`));
  await answer(upload(player, "1. a4 *").query({ into: second.id }));
  expect(await listed(player)).toEqual([
    { id: second.id, games: 4, createdAt: server.now.toISOString() },
    { id: first.id, games: 1, createdAt: server.now.toISOString() },
  ]);
  expect(await found(other, { import: first.id })).toEqual([first.games[0].id]);

  expect(await listed(other)).toEqual([]);
  await refusal(other.delete(`/v1/imports/${second.id}`), 404, "not-found");
  await refusal(upload(other, club).query({ into: second.id }), 404, "not-found");
  await answer(player.delete(`/v1/imports/${second.id}`), 204);
  await refusal(player.delete(`/v1/imports/${second.id}`), 404, "not-found");
  expect(await found(other, { importedBy: player.name })).toEqual([first.games[0].id]);
  await eraseImports(context(), player.id);
  expect([await listed(player), await positions()]).toEqual([[], 0]);
});

test("an import that added nothing is forgotten after a day", async () => {
  const player = await server.player();
  const [full, empty] = [await answer(upload(player, club)), await answer(upload(player, club))];
  expect(await listed(player)).toMatchObject([{ id: empty.id, games: 0 }, { id: full.id }]);
  await server.pass("P2D");
  const { id } = await answer(upload(player, club));
  expect(await listed(player)).toMatchObject([{ id }, { id: full.id }]);
  await eraseImports(context(), player.id);
});

test("a deletion that a stop cuts short can be repeated, twice at once too", async () => {
  const player = await server.player();
  const { id } = await answer(upload(player, rounds(200, "1. e4 e5 1-0")));
  const remove = () => player.delete(`/v1/imports/${id}`);
  const cutShort = refusal(remove(), 503, "unavailable");
  await expect.poll(() => server.db.importedGame.count(), { interval: 1 }).toBeLessThan(200);
  await Promise.all([server.restart(), cutShort]);
  expect((await listed(player))[0].games).toBeGreaterThan(0);
  await Promise.all([answer(remove(), 204), answer(remove(), 204)]);
  expect([await listed(player), await positions(), await server.db.explorerTally.count()]).toEqual([[], 0, 0]);
});

test("deleting a running import ends it", async () => {
  const player = await server.player();
  const checkpoint = async () => void (await answer(player.delete(`/v1/imports/${(await listed(player))[0].id}`), 204));
  const importing = importGames(context(), player.id, rounds(50, "1. e4 *"), { clock: () => server.now, checkpoint });
  await expect(importing).rejects.toMatchObject({ code: "import-running" });
  expect([await listed(player), await positions()]).toEqual([[], 0]);
});

test("a search goes on through ranges that hold none of its games", async () => {
  const player = await server.player();
  const width = stepSize(context()).gamesSearched;
  const ids: string[] = [];
  for (const gap of [0, width - 2, 0, 0, 2 * width]) {
    await server.db.$executeRaw`SELECT setval('games_seq_seq', nextval('games_seq_seq') + ${gap}::int, false)`;
    ids.push(...(await importAll(player, `[Round "${ids.length}"] *`)));
  }
  const query = { importedBy: player.name, limit: 2 };
  const first = await answer(player.get("/v1/games", query));
  const rest = await found(player, { ...query, limit: 9, cursor: first.next });
  expect([...first.items.map(({ id }: { id: string }) => id), ...rest]).toEqual(ids.toReversed());
  const oldestFirst = [];
  for await (const game of everyOwnGame(context(), player.id)) oldestFirst.push(game);
  expect(oldestFirst).toMatchObject(ids.map((id) => ({ id })));
  await eraseImports(context(), player.id);
});

describe("a game that takes several transactions", () => {
  const { pgn, moves } = wander(600);

  test("is seen by nobody until it is whole", async () => {
    const player = await server.player();
    const seen: number[] = [];
    async function checkpoint() {
      await server.runJobs("import leftovers");
      seen.push((await found(player, { player: player.name, imported: true })).length);
    }
    const file = pgn.replace('[White "?"]', `[White "${player.name}"]`);
    await importGames(context(), player.id, file, { clock: () => server.now, checkpoint });
    expect(seen).toEqual([0, 0, 0, 0, 0, 0, 0, 1]);
    const checkpoints = await server.db.move.findMany({ where: { fen: { not: null } }, orderBy: { ply: "asc" } });
    expect(checkpoints.map(({ fen }) => fen)).toEqual(
      moves.filter((_, index) => (index + 1) % CHECKPOINT_PLIES === 0).map(({ fen }) => fen),
    );
    await eraseImports(context(), player.id);
  });

  test.each([2, 5])("that a crash leaves after %i of them is imported anew, and then swept up", async (commits) => {
    const player = await server.player();
    let left = commits;
    function checkpoint() {
      if (--left === 0) throw new Error("crash");
    }
    const crashing = importGames(context(), player.id, pgn, { clock: () => server.now, checkpoint });
    await expect(crashing).rejects.toThrow("crash");
    await openImport(context(), player.id, (await listed(player))[0].id);
    await server.pass(IMPORT_LEASE);

    const { games } = await answer(upload(player, pgn));
    expect(games).toMatchObject([{ duplicate: false }]);
    await server.runJobs("import leftovers");
    expect(await server.db.importedGame.count()).toBe(1);
    await answer(player.delete(`/v1/games/${games[0].id}`), 204);
    expect(await positions()).toBe(0);
  });

  test("of the greatest length is imported while others are answered, and exports as it came", async () => {
    const [player, other] = await server.pair();
    const running = await startGame(player, other);
    const longest = wander(MAX_PLIES).pgn;
    let done = false;
    const importing = importAll(player, longest).finally(() => {
      done = true;
    });
    // What others can see between their requests shows how often they get a turn, with no clock in the test.
    const stages = new Set<string>();
    for (let answered = 0; !done; answered++) {
      await answer(other.get(`/v1/games/${running}`));
      const state = await server.db.gameState.findFirst({ where: { game: { imported: true } } });
      stages.add(state ? `${state.ply} plies` : `reading ${answered}`);
    }
    const count = (word: string) => [...stages].filter((stage) => stage.includes(word)).length;
    expect(count("reading")).toBeGreaterThan(10);
    expect(count("plies")).toBeGreaterThan(MAX_PLIES / stepSize(context()).pliesWritten / 4);
    const [id] = await importing;
    expect(await download(other, `/v1/games/${id}/pgn`)).toBe(longest);
  });
});

test("the games of release 0.1.0 are sorted into imports by their times", async () => {
  const migrations = readMigrations().slice(0, 2);
  const storage = await createTestStorage({ migrations });
  onTestFinished(storage.remove);
  const old = await openDatabase(storage.options, migrations);
  await old.prisma.$executeRaw`
    WITH players AS (
      INSERT INTO players (name, "nameKey", "nameDigest", "createdAt") SELECT n, n, n, now() FROM generate_series(1, 2) n
    ), given (seq, importer, second) AS (
      VALUES (1, 1, 0), (2, 2, 1), (3, 1, 25), (4, 1, 50), (5, 1, 500), (6, 2, 2)
    ), games AS (
      INSERT INTO games (seq, id, variant, status, "initialFen", rated, visibility, imported)
      SELECT seq, 'game' || seq, 'standard', 'finished', '', false, 'public', true FROM given
    )
    INSERT INTO imported_games ("gameSeq", "importerId", fingerprint, tags, "importedAt")
    SELECT seq, importer, seq, '{}', to_timestamp(second) FROM given`;
  await old.close();

  const { prisma, close } = await openDatabase(storage.options);
  const games = { select: { gameSeq: true }, orderBy: { gameSeq: "asc" } } as const;
  const imports = await prisma.import.findMany({ include: { games }, orderBy: { seq: "asc" } }).finally(close);
  expect(imports.map(({ id, importerId, games }) => [id, importerId, games.map(({ gameSeq }) => gameSeq)])).toEqual([
    ["game1", 1, [1, 3, 4]],
    ["game2", 2, [2, 6]],
    ["game5", 1, [5]],
  ]);
});
