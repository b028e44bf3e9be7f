// The speed and size of the server: npm run bench:moves [-- --only rate,ply] [--profile FOLDER]
// docs/performance.md has the method.
import { cpus } from "node:os";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { startPostgres } from "../test/support/postgres.js";
import { buildServer } from "../test/support/process.js";
import type { Figure } from "./moves/figures.js";
import { careful, embedded, ply, rate, stored } from "./moves/rates.js";
import { memory, start, sweep } from "./moves/sizes.js";
import { Stage } from "./moves/stage.js";
import { bytes, long } from "./moves/storage.js";

const PARTS: Record<string, (stage: Stage) => Promise<Figure[]>> = {
  rate,
  careful,
  embedded,
  ply,
  stored,
  start,
  memory,
  sweep,
  bytes,
  long,
};

const { values } = parseArgs({ options: { only: { type: "string" }, profile: { type: "string" } } });
const chosen = values.only?.split(",") ?? Object.keys(PARTS);
if (!chosen.every((name) => Object.hasOwn(PARTS, name))) {
  console.error(`Give --only as some of ${Object.keys(PARTS).join()}.`);
  process.exit(1);
}

buildServer();
const postgres = await startPostgres({ fsync: true });
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => postgres.remove().finally(() => process.exit(1)));
const stage = new Stage(postgres, values.profile && resolve(values.profile));
try {
  console.log(`${cpus().length} cores of ${cpus()[0]?.model}, Node ${process.version}\n`);
  console.log("| Figure | Measured | Target |\n| --- | --- | --- |");
  for (const name of chosen) {
    for (const { what, value, target } of (await PARTS[name]?.(stage).finally(() => stage.clear())) ?? []) {
      console.log(`| ${what} | ${value} | ${target ? `${target.text}: ${target.met ? "met" : "MISSED"}` : ""} |`);
      if (target?.met === false) process.exitCode = 1;
    }
  }
} finally {
  await postgres.remove();
}
