import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import type { Choice } from "../../scripts/engine/self-play.js";
import { describeMove, type Move, makeFen, type Position, parseMove } from "../../src/rules/index.js";
import { RulesDiffer } from "./match.js";

export const FAIRYMAX = process.env.FAIRYMAX ?? "/usr/games/fairymax";

/** It takes no time a move below a second. With this many centiseconds on its clock, it thinks about a millisecond. */
const CLOCK_PER_MS = 4;

/** H. G. Muller's Fairy-Max, over the xboard protocol. */
export class FairyMax {
  private readonly child = spawn(FAIRYMAX, { stdio: ["pipe", "pipe", "inherit"] });
  private readonly lines = createInterface({ input: this.child.stdout })[Symbol.asyncIterator]();
  /** How many of the game's moves it has. */
  private known = 0;

  constructor(private readonly variant: "normal" | "cylinder") {
    this.send("xboard", "protover 2", "memory 16");
  }

  /** Waits until it has cleared its table, which is no part of a move's time. */
  async newGame(): Promise<void> {
    this.known = 0;
    this.send("new", `variant ${this.variant}`, "force", "easy", "post", "level 0 5 0", "ping 1");
    while ((await this.read()) !== "pong 1");
  }

  async choose(ms: number, positions: readonly Position[], moves: readonly Move[]): Promise<Choice> {
    const position = positions.at(-1) as Position;
    const unknown = moves.map((move, ply) => describeMove(positions[ply] as Position, move).uci).slice(this.known);
    this.known = moves.length + 1;
    this.send("force", ...unknown, `time ${Math.round(CLOCK_PER_MS * ms)}`, "go");
    for (let score = 0; ; ) {
      const line = await this.read();
      if (/^(Illegal|resign)/.test(line)) throw new RulesDiffer(`it says "${line}" before ${makeFen(position)}`);
      score = Number(/^\s*\d+\s+(-?\d+)\s+\d+\s+\d+/.exec(line)?.[1] ?? score);
      const [, text] = /^move (\S+)/.exec(line) ?? [];
      if (!text) continue;
      const move = parseMove(position, text);
      if (!move.ok) throw new RulesDiffer(`it plays ${text} in ${makeFen(position)}`);
      return { move: move.value, score };
    }
  }

  quit(): void {
    this.child.kill();
  }

  private send(...commands: string[]): void {
    this.child.stdin.write(`${commands.join("\n")}\n`);
  }

  private async read(): Promise<string> {
    const { value, done } = await this.lines.next();
    if (done) throw new Error("Fairy-Max has exited.");
    return value;
  }
}
