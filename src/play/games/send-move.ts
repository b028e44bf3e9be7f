import { type Caller, type Context, newId, noteMove, transaction } from "../../platform/index.js";
import { backAt, computerLevel, returnFromLeave } from "../../players/index.js";
import { findMove } from "../../rules/index.js";
import { refuseUnwantedMessage, storeMessage } from "./messages.js";
import { decide, type MoveCommand } from "./model/decide.js";
import type { Game, Outcome } from "./model/game.js";
import { stalePly } from "./model/move.js";
import { unchanged } from "./model/outcome.js";
import { replayPly } from "./replay.js";
import type { MoveAnswer, MoveRequest } from "./schemas.js";
import { answerable, apply, ownGame, tryUnlocked, underLock } from "./service.js";
import { viewGame } from "./view.js";

/** `stored` is false for a dry run, and for a move that was played before. */
type Sent = MoveAnswer & { stored: boolean };

export async function sendMove(ctx: Context, id: string, caller: Caller, request: MoveRequest): Promise<Sent> {
  if (!computerLevel(caller.name)) noteMove();
  const { game, color } = await ownGame(ctx, id, caller);
  const { message: text, dryRun, ...move } = request;
  const message = text === undefined ? undefined : { id: newId(), text, ply: game.ply + 1 };
  // Without a ply, a move is meant for the position that it found, and not for a later one if it loses a race.
  const defaults = { ply: game.ply + 1, language: caller.language };
  const order = { type: "move", color, ...defaults, ...move, messageId: message?.id } as const;
  const isPast = ({ ply }: Game): boolean => request.ply !== undefined && request.ply <= ply;
  const isOnLeave = ({ seats }: Game): boolean => backAt(seats[color].leaves, ctx.now) !== null;
  if (isPast(game)) return answerAgain(ctx, game, order);

  let endedLeave = isOnLeave(game);
  function play(ctx: Context): Promise<Outcome> {
    return underLock(ctx, game, async (ctx, game) => {
      if (isPast(game)) return unchanged(game);
      // Leave may have been booked since the first read.
      if (isOnLeave(game)) return endLeaveAndPlay(ctx);
      const outcome = await apply(ctx, game, order);
      if (message && !outcome.refusal) await storeMessage(ctx, game, color, message);
      return outcome;
    });
  }
  function endLeaveAndPlay(ctx: Context): Promise<Outcome> {
    endedLeave = true;
    return transaction(ctx, async (ctx) => {
      await returnFromLeave(ctx, caller.id);
      return play(ctx);
    });
  }

  let outcome: Outcome;
  if (dryRun) outcome = await rehearse(ctx, game, order);
  else if (endedLeave) outcome = await endLeaveAndPlay(ctx);
  else outcome = (message ? null : await tryUnlocked(ctx, game, order)) ?? (await play(ctx));

  const played = answerable(outcome).played.map(({ move }) => move);
  if (played.length === 0) return answerAgain(ctx, outcome.game, order);
  if (!dryRun) ctx.metrics.moves.inc(played.length);
  return { played, game: viewGame(outcome.game, ctx.now), endedLeave, stored: !dryRun };
}

/** The opponent's conditional moves are left out, or a dry run would give them away. */
function rehearse(ctx: Context, game: Game, order: MoveCommand): Promise<Outcome> {
  return transaction(ctx, async (ctx) => {
    const outcome = decide({ ...game, conditionals: {} }, order, ctx.now);
    if (order.messageId) await refuseUnwantedMessage(ctx, game, order.color);
    return outcome;
  });
}

/** The same move again, in any notation, is answered as if it had just been played. */
async function answerAgain(ctx: Context, game: Game, { color, move, ply, language }: MoveCommand): Promise<Sent> {
  const past = await replayPly(ctx, game, ply ?? game.ply);
  const isSame = past?.view.color === color && findMove(past.before, move, { language }) === past.move;
  if (!past || !isSame) throw stalePly(game, game.ply + 1);
  return { played: [past.view], game: viewGame(game, ctx.now), endedLeave: false, stored: false };
}
