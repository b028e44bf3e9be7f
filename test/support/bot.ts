import { expect, onTestFinished } from "vitest";
import { answer, type Client, type TestServer } from "./server.js";
import { startCouplet, terminalOf } from "./terminal.js";

/** `couplet bot` for this player, until it is stopped or the test ends. */
export function startBot(server: { url: string }, player: Client, engine: string, ...more: string[]) {
  const args = ["bot", "--engine", engine, "--movetime", "10", ...more];
  const bot = startCouplet(terminalOf(server, player).env, args);
  onTestFinished(async () => void (await bot.stop()));
  return bot;
}

/** Reads the path, with the server's jobs running, until it looks so. */
export async function until(server: TestServer, path: string, wanted: object) {
  const read = async () => {
    await server.runJobs();
    return (await server.nobody.get(path)).body;
  };
  await expect.poll(read, { interval: 25 }).toMatchObject(wanted);
  return answer(server.nobody.get(path));
}
