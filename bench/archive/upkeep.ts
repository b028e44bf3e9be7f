// The operator's commands that read or write a whole database.
import { strictEqual } from "node:assert";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { spawnProcess } from "../../test/support/process.js";
import { residentMegabytes } from "../moves/stage.js";
import { databaseUrl, runSql } from "./load.js";

export interface Run {
  seconds: number;
  /** At its peak. */
  megabytes: number;
}

export async function timeCommand(args: string[], url: string): Promise<Run> {
  const start = performance.now();
  const command = spawnProcess({ DATABASE_URL: url }, { built: true, args });
  let megabytes = 0;
  const watching = setInterval(() => {
    megabytes = residentMegabytes(command.pid, "peak") || megabytes;
  }, 100);
  strictEqual(await command.exited.finally(() => clearInterval(watching)), 0, command.output());
  return { seconds: (performance.now() - start) / 1000, megabytes };
}

export async function timeBackupAndRestore(serverUrl: string, url: string): Promise<{ backup: Run; restore: Run }> {
  const folder = await mkdtemp(join(tmpdir(), "couplet-bench-"));
  const file = join(folder, "backup");
  await runSql(serverUrl, "CREATE DATABASE restored");
  try {
    const backup = await timeCommand(["backup", file], url);
    return { backup, restore: await timeCommand(["restore", file], databaseUrl(serverUrl, "restored")) };
  } finally {
    await rm(folder, { recursive: true });
    await runSql(serverUrl, "DROP DATABASE restored");
  }
}
