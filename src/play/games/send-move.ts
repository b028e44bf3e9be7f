import { type Caller, type Context, type KeepAnswer, newId, noteMove, transaction } from "../../platform/index.js";
import { backAt, computerLevel, returnFromLeave } from "../../players/index.js";
import { type Color, findMove } from "../../rules/index.js";
import { admitMessage, type NewMessage, storeMessage } from "./messages.js";
import { decide, type MoveCommand } from "./model/decide.js";
import type { Game, Outcome } from "./model/game.js";
import { stalePly } from "./model/move.js";
import { unchanged } from "./model/outcome.js";
import { replayPly } from "./replay.js";
import type { MoveAnswer, MoveRequest } from "./schemas.js";
import { answerable, apply, type OwnGame, ownGame, tryUnlocked, underLock } from "./service.js";
import { viewGame } from "./view.js";

/** `stored` is false for a dry run, and for a move that was played before. */
type Sent = MoveAnswer & { stored: boolean };

interface Sending extends OwnGame {
  order: MoveCommand;
  message: NewMessage | undefined;
}

export async function sendMove(ctx: Context, id: string, caller: Caller, request: MoveRequest): Promise<Sent> {
  const sending = await readSending(ctx, id, caller, request);
  if (isPast(sending.game, request)) return answerAgain(ctx, sending.game, sending.order);
  if (request.dryRun) return rehearse(ctx, sending);
  const answer = await playUnlocked(ctx, sending);
  return answer ? { ...answer, stored: true } : playLocked(ctx, sending, request);
}

/** Stores a move and the answer to its Idempotency-Key in one statement, or else nothing. Returns whether it did. */
export async function sendAndKeep(
  ctx: Context,
  id: string,
  caller: Caller,
  request: MoveRequest,
  keep: KeepAnswer<MoveAnswer>,
): Promise<boolean> {
  return !request.dryRun && (await playUnlocked(ctx, await readSending(ctx, id, caller, request), keep)) !== null;
}

async function readSending(ctx: Context, id: string, caller: Caller, request: MoveRequest): Promise<Sending> {
  if (!computerLevel(caller.name)) noteMove();
  const { game, color } = await ownGame(ctx, id, caller);
  const { message: text, dryRun, ...move } = request;
  const message = text === undefined ? undefined : { id: newId(), text, ply: game.ply + 1 };
  // Without a ply, a move is meant for the position that it found, and not for a later one if it loses a race.
  const defaults = { ply: game.ply + 1, language: caller.language };
  return { game, color, message, order: { type: "move", color, ...defaults, ...move, messageId: message?.id } };
}

/** Null where the move must be decided under a lock. */
async function playUnlocked(ctx: Context, sending: Sending, keep?: KeepAnswer<MoveAnswer>): Promise<MoveAnswer | null> {
  const { game, color, order, message } = sending;
  if (isOnLeave(game, color, ctx.now)) return null;
  const outcome = await tryUnlocked(ctx, game, order, async (outcome) => ({
    message: message && (await admitMessage(ctx, game, color, message)),
    answer: keep?.(viewAnswer(outcome, false, ctx.now)),
  }));
  if (!outcome) return null;
  ctx.metrics.moves.inc(outcome.played.length);
  return viewAnswer(outcome, false, ctx.now);
}

async function playLocked(ctx: Context, { game, color, order, message }: Sending, request: MoveRequest): Promise<Sent> {
  let endedLeave = isOnLeave(game, color, ctx.now);
  function play(ctx: Context): Promise<Outcome> {
    return underLock(ctx, game, async (ctx, game) => {
      if (isPast(game, request)) return unchanged(game);
      // Leave may have been booked since the first read.
      if (isOnLeave(game, color, ctx.now)) return endLeaveAndPlay(ctx);
      const outcome = await apply(ctx, game, order);
      if (message && !outcome.refusal) await storeMessage(ctx, game, color, message);
      return outcome;
    });
  }
  function endLeaveAndPlay(ctx: Context): Promise<Outcome> {
    endedLeave = true;
    return transaction(ctx, async (ctx) => {
      await returnFromLeave(ctx, game.seats[color].id);
      return play(ctx);
    });
  }

  const outcome = answerable(await (endedLeave ? endLeaveAndPlay(ctx) : play(ctx)));
  if (outcome.played.length === 0) return answerAgain(ctx, outcome.game, order);
  ctx.metrics.moves.inc(outcome.played.length);
  return { ...viewAnswer(outcome, endedLeave, ctx.now), stored: true };
}

/** The opponent's conditional moves are left out, or a dry run would give them away. */
async function rehearse(ctx: Context, { game, color, order, message }: Sending): Promise<Sent> {
  const outcome = await transaction(ctx, async (ctx) => decide({ ...game, conditionals: {} }, order, ctx.now));
  if (message) await admitMessage(ctx, game, color, message);
  return { ...viewAnswer(answerable(outcome), isOnLeave(game, color, ctx.now), ctx.now), stored: false };
}

/** The same move again, in any notation, is answered as if it had just been played. */
async function answerAgain(ctx: Context, game: Game, { color, move, ply, language }: MoveCommand): Promise<Sent> {
  const past = await replayPly(ctx, game, ply ?? game.ply);
  const isSame = past?.view.color === color && findMove(past.before, move, { language }) === past.move;
  if (!past || !isSame) throw stalePly(game, game.ply + 1);
  return { played: [past.view], game: viewGame(game, ctx.now), endedLeave: false, stored: false };
}

function viewAnswer({ played, game }: Outcome, endedLeave: boolean, now: Date): MoveAnswer {
  return { played: played.map(({ move }) => move), game: viewGame(game, now), endedLeave };
}

function isPast(game: Game, { ply }: MoveRequest): boolean {
  return ply !== undefined && ply <= game.ply;
}

function isOnLeave({ seats }: Game, color: Color, now: Date): boolean {
  return backAt(seats[color].leaves, now) !== null;
}
