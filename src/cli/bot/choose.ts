// What to ask an engine, and what to make of its answer. One that knows only chess can play Transcendental too.
import type { AuctionView, GameDetail } from "../../play/index.js";
import type { Color } from "../../rules/index.js";
import { ClientError } from "../client/terminal.js";
import type { Question, UciEngine } from "./engine.js";

const ORTHODOX = ["standard", "transcendental"];
/** The usual rule of thumb: three tempi are worth a pawn. */
const CP_A_TEMPO = 33;
const MOST_TEMPI = 8;
/** It takes an offered draw when it stands this much worse. */
const LOSING_CP = -100;

type Engine = Pick<UciEngine, "name" | "variants" | "search">;

export function canPlay({ variants }: Engine, variant: string): boolean {
  return ORTHODOX.includes(variant) || variants.includes(variant);
}

export async function chooseMove(
  engine: Engine,
  game: GameDetail,
  ms: number,
): Promise<{ move: string } | { draw: "accept" | "claim" }> {
  const isNative = engine.variants.includes(game.variant);
  const known = game.legalMoves.filter(({ kind }) => isNative || (kind !== "transposition" && kind !== "waiver"));
  const among = known.map(({ uci }) => uci);
  // With no pawn move left for a tempo, or in a check that only a transposition parries.
  if (among.length === 0) return { move: game.legalMoves.at(-1)?.uci ?? "" };

  // The engine knows nothing of the rule against copying, nor an orthodox one of the rules for tempi.
  const isRestricted = game.mirroredPlies !== null || (!isNative && game.tempi > 0);
  const position = isNative ? nativePosition(game) : orthodoxPosition(game);
  const { move, cp = 0 } = await engine.search({ ...position, ms, among: isRestricted ? among : undefined });
  if (game.claimableDraw && cp <= 0) return { draw: "claim" };
  if (game.drawOffer && game.drawOffer !== game.turn && cp <= LOSING_CP) return { draw: "accept" };
  if (among.includes(move)) return { move };
  // Not every engine obeys `searchmoves`.
  if (isRestricted) return { move: among[0] as string };
  throw new ClientError(`${engine.name} answered ${move}, which is not a legal move.`);
}

function nativePosition({ variant, initialFen, moves }: GameDetail): Pick<Question, "variant" | "fen" | "moves"> {
  return { variant, fen: initialFen, moves: moves.map(({ uci }) => uci) };
}

/** Tempi and transpositions are over by move 2, so the engine is given the game from there, for its repetitions. */
function orthodoxPosition({ variant, initialFen, moves }: GameDetail): Pick<Question, "fen" | "moves"> {
  const fens = [initialFen, ...moves.map(({ fen }) => fen)];
  const second = variant === "standard" ? 0 : fens.findIndex((fen) => Number(fen.split(" ")[5]) > 1);
  const from = second < 0 ? moves.length : second;
  return { fen: sixFields(fens[from] as string), moves: moves.slice(from).map(({ uci }) => uci) };
}

function sixFields(fen: string): string {
  return fen.split(" ").slice(0, 6).join(" ");
}

/** It raises by one tempo while the side that the engine prefers is worth that. Null accepts the standing bid. */
export async function chooseBid(
  engine: Engine,
  { variant, fen, bids }: AuctionView,
  ms: number,
): Promise<{ side: Color; tempi: number } | null> {
  const position = engine.variants.includes(variant) ? { variant, fen } : { fen: sixFields(fen) };
  const { cp = 0 } = await engine.search({ ...position, moves: [], ms });
  const side = cp < 0 ? "black" : "white";
  const worth = Math.min(Math.floor(Math.abs(cp) / CP_A_TEMPO), MOST_TEMPI);
  const standing = bids.at(-1);
  if (!standing) return { side, tempi: 0 };
  return standing.side === side && standing.tempi < worth ? { side, tempi: standing.tempi + 1 } : null;
}
