import type { NewEvent } from "../../events/index.js";
import type { Prisma } from "../../platform/index.js";
import { parseSetupText } from "../positions/reading.js";
import type { Challenge } from "./schemas.js";

const party = { select: { id: true, name: true } } as const;
export const include = { challenger: party, opponent: party } satisfies Prisma.ChallengeInclude;

export type ChallengeRow = Prisma.ChallengeGetPayload<{ include: typeof include }>;

export function parties({ challengerId, opponentId }: ChallengeRow): number[] {
  return opponentId ? [challengerId, opponentId] : [challengerId];
}

export function viewChallenge(row: ChallengeRow, viewerId: number | undefined): Challenge {
  const { id, fen, rated, minRating: min, maxRating: max } = row;
  const mayRead = !row.direct || parties(row).some((id) => id === viewerId);
  return {
    id,
    kind: row.kind as Challenge["kind"],
    status: row.status as Challenge["status"],
    challenger: row.challenger.name,
    opponent: row.opponent?.name ?? null,
    variant: row.variant as Challenge["variant"],
    color: row.color as Challenge["color"],
    fen,
    setup: row.setup ? parseSetupText(row.setup) : null,
    timeControl: row.timeControl as Challenge["timeControl"],
    rated,
    visibility: row.visibility as Challenge["visibility"],
    message: mayRead ? row.message : null,
    ratingRange: min === null && max === null ? null : { min, max },
    createdAt: row.createdAt.toISOString(),
    expiresAt: row.expiresAt.toISOString(),
  };
}

export function challengeEvent(row: ChallengeRow): NewEvent {
  const type = row.status === "open" ? "challenge.created" : `challenge.${row.status}`;
  return { to: parties(row), type, data: { challengeId: row.id, challenge: viewChallenge(row, row.challengerId) } };
}
