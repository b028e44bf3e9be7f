#!/usr/bin/env node
import { setFlagsFromString } from "node:v8";
import { StartupError } from "./platform/startup-error.js";
import { version } from "./platform/version.js";

// On a large machine V8 would let the heap grow to four times what is live.
setFlagsFromString("--heap-growing-percent=25");

interface Command {
  usage: string;
  summary: string;
  /** Loaded on demand, so that `perft` does not wait for the server's modules. */
  load(): Promise<{ run(args: string[]): Promise<void> }>;
}

const commands: Command[] = [
  { usage: "serve", summary: "Run the server.", load: () => import("./cli/serve.js") },
  {
    usage: "demo",
    summary: "Run a throw-away server with sample players and games.",
    load: () => import("./cli/demo.js"),
  },
  {
    usage: "import FILE [--url URL] [--token TOKEN]",
    summary: "Send a PGN file to a running server. COUPLET_URL and COUPLET_TOKEN stand in for the options.",
    load: () => import("./cli/import.js"),
  },
  {
    usage: "backup FILE",
    summary: "Write the whole database to one file, while the server runs or not.",
    load: () => import("./cli/backup.js"),
  },
  {
    usage: "restore FILE",
    summary: "Load a backup into an empty database.",
    load: () => import("./cli/restore.js"),
  },
  {
    usage: "check",
    summary: "Audit the database: replay every game, and recompute scores and ratings.",
    load: () => import("./cli/check.js"),
  },
  {
    usage: "perft --variant V [--fen F] --depth N",
    summary: "Count the move sequences of length N.",
    load: () => import("./cli/perft.js"),
  },
];

function help(shown: Command[]): string {
  return [
    `Couplet ${version}: correspondence play for Transcendental Chess, Cylinder chess and Chakra.\n`,
    ...shown.map(({ usage, summary }) => `  couplet ${usage}\n      ${summary}`),
    "\nSettings come from the environment: HOST, PORT, DATABASE_URL, DATA_DIR and others. See docs/operating.md.",
  ].join("\n");
}

async function main([name = "--help", ...args]: string[]): Promise<void> {
  if (["--version", "-v"].includes(name)) return console.log(version);
  if (["--help", "-h", "help"].includes(name)) return console.log(help(commands));
  const command = commands.find(({ usage }) => usage.split(" ")[0] === name);
  if (!command) throw new StartupError(`There is no command "${name}". Run couplet --help.`);
  if (args.includes("--help") || args.includes("-h")) return console.log(help([command]));
  await (await command.load()).run(args);
}

main(process.argv.slice(2)).catch((error: NodeJS.ErrnoException) => {
  if (error.code?.startsWith?.("ERR_PARSE_ARGS")) console.error(`${error.message.split(". ")[0]}. Run couplet --help.`);
  else console.error(error instanceof StartupError ? error.message : error);
  process.exitCode = 1;
});
