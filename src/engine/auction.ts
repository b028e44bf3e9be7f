// What a Transcendental setup is worth, and how a computer bids for it.

import { type Color, MAX_TEMPI, parseSetup, type Setup, setupFen } from "../rules/index.js";
import { TEMPO_VALUE } from "./evaluation/pieces.js";
import { replay } from "./game.js";
import { STRENGTHS, type Style } from "./levels.js";
import { seededRandom } from "./random.js";
import type { Searcher } from "./search/searcher.js";

export interface SetupWorth {
  fen: string;
  /** The better side, White's first move included. */
  favours: Color;
  /** Hundredths of a pawn, from White's side. */
  cp: number;
  /** The tempi that it is worth giving to play the better side. */
  tempi: number;
}

/** The bidder plays `side`, and the accepter gets the tempi. */
export interface Bid {
  side: Color;
  tempi: number;
}

export type BidDecision = ({ action: "bid" } & Bid) | { action: "accept" };

/** A count and not a time, so that a setup always has the same worth. */
const SETUP_NODES = 60_000;
/** Scores swing from one depth to the next, and the mean of the last few is steadier than the last. */
const DEPTHS_AVERAGED = 4;
/** More than eight tempi are worth. A few setups lose by force. */
const MAX_CP = 1000;

export function weighSetup(searcher: Searcher, setup: Setup, nodes = SETUP_NODES): SetupWorth {
  const checked = parseSetup(setup);
  if (!checked.ok) throw new RangeError(checked.error.reason);
  const fen = setupFen(checked.value);
  const { positions } = replay({ variant: "transcendental", fen });
  const byDepth = new Map<number, number>();
  for (const { depth, lines } of searcher.deepen(positions, { nodes })) {
    byDepth.set(depth, Math.max(-MAX_CP, Math.min(lines[0]?.score ?? 0, MAX_CP)));
  }
  const scores = [...byDepth.values()].slice(-DEPTHS_AVERAGED);
  const cp = Math.round(scores.reduce((sum, score) => sum + score) / scores.length) || 0;
  const tempi = Math.min(Math.round(Math.abs(cp) / TEMPO_VALUE), MAX_TEMPI);
  return { fen, favours: cp >= 0 ? "white" : "black", cp, tempi };
}

/** The best answer to the standing bid, or the best opening bid, for one who puts White's lead at `cp`. */
export function answerBid(cp: number, standing: Bid | null): BidDecision {
  const side = cp >= 0 ? "white" : "black";
  const lead = Math.abs(cp) / TEMPO_VALUE;
  // Rounded down, the bid gains if it is accepted, and gains too if the opponent outbids it.
  const fair = Math.min(Math.floor(lead), MAX_TEMPI);
  if (!standing) return { action: "bid", side, tempi: fair };
  const byAccepting = standing.tempi + (standing.side === side ? -lead : lead);
  const tempi = Math.max(standing.tempi + 1, fair);
  return tempi <= MAX_TEMPI && lead - tempi > byAccepting ? { action: "bid", side, tempi } : { action: "accept" };
}

export function decideBid(searcher: Searcher, setup: Setup, standing: Bid | null, { level, seed }: Style): BidDecision {
  const { nodes, noise } = STRENGTHS[level];
  const { cp } = weighSetup(searcher, setup, Math.min(nodes, SETUP_NODES));
  return answerBid(cp + (seededRandom(seed)() - 0.5) * noise, standing);
}
