import { writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { buffer } from "node:stream/consumers";
import { brotliCompressSync, constants } from "node:zlib";
import { create } from "tar";
import { scratchFolder } from "../support/folder.js";
import { startReceiver } from "../support/receiver.js";
import { Client, TestServer } from "../support/server.js";
import { MailServer } from "../support/smtp.js";
import { emptyQueue, type Recording, readEvents, SETTINGS, unpackFolder, type WireEvent } from "./folder.js";
import { ADMIN_TOKEN, playSeason } from "./season.js";

/** Has the release that is built in `checkout` fill a data folder, and writes that and its answers into `release`. */
export async function recordFolder(checkout: string, release: string) {
  const smtp = await new MailServer().start();
  const env = { ...SETTINGS, ...smtp.env, ADMIN_TOKEN };
  const dataDir = scratchFolder();
  const first = await startRelease(checkout, dataDir, env);
  const { players, head } = await playSeason(first, smtp, (await startReceiver()).url);
  const queued = new Set((await first.db.delivery.findMany()).map(({ id }) => id));
  await first.stop();
  for (const player of players) smtp.take(player);
  writeCompressed(`${release}/data.tar.br`, await buffer(create({ cwd: dataDir, portable: true }, ["postgres"])));

  // Reading gives events their positions, so the answers come from a copy.
  const server = await startRelease(checkout, unpackFolder(release), env);
  server.now = first.now;
  const position = (cursor = "") => Number(cursor.split("-")[1]);
  const asPromised = (event: WireEvent) => (position(event.id) > position(head) ? { ...event, id: undefined } : event);
  const recording: Recording = { now: server.now.toISOString(), head, players: [], calls: [], mails: [] };
  for (const { name, token } of players) {
    const player = new Client(server, token, name);
    const events = (await readEvents(player)).map(asPromised);
    recording.players.push({ name, token, events, answers: await readAnswers(player, events) });
  }
  const names = players.map(({ name }) => name);
  const { calls, mails } = await emptyQueue(server, smtp, names);
  recording.calls = calls.map(({ id, body }) => ({ id: queued.has(id) ? id : undefined, body: asPromised(body) }));
  recording.mails = mails;
  await server.stop();
  await smtp.stop();
  writeCompressed(`${release}/answers.json.br`, JSON.stringify(recording));
}

async function startRelease(checkout: string, dataDir: string, env: Record<string, string>) {
  const load = (path: string) => import(resolve(checkout, "dist", path));
  const { createApp } = await load("app.js");
  const { openDatabase } = await load("platform/database/open.js");
  const { readSettings } = await load("platform/settings.js");
  const server = new TestServer();
  const settings = readSettings({ LOG_LEVEL: "error", RATE_LIMIT: "off", ...env });
  server.database = await openDatabase({ dataDir });
  server.app = await createApp({ settings, clock: () => server.now, database: server.database });
  server.url = await server.app.server.listen({ host: "127.0.0.1", port: 0 });
  return server;
}

/** What a player is told of himself, and of all that his events name. */
async function readAnswers(player: Client, events: WireEvent[]) {
  const own = ["", "/inbox", "/leave", "/mail", "/rulings", "/notes", "/reports"].map((path) => `me${path}`);
  const paths = new Set([...own, `players/${player.name}/ratings`, `games?player=${player.name}`]);
  for (const { data } of events) {
    if (data.gameId) for (const part of ["", "/messages", "/notes", "/calls"]) paths.add(`games/${data.gameId}${part}`);
    if (data.ladderId) paths.add(`ladders/${data.ladderId}`).add(`ladders/${data.ladderId}/history`);
    if (data.matchId) paths.add(`matches/${data.matchId}`);
    if (data.auctionId) paths.add(`auctions/${data.auctionId}`);
    if (data.challengeId) paths.add(`challenges/${data.challengeId}`);
    if (data.tournamentId) paths.add(`tournaments/${data.tournamentId}`);
  }
  const answers: Record<string, object> = {};
  for (const path of paths) {
    const { ok, body } = await player.get(`/v1/${path}`);
    if (ok) answers[`/v1/${path}`] = body;
  }
  return answers;
}

/** The wide window finds the catalogue that each of the cluster's three databases repeats. */
function writeCompressed(file: string, content: Buffer | string) {
  const params = { [constants.BROTLI_PARAM_LGWIN]: 24, [constants.BROTLI_PARAM_QUALITY]: 9 };
  writeFileSync(file, brotliCompressSync(content, { params }));
}
