import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { newSecret, readSettings } from "../platform/index.js";
import { foundSampleClub, type SampleClub } from "./sample-club.js";
import { startServer } from "./serve.js";
import { stopSignal } from "./stop-signal.js";

export async function demo(): Promise<void> {
  // Closing the terminal cleans up too.
  const stopped = Promise.race([stopSignal(), new Promise((resolve) => process.on("SIGHUP", resolve))]);
  // Only these are passed on, so that the demo cannot reach a real club's database, folder or mail server.
  const { HOST, PORT, LOG_LEVEL } = process.env;
  const ADMIN_TOKEN = newSecret("demo");
  const DATA_DIR = await mkdtemp(join(tmpdir(), "couplet-demo-"));
  try {
    const settings = readSettings({ HOST, PORT, LOG_LEVEL: LOG_LEVEL || "warn", ADMIN_TOKEN, DATA_DIR });
    console.log("Setting up a sample club. This takes a few seconds.");
    const server = await startServer(settings);
    try {
      const { url } = server;
      const club = await Promise.race([foundSampleClub(url), stopped.then(() => null)]);
      if (club) console.log(welcome(url, club, ADMIN_TOKEN));
      await stopped;
    } finally {
      await server.stop();
    }
  } finally {
    await rm(DATA_DIR, { recursive: true, force: true });
  }
}

function welcome(url: string, { players, password }: SampleClub, operatorToken: string): string {
  return [
    `\nThe demo is running. Play at ${url}/ or read the API at ${url}/docs`,
    `\nThe players are samples. Sign in as ${players[0].name}, for whom moves, a bid and a challenge are waiting.\n`,
    `  ${"name".padEnd(10)}${"password".padEnd(password.length + 2)}API token`,
    ...players.map(({ name, token }) => `  ${name.padEnd(10)}${password}  ${token}`),
    `\nThe operator's desk is at ${url}/operator\nThe operator's token is ${operatorToken}`,
    "\nCtrl-C stops the demo and deletes all that is in it.",
  ].join("\n");
}
