#!/usr/bin/env node
// Until the version of Node is known to be good, nothing is loaded or written here that an old one cannot read.
import { readFileSync } from "node:fs";
import { setFlagsFromString } from "node:v8";
import satisfies from "semver/functions/satisfies.js";

const { engines } = JSON.parse(readFileSync(new URL("../package.json", import.meta.url), "utf8"));

async function main(): Promise<void> {
  // On a large machine V8 would let the heap grow to four times what is live.
  setFlagsFromString("--heap-growing-percent=25");
  // By default V8 optimises much of the embedded database that only its start runs. A larger budget than this
  // would leave a rare, large transaction so slow that it holds up moves.
  setFlagsFromString("--wasm-tiering-budget=8000000");
  const program = (await import("./cli/program.js")).createProgram();
  if (process.argv.length > 2) await program.parseAsync();
  else program.outputHelp();
}

function fail(reason: unknown): void {
  console.error(reason instanceof Error && reason.name === "StartupError" ? reason.message : reason);
  process.exitCode = 1;
}

if (satisfies(process.versions.node, engines.node, { includePrerelease: true })) main().catch(fail);
else fail(`Couplet needs Node ${engines.node}, and this is ${process.versions.node}. Install one from nodejs.org.`);
