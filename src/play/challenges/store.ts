import type { Challenge, ChallengeEvent, EventBody, NewEvent } from "../../events/index.js";
import { type Context, lookUpBy, type Prisma } from "../../platform/index.js";
import { botNames } from "../../players/index.js";
import { parseSetupText } from "../positions/reading.js";
import { strengthAt } from "../ratings/model.js";
import { viewStrength } from "../ratings/service.js";

const party = { id: true, name: true, bot: true } as const;
export const include = {
  challenger: { select: { ...party, ratings: true } },
  opponent: { select: party },
} satisfies Prisma.ChallengeInclude;

export type ChallengeRow = Prisma.ChallengeGetPayload<{ include: typeof include }>;

export function parties({ challengerId, opponentId }: ChallengeRow): number[] {
  return opponentId ? [challengerId, opponentId] : [challengerId];
}

export function viewChallenge(row: ChallengeRow, viewerId: number | undefined, now: Date): Challenge {
  const { id, fen, rated, minRating: min, maxRating: max } = row;
  const mayRead = !row.direct || parties(row).some((id) => id === viewerId);
  return {
    id,
    kind: row.kind as Challenge["kind"],
    status: row.status as Challenge["status"],
    challenger: row.challenger.name,
    challengerRating: viewChallengerRating(row, now),
    opponent: row.opponent?.name ?? null,
    bots: botNames([row.challenger, row.opponent]),
    variant: row.variant as Challenge["variant"],
    color: row.color as Challenge["color"],
    fen,
    setup: row.setup ? parseSetupText(row.setup) : null,
    timeControl: row.timeControl as Challenge["timeControl"],
    rated,
    engines: row.engines,
    visibility: row.visibility as Challenge["visibility"],
    message: mayRead ? row.message : null,
    ratingRange: min === null && max === null ? null : { min, max },
    excludeBots: row.excludeBots,
    reason: mayRead ? row.reason : null,
    createdAt: row.createdAt.toISOString(),
    expiresAt: row.expiresAt.toISOString(),
  };
}

function viewChallengerRating({ challenger, variant }: ChallengeRow, now: Date): Challenge["challengerRating"] {
  const last = challenger.ratings.find((rating) => rating.variant === variant);
  if (!last) return null;
  const { rating, provisional } = viewStrength(strengthAt(last, now));
  return { rating, provisional };
}

/** The open ones that were sent to him by players whom he has not blocked, the most urgent first. */
export async function findReceivedChallenges(ctx: Context, playerId: number, limit: number): Promise<Challenge[]> {
  const rows = await ctx.db.challenge.findMany({
    where: { opponentId: playerId, status: "open", challenger: { blockedBy: { none: { blockerId: playerId } } } },
    orderBy: { expiresAt: "asc" },
    take: limit,
    include,
  });
  return rows.map((row) => viewChallenge(row, playerId, ctx.now));
}

export function challengeEvent(row: ChallengeRow): NewEvent {
  const status = row.status as Challenge["status"];
  const data = { challengeId: row.id, expiresAt: row.expiresAt.toISOString() };
  return { to: parties(row), type: `challenge.${status === "open" ? "created" : status}`, data };
}

export async function viewChallengeEvents(ctx: Context, events: ChallengeEvent[]): Promise<EventBody[]> {
  const where = { id: { in: events.map(({ data }) => data.challengeId) } };
  const find = lookUpBy(await ctx.db.challenge.findMany({ where, include }), "id");
  return events.map(({ type, data: { challengeId, expiresAt } }) => {
    const row = find(challengeId);
    const opened = type === "challenge.created" && {
      status: "open",
      reason: null,
      opponent: row.direct ? row.opponent : null,
    };
    const challenge = { ...viewChallenge({ ...row, ...opened }, row.challengerId, ctx.now), expiresAt };
    return { type, data: { challengeId, challenge } };
  });
}
