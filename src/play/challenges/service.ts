import type { Level } from "../../engine/index.js";
import { type Challenge, recordEvents } from "../../events/index.js";
import {
  between,
  type Caller,
  type Context,
  type Credit,
  invalidField,
  type Job,
  later,
  newId,
  notFound,
  type Page,
  type Prisma,
  pageArgs,
  parseDuration,
  Refusal,
  SECOND,
  sweep,
  toPage,
  transaction,
} from "../../platform/index.js";
import {
  computerCaller,
  computerLevel,
  computerName,
  holdPlayers,
  lockPlayer,
  playerNamed,
  readPlayer,
  refuseIfBlocked,
} from "../../players/index.js";
import { refuseIfEngineOff } from "../computers/pool.js";
import { refuseTooManyComputerGames } from "../computers/tasks.js";
import { type KindChoice, readTerms, startPairings } from "../pairing.js";
import { currentRatings } from "../ratings/ledger.js";
import type { ChallengeQuery, Proposal } from "./schemas.js";
import { type ChallengeRow, challengeEvent, include, parties, viewChallenge } from "./store.js";

export const MAX_OPEN_CHALLENGES = 100;

const BY_ROUTE: KindChoice = {
  pairHint: "Play both sides with POST /v1/matches, or bid for one with POST /v1/auctions.",
  auctionField: "variant",
  auctionHint: "Leave `variant` out",
};

export async function propose(
  ctx: Context,
  caller: Caller,
  kind: Challenge["kind"],
  proposal: Proposal,
): Promise<Challenge> {
  const { variant, color, rated, visibility, message, ratingRange, engines = false, excludeBots = false } = proposal;
  const opponent = chooseOpponent(ctx, proposal);
  const terms = readTerms(kind, proposal, BY_ROUTE);
  if (ratingRange && opponent) {
    throw invalidField(
      "ratingRange",
      "Only an open challenge can ask for a rating. Leave out the ratings or the opponent",
    );
  }
  const opponentId = opponent === undefined ? null : await challengeable(ctx, caller, opponent, excludeBots);
  return transaction(ctx, async (ctx) => {
    await lockPlayer(ctx, caller.id);
    await refuseAbsent(ctx, [caller.id, opponentId ?? caller.id]);
    if ((await ctx.db.challenge.count({ where: { challengerId: caller.id, status: "open" } })) >= MAX_OPEN_CHALLENGES) {
      throw new Refusal("limit-reached", `You have ${MAX_OPEN_CHALLENGES} open challenges. Cancel one first.`);
    }
    const row = await ctx.db.challenge.create({
      data: {
        kind,
        variant,
        color,
        rated,
        visibility,
        engines,
        message,
        excludeBots,
        opponentId,
        ...terms,
        id: newId(),
        status: "open",
        challengerId: caller.id,
        direct: opponentId !== null,
        minRating: ratingRange?.min,
        maxRating: ratingRange?.max,
        createdAt: ctx.now,
        expiresAt: later(ctx.now, parseDuration(proposal.expiresIn)),
      },
      include,
    });
    await recordEvents(ctx, [challengeEvent(row)]);
    const isComputer = row.opponent && computerLevel(row.opponent.name);
    if (!row.opponent || !isComputer) return viewChallenge(row, caller.id, ctx.now);
    await refuseTooManyComputerGames(ctx, caller.id);
    return acceptChallenge(ctx, row.id, computerCaller(row.opponent));
  });
}

/** The name that `opponent` or `computer` gives. */
function chooseOpponent(ctx: Context, { opponent, computer, rated }: Proposal): string | undefined {
  if (computer && opponent)
    throw invalidField("computer", "Choose either a computer or a person to play", "Send `computer` or `opponent`");
  const name = computer ? computerName(computer as Level) : opponent;
  if (!name || !computerLevel(name)) return name;
  refuseIfEngineOff(ctx);
  if (rated) throw invalidField("rated", "Play against a computer cannot be rated. Make it unrated");
  return name;
}

/** Asked with the players held, as either may have been suspended or have left since the request came in. */
async function refuseAbsent(ctx: Context, playerIds: number[]): Promise<void> {
  const absent = await ctx.db.player.findFirst({
    where: { id: { in: playerIds }, OR: [{ closedAt: { not: null } }, { suspendedAt: { not: null } }] },
  });
  if (absent)
    throw new Refusal("invalid-opponent", `${absent.name} cannot play at present. Find another opponent.`, {
      field: "opponent",
    });
}

async function challengeable(ctx: Context, caller: Caller, name: string, excludeBots: boolean): Promise<number> {
  const opponent = await playerNamed(ctx, name, "opponent");
  if (opponent.id === caller.id) {
    throw new Refusal(
      "invalid-opponent",
      "You cannot play yourself. Name another player, or leave the challenge open to anyone.",
      { field: "opponent" },
    );
  }
  if (excludeBots && opponent.bot) {
    throw new Refusal("invalid-opponent", `${opponent.name} is a bot. Allow bots, or challenge another player.`);
  }
  await refuseIfBlocked(ctx, opponent, caller.id, "Challenge another player.");
  return opponent.id;
}

export async function getChallenge(ctx: Context, id: string, caller: Caller | null): Promise<Challenge> {
  const row = await reachable(ctx, id, caller);
  // Once an unlisted challenge is taken, it would tell who plays a private game.
  if (row.status === "accepted" && isHiddenFrom(row, caller)) throw notFound("challenge");
  return viewChallenge(row, caller?.id, ctx.now);
}

/** The public open challenges, and the caller's own. */
export async function listChallenges(
  ctx: Context,
  query: ChallengeQuery,
  caller: Caller | null,
): Promise<Page<Challenge>> {
  const { status, kind, variant, mine } = query;
  const own = caller && mine !== false ? [{ challengerId: caller.id }, { opponentId: caller.id }] : [];
  const posted = mine ? [] : [{ direct: false, visibility: "public", challengerId: { not: caller?.id } }];
  const where = { kind, variant, status: status === "any" ? undefined : status, OR: [...own, ...posted] };
  const rows = await ctx.db.challenge.findMany({ ...pageArgs(query, where), include });
  return toPage(query, rows, (row) => viewChallenge(row, caller?.id, ctx.now));
}

export async function acceptChallenge(ctx: Context, id: string, caller: Caller): Promise<Challenge> {
  const row = await reachable(ctx, id, caller);
  await refuseIneligible(ctx, row, caller);
  return transaction(ctx, async (ctx) => {
    await holdPlayers(ctx, [row.challengerId, caller.id]);
    const challenge = await closeOrRefuse(ctx, id, caller, { status: "accepted", opponentId: caller.id });
    await refuseAbsent(ctx, [row.challengerId, caller.id]);
    await begin(ctx, challenge, row.challengerId, caller.id);
    return challenge;
  });
}

export async function declineChallenge(ctx: Context, id: string, caller: Caller, reason?: string): Promise<Challenge> {
  const row = await reachable(ctx, id, caller);
  if (row.opponentId !== caller.id) {
    throw new Refusal("forbidden", "Only the player who was challenged can decline. Cancel your own; ignore others.");
  }
  if (reason) await refuseIfBlocked(ctx, row.challenger, caller.id, "Decline without a reason.");
  return transaction(ctx, (ctx) => closeOrRefuse(ctx, id, caller, { status: "declined", reason }));
}

export async function cancelChallenge(ctx: Context, id: string, caller: Caller): Promise<Challenge> {
  const row = await reachable(ctx, id, caller);
  if (row.challengerId !== caller.id) {
    throw new Refusal("forbidden", "Only the challenger can cancel. If you were challenged, decline instead.");
  }
  return transaction(ctx, (ctx) => closeOrRefuse(ctx, id, caller, { status: "cancelled" }));
}

/** For a player who can no longer play. Call it in a transaction. */
export async function cancelChallenges(ctx: Context, playerId: number): Promise<void> {
  await close(ctx, { OR: [{ challengerId: playerId }, { opponentId: playerId }] }, { status: "cancelled" });
}

export async function eraseChallengeMessages(ctx: Context, playerId: number): Promise<void> {
  const { challenge } = ctx.db;
  await challenge.updateMany({ where: { challengerId: playerId, message: { not: null } }, data: { message: null } });
  await challenge.updateMany({ where: { opponentId: playerId, reason: { not: null } }, data: { reason: null } });
}

export const challengeSweep: Job = {
  name: "challenge expiry",
  everyMs: SECOND,
  async run(ctx, stopping) {
    const due = { status: "open", expiresAt: { lte: ctx.now } };
    await sweep(ctx, stopping, await ctx.db.challenge.findMany({ where: due, select: { id: true } }), (id) =>
      transaction(ctx, (ctx) => close(ctx, { id, ...due }, { status: "expired" })),
    );
  },
};

export async function creditChallenges(ctx: Context, { startsAt, endsAt, after, through }: Credit): Promise<void> {
  await ctx.db.$executeRaw`
    UPDATE challenges SET "expiresAt" = "expiresAt" + ${between(startsAt, endsAt)}::float8 * interval '1 millisecond'
    WHERE status = 'open' AND seq > ${after} AND seq <= ${through}`;
}

type Closing = { status: Challenge["status"]; opponentId?: number; reason?: string };

/** The update is its own guard: of two that race for an open challenge, the second finds none. */
async function close(ctx: Context, where: Prisma.ChallengeWhereInput, data: Closing): Promise<ChallengeRow[]> {
  const rows = await ctx.db.challenge.updateManyAndReturn({ where: { ...where, status: "open" }, data, include });
  await recordEvents(ctx, rows.map(challengeEvent));
  return rows;
}

async function closeOrRefuse(ctx: Context, id: string, caller: Caller, data: Closing): Promise<Challenge> {
  const [closed] = await close(ctx, { id, expiresAt: { gt: ctx.now } }, data);
  if (closed) return viewChallenge(closed, caller.id, ctx.now);
  const { status } = await ctx.db.challenge.findUniqueOrThrow({ where: { id } });
  const state = status === "open" || status === "expired" ? "has expired" : `was ${status} already`;
  throw new Refusal("challenge-closed", `This challenge ${state}. Choose an open one, or send your own.`, {
    hint: "GET /v1/challenges lists the open ones.",
  });
}

function begin(ctx: Context, challenge: Challenge, challengerId: number, accepterId: number): Promise<void> {
  const { id, kind, variant, timeControl, rated, visibility, engines, color, setup, fen } = challenge;
  const swapped = color === "random" ? ctx.randomBelow(2) !== 0 : color === "black";
  const [firstId, secondId] = swapped ? [accepterId, challengerId] : [challengerId, accepterId];
  return startPairings(ctx, [
    { id, kind, variant, timeControl, rated, visibility, engines, setup, fen, firstId, secondId },
  ]);
}

/** A private challenge with no named opponent is unlisted: its id is the invitation. */
async function reachable(ctx: Context, id: string, caller: Caller | null): Promise<ChallengeRow> {
  const row = await ctx.db.challenge.findUnique({ where: { id }, include });
  if (!row || (row.direct && isHiddenFrom(row, caller))) throw notFound("challenge");
  return row;
}

function isHiddenFrom(row: ChallengeRow, caller: Caller | null): boolean {
  return row.visibility === "private" && !parties(row).some((id) => id === caller?.id);
}

async function refuseIneligible(ctx: Context, row: ChallengeRow, caller: Caller): Promise<void> {
  const elsewhere = "Choose another, or send your own.";
  if (row.challengerId === caller.id) {
    throw new Refusal("forbidden", "You cannot accept your own challenge. Wait for an opponent, or cancel it.");
  }
  if (row.direct && row.opponentId !== caller.id) {
    throw new Refusal("forbidden", `This challenge is for ${row.opponent?.name}. ${elsewhere}`);
  }
  await refuseIfBlocked(ctx, row.challenger, caller.id, elsewhere);
  if (row.excludeBots && (await readPlayer(ctx, caller.id)).bot) {
    throw new Refusal("forbidden", "This challenge is for people, and your account is a bot. Accept another.");
  }
  const { minRating: min, maxRating: max } = row;
  if (min === null && max === null) return;
  const rating = (await currentRatings(ctx, [caller.id]))(caller.id, row.variant);
  if (rating >= (min ?? rating) && rating <= (max ?? rating)) return;
  const wanted = [min !== null && `at least ${min}`, max !== null && `at most ${max}`].filter(Boolean).join(" and ");
  throw new Refusal("forbidden", `This challenge asks for a rating of ${wanted}, and yours is ${rating}. ${elsewhere}`);
}
