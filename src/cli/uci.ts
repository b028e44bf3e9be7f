import { createInterface } from "node:readline";
import type { Readable } from "node:stream";
import { setImmediate } from "node:timers/promises";
import { type Analysis, type AnalysisOptions, Engine, type GameRecord, MAX_HASH_MB } from "../engine/index.js";
import { version } from "../platform/version.js";
import {
  moveNumber,
  type Position,
  parseFen,
  parseMove,
  play,
  type VariantId,
  variantIds,
  variants,
} from "../rules/index.js";

const COMMANDS = "uci debug isready setoption register ucinewgame position go stop ponderhit quit".split(" ");
const GO_NUMBERS = ["wtime", "btime", "winc", "binc", "movestogo", "depth", "nodes", "mate", "movetime"];
const GO_WORDS = [...GO_NUMBERS, "searchmoves", "ponder", "infinite"];
const DEFAULT_HASH_MB = 16;
const MAX_LINES = 256;
/** The search returns to the event loop this often, which is how it hears `stop` and `isready` with no second thread. */
const SLICE_MS = 50;
/** Kept back from the clock for the time that a move takes to reach the GUI. */
const OVERHEAD_MS = 30;

type Numbers = Partial<Record<string, number>>;

interface Search {
  /** Whether the move is held back until `stop`, even if the search ends by itself. */
  isInfinite: boolean;
  isStopped: boolean;
  wake?: () => void;
}

/** This move's share of the mover's clock, if it was given. */
function timeForMove(position: Position, numbers: Numbers): number | undefined {
  const side = position.turn === "white" ? "w" : "b";
  const left = numbers[`${side}time`];
  if (left === undefined) return undefined;
  const moves = Math.max(numbers.movestogo ?? 0, 0) || Math.max(40 - moveNumber(position) / 2, 20);
  const spare = left - OVERHEAD_MS;
  return Math.max(Math.min(spare / moves + 0.8 * (numbers[`${side}inc`] ?? 0), 0.8 * spare), 0);
}

/** The words after `go`. */
function readLimits(words: string[], position: Position): AnalysisOptions {
  const numbers: Numbers = {};
  for (const name of GO_NUMBERS.filter((name) => words.includes(name))) {
    const value = words[words.indexOf(name) + 1] ?? "";
    if (!/^-?\d{1,15}$/.test(value)) throw new RangeError(`${name} must be followed by a whole number.`);
    numbers[name] = Number(value);
  }
  const listed = words.includes("searchmoves") ? words.slice(words.indexOf("searchmoves") + 1) : [];
  const end = listed.findIndex((word) => GO_WORDS.includes(word));
  const among = end < 0 ? listed : listed.slice(0, end);
  const { nodes, mate, movetime } = numbers;
  // Reductions can hide a mate until the search is well past its length.
  const depth = numbers.depth ?? (mate === undefined ? undefined : 4 * mate + 2);
  return {
    ms: movetime === undefined ? timeForMove(position, numbers) : Math.max(movetime, 0),
    nodes: nodes === undefined ? undefined : Math.max(nodes, 1),
    depth: depth === undefined ? undefined : Math.max(depth, 1),
    among: among.length > 0 ? among : undefined,
  };
}

/** One conversation in the Universal Chess Interface. Bad input is answered with an `info string`. */
class Conversation {
  /** Settles when every search asked for has given its move. */
  searching: Promise<void> = Promise.resolve();
  private readonly searches = new Set<Search>();
  private engine: Engine;
  private variant: VariantId = "standard";
  private lines = 1;
  private isNewGame = true;
  /** Null after a `position` that was refused: a move for the one before it would be worse than none. */
  private game: { record: GameRecord; position: Position } | null = null;

  constructor(
    private readonly send: (line: string) => void,
    private readonly now: () => number,
  ) {
    this.engine = new Engine({ now, hashMb: DEFAULT_HASH_MB });
    this.setPosition(["startpos"]);
  }

  /** False after `quit`. */
  hear(line: string): boolean {
    const words = line.trim().split(/\s+/);
    // The protocol says to skip unknown words before a command.
    const start = words.findIndex((word) => COMMANDS.includes(word));
    const [command, ...rest] = start < 0 ? [] : words.slice(start);
    try {
      if (command === "uci") this.introduce();
      else if (command === "isready") this.send("readyok");
      else if (command === "setoption") this.setOption(rest.join(" "));
      else if (command === "ucinewgame") this.isNewGame = true;
      else if (command === "position") this.setPosition(rest);
      else if (command === "go") this.go(rest);
      else if (command === "stop" || command === "ponderhit" || command === "quit") this.stop(() => true);
      else if (!command && line.trim()) throw new RangeError("That is no UCI command. Start with uci.");
    } catch (error) {
      this.complain(error);
    }
    return command !== "quit";
  }

  stop(which: (search: Search) => boolean): void {
    for (const search of [...this.searches].filter(which)) {
      search.isStopped = true;
      search.wake?.();
    }
  }

  private complain(error: unknown): undefined {
    if (!(error instanceof RangeError)) throw error;
    this.send(`info string ${error.message.replace(/[\p{Cc}\p{Zl}\p{Zp}]/gu, " ").slice(0, 400)}`);
  }

  private introduce(): void {
    this.send(`id name Couplet ${version}`);
    this.send("id author the Couplet project");
    this.send(`option name Hash type spin default ${DEFAULT_HASH_MB} min 1 max ${MAX_HASH_MB}`);
    this.send(`option name MultiPV type spin default 1 min 1 max ${MAX_LINES}`);
    this.send(`option name UCI_Variant type combo default standard ${variantIds.map((id) => `var ${id}`).join(" ")}`);
    this.send("uciok");
  }

  private setOption(text: string): void {
    const [, name, value = ""] = /^name (\S+) value (.+)$/.exec(text.toLowerCase()) ?? [];
    const spin = (option: string, most: number): number => {
      if (/^\d+$/.test(value) && Number(value) >= 1 && Number(value) <= most) return Number(value);
      throw new RangeError(`${option} must be a whole number from 1 to ${most}.`);
    };
    if (name === "multipv") this.lines = spin("MultiPV", MAX_LINES);
    else if (name === "hash") this.engine = new Engine({ now: this.now, hashMb: spin("Hash", MAX_HASH_MB) });
    else if (name === "uci_variant") this.setVariant(value);
    else throw new RangeError("Write setoption name NAME value VALUE. The names are Hash, MultiPV and UCI_Variant.");
  }

  private setVariant(name: string): void {
    // GUIs know standard chess as "chess".
    const id = name === "chess" ? "standard" : variantIds.find((id) => id === name);
    if (!id) throw new RangeError(`UCI_Variant must be one of ${variantIds.join(", ")}.`);
    this.variant = id;
    this.game = null;
    if (variants[id].startFen) this.setPosition(["startpos"]);
  }

  private setPosition([kind, ...rest]: string[]): void {
    this.game = null;
    const variant = variants[this.variant];
    const split = rest.includes("moves") ? rest.indexOf("moves") : rest.length;
    if (kind !== "fen" && (kind !== "startpos" || split > 0)) {
      throw new RangeError(
        "Write position startpos or position fen FEN, and then the word moves and the moves, if any.",
      );
    }
    const fen = kind === "fen" ? rest.slice(0, split).join(" ") : variant.startFen;
    if (fen === null) throw new RangeError(`${variant.name} has no single start. Write position fen FEN.`);
    const start = parseFen(variant, fen);
    if (!start.ok) throw new RangeError(start.error.reason);
    const moves = rest.slice(split + 1);
    const position = moves.reduce((before, text) => {
      const move = parseMove(before, text);
      if (!move.ok) throw new RangeError(`${text}: ${move.error.reason}`);
      return play(before, move.value);
    }, start.value);
    this.game = { record: { variant: variant.id, fen, moves }, position };
  }

  /** Every `go` is answered by one `bestmove`, in order, even if it is refused. */
  private go(words: string[]): void {
    this.stop((earlier) => earlier.isInfinite);
    try {
      if (!this.game) throw new RangeError("There is no position to search. Send one first.");
      const { record, position } = this.game;
      const limits = readLimits(words, position);
      const isUnlimited = (limits.ms ?? limits.nodes ?? limits.depth) === undefined;
      const isInfinite = isUnlimited || words.includes("infinite") || words.includes("ponder");
      const search = { isInfinite, isStopped: false };
      const options = { ...limits, lines: this.lines, remembers: !this.isNewGame, sliceMs: SLICE_MS };
      const analyses = this.engine.deepen(record, options);
      this.isNewGame = false;
      this.searches.add(search);
      this.answer(() => this.think(analyses, position, search).finally(() => this.searches.delete(search)));
    } catch (error) {
      this.answer(() => Promise.reject(error));
    }
  }

  private answer(choose: () => Promise<string | undefined>): void {
    this.searching = this.searching.then(async () => {
      const best = await choose().catch((error) => this.complain(error));
      // Not 0000, which waives tempi.
      this.send(`bestmove ${best ?? "(none)"}`);
    });
  }

  private async think(analyses: Iterable<Analysis>, position: Position, search: Search): Promise<string | undefined> {
    const started = this.now();
    let best: string | undefined;
    let depth = 0;
    for (const analysis of analyses) {
      const first = analysis.lines[0]?.moves[0]?.uci;
      if (analysis.depth > depth || first !== best) this.report(analysis, position, Math.round(this.now() - started));
      best = first;
      depth = analysis.depth;
      await setImmediate();
      if (search.isStopped) break;
    }
    if (search.isInfinite && !search.isStopped) {
      await new Promise<void>((wake) => {
        search.wake = wake;
      });
    }
    return best;
  }

  private report({ depth, nodes, lines }: Analysis, position: Position, ms: number): void {
    // UCI scores are the mover's, and the engine's are White's.
    const sign = position.turn === "white" ? 1 : -1;
    const effort = `nodes ${nodes} nps ${Math.round((1000 * nodes) / Math.max(ms, 1))} time ${ms}`;
    for (const [index, { cp, mate, moves }] of lines.entries()) {
      const score = mate === null ? `cp ${sign * (cp ?? 0)}` : `mate ${sign * mate}`;
      const line = moves.map(({ uci }) => uci).join(" ");
      this.send(`info depth ${depth} multipv ${index + 1} score ${score} ${effort} pv ${line}`);
    }
  }
}

/** Speaks UCI until `quit` or the end of the input. At the end of the input, searches that have a limit are finished. */
export async function uci(
  input: Readable = process.stdin,
  send: (line: string) => void = console.log,
  now: () => number = () => performance.now(),
): Promise<void> {
  const conversation = new Conversation(send, now);
  for await (const line of createInterface({ input })) if (!conversation.hear(line)) break;
  conversation.stop((search) => search.isInfinite);
  await conversation.searching;
  // An open pipe would keep the process alive after `quit`.
  input.destroy();
}
