import type { ClockChange, GameMoment, NewEvent, PlainGameEventType, Standing } from "../../../events/index.js";
import { iso, type Termination } from "../../../platform/index.js";
import type { Color, GameResult } from "../../../rules/index.js";
import { remainingTime, stopClock } from "./clock.js";
import { type Game, isStopped, type Outcome, playerIds } from "./game.js";

export function unchanged(game: Game): Outcome {
  return { game, played: [], events: [] };
}

/** A change that both players are told of. */
export function announce(game: Game, type: PlainGameEventType, now: Date): Outcome {
  return { ...unchanged(game), events: [gameEvent(game, type, now)] };
}

export function announceClock(game: Game, change: ClockChange & { color: Color }, now: Date): Outcome {
  const data = { ...gameMoment(game, now), ...change };
  return { ...unchanged(game), events: [{ to: playerIds(game), type: "clock.changed", data }] };
}

export function followedBy(first: Outcome, second: Outcome): Outcome {
  return {
    game: second.game,
    played: [...first.played, ...second.played],
    events: [...first.events, ...second.events],
  };
}

/** With no result, both players have forfeited. */
export type Verdict = { result: GameResult | null; termination: Termination } | "aborted";

/** How a game ends when a director gives it this result, or none to either player. */
export function ruledVerdict(result: GameResult | null): {
  result: GameResult | null;
  termination: "adjudication" | "forfeit";
} {
  return { result, termination: result ? "adjudication" : "forfeit" };
}

export function ended(game: Game, verdict: Verdict, now: Date): Game {
  const closed = {
    ...stopClock(game, now),
    endedAt: now,
    drawOffer: null,
    conditionals: {},
    mirror: null,
    history: [],
  };
  return verdict === "aborted" ? { ...closed, status: "aborted" } : { ...closed, status: "finished", ...verdict };
}

export function finish(game: Game, verdict: Verdict, now: Date): Outcome {
  return announce(ended(game, verdict, now), "game.finished", now);
}

export function gameEvent(game: Game, type: PlainGameEventType, now: Date): NewEvent {
  return { to: playerIds(game), type, data: gameMoment(game, now) };
}

export function gameMoment(game: Game, now: Date): GameMoment {
  return { gameSeq: game.seq, ply: game.ply, standing: standingAt(game, now) };
}

export function standingAt(game: Game, now: Date): Standing {
  return {
    deadline: iso(game.timer?.deadline),
    drawOffer: game.drawOffer,
    whiteMs: remainingTime(game, "white", now),
    blackMs: remainingTime(game, "black", now),
    ...(isStopped(game) && { stopped: true }),
  };
}
