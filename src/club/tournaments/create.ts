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
import {
  MAX_PLAYERS,
  MAX_RATING_LIMIT,
  MAX_ROUND_ROBIN_PLAYERS,
  PAIRING_KINDS,
  type TournamentRequest,
} from "./schemas.js";
import { refuseIfClosed, type TournamentRow, UNFINISHED } from "./store.js";
import { mostRounds } from "./systems/swiss.js";

export const MAX_ORGANISED = 50;
export const MAX_DAYS_TO_START = 365;

export const BY_FORMAT: KindChoice = {
  pairHint: "Set `format` to `matches` or `auctions`.",
  auctionField: "format",
  auctionHint: "Set `format` to `games` or `matches`",
};

/** Returns the new tournament's id. Its organiser plays in it only if he joins. */
export function createTournament(ctx: Context, caller: Caller, request: TournamentRequest): Promise<string> {
  const { invite: invitees, startsAt, ...plan } = request;
  const data = { ...readPlan(plan), startsAt: startsAt && readStart(startsAt, ctx.now) };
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
    if (invitees) await invite(ctx, id, caller, invitees, "invite");
    return id;
  });
}

/** All of a request that does not depend on the day. */
export type Plan = Omit<TournamentRequest, "invite" | "startsAt">;

type StoredPlan = Omit<Plan, "rounds" | "setup" | keyof StoredSystem> & ReturnType<typeof readTerms> & StoredSystem;
type StoredSystem = Pick<
  TournamentRow,
  "system" | "sectionSize" | "advance" | "roundCount" | "minPlayers" | "maxPlayers"
>;

/** Refuses a plan that cannot be played, and returns it as it is stored. */
export function readPlan(plan: Plan): StoredPlan {
  const { rounds, ...fields } = plan;
  if ((plan.minRating ?? 0) > (plan.maxRating ?? MAX_RATING_LIMIT)) {
    throw invalidField("minRating", `It must not be above the highest rating, ${plan.maxRating}`);
  }
  return { ...fields, ...readTerms(PAIRING_KINDS[plan.format], plan, BY_FORMAT), ...readSystem(plan) };
}

const SYSTEM_FIELDS = {
  sectionSize: {
    system: "sections",
    missing: "Say how many players a section holds",
    only: "Only sections have a size",
  },
  advance: {
    system: "sections",
    missing: "Say how many go on from each section",
    only: "Only sections send players on",
  },
  rounds: {
    system: "swiss",
    missing: "Say how many rounds are played",
    only: "Only a Swiss has a set number of rounds",
  },
} as const;

/** Checks the system and the sizes against each other, and returns them as they are stored. */
function readSystem(request: Plan): StoredSystem {
  const { system, minPlayers, sectionSize = null, advance = null, rounds = null } = request;
  for (const [field, owner] of Object.entries(SYSTEM_FIELDS)) {
    const given = Boolean(request[field as keyof typeof SYSTEM_FIELDS]);
    if (given && system !== owner.system)
      throw invalidField(field, `${owner.only}. Leave it out, or change the system`);
    if (!given && system === owner.system) throw invalidField(field, owner.missing);
  }
  const most = mostPlayers(system);
  const maxPlayers = request.maxPlayers ?? most;
  if (Math.max(minPlayers, maxPlayers) > most) {
    const field = maxPlayers > most ? "maxPlayers" : "minPlayers";
    throw invalidField(field, `A round robin holds ${most} players. For more, choose sections, a Swiss or a knockout`);
  }
  if (minPlayers > maxPlayers) throw invalidField("minPlayers", `It must not be above the most players, ${maxPlayers}`);
  if (sectionSize && advance && advance >= sectionSize) {
    throw invalidField("advance", `It must be below the size of a section, ${sectionSize}`);
  }
  if (rounds && rounds > mostRounds(maxPlayers)) {
    const cause = `Nobody meets twice, so ${maxPlayers} players can play at most ${mostRounds(maxPlayers)} rounds`;
    throw invalidField("rounds", cause);
  }
  return { system, sectionSize, advance, roundCount: rounds, minPlayers, maxPlayers };
}

export function mostPlayers(system: Plan["system"]): number {
  return system === "round-robin" ? MAX_ROUND_ROBIN_PLAYERS : MAX_PLAYERS;
}

export function readStart(text: string, now: Date): Date {
  const time = new Date(text);
  if (time > now && time <= later(now, MAX_DAYS_TO_START * DAY)) return time;
  throw invalidField(
    "startsAt",
    `Give a start in the next ${MAX_DAYS_TO_START} days`,
    `It is now ${now.toISOString()}`,
  );
}
