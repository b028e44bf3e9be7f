import { type Interval, makeDuration, Refusal, type TimeControl } from "../../../platform/index.js";
import { retime } from "../../../players/index.js";
import { type Color, type GameResult, type Language, opposite } from "../../../rules/index.js";
import { mayMate } from "../../positions/mates.js";
import { storedPosition, winFor } from "../../positions/reading.js";
import type { DrawRequest } from "../schemas.js";
import { addTime, resumeClock, startClock, startingTime, stopClock } from "./clock.js";
import { readLines, withLines } from "./conditionals.js";
import { decideDraw } from "./draws.js";
import { computerColor, type Game, isStopped, type Outcome } from "./game.js";
import { decideMove, type MoveOrder, stalePly } from "./move.js";
import { announce, announceClock, finish, gameEvent, unchanged } from "./outcome.js";

export type MoveCommand = { type: "move"; color: Color } & MoveOrder;

export type Command =
  | MoveCommand
  | ({ type: "draw"; color: Color } & DrawRequest)
  | { type: "conditionals"; color: Color; ply?: number; lines: string[][]; language?: Language; claimDraw?: boolean }
  | { type: "resign"; color: Color }
  | { type: "abort" }
  /** Its tournament is cancelled: it is aborted, however far it has gone. */
  | { type: "call-off" }
  | { type: "give-time"; to: Color; ms: number; by: "opponent" | "director" }
  | { type: "declare"; result: GameResult | null; termination: "adjudication" | "forfeit" }
  | { type: "stop" | "resume" }
  /** Time has passed: warn, or end the game. */
  | { type: "tick" };

/**
 * The one function that decides a game. It is pure. It throws a `Refusal` for a command that changes nothing, and
 * `NotReady` where a long search for a mate must come first.
 */
export function decide(game: Game, command: Command, now: Date): Outcome {
  if (command.type === "tick") return tick(game, now);
  if (game.status !== "active") throw gameOver(game);
  if (isOverdue(game, now)) {
    const timeout = tick(game, now);
    return { ...timeout, refusal: gameOver(timeout.game) };
  }
  switch (command.type) {
    case "move":
      if (isStopped(game) || isDueToStop(game, now)) throw gameStopped();
      return decideMove(game, command.color, command, now);
    case "draw":
      refuseOtherPly(game, command.ply);
      return decideDraw(game, command.color, command.action, now);
    case "conditionals": {
      refuseOtherPly(game, command.ply);
      const lines = readLines(storedPosition(game.variant, game.fen), command.color, command.lines, command.language);
      return unchanged(withLines(game, command.color, lines, command.claimDraw));
    }
    case "resign":
      return finish(game, { result: winFor(opposite(command.color)), termination: "resignation" }, now);
    case "abort":
      refuseAbort(game, now);
      return finish(game, "aborted", now);
    case "call-off":
      return finish(game, "aborted", now);
    case "give-time": {
      const gift = { reason: command.by, color: command.to, added: makeDuration(command.ms) };
      return announceClock(addTime(game, command.to, command.ms, now), gift, now);
    }
    case "declare":
      return finish(game, { result: command.result, termination: command.termination }, now);
    case "stop":
      return isStopped(game) ? unchanged(game) : announce(stopClock(game, now), "game.stopped", now);
    case "resume":
      return isStopped(game) ? announce(resumeClock(game, now), "game.resumed", now) : unchanged(game);
  }
}

/** The game's seats hold the player's new leave; `before` is what it replaced. */
export function afterLeaveChange(game: Game, playerId: number, before: Interval[], now: Date): Outcome {
  const mover = game.seats[game.turn];
  if (!game.timer || mover.id !== playerId) return unchanged(game);
  const timer = retime(game.timer, now, before, mover.leaves);
  if (+timer.deadline === +game.timer.deadline) return unchanged({ ...game, timer });
  return announceClock({ ...game, timer }, { reason: "leave", color: game.turn }, now);
}

/** Throws unless this game, taken alone, can be aborted. */
export function refuseAbort(game: Game, now: Date): void {
  const cause = whyNotAbort(game, now);
  if (cause) throw new Refusal("cannot-abort", `${cause} Play on, resign, or offer a draw.`);
}

function whyNotAbort(game: Game, now: Date): string | undefined {
  const where = game.matchId ? " in a game of this match" : "";
  if (game.tournamentId) return "A tournament game cannot be aborted.";
  if (game.ladderId) return "A ladder game cannot be aborted.";
  if (game.auctionId) return "A game cannot be aborted after its auction.";
  if (game.matchId && game.rated) return "A rated match cannot be aborted.";
  if (game.status !== "active" || isOverdue(game, now)) return "A game of this match is over already.";
  if (game.realPlies >= 2) return `Both sides have moved${where}, so it is too late to abort.`;
  return undefined;
}

function tick(game: Game, now: Date): Outcome {
  const { timer, turn } = game;
  if (isOverdue(game, now)) {
    const result = mayMate(storedPosition(game.variant, game.fen), opposite(turn)) ? winFor(opposite(turn)) : "1/2-1/2";
    return finish(game, { result, termination: "timeout" }, now);
  }
  if (isDueToStop(game, now)) return unchanged(game);
  // A computer waits its turn for the engine, and never loses on time: its clock starts afresh.
  if (timer && timer.deadline <= now) {
    const time = { ...game.time, [turn]: startingTime(game.timeControl as TimeControl) };
    return unchanged(startClock({ ...game, time }, now));
  }
  if (!timer?.warnAt || timer.warnAt > now) return unchanged(game);
  const warning = { ...gameEvent(game, "clock.warning", now), to: [game.seats[turn].id] };
  return { ...unchanged({ ...game, timer: { ...timer, warnAt: null } }), events: [warning] };
}

function isOverdue(game: Game, now: Date): boolean {
  const deadline = game.timer?.deadline;
  if (!deadline || (game.stopsAt && game.stopsAt < deadline)) return false;
  return deadline <= now && computerColor(game) !== game.turn;
}

/** A job stops games a few at a time, but the closing date holds for all of them from its first moment. */
function isDueToStop({ stopsAt }: Game, now: Date): boolean {
  return stopsAt ? stopsAt <= now : false;
}

function refuseOtherPly(game: Game, ply: number | undefined): void {
  if (ply !== undefined && ply !== game.ply) throw stalePly(game, game.ply);
}

function gameStopped(): Refusal {
  const advice = "You can still resign, agree a draw, or call the director and say how you judge the position.";
  return new Refusal("game-stopped", `The closing date has passed, so this game waits to be adjudicated. ${advice}`);
}

function gameOver({ status, result, termination, seats, turn }: Game): Refusal {
  const how = termination === "timeout" ? `${seats[turn].name} ran out of time` : termination?.replace("-", " ");
  const state = status === "aborted" ? "was aborted" : `is over (${[result, how].filter(Boolean).join(", ")})`;
  return new Refusal("game-over", `This game ${state}. Send a challenge to start another.`, { result, termination });
}
