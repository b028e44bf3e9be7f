import { expect, onTestFinished, test } from "vitest";
import { backup } from "../../../src/admin/backup/backup.js";
import { restore } from "../../../src/admin/backup/restore.js";
import { openDatabase } from "../../../src/platform/database/open.js";
import { ADMIN_TOKEN, operatorOf } from "../../club/directing/support.js";
import { createTestStorage } from "../../support/database.js";
import { answer, register, TestServer } from "../../support/server.js";
import { newFile } from "./support.js";

type Storage = Awaited<ReturnType<typeof createTestStorage>>;

async function serve(storage: Storage) {
  const database = await openDatabase(storage.options);
  const server = await new TestServer({ ADMIN_TOKEN }, { database }).start();
  onTestFinished(() => server.stop().then(database.close).finally(storage.remove));
  return server;
}

function readDesk(server: TestServer) {
  return Promise.all(
    ["/v1/players", "/v1/reports", "/v1/announcements"].map((path) => answer(operatorOf(server).get(path))),
  );
}

test("the operator's desk reads the same after a restore", async () => {
  const source = await createTestStorage();
  const server = await serve(source);
  const operator = operatorOf(server);
  const { code: invitation } = await answer(operator.post("/v1/invitations", { label: "Spring" }), 201);
  const [ann, ben] = [await server.player(), await register(server, "ben", { invitation })];
  await answer(ann.post("/v1/reports", { player: ben.name, reason: "Rude." }), 201);
  await answer(operator.post("/v1/players/ben/suspend", { until: server.inDays(7), reason: "Rude." }), 201);
  await answer(operator.post("/v1/players/ben/leave", { duration: "P7D", reason: "For his opponents' sake." }), 201);
  await answer(operator.post("/v1/announcements", { text: "Be kind." }), 201);

  const file = newFile();
  await backup(source.options, file);
  const target = await createTestStorage({ migrations: null });
  await restore(target.options, file);
  const desk = await readDesk(await serve(target));
  expect(desk.map(({ items }) => items.length)).toEqual([2, 1, 1]);
  expect(desk).toEqual(await readDesk(server));
});
