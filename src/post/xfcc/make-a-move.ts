// MakeAMove: one call stands for a move, a resignation, a draw's offer, claim or acceptance, and a message.
import {
  type Caller,
  type Context,
  MoveInput,
  notFound,
  type ProblemCode,
  Refusal,
  transaction,
} from "../../platform/index.js";
import {
  type Command,
  loadGames,
  MAX_MESSAGE_LENGTH,
  markMessagesRead,
  ownGame,
  runCommand,
  sendMessage,
  sendMove,
  storedPosition,
  winFor,
} from "../../play/index.js";
import { actAs, backAt } from "../../players/index.js";
import { listMoves, opposite } from "../../rules/index.js";
import { type CarriedGame, showMessage } from "./my-games.js";
import type { MakeAMove, MakeAMoveResult } from "./protocol.js";
import { makeScoresheet, plyFor } from "./scoresheet.js";
import { findLastMessage, readTexts } from "./store.js";
import { writeMoveResult } from "./write.js";

const RESULTS: Partial<Record<ProblemCode, MakeAMoveResult>> = {
  suspended: "AuthenticationFailed",
  "insufficient-scope": "AuthenticationFailed",
  "not-found": "InvalidGameID",
  forbidden: "NotYourGame",
  "not-your-turn": "NotYourTurn",
  "game-over": "NotYourTurn",
  "game-stopped": "NotYourTurn",
  "stale-ply": "InvalidMoveNumber",
  "illegal-move": "InvalidMove",
  "mirror-move": "InvalidMove",
  "invalid-claim": "InvalidMove",
  "ambiguous-move": "MoveIsAmbigous",
  "no-draw-offer": "NoDrawWasOffered",
  "invalid-leave": "YouAreOnLeave",
  "invalid-request": "FeatureUnavailable",
  blocked: "FeatureUnavailable",
  "limit-reached": "FeatureUnavailable",
};

export async function makeAMove(ctx: Context, caller: Caller, call: MakeAMove): Promise<string> {
  let carried: CarriedGame | undefined;
  try {
    await actAs(ctx, caller);
    carried = await loadCarried(ctx, caller, call.gameId);
    await perform(ctx, caller, carried, call);
    return writeMoveResult("Success");
  } catch (error) {
    if (!(error instanceof Refusal) || !RESULTS[error.code]) throw error;
    return writeMoveResult(nameRefusal(error, carried), error);
  }
}

function nameRefusal({ code, fields }: Refusal, carried?: CarriedGame): MakeAMoveResult {
  const isWaiting = carried && carried.game.turn !== carried.color;
  if (code === "game-over" && fields.termination === "timeout" && !isWaiting) return "LostOnTime";
  return code === "stale-ply" && isWaiting ? "NotYourTurn" : (RESULTS[code] as MakeAMoveResult);
}

async function loadCarried(ctx: Context, caller: Caller, seq: number): Promise<CarriedGame> {
  const [found] = await loadGames(ctx, [seq]);
  if (!found) throw notFound("game");
  const { game, color } = await ownGame(ctx, found.id, caller);
  const text = (await readTexts(ctx, [game], caller.id))(game);
  const sheet = makeScoresheet(game, text);
  if (!sheet) throw new Refusal("invalid-request", "Xfcc cannot carry this game's moves. Play it on the site.");
  return { game, color, text, sheet };
}

/** Each act is safe to repeat, as a program whose answer was lost can only send it again. */
async function perform(ctx: Context, caller: Caller, carried: CarriedGame, call: MakeAMove): Promise<void> {
  const { game, color } = carried;
  const echo = echoesLastMove(carried, call);
  const move = echo ? "" : call.myMove.trim();
  const message = readMessage(carried, call, echo);
  const act = (command?: Command): Promise<void> => actWithoutMove(ctx, carried, message, command);
  const draw = (action: "accept" | "claim" | "offer"): Command => ({ type: "draw", color, action, ply: game.ply });

  if (call.resign) {
    if (game.termination === "resignation" && game.result === winFor(opposite(color))) return;
    return act({ type: "resign", color });
  }
  if (call.acceptDraw) {
    if (game.termination === "agreement") return;
    refuseOtherPosition(carried, call);
    return act(draw("accept"));
  }
  if (move && !(await isRepeatOfLastMove(ctx, caller, carried, { ...call, myMove: move }, message))) return;
  if (!move) refuseOtherPosition(carried, call);
  if (call.claimDraw) return game.result === "1/2-1/2" ? undefined : act(draw("claim"));
  if (call.offerDraw) return act(draw("offer"));
  if (move || (message && !echo)) return act();
  throw new Refusal("illegal-move", "No new move was sent. Make your move on the board, and then send it.");
}

/** Plays the move. True if it was played already and is still the last, so that what comes with it may yet be new. */
async function isRepeatOfLastMove(
  ctx: Context,
  caller: Caller,
  { game, color, sheet }: CarriedGame,
  { myMove: move, movecount, offerDraw, claimDraw }: MakeAMove,
  message: string | undefined,
): Promise<boolean> {
  const ply = plyFor(sheet, movecount, color);
  if (ply <= sheet.skipped || ply > game.ply + 2) throw wrongNumber();
  if (!MoveInput.safeParse(move).success) throw new Refusal("illegal-move", "That is too long to be a move.");
  // Elsewhere a move ends leave and says so. Here nothing could tell him that all his clocks run again.
  if (ply > game.ply && game.status === "active" && backAt(game.seats[color].leaves, ctx.now)) {
    throw new Refusal("invalid-leave", "You are on leave. End it on the site, and then send the move again.");
  }
  const sent = await sendMove(ctx, game.id, caller, { move, ply, language: "en", offerDraw, claimDraw, message });
  if (sent.stored) await markMessagesRead(ctx, game, caller.id);
  return !sent.stored && game.status === "active" && game.ply === ply;
}

function actWithoutMove(
  ctx: Context,
  { game, color }: CarriedGame,
  message?: string,
  command?: Command,
): Promise<void> {
  return transaction(ctx, async (ctx) => {
    if (command) await runCommand(ctx, game, command);
    if (message && message !== (await findLastMessage(ctx, game.seq, game.seats[color].id))) {
      await sendMessage(ctx, game, color, message);
    }
  });
}

/**
 * Scid always sends the last move on its board, which is the opponent's if the player has made none.
 * Black's own move has the same number, so it counts as his only if it is just how he would write a legal move.
 */
function echoesLastMove({ game, color, sheet }: CarriedGame, call: MakeAMove): boolean {
  const bare = (san = ""): string => san.trim().replace(/[+#]$/, "");
  const move = bare(call.myMove);
  if (game.turn !== color || !move || move !== bare(sheet.moves.at(-1))) return false;
  if (call.resign || call.acceptDraw) return true;
  if (plyFor(sheet, call.movecount, opposite(color)) !== game.ply) return false;
  return color === "white" || !listMoves(storedPosition(game.variant, game.fen)).some(({ san }) => bare(san) === move);
}

/** With no move, a program gives the number of the last move or of the next. An older one has missed an offer's terms. */
function refuseOtherPosition({ game, sheet }: CarriedGame, { movecount }: MakeAMove): void {
  const isNext = plyFor(sheet, movecount, game.turn) === game.ply + 1;
  const isLast = plyFor(sheet, movecount, opposite(game.turn)) === game.ply;
  if (!isNext && !isLast) throw wrongNumber();
}

function wrongNumber(): Refusal {
  return new Refusal("stale-ply", "The game is at another move. Fetch your games again.");
}

/** Scid sends the last move's comment. That of an echo holds the opponent's own words, and Scid's note of his offer. */
function readMessage({ game, text }: CarriedGame, { myMessage }: MakeAMove, echo: boolean): string | undefined {
  let message = myMessage;
  if (echo) {
    const asScidSends = (words: string): string => showMessage(words.replace(/\[[^[\]]*\]/g, ""));
    message = text.messages.reduce((rest, his) => rest.replace(asScidSends(his), ""), asScidSends(message));
    if (game.drawOffer) message = message.replace(/(^| )- [^-]{1,30} -(?= |$)/, "");
  }
  // Before the first move the comment is Scid's name for the game.
  message = message.trim();
  if (message.endsWith(`-${game.seq}`) && !/\s/.test(message)) return undefined;
  if ([...message].length > MAX_MESSAGE_LENGTH) {
    throw new Refusal("invalid-request", `A message may have ${MAX_MESSAGE_LENGTH} characters. Shorten the comment.`);
  }
  return message || undefined;
}
