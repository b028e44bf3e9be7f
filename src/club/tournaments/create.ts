import {
  type Caller,
  type Context,
  DAY,
  invalidField,
  later,
  newId,
  Refusal,
  transaction,
} from "../../platform/index.js";
import { type KindChoice, readTerms } from "../../play/index.js";
import { lockPlayer } from "../../players/index.js";
import { invite } from "./entries.js";
import { PAIRING_KINDS, type TournamentRequest } from "./schemas.js";
import { refuseIfClosed, UNFINISHED } from "./store.js";

export const MAX_ORGANISED = 50;
export const MAX_DAYS_TO_START = 365;

const BY_FORMAT: KindChoice = {
  pairHint: "Set `format` to `matches` or `auctions`.",
  auctionField: "format",
  auctionHint: "Set `format` to `games` or `matches`",
};

/** Returns the new tournament's id. Its organiser plays in it only if he joins. */
export function createTournament(ctx: Context, caller: Caller, request: TournamentRequest): Promise<string> {
  const { invite: invitees, startsAt, ...fields } = request;
  const terms = readTerms(PAIRING_KINDS[request.format], request, BY_FORMAT);
  if (request.minPlayers > request.maxPlayers) {
    throw invalidField(
      "minPlayers",
      `The least number of players must not be above the greatest, which is ${request.maxPlayers}`,
    );
  }
  const data = { ...fields, ...terms, startsAt: startsAt && readStart(startsAt, ctx.now) };
  return transaction(ctx, async (ctx) => {
    await lockPlayer(ctx, caller.id);
    await refuseIfClosed(ctx, caller.id);
    if ((await ctx.db.tournament.count({ where: { organiserId: caller.id, ...UNFINISHED } })) >= MAX_ORGANISED) {
      const advice = "Cancel one, or wait for one to finish.";
      throw new Refusal("limit-reached", `You organise ${MAX_ORGANISED} unfinished tournaments. ${advice}`);
    }
    const id = newId();
    await ctx.db.tournament.create({
      data: { ...data, id, status: "open", organiserId: caller.id, createdAt: ctx.now },
    });
    if (invitees) await invite(ctx, id, caller, invitees);
    return id;
  });
}

function readStart(text: string, now: Date): Date {
  const time = new Date(text);
  if (time > now && time <= later(now, MAX_DAYS_TO_START * DAY)) return time;
  throw invalidField(
    "startsAt",
    `Give a start in the next ${MAX_DAYS_TO_START} days`,
    `It is now ${now.toISOString()}`,
  );
}
