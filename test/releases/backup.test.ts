// The two promises: what a release stored opens whole in this one, and what it answered is still answered.
import { readFileSync } from "node:fs";
import { expect, it, onTestFinished } from "vitest";
import { restore } from "../../src/admin/backup/restore.js";
import { check } from "../../src/cli/check.js";
import { openDatabase } from "../../src/platform/database/open.js";
import { readSettings } from "../../src/platform/settings.js";
import { version } from "../../src/platform/version.js";
import { expectSound } from "../club/tournaments/support.js";
import { createTestStorage } from "../support/database.js";
import { answer, Client, PASSWORD, TestServer } from "../support/server.js";
import { recordRelease } from "./record-backup.js";
import { releases } from "./releases.js";

const FOLDER = "test/fixtures/backups";

if (process.env.RECORD_RELEASE) await recordRelease(`${FOLDER}/${version}`);

it.each(releases)("restores the backup of %s, answers as it did, and plays on a month later", async (release) => {
  const { now, token, running, answers } = JSON.parse(readFileSync(`${FOLDER}/${release}.json`, "utf8"));
  const storage = await createTestStorage({ migrations: null });
  await restore(storage.options, `${FOLDER}/${release}.backup`);
  const database = await openDatabase(storage.options);
  const server = await new TestServer({}, { database }).start();
  onTestFinished(() => server.stop().then(database.close).finally(storage.remove));
  server.now = new Date(now);

  const keeper = new Client(server, token);
  for (const [path, recorded] of Object.entries(answers)) {
    expect(await answer(keeper.get(path)), path).toMatchObject(recorded as object);
  }
  expect(await check(readSettings(storage.env), () => {})).toBe(0);

  server.passDown("P30D");
  const signedIn = await answer(server.nobody.post("/v1/tokens", { name: "sample-rival", password: PASSWORD }), 201);
  const move = (body: object) =>
    answer(new Client(server, signedIn.token).post(`/v1/games/${running}/moves`, body), 201);
  expect(await move({ move: "Nf6" })).toMatchObject({
    played: [{}, { san: "Ng1" }],
    game: { clock: { black: "P50D" } },
  });
  expect((await move({ move: "Ng8", claimDraw: true })).game.termination).toBe("repetition");
});

it("reads the round robins of 0.1.0 as it did, forfeited and unopened auctions too, and finishes them", async () => {
  const { now, tokens, answers } = JSON.parse(readFileSync(`${FOLDER}/0.1.0-tournaments.json`, "utf8"));
  const storage = await createTestStorage({ migrations: null });
  await restore(storage.options, `${FOLDER}/0.1.0-tournaments.backup`);
  const database = await openDatabase(storage.options);
  const server = await new TestServer({}, { database }).start();
  onTestFinished(() => server.stop().then(database.close).finally(storage.remove));
  server.now = new Date(now);

  const reader = new Client(server, tokens[0]);
  for (const [path, { json, csv }] of Object.entries<{ json: object; csv: string }>(answers)) {
    expect(await answer(reader.get(path)), path).toMatchObject({ ...json, system: "round-robin" });
    expect((await reader.get(`${path}/standings.csv`)).text).toBe(csv);
  }
  await expectSound(server);

  await server.pass("P3D");
  await server.runJobs("game timeouts", "auction timeouts");
  const { items } = await answer(reader.get("/v1/tournaments"));
  expect(items.map(({ status }) => status)).toEqual(["open", ...Array(4).fill("finished")]);
  await expectSound(server);
});
