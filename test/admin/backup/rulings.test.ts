import { expect, onTestFinished, test } from "vitest";
import { backup } from "../../../src/admin/backup/backup.js";
import { restore } from "../../../src/admin/backup/restore.js";
import { check } from "../../../src/cli/check.js";
import { openDatabase } from "../../../src/platform/database/open.js";
import { readSettings } from "../../../src/platform/settings.js";
import { organise, players } from "../../club/tournaments/support.js";
import { createTestStorage } from "../../support/database.js";
import { answer, Client, TestServer } from "../../support/server.js";
import { newFile } from "./support.js";

async function serve(storage: Awaited<ReturnType<typeof createTestStorage>>) {
  const database = await openDatabase(storage.options);
  const server = await new TestServer({}, { database }).start();
  onTestFinished(() => server.stop().then(database.close).finally(storage.remove));
  return server;
}

test("a backup keeps calls, corrections and stopped games, and `couplet check` finds them sound", async () => {
  const source = await createTestStorage();
  const server = await serve(source);
  const [organiser, ann, ben] = await players(server, 3);
  const path = await organise(organiser, [ann, ben], { maxPlayers: 2, format: "matches", rated: true });
  const game = `/v1/games/${(await answer(organiser.get(`${path}/unfinished`))).items[0].id}`;
  const reason = "As the rules of the event say.";
  await answer(organiser.post(`${game}/adjudicate`, { result: "0-0", reason }), 201);
  await answer(ann.post(`${game}/calls`, { text: "I was waiting for him." }), 201);
  await answer(organiser.post(`${game}/correct`, { result: "1-0", reason }), 201);
  await answer(organiser.put(`${path}/closing-date`, { closesAt: server.inDays(1), reason }));
  await server.pass("P1D");
  await server.runJobs("closing dates");

  const [file, target] = [newFile(), await createTestStorage({ migrations: null })];
  await backup(source.options, file);
  await restore(target.options, file);
  const restored = await serve(target);
  restored.now = server.now;
  const reader = new Client(restored, organiser.token);
  const history = `/v1/players/${ann.name}/ratings/standard/history`;
  for (const list of ["/v1/calls", `${path}/rulings`, `${path}/unfinished`, history]) {
    const { items } = await answer(reader.get(list));
    expect(items, list).not.toEqual([]);
    expect(items, list).toEqual((await answer(organiser.get(list))).items);
  }
  expect(await check(readSettings(target.env), () => {})).toBe(0);
});
