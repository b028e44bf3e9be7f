import type { EventBody, LadderChallenge, LadderEvent, LadderStep } from "../../events/index.js";
import {
  type Caller,
  type Context,
  iso,
  lookUpBy,
  type Page,
  type PageQuery,
  type Prisma,
  pageArgs,
  toPage,
} from "../../platform/index.js";
import { nameKey } from "../../players/index.js";
import { PAIRING_KINDS } from "../tournaments/schemas.js";
import { findObstacle, type Obstacle } from "./model.js";
import { refuseChallenge } from "./obstacles.js";
import type { Ladder, LadderDetail, LadderQuery } from "./schemas.js";
import { ladderById, readConditions, readStandings, whyAway, withPlayers, withSides } from "./store.js";

/** The other obstacles can be seen from the rungs themselves. */
const EXPLAINED: (Obstacle | null)[] = ["playing-him", "rematch", "defender-busy"];

const named = { select: { name: true } } as const;
const withNames = { player: named, opponent: named } satisfies Prisma.LadderStepInclude;

type ChallengeRow = Prisma.LadderChallengeGetPayload<{ include: typeof withSides }>;

export async function getLadder(ctx: Context, id: string, caller: Caller | null): Promise<LadderDetail> {
  const ladder = await ladderById(ctx, id);
  const standings = readStandings(ladder);
  const conditions = caller && !ladder.endedAt && (await readConditions(ctx, ladder, caller.id));
  const rungs = ladder.rungs.map((rung) => {
    const { number, playerId, player } = rung;
    const obstacle = conditions ? findObstacle(standings, conditions, caller.id, playerId) : "not-on-ladder";
    return {
      rung: number,
      player: player.name,
      bot: player.bot,
      away: ladder.endedAt ? null : whyAway(rung, ctx.now),
      defences: ladder.challenges.filter(({ defenderId }) => defenderId === playerId).length,
      challengeable: obstacle === null,
      obstacle:
        obstacle && EXPLAINED.includes(obstacle) ? refuseChallenge(obstacle, ladder, player.name).message : null,
    };
  });
  return { ...viewLadder(ladder), rungs, challenges: ladder.challenges.map(viewChallenge) };
}

export function listLadders(ctx: Context, { status, variant, player, ...page }: LadderQuery): Promise<Page<Ladder>> {
  const where = {
    variant,
    ...(status && { endedAt: status === "running" ? null : { not: null } }),
    ...(player && { rungs: { some: { player: { nameKey: nameKey(player) } } } }),
  };
  return findLadders(ctx, where, page);
}

export async function findLadders(
  ctx: Context,
  where: Prisma.LadderWhereInput,
  page: PageQuery,
): Promise<Page<Ladder>> {
  return toPage(page, await ctx.db.ladder.findMany({ ...pageArgs(page, where), include: withPlayers }), viewLadder);
}

function viewLadder(row: Prisma.LadderGetPayload<{ include: typeof withPlayers }>): Ladder {
  const { id, name, description, rated, engines, reach, maxDefences, rematchDays, reason } = row;
  return {
    id,
    name,
    description,
    organiser: row.organiser.name,
    status: row.endedAt ? "cancelled" : "running",
    variant: row.variant as Ladder["variant"],
    format: row.format as Ladder["format"],
    timeControl: row.timeControl as Ladder["timeControl"],
    rated,
    engines,
    reach,
    maxDefences,
    rematchDays,
    players: row.rungs.map(({ player }) => player.name),
    createdAt: row.createdAt.toISOString(),
    endedAt: iso(row.endedAt),
    cancellation: row.cancellation as Ladder["cancellation"],
    reason,
  };
}

export async function getChallenge(ctx: Context, id: string): Promise<LadderChallenge> {
  return viewChallenge(await ctx.db.ladderChallenge.findUniqueOrThrow({ where: { id }, include: withSides }));
}

export async function findChallenges(
  ctx: Context,
  where: Prisma.LadderChallengeWhereInput,
  page: PageQuery,
): Promise<Page<LadderChallenge>> {
  const rows = await ctx.db.ladderChallenge.findMany({ ...pageArgs(page, where), include: withSides });
  return toPage(page, rows, viewChallenge);
}

function viewChallenge(row: ChallengeRow): LadderChallenge {
  return {
    id: row.id,
    ladderId: row.ladderId,
    kind: PAIRING_KINDS[row.ladder.format as Ladder["format"]],
    challenger: row.challenger.name,
    opponent: row.defender.name,
    status: row.status as LadderChallenge["status"],
    startedAt: row.startedAt.toISOString(),
    endedAt: iso(row.endedAt),
  };
}

export async function findSteps(
  ctx: Context,
  where: Prisma.LadderStepWhereInput,
  page: PageQuery,
): Promise<Page<LadderStep>> {
  return toPage(page, await ctx.db.ladderStep.findMany({ ...pageArgs(page, where), include: withNames }), viewStep);
}

function viewStep(row: Prisma.LadderStepGetPayload<{ include: typeof withNames }>): LadderStep {
  return {
    ladderId: row.ladderId,
    kind: row.kind as LadderStep["kind"],
    player: row.player.name,
    opponent: row.opponent?.name ?? null,
    rung: row.rung,
    challengeId: row.challengeId,
    at: row.at.toISOString(),
  };
}

export async function viewLadderEvents(ctx: Context, events: LadderEvent[]): Promise<EventBody[]> {
  const ladderIds = events.map(({ data }) => data.ladderId);
  const ids = events.flatMap(({ type, data }) => (type === "ladder.challenged" ? data.ladderChallengeId : []));
  const seqs = events.flatMap(({ type, data }) => (type === "ladder.changed" ? data.stepSeq : []));
  const { ladder: ladders, ladderChallenge, ladderStep } = ctx.db;
  const findLadder = lookUpBy(await ladders.findMany({ where: { id: { in: ladderIds } } }), "id");
  const challenge = lookUpBy(await ladderChallenge.findMany({ where: { id: { in: ids } }, include: withSides }), "id");
  const step = lookUpBy(await ladderStep.findMany({ where: { seq: { in: seqs } }, include: withNames }), "seq");
  return events.map(({ type, data }): EventBody => {
    const { id: ladderId, name, cancellation, reason } = findLadder(data.ladderId);
    if (type === "ladder.changed") return { type, data: { ladderId, name, step: viewStep(step(data.stepSeq)) } };
    if (type === "ladder.cancelled") {
      return { type, data: { ladderId, name, cancellation: cancellation as "organiser" | "operator", reason } };
    }
    // As it stood then.
    const started = viewChallenge({ ...challenge(data.ladderChallengeId), status: "running", endedAt: null });
    return { type, data: { ladderId, name, challenge: started } };
  });
}
