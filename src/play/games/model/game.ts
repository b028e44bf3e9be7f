import type { MoveView, NewEvent, Standing } from "../../../events/index.js";
import type { Refusal, Termination, TimeControl, Visibility } from "../../../platform/index.js";
import { computerLevel, type Seat, type Timer } from "../../../players/index.js";
import type { Color, GameResult, VariantId } from "../../../rules/index.js";
import type { History } from "../../positions/history.js";
import type { DroppedLines } from "../schemas.js";

export interface Game {
  seq: number;
  id: string;
  version: number;
  variant: VariantId;
  status: "active" | "finished" | "aborted";
  result: GameResult | null;
  termination: Termination | null;
  /** The players of an imported game have the id NO_ACCOUNT. */
  seats: Record<Color, Seat & { suspended?: boolean }>;
  ratings: Record<Color, number | null>;
  initialFen: string;
  setup: string | null;
  /** Null in an imported game. */
  timeControl: TimeControl | null;
  rated: boolean;
  visibility: Visibility;
  /** Whether the players may consult the server's engine. */
  engines: boolean;
  imported: boolean;
  matchId: string | null;
  auctionId: string | null;
  tournamentId: string | null;
  ladderId: string | null;
  startedAt: Date | null;
  endedAt: Date | null;
  /** Its tournament's closing date, if that is yet to stop it. */
  stopsAt?: Date | null;

  fen: string;
  turn: Color;
  check: boolean;
  ply: number;
  /** The plies that were not tempi. */
  realPlies: number;
  history: History;
  drawOffer: Color | null;
  /** Whose offer was declined. It is kept until he sends a move or offers again, so that he can be told. */
  declinedOffer: Color | null;
  /** Milliseconds. For the player to move it is his time when his clock started, and the timer is what counts. */
  time: Record<Color, number>;
  /** Null once the game is over, and while it is stopped. */
  timer: Timer | null;
  /** A reply of a colour in `claiming` claims any draw that it brings about. `dropped` is the mover's. */
  conditionals: Partial<Record<Color, Line[]>> & { claiming?: Color[]; dropped?: DroppedLines };
  /** Null unless the mirror-move rule holds and the two games of the match are the same so far. */
  mirror: Mirror | null;
}

export const NO_ACCOUNT = -1;

/** A run of plies in uci. In a conditional line one may be "any": see `if-any.ts`. */
export type Line = string[];

export interface Mirror {
  /** How many plies both games have played. */
  shared: number;
  /** What the other game has played beyond this one. */
  ahead: Line;
}

/** A ply that has just been played, with what its row keeps besides. */
export interface PlayedPly {
  move: MoveView;
  repetitionKey: string;
  /** The archive's key of the position after it. */
  searchKey: bigint;
  standing: Standing;
}

/** A game after a command, with all that must be stored with it. */
export interface Outcome {
  game: Game;
  played: PlayedPly[];
  events: NewEvent[];
  /** The command came too late: the timeout is stored, and then this is answered. */
  refusal?: Refusal;
}

export const COLORS: readonly Color[] = ["white", "black"];

export function playerColor(game: Game, playerId: number | undefined): Color | undefined {
  return COLORS.find((color) => game.seats[color].id === playerId);
}

/** At a tournament's closing date its games stop, with their clocks, and wait to be adjudicated. */
export function isStopped({ status, timer }: Game): boolean {
  return status === "active" && timer === null;
}

export function playerIds({ seats }: Game): number[] {
  return [seats.white.id, seats.black.id];
}

/** The side that a computer plays, if one does. */
export function computerColor({ seats, imported }: Game): Color | undefined {
  return imported ? undefined : COLORS.find((color) => computerLevel(seats[color].name));
}
