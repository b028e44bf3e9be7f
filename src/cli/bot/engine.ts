// The GUI's side of the Universal Chess Interface.
import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { SECOND } from "../../platform/time.js";
import { ClientError } from "../client/terminal.js";

/** For a start, or beyond the time that a search was given. */
const PATIENCE = 30 * SECOND;
const MATE_CP = 100_000;
/** A shell may stand between us and the engine. In a group of their own, both can be ended at once. */
const HAS_GROUPS = process.platform !== "win32";

export interface Question {
  /** Left out for ordinary chess. */
  variant?: string;
  fen: string;
  moves: string[];
  /** The only moves to consider. */
  among?: string[];
  ms: number;
}

export interface Verdict {
  move: string;
  /** In hundredths of a pawn for the side to move, if the engine said. */
  cp: number | undefined;
}

/** Any white space may part the words, and what follows `string` in an `info` is free text, whatever it looks like. */
function readLine(text: string): string {
  const words = text.trim().split(/\s+/);
  const freeText = words[0] === "info" ? words.indexOf("string") : -1;
  return (freeText < 0 ? words : words.slice(0, freeText)).join(" ");
}

export class UciEngine {
  name: string;
  /** The values of its option UCI_Variant. */
  variants: string[] = [];
  private readonly child: ChildProcessWithoutNullStreams;
  private readonly lines: AsyncIterator<string>;
  private readonly options = new Set<string>();
  private defaultVariant: string | undefined;
  private complaint = "";

  private constructor(private readonly command: string) {
    this.name = command;
    // The engine has no use for the token.
    const env = { ...process.env, COUPLET_TOKEN: undefined };
    this.child = spawn(command, { shell: true, detached: HAS_GROUPS, env });
    this.lines = createInterface({ input: this.child.stdout })[Symbol.asyncIterator]();
    this.child.stderr.setEncoding("utf8").on("data", (text: string) => {
      this.complaint = (this.complaint + text).slice(-300);
    });
    // Both show as the end of its output.
    this.child.on("error", () => {}).stdin.on("error", () => {});
  }

  /** `settings` are written NAME=VALUE. */
  static async start(command: string, settings: string[]): Promise<UciEngine> {
    const engine = new UciEngine(command);
    try {
      for (const line of await engine.ask(["uci"], "uciok")) engine.learn(line);
      await engine.ask([...settings.map((setting) => engine.setOption(setting)), "isready"], "readyok");
      return engine;
    } catch (error) {
      engine.stop();
      throw error;
    }
  }

  async search({ variant = this.defaultVariant, fen, moves, among, ms }: Question): Promise<Verdict> {
    const rules = variant ? [`setoption name UCI_Variant value ${variant}`] : [];
    await this.ask([...rules, "ucinewgame", "isready"], "readyok");
    const position = `position fen ${fen}${moves.length > 0 ? ` moves ${moves.join(" ")}` : ""}`;
    const go = `go movetime ${ms}${among ? ` searchmoves ${among.join(" ")}` : ""}`;
    const said = await this.ask([position, go], "bestmove", ms);
    const scored = said.findLast((line) => /^info.* score (cp|mate) -?\d/.test(line) && !/ multipv (?!1\b)/.test(line));
    const [, unit, value] = / score (cp|mate) (-?\d+)/.exec(scored ?? "") ?? [];
    const cp = unit === "mate" ? (Number(value) > 0 ? MATE_CP : -MATE_CP) : unit ? Number(value) : undefined;
    return { move: said.at(-1)?.split(" ")[1] ?? "", cp };
  }

  stop(): void {
    this.child.stdin.end("quit\n");
    const { pid, exitCode, signalCode } = this.child;
    if (pid !== undefined && exitCode === null && signalCode === null) process.kill(HAS_GROUPS ? -pid : pid, "SIGKILL");
  }

  private learn(line: string): void {
    this.name = /^id name (.+)/.exec(line)?.[1] ?? this.name;
    const option = /^option name (.+?) type /.exec(line)?.[1]?.toLowerCase();
    if (option) this.options.add(option);
    if (option !== "uci_variant") return;
    this.variants = [...line.matchAll(/ var (\S+)/g)].map(([, id]) => id as string);
    this.defaultVariant = / default (\S+)/.exec(line)?.[1];
  }

  private setOption(setting: string): string {
    const [, name = "", value] = /^(.+?)=(.*)$/.exec(setting) ?? [];
    if (this.options.has(name.toLowerCase())) return `setoption name ${name} value ${value}`;
    const known = [...this.options].join(", ") || "none";
    throw new ClientError(`Write --option as NAME=VALUE, and not ${setting}. The options of ${this.name}: ${known}.`);
  }

  /** Returns what it says, up to the line whose first word is `last`. */
  private async ask(commands: string[], last: string, ms = 0): Promise<string[]> {
    this.child.stdin.write(`${commands.join("\n")}\n`);
    let isLate = false;
    const timer = setTimeout(() => {
      isLate = true;
      this.stop();
    }, ms + PATIENCE);
    try {
      const said: string[] = [];
      for (let next = await this.lines.next(); !next.done; next = await this.lines.next()) {
        const line = readLine(next.value);
        if (line.split(" ")[0] === last) return [...said, line];
        if (!line.includes(" currmove ")) said.push(line);
      }
    } finally {
      clearTimeout(timer);
    }
    const failure = isLate ? `did not say ${last} in time` : `ended before it said ${last}`;
    throw new ClientError(`The engine \`${this.command}\` ${failure}. ${this.complaint.trim()}`.trim());
  }
}
