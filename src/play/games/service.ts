import { type Caller, type Context, Prisma, Refusal, transaction } from "../../platform/index.js";
import { backAt, returnFromLeave } from "../../players/index.js";
import { type Color, describeMove, parseMove } from "../../rules/index.js";
import { storeMessage } from "./messages.js";
import { type Command, decide, refuseAbort } from "./model/decide.js";
import { type Game, type Outcome, playerColor } from "./model/game.js";
import { stalePly } from "./model/move.js";
import { unchanged } from "./model/outcome.js";
import { replay } from "./replay.js";
import type { MoveAnswer, MoveRequest } from "./schemas.js";
import { lockGames, saveIfUnchanged, saveLocked, visibleGame } from "./store.js";
import { viewGame } from "./view.js";

export interface OwnGame {
  game: Game;
  color: Color;
}

export async function ownGame(ctx: Context, id: string, caller: Caller): Promise<OwnGame> {
  const game = await visibleGame(ctx, id, caller);
  const color = playerColor(game, caller.id);
  if (color) return { game, color };
  const cause = game.imported ? "An imported game cannot be played on." : "Only this game's two players may do that.";
  throw new Refusal("forbidden", `${cause} GET /v1/me/inbox lists the games that wait for you.`);
}

/** Runs a command on a game. Most need one write; one that ends the game or loses a race is decided under a lock. */
export async function runCommand(ctx: Context, game: Game, order: Command): Promise<Game> {
  return answerable((await tryUnlocked(ctx, game, order)) ?? (await runLocked(ctx, game, order))).game;
}

/** Like `command`, but a game that turns out to be over, if only by time, is no reason to refuse. */
export async function runIfActive(ctx: Context, game: Game, order: Command): Promise<Game> {
  const outcome = await underLock(ctx, game, async (ctx, game) =>
    game.status === "active" ? apply(ctx, game, order) : unchanged(game),
  );
  return outcome.game;
}

export async function sendMove(
  ctx: Context,
  { game, color }: OwnGame,
  request: MoveRequest,
): Promise<MoveAnswer & { repeated: boolean }> {
  // Without a ply, a move is meant for the position that it found, and not for a later one if it loses a race.
  const order: Command = { type: "move", color, ply: game.ply + 1, ...request };
  const { id: playerId, leaves } = game.seats[color];
  const isPast = ({ ply }: Game): boolean => request.ply !== undefined && request.ply <= ply;
  if (isPast(game)) return repeatedMove(ctx, game, color, request);

  const onLeave = backAt(leaves, ctx.now) !== null;
  const outcome =
    (onLeave || request.message ? null : await tryUnlocked(ctx, game, order)) ??
    (await transaction(ctx, async (ctx) => {
      if (onLeave) await returnFromLeave(ctx, playerId);
      return underLock(ctx, game, async (ctx, game) => {
        if (isPast(game)) return unchanged(game);
        const outcome = await apply(ctx, game, order);
        if (request.message && !outcome.refusal) await storeMessage(ctx, game, color, request.message, game.ply + 1);
        return outcome;
      });
    }));
  const { played } = answerable(outcome);
  if (played.length === 0) return repeatedMove(ctx, outcome.game, color, request);
  ctx.metrics.moves.inc(played.length);
  return { played, game: viewGame(outcome.game, ctx.now), repeated: false };
}

/** A game of a match is aborted with the other or not at all, so that nobody can keep only the side he likes. */
export async function abortGame(ctx: Context, game: Game): Promise<Game> {
  const outcome = await underLock(ctx, game, async (ctx, game, other) => {
    const own = decide(game, { type: "abort" }, ctx.now);
    if (other && !own.refusal) {
      refuseAbort(other, ctx.now);
      await apply(ctx, other, { type: "abort" });
    }
    await saveLocked(ctx, own);
    return own;
  });
  return answerable(outcome).game;
}

async function tryUnlocked(ctx: Context, game: Game, order: Command): Promise<Outcome | null> {
  // The mirror-move rule depends on the other game too, which this game's version does not guard.
  if (game.mirror) return null;
  const outcome = decide(game, order, ctx.now);
  return outcome.game.status === "active" && (await saveIfUnchanged(ctx, outcome)) ? outcome : null;
}

function runLocked(ctx: Context, game: Game, order: Command): Promise<Outcome> {
  return underLock(ctx, game, (ctx, game) => apply(ctx, game, order));
}

/** Both games of a match are locked together, so that two endings, or two moves for one ply, take turns. */
function underLock(
  ctx: Context,
  { seq, matchId }: Game,
  work: (ctx: Context, game: Game, other: Game | undefined) => Promise<Outcome>,
): Promise<Outcome> {
  return transaction(ctx, async (ctx) => {
    const games = await lockGames(ctx, matchId ? Prisma.sql`g."matchId" = ${matchId}` : Prisma.sql`g.seq = ${seq}`);
    const [game, other] = games[0]?.seq === seq ? games : games.toReversed();
    return work(ctx, game as Game, other);
  });
}

async function apply(ctx: Context, game: Game, order: Command): Promise<Outcome> {
  const outcome = decide(game, order, ctx.now);
  if (outcome.game !== game) await saveLocked(ctx, outcome);
  return outcome;
}

/** Called after the commit, so that a timeout is kept although the command that found it is refused. */
function answerable(outcome: Outcome): Outcome {
  if (outcome.refusal) throw outcome.refusal;
  return outcome;
}

/** The same move again, in any notation, is answered as if it had just been played. */
async function repeatedMove(
  ctx: Context,
  game: Game,
  color: Color,
  request: MoveRequest,
): Promise<MoveAnswer & { repeated: boolean }> {
  const past = (await replay(ctx, game, request.ply)).at(-1);
  const again = past && parseMove(past.before, request.move);
  if (
    !past ||
    !again?.ok ||
    past.view.color !== color ||
    describeMove(past.before, again.value).uci !== past.view.uci
  ) {
    throw stalePly(game, game.ply + 1);
  }
  return { played: [past.view], game: viewGame(game, ctx.now), repeated: true };
}
