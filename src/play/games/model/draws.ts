import { Refusal } from "../../../platform/index.js";
import { type Color, claimableDraw, opposite, type Position } from "../../../rules/index.js";
import { occurrences } from "../../positions/history.js";
import { mayMate } from "../../positions/mates.js";
import { storedPosition } from "../../positions/reading.js";
import type { DrawRequest } from "../schemas.js";
import { COLORS, type Game, type Outcome } from "./game.js";
import { announce, finish, unchanged, type Verdict } from "./outcome.js";

/** A player who acts in person has seen what became of his offer. */
export function forgetDeclinedOffer(game: Game, color: Color): Game {
  return game.declinedOffer === color ? { ...game, declinedOffer: null } : game;
}

export function decideDraw(game: Game, color: Color, action: DrawRequest["action"], now: Date): Outcome {
  const onOffer = game.drawOffer === opposite(color);
  if (action === "claim") {
    if (color === game.turn) return finish(game, claimedDraw(game, storedPosition(game.variant, game.fen)), now);
    throw new Refusal("not-your-turn", "Only the player to move can claim a draw. Wait for your turn, or offer one.");
  }
  if (action === "offer" && !onOffer) {
    if (game.drawOffer) return unchanged(game);
    return announce({ ...forgetDeclinedOffer(game, color), drawOffer: color }, "game.draw-offered", now);
  }
  if (!onOffer) {
    const detail = "Your opponent has no draw on offer: an offer lapses when you move. You can offer one yourself.";
    throw new Refusal("no-draw-offer", detail);
  }
  if (action === "decline") {
    return announce({ ...game, drawOffer: null, declinedOffer: game.drawOffer }, "game.draw-declined", now);
  }
  // Two offers that cross are an agreement.
  return finish(game, { result: "1/2-1/2", termination: "agreement" }, now);
}

export function claimedDraw(game: Game, position: Position): Verdict {
  const times = occurrences(game.history);
  const termination = claimableDraw(position, times);
  if (termination) return { result: "1/2-1/2", termination };
  if (COLORS.every((color) => !mayMate(position, color))) return { result: "1/2-1/2", termination: "dead-position" };
  throw new Refusal(
    "invalid-claim",
    `That position has stood ${times === 1 ? "once" : "twice"}, not three times; fifty moves have not passed ` +
      "without a capture or a pawn move; and a mate may still be possible. Nothing was played. " +
      "Play on without the claim, or offer a draw.",
  );
}
