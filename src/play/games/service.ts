import { type Caller, type Context, NotReady, paced, Refusal, transaction } from "../../platform/index.js";
import { type Color, opposite } from "../../rules/index.js";
import { winFor } from "../positions/reading.js";
import { refuseIfUnheard } from "../unheard.js";
import { findActiveGames, lockWithMatches, visibleGame } from "./load.js";
import { type Command, decide, refuseAbort } from "./model/decide.js";
import { type Game, type Outcome, playerColor } from "./model/game.js";
import { dependsOnOtherGame } from "./model/mirror.js";
import { unchanged } from "./model/outcome.js";
import { type Enclosures, saveIfUnchanged, saveLocked } from "./save.js";

const GAMES_A_READ = 50;

export interface OwnGame {
  game: Game;
  color: Color;
}

export async function ownGame(ctx: Context, id: string, caller: Caller): Promise<OwnGame> {
  const game = await visibleGame(ctx, id, caller);
  const color = playerColor(game, caller.id);
  if (color) return { game, color };
  const cause = game.imported ? "An imported game cannot be played on." : "Only this game's two players may do that.";
  throw new Refusal("forbidden", cause, { hint: "GET /v1/me/inbox lists the games that wait for you." });
}

/** Runs a command on a game. Most need one write; one that ends the game or loses a race is decided under a lock. */
export async function runCommand(ctx: Context, game: Game, order: Command): Promise<Game> {
  return answerable((await tryUnlocked(ctx, game, order)) ?? (await runLocked(ctx, game, order))).game;
}

/** Like `runCommand`, but a game that turns out to be over, if only by time, is no reason to refuse. */
async function runIfActive(ctx: Context, game: Game, order: Command): Promise<Game> {
  const outcome = await underLock(ctx, game, async (ctx, game) =>
    game.status === "active" ? apply(ctx, game, order) : unchanged(game),
  );
  return outcome.game;
}

/** Each in a transaction of its own, so that hundreds of games hold up nobody. */
export async function resignAllGames(ctx: Context, playerId: number, stopping: AbortSignal): Promise<void> {
  for (;;) {
    const games = await findActiveGames(ctx, playerId, GAMES_A_READ);
    if (games.length === 0) return;
    for (const game of games) {
      stopping.throwIfAborted();
      await paced(ctx, () => runIfActive(ctx, game, { type: "resign", color: playerColor(game, playerId) as Color }));
    }
  }
}

/** Ends locked games as lost by this player. One that is overdue ends by the clock, as the sweep would end it. */
export async function forfeitGames(ctx: Context, games: Game[], playerId: number): Promise<void> {
  await refuseIfUnheard(ctx, games);
  const forfeit = (game: Game): Outcome => {
    const result = winFor(opposite(playerColor(game, playerId) as Color));
    return decide(game, { type: "declare", result, termination: "forfeit" }, ctx.now);
  };
  return saveLocked(ctx, games.map(forfeit));
}

/** Runs a command on each of these games that is still active. Call it in a transaction. */
export async function commandAll(ctx: Context, seqs: number[], order: Command): Promise<void> {
  const games = (await lockWithMatches(ctx, seqs)).filter(
    ({ seq, status }) => status === "active" && seqs.includes(seq),
  );
  await refuseIfUnheard(ctx, games);
  await saveLocked(
    ctx,
    games.map((game) => decide(game, order, ctx.now)),
  );
}

/** A game of a match is aborted with the other or not at all, so that nobody can keep only the side he likes. */
export async function abortGame(ctx: Context, game: Game): Promise<Game> {
  const outcome = await underLock(ctx, game, async (ctx, game, other) => {
    const own = decide(game, { type: "abort" }, ctx.now);
    if (other && !own.refusal) {
      refuseAbort(other, ctx.now);
      await apply(ctx, other, { type: "abort" });
    }
    await saveLocked(ctx, [own]);
    return own;
  });
  return answerable(outcome).game;
}

/** Null if the command must be decided again under a lock. */
export async function tryUnlocked(
  ctx: Context,
  game: Game,
  order: Command,
  enclose?: (outcome: Outcome) => Promise<Enclosures>,
): Promise<Outcome | null> {
  try {
    const outcome = decide(game, order, ctx.now);
    if (outcome.game.status !== "active" || dependsOnOtherGame(outcome.game)) return null;
    return (await saveIfUnchanged(ctx, outcome, await enclose?.(outcome))) ? outcome : null;
  } catch (error) {
    // A transaction knows how to wait for it.
    if (error instanceof NotReady) return null;
    throw error;
  }
}

function runLocked(ctx: Context, game: Game, order: Command): Promise<Outcome> {
  return underLock(ctx, game, (ctx, game) => apply(ctx, game, order));
}

/** `other` is the other game of its match. */
export function underLock(
  ctx: Context,
  { seq }: Game,
  work: (ctx: Context, game: Game, other: Game | undefined) => Promise<Outcome>,
): Promise<Outcome> {
  return transaction(ctx, async (ctx) => {
    const games = await lockWithMatches(ctx, [seq]);
    const [game, other] = games[0]?.seq === seq ? games : games.toReversed();
    await refuseIfUnheard(ctx, [game as Game]);
    return work(ctx, game as Game, other);
  });
}

export async function apply(ctx: Context, game: Game, order: Command): Promise<Outcome> {
  const outcome = decide(game, order, ctx.now);
  if (outcome.game !== game) await saveLocked(ctx, [outcome]);
  return outcome;
}

/** Called after the commit, so that a timeout is kept although the command that found it is refused. */
export function answerable(outcome: Outcome): Outcome {
  if (outcome.refusal) throw outcome.refusal;
  return outcome;
}
