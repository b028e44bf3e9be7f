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
import { DEFAULT_TIME_CONTROL, readSetup, readStartingFen } from "../../play/index.js";
import { lockPlayer } from "../../players/index.js";
import { variants } from "../../rules/index.js";
import { invite } from "./entries.js";
import type { TournamentRequest } from "./schemas.js";
import { refuseIfClosed, UNFINISHED } from "./store.js";

export const MAX_ORGANISED = 50;
export const MAX_DAYS_TO_START = 365;

/** Returns the new tournament's id. Its organiser plays in it only if he joins. */
export function createTournament(ctx: Context, caller: Caller, request: TournamentRequest): Promise<string> {
  refuseUnplayable(request);
  const { invite: invitees, timeControl = DEFAULT_TIME_CONTROL, fen, setup, startsAt, ...terms } = request;
  const data = {
    ...terms,
    timeControl,
    fen: fen && readStartingFen(terms.variant, fen),
    setup: setup && readSetup(setup),
    startsAt: startsAt && readStart(startsAt, ctx.now),
  };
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

function refuseUnplayable({ variant, format, setup, fen, rated, minPlayers, maxPlayers }: TournamentRequest): void {
  const { name, hasSetups } = variants[variant];
  if (hasSetups && format === "games") {
    const advice = "Set `format` to `matches` or `auctions`.";
    throw new Refusal("pair-required", `A ${name} setup may favour one side, so it is not played singly. ${advice}`);
  }
  if (!hasSetups && format === "auctions") {
    throw invalidField("format", `${name} has no setup to bid for. Choose \`games\` or \`matches\``);
  }
  if (!hasSetups && setup) {
    throw new Refusal("invalid-setup", `${name} has no setups. Leave \`setup\` out, or give a \`fen\`.`);
  }
  if (rated && (setup || fen)) {
    throw invalidField("rated", "An event with a given setup or fen cannot be rated. Drop one of them");
  }
  if (minPlayers > maxPlayers) throw invalidField("minPlayers", `It must not be above \`maxPlayers\`, ${maxPlayers}`);
}

function readStart(text: string, now: Date): Date {
  const time = new Date(text);
  if (time > now && time <= later(now, MAX_DAYS_TO_START * DAY)) return time;
  throw invalidField("startsAt", `Give a time in the next ${MAX_DAYS_TO_START} days. It is now ${now.toISOString()}`);
}
