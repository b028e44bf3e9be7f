import { recordEvents } from "../../events/index.js";
import {
  type Caller,
  type Context,
  invalidField,
  newId,
  Refusal,
  type TimeControl,
  transaction,
} from "../../platform/index.js";
import {
  expireAuction,
  forfeitGames,
  isAbandoned,
  lockActiveGames,
  lockBiddingAuctions,
  readTerms,
  startPairings,
  timeOutAuction,
} from "../../play/index.js";
import { holdPlayers, lockPlayer, playerNamed, refuseIfBlocked } from "../../players/index.js";
import type { VariantId } from "../../rules/index.js";
import { recordRuling } from "../directing/rulings.js";
import { BY_FORMAT } from "../tournaments/create.js";
import { MAX_PLAYERS, PAIRING_KINDS } from "../tournaments/schemas.js";
import { refuseIfClosed } from "../tournaments/store.js";
import { findObstacle, join, leave } from "./model.js";
import { refuseChallenge } from "./obstacles.js";
import type { Ladder, LadderRequest } from "./schemas.js";
import { type LadderRow, lockLadder, readConditions, readStandings, saveChange } from "./store.js";

/** Both that a player organises, and that he is on. */
export const MAX_LADDERS = 20;

/** Returns the new ladder's id. Its organiser is on it only if he joins. */
export function createLadder(ctx: Context, caller: Caller, request: LadderRequest): Promise<string> {
  const { timeControl } = readTerms(PAIRING_KINDS[request.format], request, BY_FORMAT);
  return transaction(ctx, async (ctx) => {
    await lockPlayer(ctx, caller.id);
    await refuseIfClosed(ctx, caller.id);
    if ((await ctx.db.ladder.count({ where: { organiserId: caller.id, endedAt: null } })) >= MAX_LADDERS) {
      throw new Refusal("limit-reached", `You organise ${MAX_LADDERS} ladders. Cancel one first.`);
    }
    const data = { ...request, timeControl, id: newId(), organiserId: caller.id, createdAt: ctx.now };
    return (await ctx.db.ladder.create({ data })).id;
  });
}

/** Twice is as once. */
export function joinLadder(ctx: Context, id: string, caller: Caller): Promise<void> {
  return transaction(ctx, async (ctx) => {
    await lockPlayer(ctx, caller.id);
    const ladder = await lockLadder(ctx, id);
    refuseIfCancelled(ladder);
    const own = ladder.rungs.find(({ playerId }) => playerId === caller.id);
    if (own?.timedOut) {
      throw new Refusal(
        "forbidden",
        "You ran out of time on this ladder. Join again when your challenges on it are over.",
      );
    }
    if (own) return;
    await refuseIfClosed(ctx, caller.id);
    await refuseIfBlocked(ctx, { id: ladder.organiserId, ...ladder.organiser }, caller.id, "Look for another ladder.");
    if (ladder.rungs.length >= MAX_PLAYERS) {
      throw new Refusal(
        "limit-reached",
        `This ladder is full, with ${MAX_PLAYERS} players. Try again when one has left.`,
      );
    }
    if ((await ctx.db.rung.count({ where: { playerId: caller.id, ladder: { endedAt: null } } })) >= MAX_LADDERS) {
      throw new Refusal("limit-reached", `You are on ${MAX_LADDERS} ladders. Leave one first.`);
    }
    await saveChange(ctx, id, join(readStandings(ladder), caller.id));
  });
}

/** He forfeits his running challenges, so leaving saves nobody from a loss. Twice is as once. */
export function leaveLadder(ctx: Context, id: string, playerId: number): Promise<void> {
  return transaction(ctx, async (ctx) => {
    await lockPlayer(ctx, playerId);
    const auctions = (await lockBiddingAuctions(ctx, playerId)).filter(({ ladderId }) => ladderId === id);
    const games = (await lockActiveGames(ctx, playerId)).filter(({ ladderId }) => ladderId === id);
    await forfeitGames(ctx, games, playerId);
    for (const auction of auctions) {
      await (isAbandoned(auction, ctx.now) ? timeOutAuction(ctx, auction) : expireAuction(ctx, auction, playerId));
    }
    const ladder = await lockLadder(ctx, id);
    // This undoes the forfeits too: the games of a cancelled ladder are played on.
    refuseIfCancelled(ladder);
    await saveChange(ctx, id, leave(readStandings(ladder), playerId));
  });
}

/** For an account that is being closed. The ladders that he organises go on without him. */
export async function leaveAllLadders(ctx: Context, playerId: number): Promise<void> {
  for (const { ladderId } of await ctx.db.rung.findMany({ where: { playerId, ladder: { endedAt: null } } })) {
    await leaveLadder(ctx, ladderId, playerId);
  }
}

export async function eraseLadderTexts(ctx: Context, organiserId: number): Promise<void> {
  await ctx.db.ladder.updateMany({ where: { organiserId }, data: { description: null } });
  await ctx.db.ladder.updateMany({ where: { organiserId, cancellation: "organiser" }, data: { reason: null } });
}

/** Starts play at once, and returns its id. A block does not bar it, or the top player could block all below him. */
export function challenge(ctx: Context, ladderId: string, caller: Caller, opponent: string): Promise<string> {
  return transaction(ctx, async (ctx) => {
    const defender = await playerNamed(ctx, opponent, "opponent");
    const [challengerId, defenderId] = [caller.id, defender.id];
    await holdPlayers(ctx, [challengerId, defenderId]);
    const ladder = await lockLadder(ctx, ladderId);
    refuseIfCancelled(ladder);
    const conditions = await readConditions(ctx, ladder, challengerId);
    const obstacle = findObstacle(readStandings(ladder), conditions, challengerId, defenderId);
    if (obstacle) throw refuseChallenge(obstacle, ladder, defender.name);

    const id = newId();
    await ctx.db.ladderChallenge.create({
      data: { id, ladderId, challengerId, defenderId, status: "running", startedAt: ctx.now },
    });
    const data = { ladderId, ladderChallengeId: id };
    await recordEvents(ctx, [{ to: [challengerId, defenderId], type: "ladder.challenged", data }]);
    await startPairings(ctx, [
      {
        id,
        ladderId,
        kind: PAIRING_KINDS[ladder.format as Ladder["format"]],
        // In a single game he has White, as it is he who must win.
        firstId: challengerId,
        secondId: defenderId,
        variant: ladder.variant as VariantId,
        timeControl: ladder.timeControl as TimeControl,
        rated: ladder.rated,
        engines: ladder.engines,
        visibility: "public",
      },
    ]);
    return id;
  });
}

/** The rungs stay as they are for good. Running games are played on, and move nobody. Null is the operator. */
export function cancelLadder(ctx: Context, id: string, director: Caller | null, reason?: string): Promise<void> {
  return transaction(ctx, async (ctx) => {
    const ladder = await lockLadder(ctx, id);
    if (director && director.id !== ladder.organiserId) {
      throw new Refusal(
        "forbidden",
        `Only the organiser and the operator can cancel it. Ask ${ladder.organiser.name}.`,
      );
    }
    refuseIfCancelled(ladder);
    if (!director && !reason) throw invalidField("reason", "Tell the players why it is cancelled");
    const cancellation = director ? "organiser" : "operator";
    await ctx.db.ladder.update({ where: { id }, data: { endedAt: ctx.now, cancellation, reason } });
    await ctx.db.ladderChallenge.updateMany({
      where: { ladderId: id, status: "running" },
      data: { status: "void", endedAt: ctx.now },
    });
    if (!director && reason) await recordRuling(ctx, { action: "cancel", reason, terms: { ladderId: id } }, []);
    const concerned = { id: { in: [...readStandings(ladder).rungs, ladder.organiserId] }, closedAt: null };
    const to = (await ctx.db.player.findMany({ where: concerned, select: { id: true } })).map(({ id }) => id);
    if (to.length > 0) await recordEvents(ctx, [{ to, type: "ladder.cancelled", data: { ladderId: id } }]);
  });
}

function refuseIfCancelled({ endedAt }: LadderRow): void {
  if (endedAt)
    throw new Refusal("ladder-closed", "This ladder was cancelled, and its rungs are final. Look for another.");
}
