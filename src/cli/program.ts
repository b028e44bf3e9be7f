// The commands and their help. Each is loaded when it runs, so that none waits for another's modules.
import { Command } from "commander";
import { version } from "../platform/version.js";
import { wholeNumber } from "./arguments.js";
import { addClientCommands } from "./client/commands.js";
import type { Io } from "./client/terminal.js";
import { stopSignal } from "./stop-signal.js";

const MAX_PERFT_DEPTH = 12;

const DATABASE = "\nDATABASE_URL or DATA_DIR names the database, as for the server.";

export function createProgram(io: Io = process, stopped: () => Promise<void> = stopSignal): Command {
  const program = new Command("couplet")
    .description(`Couplet ${version}: correspondence play for Transcendental Chess, Cylinder chess and Chakra.`)
    .version(version, "-v, --version", "Print the version.")
    .helpOption("-h, --help", "Print this help.")
    .helpCommand("help [COMMAND]", "Print a command's help.")
    .enablePositionalOptions()
    .showHelpAfterError("Add --help for the usage.");
  addServerCommands(program.commandsGroup("Running a server:"));
  addClientCommands(program.commandsGroup("Using a server:"), io, stopped);
  addImportCommand(program);
  addChessCommands(program.commandsGroup("Without a server:"));
  return program;
}

function addServerCommands(program: Command): void {
  program
    .command("serve")
    .description("Run the server.")
    .addHelpText("after", "\nSettings come from the environment, such as HOST and PORT. See docs/operating.md.")
    .action(async () => (await import("./serve.js")).serve());
  program
    .command("demo")
    .description("Run a throw-away server with sample players and games.")
    .addHelpText("after", "\nOf the settings it reads only HOST, PORT and LOG_LEVEL.")
    .action(async () => (await import("./demo.js")).demo());
  program
    .command("backup")
    .description("Write the whole database to one file, while the server runs or not.")
    .argument("<FILE>", "The file to write.")
    .addHelpText("after", DATABASE)
    .action(async (file) => (await import("./backup.js")).writeBackup(file));
  program
    .command("restore")
    .description("Load a backup into an empty database.")
    .argument("<FILE>", "A backup from this release or an earlier one.")
    .addHelpText("after", DATABASE)
    .action(async (file) => (await import("./backup.js")).restoreBackup(file));
  program
    .command("check")
    .description("Audit the database: replay every game, and recompute scores and ratings.")
    .addHelpText("after", `${DATABASE}\nThe exit code is 1 if there is a fault.`)
    .action(async () => (await import("./check.js")).printCheck());
}

function addImportCommand(program: Command): void {
  program
    .command("import")
    .description("Send a PGN file to a running server.")
    .argument("<FILE>", "A PGN file of any size.")
    .option("--url <URL>", "The server. By default COUPLET_URL, else that of `couplet login`.")
    .option("--token <TOKEN>", "Your API token. By default COUPLET_TOKEN, else that of `couplet login`.")
    .option("--charset <NAME>", "The file's encoding, if it is not UTF-8, UTF-16 or Windows-1252.")
    .option("--language <CODE>", "Whose piece letters the moves use, such as de. By default, whichever fit each game.")
    .addHelpText("after", "\nNo game is added twice, so it is safe to run again. The exit code is 1 if one is refused.")
    .action(async (file, options) => (await import("./import.js")).importFile(file, options));
}

function addChessCommands(program: Command): void {
  program
    .command("perft")
    .description("Count the move sequences of a given length.")
    .requiredOption("--variant <ID>", "The rules, such as standard or chakra.")
    .option("--fen <FEN>", "The position. By default the variant's start.")
    .requiredOption("--depth <N>", `The length in plies, up to ${MAX_PERFT_DEPTH}.`, wholeNumber(0, MAX_PERFT_DEPTH))
    .action(async (options) => (await import("./perft.js")).printPerft(options));
  program
    .command("solve")
    .description("Find every first move that mates in a given number of moves or fewer.")
    .requiredOption("--variant <ID>", "The rules, such as standard or chakra.")
    .requiredOption("--fen <FEN>", "The position.")
    .requiredOption("--mate <N>", "The number of moves.")
    .option("--seconds <N>", "When to give up. By default after 60.")
    .action(async (options) => (await import("./solve.js")).solve(options));
  program
    .command("uci")
    .description("Be a UCI engine on standard input and output.")
    .addHelpText("after", "\nThe option UCI_Variant takes a variant's id.")
    .action(async () => (await import("./uci.js")).uci());
}
