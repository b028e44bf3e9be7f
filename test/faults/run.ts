// Play goes on while servers are killed and their database taken away; then all that was acknowledged must be there.
// Elsewhere the disk fills and the clock goes wrong, and no player may lose time.
// npm run test:faults [-- --short] [--kills N] [--seed N] [--only embedded|postgres] [--outages]
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { buildServer, spawnProcess } from "../support/process.js";
import { type Defer, runOutages } from "./outages.js";
import { type Report, runTrial } from "./trial.js";

const { values } = parseArgs({
  options: {
    short: { type: "boolean", default: false },
    kills: { type: "string" },
    seed: { type: "string", default: "1" },
    only: { type: "string" },
    outages: { type: "boolean" },
  },
});
const { short, kills = short ? "8" : "100" } = values;
const kinds = ["embedded", "postgres"].filter((kind) => kind === (values.only ?? kind));
if (kinds.length === 0 || ![values.seed, kills].every((number) => /^\d+$/.test(number))) {
  console.error("Give --only as embedded or postgres, and --kills and --seed as whole numbers.");
  process.exit(1);
}
const seed = Number(values.seed);

/** The embedded database takes a third of the kills, as its start costs more. */
function killsOn(kind: string) {
  if (values.only) return Number(kills);
  const third = Math.round(Number(kills) / 3);
  return kind === "embedded" ? third : Number(kills) - third;
}

const cleanUps: (() => Promise<unknown>)[] = [];
const defer: Defer = (step) => cleanUps.push(step);
async function cleanUp() {
  for (const step of cleanUps.splice(0).reverse()) await step();
}

const ROWS: [string, (report: Report) => (number | string)[]][] = [
  ["SIGKILLs in play / during a start", (r) => [r.kills, r.killsAtStart]],
  ["Database restarts / connections cut", (r) => [r.restarts, r.cuts]],
  ["One server cut off / with the other dead", (r) => [r.cutOffs, r.blackouts]],
  ["Requests cut off / refused with 503", (r) => [r.cut, r.unavailable]],
  ["Writes stored without an answer, and sent again", (r) => [r.storedUnanswered]],
  ["Games / moves / bids / events, each found once", (r) => [r.games, r.moves, r.bids, r.events]],
  ["Of those moves, by mail / on a short clock", (r) => [r.byMail, r.onShortClocks]],
  ["The computer's turns, each played once", (r) => [r.computerTurns]],
  ["Tournaments / their rounds, each started once", (r) => [r.tournaments, r.rounds]],
  ["Slowest start, ms", (r) => [r.start]],
  ["Slowest 503 / recovery, ms", (r) => (r.restarts ? [r.refusal, r.recovery] : [])],
];

async function runCrashes() {
  const reports = await Promise.all(kinds.map((kind) => runTrial({ kind, seed, kills: killsOn(kind), short }, defer)));
  const line = (cells: string[]) => console.log(`| ${cells.join(" | ")} |`);
  line([`Seed ${seed}`, ...kinds]);
  line(["---", ...kinds.map(() => "---")]);
  for (const [title, cells] of ROWS) {
    line([
      title,
      ...reports.map((report) =>
        cells(report)
          .map((value) => value.toLocaleString("en"))
          .join(" / "),
      ),
    ]);
  }
  console.log("\nNothing acknowledged was lost or doubled, and no game in play was lost on time.\n");
}

/** In a process of its own, because it counts that process's memory and descriptors. */
function spawnOutages(kind: string) {
  const program = ["--import", "tsx", fileURLToPath(import.meta.url)];
  const child = spawnProcess({}, { program, args: ["--outages", "--only", kind, ...(short ? ["--short"] : [])] });
  defer(() => child.stop());
  return child;
}

async function runAll() {
  // Side by side, as the outages mostly wait.
  const outages = kinds.map(spawnOutages);
  if (!values.outages) await runCrashes();
  for (const { exited, output } of outages) {
    if ((await exited) !== 0) process.exitCode = 1;
    process.stdout.write(output());
  }
}

for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => cleanUp().finally(() => process.exit(1)));
try {
  buildServer();
  if (values.outages && values.only) console.log((await runOutages(values.only, short ? 8 : 60, defer)).join("\n"));
  else await runAll();
  await cleanUp();
} catch (error) {
  console.error(`Failed with --seed ${seed}:`, error);
  await cleanUp();
  // The clients would go on resending.
  process.exit(1);
}
