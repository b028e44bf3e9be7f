import type { NewEvent } from "../../../events/index.js";
import { iso, Refusal, type Termination } from "../../../platform/index.js";
import { type Color, claimableDraw, type GameResult, opposite, type Position } from "../../../rules/index.js";
import { occurrences } from "../../positions/history.js";
import { storedPosition } from "../../positions/reading.js";
import type { DrawRequest } from "../schemas.js";
import { stopClock } from "./clock.js";
import type { Game, Outcome } from "./game.js";

export function decideDraw(game: Game, color: Color, action: DrawRequest["action"], now: Date): Outcome {
  const onOffer = game.drawOffer === opposite(color);
  if (action === "claim") {
    if (color === game.turn) return finish(game, claimedDraw(game, storedPosition(game.variant, game.fen)), now);
    throw new Refusal("not-your-turn", "Only the player to move can claim a draw. Wait for your turn, or offer one.");
  }
  if (action === "offer" && !onOffer) {
    return game.drawOffer ? unchanged(game) : announce({ ...game, drawOffer: color }, "game.draw-offered");
  }
  if (!onOffer) {
    const detail = 'Your opponent has no draw on offer: an offer lapses when you move. You can "offer" one yourself.';
    throw new Refusal("no-draw-offer", detail);
  }
  if (action === "decline") return announce({ ...game, drawOffer: null }, "game.draw-declined");
  // Two offers that cross are an agreement.
  return finish(game, { result: "1/2-1/2", termination: "agreement" }, now);
}

export function claimedDraw(game: Game, position: Position): Verdict {
  const times = occurrences(game.history);
  const termination = claimableDraw(position, times);
  if (termination) return { result: "1/2-1/2", termination };
  throw new Refusal(
    "invalid-claim",
    `That position has stood ${times === 1 ? "once" : "twice"}, not three times, and fifty moves have not passed ` +
      "without a capture or a pawn move. Nothing was played. Play on without the claim, or offer a draw.",
  );
}

export function unchanged(game: Game): Outcome {
  return { game, played: [], reached: [], events: [] };
}

/** A change that both players are told of. */
export function announce(game: Game, type: string, data: object = {}): Outcome {
  return { ...unchanged(game), events: [gameEvent(game, type, data)] };
}

export function followedBy(first: Outcome, second: Outcome): Outcome {
  return {
    game: second.game,
    played: [...first.played, ...second.played],
    reached: [...first.reached, ...second.reached],
    events: [...first.events, ...second.events],
  };
}

export type Verdict = { result: GameResult; termination: Termination } | "aborted";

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
  return announce(ended(game, verdict, now), "game.finished");
}

/** Every event of a game says how the game stands after it. */
export function gameEvent(game: Omit<Game, "seq">, type: string, data: object = {}): NewEvent {
  const { id: gameId, variant, seats, matchId, status, fen, ply, turn, drawOffer, result, termination } = game;
  const standing = { status, fen, ply, turn, drawOffer, deadline: iso(game.timer?.deadline), result, termination };
  return {
    to: [seats.white.id, seats.black.id],
    type,
    data: { gameId, matchId, variant, white: seats.white.name, black: seats.black.name, ...standing, ...data },
  };
}
