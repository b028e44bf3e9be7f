import { randomInt } from "node:crypto";
import { once } from "node:events";
import { audit, describeScope } from "../admin/index.js";
import {
  asStartupError,
  type Context,
  createLogger,
  createMetrics,
  databaseOptions,
  type Reactions,
  readAtOneMoment,
  readSettings,
  type Settings,
} from "../platform/index.js";

export async function printCheck(): Promise<void> {
  const faults = await check(readSettings(process.env), async (line) => {
    if (!process.stdout.write(`${line}\n`)) await once(process.stdout, "drain");
  });
  if (faults > 0) process.exitCode = 1;
}

/** Prints each fault as it is found and then a summary, and returns their number. */
export async function check(settings: Settings, print: (line: string) => unknown): Promise<number> {
  return readAtOneMoment(databaseOptions(settings), async (db) => {
    const ctx = readingContext(db, settings);
    let faults = 0;
    for await (const fault of audit(ctx)) {
      faults++;
      await print(fault);
    }
    await print(`Checked ${await describeScope(ctx)}: ${faults || "no"} ${faults === 1 ? "fault" : "faults"}.`);
    return faults;
  }).catch((error: unknown) => {
    throw asStartupError(error, "The check could not finish");
  });
}

function readingContext(db: Context["db"], settings: Settings): Context {
  return {
    db,
    settings,
    transaction: "own",
    now: new Date(),
    randomBelow: (bound) => randomInt(bound),
    publicUrl: settings.PUBLIC_URL ?? "",
    log: createLogger(settings),
    metrics: createMetrics(),
    // Nothing can happen in a read-only transaction, so there is nothing to react to.
    reactions: {} as Reactions,
    keepTime: async () => {},
  };
}
