import type { Color, Position, Setup } from "../rules/index.js";
import { colorToSide } from "../rules/search.js";
import { type Analysis, type AnalysisOptions, describeLine } from "./analysis.js";
import { type Bid, type BidDecision, decideBid, type SetupWorth, weighSetup } from "./auction.js";
import { type GameRecord, readMove, replay } from "./game.js";
import { levels, type Style } from "./levels.js";
import { type Decision, decideTurn, soberScore, type Turn, welcomesDraw } from "./opponent.js";
import { type ReviewOptions, type ReviewSlice, reviewGame } from "./review.js";
import { type Limits, type Report, Searcher, type SearchOptions } from "./search/searcher.js";
import { findKeys, MAX_MATE_IN, Prover, type Solution } from "./solver.js";

export const MAX_HASH_MB = 1024;

export interface EngineOptions {
  /** The clock, in milliseconds. `performance.now` by default. */
  now?: () => number;
  /** The size of the transposition table, rounded down to a power of two. 16 by default. */
  hashMb?: number;
}

/** For a call that is given no limit. */
const DEFAULT_MS = 1000;
const DEFAULT_REVIEW_MS = 10_000;

function checkWhole(name: string, value: number | undefined, least: number, most = Infinity): void {
  if (value === undefined || (Number.isInteger(value) && value >= least && value <= most)) return;
  throw new RangeError(
    `${name} must be a whole number, ${most === Infinity ? `${least} or more` : `from ${least} to ${most}`}.`,
  );
}

/** The limits, with `defaultMs` if there is none. */
function checkLimits<T extends Limits>(limits: T, defaultMs: number): T {
  const { ms, nodes, depth } = limits;
  if (ms !== undefined && !(ms >= 0)) throw new RangeError("ms must be a number, 0 or more.");
  checkWhole("nodes", nodes, 1);
  checkWhole("depth", depth, 1);
  return (ms ?? nodes ?? depth) === undefined ? { ...limits, ms: defaultMs } : limits;
}

function checkStyle({ level, seed }: Style): void {
  if (!levels.includes(level)) throw new RangeError(`level must be one of ${levels.join(", ")}.`);
  if (!Number.isInteger(seed)) throw new RangeError("seed must be a whole number.");
}

function searchOptions(position: Position, options: AnalysisOptions, defaultMs: number): SearchOptions {
  const { ms, nodes, depth, lines, among, remembers } = checkLimits(options, defaultMs);
  checkWhole("lines", lines, 1);
  return {
    ms,
    nodes,
    depth,
    lines,
    remembers,
    among: among && [...new Set(among.map((text) => readMove(position, text)))],
  };
}

function describeReport(position: Position, { depth, nodes, lines }: Report): Analysis {
  return { depth, nodes, lines: lines.map((line) => describeLine(position, line)) };
}

/**
 * The search, with its tables: keep one for each thread. Every call takes and gives plain data, blocks until it is
 * done, and throws a `RangeError` with the reason for bad input. No answer depends on an earlier call.
 */
export class Engine {
  private readonly searcher: Searcher;

  constructor({ now = () => performance.now(), hashMb = 16 }: EngineOptions = {}) {
    checkWhole("hashMb", hashMb, 1, MAX_HASH_MB);
    this.searcher = new Searcher(now, hashMb);
  }

  /** The best lines after a game's last move. With no limit it takes a second. */
  analyse(game: GameRecord, options: AnalysisOptions = {}): Analysis {
    const { positions, current } = replay(game);
    return describeReport(current, this.searcher.search(positions, searchOptions(current, options, DEFAULT_MS)));
  }

  /**
   * The same as it deepens: an analysis after each depth and at least every `sliceMs`, so that the caller can do
   * other work or stop. With no limit it goes on until then. Any other search by this engine ends it.
   */
  *deepen(game: GameRecord, options: AnalysisOptions & { sliceMs?: number } = {}): Generator<Analysis, void> {
    const { positions, current } = replay(game);
    checkWhole("sliceMs", options.sliceMs, 1);
    const search = { ...searchOptions(current, options, Infinity), sliceMs: options.sliceMs };
    for (const report of this.searcher.deepen(positions, search)) yield describeReport(current, report);
  }

  /** What a computer of this level does as the side to move. */
  decide(game: GameRecord, turn: Turn): Decision {
    checkStyle(turn);
    return decideTurn(this.searcher, replay(game).positions, turn);
  }

  /** Whether a computer that plays `color` accepts a draw, whoever is to move. */
  acceptsDraw(game: GameRecord, color: Color): boolean {
    const { positions, current } = replay(game);
    return welcomesDraw(current, soberScore(this.searcher, positions, color));
  }

  /** A computer's answer to the standing bid, or its opening bid. Keep one seed through an auction. */
  bid(setup: Setup, standing: Bid | null, style: Style): BidDecision {
    checkStyle(style);
    return decideBid(this.searcher, setup, standing, style);
  }

  /** Which side a Transcendental setup favours, and by how much. */
  weighSetup(setup: Setup): SetupWorth {
    return weighSetup(this.searcher, setup);
  }

  /** The score after each move of a game, and its mistakes. With no limit it takes ten seconds in all. */
  review(game: GameRecord, options: ReviewOptions = {}): ReviewSlice {
    checkWhole("from", options.from, 0);
    return reviewGame(this.searcher, replay(game), checkLimits(options, DEFAULT_REVIEW_MS));
  }

  /** Every move by which the side to move mates in `mateIn` moves or fewer. With no limit it goes on to the end. */
  solve(game: GameRecord, mateIn: number, limits: Omit<Limits, "depth"> = {}): Solution {
    checkWhole("mateIn", mateIn ?? 0, 1, MAX_MATE_IN);
    const { ms = Infinity, nodes = Infinity } = checkLimits(limits, Infinity);
    const { current } = replay(game);
    const { now } = this.searcher;
    const deadline = now() + ms;
    return findKeys(
      current,
      mateIn,
      new Prover(colorToSide(current.turn), (count) => count >= nodes || now() >= deadline),
    );
  }
}
