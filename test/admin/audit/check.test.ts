import { expect, onTestFinished, test } from "vitest";
import { check } from "../../../src/cli/check.js";
import { readMigrations } from "../../../src/platform/database/migrations.js";
import { openDatabase } from "../../../src/platform/database/open.js";
import { readSettings } from "../../../src/platform/settings.js";
import { refusalOf } from "../../platform/database/support.js";
import { createTestStorage } from "../../support/database.js";
import { FOOLS_MATE, play, startGame } from "../../support/play.js";
import { runCommand } from "../../support/process.js";
import { TestServer } from "../../support/server.js";

async function storage(choices = {}) {
  const storage = await createTestStorage(choices);
  onTestFinished(storage.remove);
  return storage;
}

test("beside a running server, it reads one moment, and the command exits with 1 after a line for each fault", async () => {
  const { env, options } = await storage();
  const database = await openDatabase(options);
  onTestFinished(database.close);
  const server = await new TestServer({}, { database }).start();
  onTestFinished(() => server.stop());
  const players = await server.pair();
  const id = await startGame(...players);
  await play(id, players, FOOLS_MATE);
  await server.db.game.updateMany({ data: { result: "1-0" } });
  const report = [
    `Game ${id}: its result is "1-0", but should be "0-1".`,
    "Checked 1 game, 4 moves, 0 matches, 0 auctions, 16 events: 1 fault.",
  ];
  expect(await runCommand(["check"], env)).toEqual({ code: 1, output: `${report.join("\n")}\n` });

  const lines: string[] = [];
  const damageMeanwhile = (line: string) => {
    lines.push(line);
    return server.db.outboxEvent.deleteMany();
  };
  expect(await check(readSettings(env), damageMeanwhile)).toBe(1);
  expect(lines).toEqual(report);
});

test("it neither migrates an older database nor creates one", async () => {
  const refusal = async (migrations: unknown) =>
    refusalOf(check(readSettings((await storage({ migrations })).env), () => {}));
  expect(await refusal(readMigrations().slice(0, -1))).toMatch(/older release|no Couplet data/);
  expect(await refusal(null)).toMatch(/There is no database in|no Couplet data/);
});
