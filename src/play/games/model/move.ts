import type { NewEvent } from "../../../events/index.js";
import { type LegalMove, Refusal } from "../../../platform/index.js";
import * as rules from "../../../rules/index.js";
import { extendHistory, occurrences, positionKey } from "../../positions/history.js";
import { readMove, storedPosition, viewLegalMoves } from "../../positions/reading.js";
import type { DroppedLines, MoveRequest } from "../schemas.js";
import { pressClock, startClock } from "./clock.js";
import { dropLines, followLines, readLines, withLines } from "./conditionals.js";
import { claimedDraw, forgetDeclinedOffer } from "./draws.js";
import { type Game, type Outcome, type PlayedPly, playerIds } from "./game.js";
import { findNamedMove } from "./if-any.js";
import { barredMove, mirrorAfter, WARNED_FROM_PLY } from "./mirror.js";
import { ended, followedBy, gameEvent, standingAt, type Verdict } from "./outcome.js";

/** Longer than the 75-move rule lets any game be, but for Chakra, where a sword can go round and round. */
export const MAX_GAME_PLIES = 20_000;
const TOO_LONG: Verdict = { result: "1/2-1/2", termination: "adjudication" };

/** A message is stored apart from its move, under this id. */
export type MoveOrder = Omit<MoveRequest, "message" | "dryRun"> & { messageId?: string };

type Extras = Pick<MoveOrder, "offerDraw" | "claimDraw" | "messageId"> & {
  /** Unlike `claimDraw`, it is no fault if there is none to claim. */
  claimAnyDraw?: boolean;
};

/** An outcome with its position, which spares the next step reading the FEN. */
type Step = Outcome & { position: rules.Position };

/** Plays a player's move, and then every conditional reply that it sets off. */
export function decideMove(game: Game, color: rules.Color, request: MoveOrder, now: Date): Outcome {
  if (request.ply !== undefined && request.ply !== game.ply + 1) throw stalePly(game, game.ply + 1);
  if (color !== game.turn) {
    const advice = "Wait for it, or store your answers as conditional moves.";
    throw new Refusal("not-your-turn", `It is ${game.seats[game.turn].name}'s move. ${advice}`);
  }
  const position = storedPosition(game.variant, game.fen);
  const move = readMove(position, request.move, { language: request.language, fields: { ply: game.ply } });
  refuseMirrorMove(game, position, move);
  const step = playPly(
    forgetDeclinedOffer(game, color),
    position,
    move,
    { ...request, offerDraw: request.offerDraw || rules.offersDraw(request.move) },
    now,
  );
  if (request.conditionals && step.game.status === "active") {
    const lines = readLines(step.position, color, request.conditionals, request.language);
    step.game = withLines(step.game, color, lines, request.conditionalsClaimDraw);
  }
  return playReplies(step, now);
}

export function stalePly({ ply }: Game, expected: number): Refusal {
  const hint = `It is at ply ${ply}. If you still mean it, send it with "ply": ${expected}.`;
  return new Refusal("stale-ply", "The game is not where you saw it, so nothing was done. Look at it again.", {
    hint,
    ply,
  });
}

export function allowedMoves(game: Game, position: rules.Position): LegalMove[] {
  const barred = barredMove(game.mirror, position);
  return game.timer ? viewLegalMoves(position).filter(({ uci }) => uci !== barred) : [];
}

function playReplies(step: Step, now: Date): Outcome {
  const { game, position } = step;
  const reply = game.conditionals[game.turn]?.[0]?.[0];
  if (!reply) return step;
  const drop = (reason: DroppedLines["reason"]): Outcome => ({ ...step, game: dropLines(game, position, reason) });
  // An automatic reply would make a draw offer lapse unseen.
  if (game.drawOffer === rules.opposite(game.turn)) return drop("draw-offer");
  if (game.seats[game.turn].suspended) return drop("suspended");
  const move = findNamedMove(position, reply);
  if (move === null) return drop("illegal-reply");
  if (rules.describeMove(position, move).uci === barredMove(game.mirror, position)) return drop("mirror-move");
  const claimAnyDraw = game.conditionals.claiming?.includes(game.turn);
  const next = playPly(game, position, move, { claimAnyDraw }, now);
  return playReplies({ ...followedBy(step, next), position: next.position }, now);
}

function playPly(before: Game, from: rules.Position, move: rules.Move, extras: Extras, now: Date): Step {
  const color = from.turn;
  const tempo = rules.tempiLeft(from) > 0;
  const position = rules.play(from, move);
  const written = rules.describeMove(from, move);
  const moved: Game = {
    ...pressClock(before, tempo, now),
    fen: rules.makeFen(position),
    turn: position.turn,
    check: rules.inCheck(position),
    ply: before.ply + 1,
    realPlies: before.realPlies + (tempo ? 0 : 1),
    history: extendHistory(before.history, from, position),
    drawOffer: extras.offerDraw || before.drawOffer === color ? color : null,
    declinedOffer: before.drawOffer === rules.opposite(color) ? before.drawOffer : before.declinedOffer,
    conditionals: followLines(before.conditionals, from, move),
    mirror: mirrorAfter(before.mirror, written.uci),
  };
  const verdict = judge(moved, position, extras);
  const game = verdict ? ended(moved, verdict, now) : startClock(moved, now);

  const { seq: gameSeq, ply, fen } = game;
  const played: PlayedPly = {
    move: { ply, color, ...written, tempo, fen, at: now.toISOString() },
    repetitionKey: moved.history.at(-1) as string,
    searchKey: positionKey(position),
    standing: standingAt(game, now),
  };
  const data = { gameSeq, ply, messageId: extras.messageId };
  const events: NewEvent[] = [{ to: playerIds(game), type: "game.move", data }];
  if (ply === WARNED_FROM_PLY && game.mirror?.shared === ply) events.push(gameEvent(game, "match.mirrored", now));
  if (verdict) events.push(gameEvent(game, "game.finished", now));
  return { game, position, played: [played], events };
}

function judge(moved: Game, position: rules.Position, extras: Extras): Verdict | undefined {
  const times = occurrences(moved.history);
  const ending = rules.ending(position, times);
  if (ending) return ending;
  if (extras.claimDraw || (extras.claimAnyDraw && rules.claimableDraw(position, times))) {
    return claimedDraw(moved, position);
  }
  return moved.ply >= MAX_GAME_PLIES ? TOO_LONG : undefined;
}

function refuseMirrorMove(game: Game, position: rules.Position, move: rules.Move): void {
  const barred = barredMove(game.mirror, position);
  if (!barred) return;
  const { uci, san } = rules.describeMove(position, move);
  if (uci !== barred) return;
  const cause = `Both games of this match are the same for ${game.ply} half-moves, and ${san} was played in the other.`;
  throw new Refusal("mirror-move", `${cause} Play another move.`, { legalMoves: allowedMoves(game, position) });
}
