// A release's own data folder opens whole in this one.
import { mkdirSync, readFileSync } from "node:fs";
import { expect, it, onTestFinished } from "vitest";
import { check } from "../../src/cli/check.js";
import { openDatabase, readSettings } from "../../src/platform/index.js";
import { play } from "../support/play.js";
import { answer, Client, TestServer } from "../support/server.js";
import { MailServer } from "../support/smtp.js";
import { emptyQueue, readEvents, readRecording, SETTINGS, unpackFolder, type WireEvent } from "./folder.js";
import { recordFolder } from "./record-folder.js";
import { FIXTURES, releases } from "./releases.js";

const checkout = process.env.RECORD_RELEASE;
if (checkout) {
  it("records the release", { timeout: 600_000 }, async () => {
    const folder = `${FIXTURES}/${JSON.parse(readFileSync(`${checkout}/package.json`, "utf8")).version}`;
    mkdirSync(folder, { recursive: true });
    await recordFolder(checkout, folder);
  });
}

/** One by one, so that a failure shows the event at fault. */
function expectEvents(found: WireEvent[], recorded: WireEvent[], label: string) {
  const types = (events: WireEvent[]) => events.map(({ type }) => type);
  expect(types(found), label).toEqual(types(recorded));
  for (const [index, event] of recorded.entries()) {
    expect(found[index], `${label}: ${event.type} at ${index}`).toMatchObject(event);
  }
}

it.each(releases)("has an event of every type of %s, in a log and in the queue", (release) => {
  const { players, calls } = readRecording(`${FIXTURES}/${release}`);
  const listed = readFileSync(`${FIXTURES}/${release}/openapi.yaml`, "utf8").matchAll(/^ +- ([a-z]+\.[a-z-]+)$/gm);
  const types = new Set([...listed].map(([, type]) => type));
  expect(new Set(players.flatMap(({ events }) => events.map(({ type }) => type)))).toEqual(types);
  expect(new Set(calls.map(({ body }) => body.type))).toEqual(types);
});

it.each(releases)("opens the folder of %s, answers as it did, sends its queue, and plays on", async (release) => {
  const recorded = readRecording(`${FIXTURES}/${release}`);
  const dataDir = unpackFolder(`${FIXTURES}/${release}`);
  const smtp = await new MailServer().start();
  const database = await openDatabase({ dataDir });
  const server = new TestServer({ ...SETTINGS, ...smtp.env }, { database });
  server.now = new Date(recorded.now);
  await server.start();
  onTestFinished(() =>
    server
      .stop()
      .then(database.close)
      .finally(() => smtp.stop()),
  );
  const players = recorded.players.map(({ name, token }) => new Client(server, token, name));

  for (const [index, { name, events, answers }] of recorded.players.entries()) {
    const player = players[index];
    expectEvents(await readEvents(player), events, name);
    const middle = Math.floor(events.filter(({ id }) => id).length / 2);
    expectEvents(await readEvents(player, events[middle].id), events.slice(middle + 1), `${name}, from the middle`);
    const unplaced = events.filter(({ id }) => !id);
    expectEvents(await readEvents(player, recorded.head), unplaced, `${name}, from the head`);
    for (const [path, body] of Object.entries(answers)) {
      expect(await answer(player.get(path)), `${name}: ${path}`).toMatchObject(body);
    }
  }

  const names = players.map(({ name }) => name);
  const { calls, mails } = await emptyQueue(server, smtp, names);
  const bodies = (calls: { body: WireEvent }[]) => calls.map(({ body }) => body);
  expectEvents(bodies(calls), bodies(recorded.calls), "webhook calls");
  expect(calls).toMatchObject(recorded.calls);
  // 0.1.0 also mailed, and counted, invitations to tournaments that had since begun or been cancelled.
  const headings = (mails) => mails.map(({ to, subject }) => [to, subject.replace(/and \d+ more/, "and more")]);
  expect(headings(mails)).toEqual(headings(recorded.mails));
  for (const [index, { to, lines }] of recorded.mails.entries()) {
    // It did not say why an auction had expired either.
    const due = lines.filter((line) => !/^(You are invited to|And \d+ more|No game will be played:)/.test(line));
    const lost = due.filter((line) => !mails[index].lines.includes(line));
    expect(lost, `lines lost from the mail to ${to}`).toEqual([]);
  }

  const [keeper] = players;
  const { next } = await answer(keeper.get("/v1/me/events", { after: "now" }));
  const { items: running } = await answer(keeper.get("/v1/games", { player: keeper.name, status: "active" }));
  expect(Math.max(...running.map(({ ply }: { ply: number }) => ply))).toBeGreaterThan(60);
  for (const { id, ply } of running) {
    const { legalMoves } = await answer(keeper.get(`/v1/games/${id}`));
    expect((await play(id, players, legalMoves[0].uci)).ply).toBe(ply + 1);
  }
  expect((await readEvents(keeper, next)).filter(({ type }) => type === "game.move")).toHaveLength(running.length);

  const report: string[] = [];
  expect(await check(readSettings({ DATA_DIR: dataDir }), (line) => report.push(line)), report.join("\n")).toBe(0);
});
