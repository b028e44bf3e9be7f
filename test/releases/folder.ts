// A release's data folder, and how a server that has opened it is observed. Recorder and test look in the same way.
import { readFileSync } from "node:fs";
import { brotliDecompressSync } from "node:zlib";
import { extract } from "tar";
import { expect } from "vitest";
import { scratchFolder } from "../support/folder.js";
import { startDeliveries, startReceiver } from "../support/receiver.js";
import { answer, type Client, type TestServer } from "../support/server.js";
import type { MailServer } from "../support/smtp.js";

export const SETTINGS = { PUBLIC_URL: "https://club.example", WEBHOOK_ALLOW_PRIVATE: "on" };

export interface WireEvent {
  id?: string;
  type: string;
  data: Record<string, unknown>;
}

export interface Recording {
  now: string;
  /** The `next` that the release last gave out. The events after it had no position, and so have no `id` here. */
  head: string;
  players: { name: string; token: string; events: WireEvent[]; answers: Record<string, object> }[];
  calls: { id?: string; body: WireEvent }[];
  mails: { to: string; subject: string; lines: string[] }[];
}

export function readRecording(release: string): Recording {
  return JSON.parse(brotliDecompressSync(readFileSync(`${release}/answers.json.br`)).toString());
}

/** Returns a DATA_DIR that lasts until the test ends. */
export function unpackFolder(release: string): string {
  const cwd = scratchFolder();
  extract({ cwd, sync: true, preserveOwner: false }).end(brotliDecompressSync(readFileSync(`${release}/data.tar.br`)));
  return cwd;
}

export async function readEvents(player: Client, after = ""): Promise<WireEvent[]> {
  const { items, next } = await answer(player.get("/v1/me/events", { after, limit: 200 }));
  return items.length === 0 ? [] : [...items, ...(await readEvents(player, next))];
}

/** Sends all that is queued to receivers on loopback. The stored webhook names a port that is long gone. */
export async function emptyQueue(server: TestServer, smtp: MailServer, names: string[]) {
  const receiver = await startReceiver();
  await server.db.webhook.updateMany({ data: { url: receiver.url } });
  const waiting = () =>
    startDeliveries(server).then(() => server.db.delivery.count({ where: { dueAt: { not: null } } }));
  await expect.poll(waiting, { timeout: 110_000 }).toBe(0);
  const calls = receiver.calls.map(({ headers, body }) => ({ id: headers["webhook-id"], body: JSON.parse(body) }));
  const mails = names.flatMap((name) =>
    smtp.take({ name }).map(({ subject = "", text }) => {
      const lines = text.replace(/token=[\w.-]+/g, "token=…").split("\n");
      return { to: name, subject, lines: lines.filter(Boolean) };
    }),
  );
  return { calls, mails };
}
