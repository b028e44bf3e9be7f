// The terminal client's commands. It uses only the public API, and loads nothing of the server.
import type { Command } from "commander";
import { oneOf, wholeNumber } from "../arguments.js";
import { Refused } from "./api.js";
import { logIn, logOut } from "./login.js";
import { openSession, type Session } from "./session.js";
import { type Io, Terminal, type TerminalOptions } from "./terminal.js";

const ID = "Any start of the id that no other of yours has.";
const ENVIRONMENT = "\nCOUPLET_URL and COUPLET_TOKEN override what `couplet login` stored. See docs/clients.md.";

/** `stopped` ends the commands that run until they are told to stop. */
export function addClientCommands(program: Command, io: Io, stopped: () => Promise<void>): void {
  const command = (name: string, description: string): Command =>
    program
      .command(name)
      .description(description)
      .option("--json", "Print the server's answer as JSON.")
      .option("-y, --yes", "Ask no question.")
      .addHelpText("after", ENVIRONMENT);

  async function run(options: TerminalOptions, work: (terminal: Terminal) => Promise<void>): Promise<void> {
    const terminal = new Terminal(io, options);
    // As in `couplet watch | head`: end quietly, with the code that SIGPIPE gives other programs.
    io.stdout.on("error", () => process.exit(141));
    try {
      await work(terminal);
    } catch (error) {
      if (error instanceof Refused) terminal.answer(error.problem, []);
      throw error;
    } finally {
      terminal.close();
    }
  }
  const signedIn = (options: TerminalOptions, work: (session: Session) => Promise<void>): Promise<void> =>
    run(options, async (terminal) => work(await openSession(terminal, io.env)));

  function untilStopped(): AbortSignal {
    const running = new AbortController();
    void stopped().then(() => running.abort());
    return running.signal;
  }

  command("login", "Sign in, and keep a token for the other commands.")
    .argument("[NAME]", "Your name, or your confirmed e-mail address.")
    .option("--url <URL>", "The server. By default COUPLET_URL, else the last one, else http://127.0.0.1:3000.")
    .option("--scope <SCOPE>", "What the token may do: read, play or all.", oneOf("read", "play", "all"), "all")
    .action((name, options) => run(options, (terminal) => logIn(terminal, io.env, name, options)));
  command("logout", "Revoke the stored token, and delete it.").action((options) =>
    run(options, (terminal) => logOut(terminal, io.env)),
  );
  command("inbox", "List what waits for you, the most urgent first.").action((options) =>
    signedIn(options, async (session) => (await import("./inbox.js")).printInbox(session)),
  );
  command("games", "List all your running games.").action((options) =>
    signedIn(options, async (session) => (await import("./inbox.js")).printGames(session)),
  );
  command("show", "Show a game, a match, an auction or a challenge.")
    .argument("<ID>", ID)
    .option("--flip", "Look from the other side.")
    .option("--shift <FILES>", "Turn a cylinder by so many files.", wholeNumber(-7, 7))
    .action((id, options) =>
      signedIn(options, async (session) => (await import("./show.js")).show(session, id, options)),
    );
  command("move", "See where a move leads, and then send it.")
    .argument("<ID>", ID)
    .argument("<MOVE>", "Such as Nf3, g1f3 or 7163. 0000 waives your tempi.")
    .option("-m, --message <TEXT>", "Words to go with it.")
    .option("--offer-draw", "Offer a draw with it.")
    .option("--claim-draw", "Claim the draw that it brings about.")
    .option("--language <CODE>", "Whose piece letters it uses. By default your profile's.")
    .option("--ply <N>", "The number that it is to have, counting both sides' moves.", wholeNumber(1, 1_000_000))
    .action((id, move, options) =>
      signedIn(options, async (session) => (await import("./game.js")).move(session, id, move, options)),
    );
  command("bid", "Bid in an auction.")
    .argument("<ID>", ID)
    .argument("<SIDE>", "The side that you would play: white or black.", oneOf("white", "black"))
    .argument("<TEMPI>", "How many your opponent would get.", wholeNumber(0, 8))
    .action((id, side, tempi, options) =>
      signedIn(options, async (session) => (await import("./offers.js")).bid(session, id, side, tempi)),
    );
  command("accept", "Accept a challenge, a bid or a draw.")
    .argument("<ID>", ID)
    .action((id, options) => signedIn(options, async (session) => (await import("./offers.js")).accept(session, id)));
  command("decline", "Decline a challenge or a draw, or take back your own challenge.")
    .argument("<ID>", ID)
    .option("--reason <TEXT>", "What to tell the challenger.")
    .action((id, options) =>
      signedIn(options, async (session) => (await import("./offers.js")).decline(session, id, options)),
    );
  command("challenge", "Challenge a player, the computer or anyone.")
    .argument("[OPPONENT]", "Leave it out, and anyone may accept.")
    .option("--variant <ID>", "The rules, such as standard, cylinder or chakra.", "transcendental")
    .option(
      "--format <KIND>",
      "game, match or auction. By default a game; in Transcendental a match.",
      oneOf("game", "match", "auction"),
    )
    .option("--color <SIDE>", "Yours, in a single game: white, black or random.", oneOf("white", "black", "random"))
    .option("--days <N>", "Days for each move. By default 3.", wholeNumber(1, 365))
    .option("--bank <DAYS>", "Days for the whole game, in place of --days.", wholeNumber(1, 1000))
    .option("--add <DAYS>", "Days added to the bank.", wholeNumber(1, 365))
    .option("--every <MOVES>", "The moves that earn --add. By default 1.", wholeNumber(1, 200))
    .option("--computer <LEVEL>", "Play the server's computer, from 1 to 5.", wholeNumber(1, 5))
    .option("--rated", "Play for ratings.")
    .option("--private", "Hide the play from others.")
    .option("--no-bots", "Let no bot accept.")
    .option("-m, --message <TEXT>", "Words to go with it.")
    .option("--another", "Send it even if the same challenge is open.")
    .action((opponent, options) =>
      signedIn(options, async (session) => (await import("./offers.js")).challenge(session, opponent, options)),
    );
  command("draw", "Offer a draw, or accept the one on offer.")
    .argument("<ID>", ID)
    .option("--claim", "Claim a repetition, fifty moves or a dead position.")
    .action((id, options) =>
      signedIn(options, async (session) => (await import("./game.js")).draw(session, id, options)),
    );
  command("resign", "Resign a game.")
    .argument("<ID>", ID)
    .action((id, options) => signedIn(options, async (session) => (await import("./game.js")).resign(session, id)));
  command("say", "Send your opponent a message.")
    .argument("<ID>", ID)
    .argument("<TEXT...>", "The message.")
    .action((id, words, options) =>
      signedIn(options, async (session) => (await import("./game.js")).say(session, id, words)),
    );
  command("watch", "Print what happens in your play, as it happens.").action((options) =>
    signedIn(options, async (session) => (await import("./watch.js")).watch(session, untilStopped())),
  );
  command("bot", "Let a UCI engine play for this account.")
    .requiredOption("--engine <COMMAND>", "What starts the engine, as you would type it in a shell.")
    .option("--movetime <MS>", "Milliseconds for each move.", wholeNumber(1, 3_600_000), 1000)
    .option("--option <NAME=VALUE...>", "The engine's own options, such as Hash=256.")
    .action((options) =>
      signedIn(options, async (session) => (await import("../bot/bot.js")).runBot(session, options, untilStopped())),
    );
}
