import { type NewEvent, recordEvents } from "../../events/index.js";
import { type Context, DAY, later, notFound, type Prisma } from "../../platform/index.js";
import { backAt } from "../../players/index.js";
import type { Change, Conditions, Standings } from "./model.js";
import type { Rung } from "./schemas.js";

const named = { select: { name: true } } as const;

export const withPlayers = {
  organiser: named,
  rungs: { orderBy: { number: "asc" }, include: { player: named } },
} satisfies Prisma.LadderInclude;

export const withSides = {
  challenger: named,
  defender: named,
  ladder: { select: { format: true } },
} satisfies Prisma.LadderChallengeInclude;

const inFull = (now: Date) =>
  ({
    organiser: named,
    rungs: {
      orderBy: { number: "asc" },
      include: {
        player: {
          select: {
            name: true,
            bot: true,
            suspendedAt: true,
            closedAt: true,
            leaves: { where: { endsAt: { gt: now } } },
          },
        },
      },
    },
    challenges: { where: { status: "running" }, orderBy: { seq: "desc" }, include: withSides },
  }) satisfies Prisma.LadderInclude;

export type LadderRow = Prisma.LadderGetPayload<{ include: ReturnType<typeof inFull> }>;

export async function ladderById(ctx: Context, id: string): Promise<LadderRow> {
  const ladder = await ctx.db.ladder.findUnique({ where: { id }, include: inFull(ctx.now) });
  if (!ladder) throw notFound("ladder");
  return ladder;
}

/** Makes the changes to a ladder take turns. It comes last: after players, auctions, games and the lock on results. */
export async function lockLadder(ctx: Context, id: string): Promise<LadderRow> {
  await ctx.db.$executeRaw`SELECT FROM ladders WHERE id = ${id} FOR NO KEY UPDATE`;
  return ladderById(ctx, id);
}

export function readStandings({ rungs, challenges }: LadderRow): Standings {
  return {
    rungs: rungs.map(({ playerId }) => playerId),
    timedOut: rungs.flatMap(({ playerId, timedOut }) => (timedOut ? playerId : [])),
    running: challenges,
  };
}

/** A closed account is on the ladder only for the moment until it is withdrawn. */
export function whyAway({ timedOut, player }: LadderRow["rungs"][number], now: Date): Rung["away"] {
  if (timedOut) return "timed-out";
  if (player.suspendedAt || player.closedAt) return "suspended";
  return backAt(player.leaves, now) ? "leave" : null;
}

export async function readConditions(ctx: Context, ladder: LadderRow, challengerId: number): Promise<Conditions> {
  const { id: ladderId, reach, maxDefences, rematchDays, rungs } = ladder;
  const failed = await ctx.db.ladderChallenge.findMany({
    where: { ladderId, challengerId, status: "held", endedAt: { gt: later(ctx.now, -rematchDays * DAY) } },
  });
  const away = rungs.filter((rung) => whyAway(rung, ctx.now)).map(({ playerId }) => playerId);
  return { reach, maxDefences, away, resting: failed.map(({ defenderId }) => defenderId) };
}

/** Stores a change to a locked ladder, and tells the players of each step. */
export async function saveChange(ctx: Context, ladderId: string, { standings, steps }: Change): Promise<void> {
  if (steps.length === 0) return;
  const { rungs, timedOut } = standings;
  // One statement renumbers all who have moved.
  await ctx.db.$executeRaw`
    WITH gone AS (DELETE FROM rungs WHERE "ladderId" = ${ladderId} AND "playerId" <> ALL(${rungs}::int[]))
    INSERT INTO rungs ("ladderId", "playerId", number, "timedOut")
    SELECT ${ladderId}, id, number, id = ANY(${timedOut}::int[]) FROM unnest(${rungs}::int[]) WITH ORDINALITY AS r (id, number)
    ON CONFLICT ("ladderId", "playerId") DO UPDATE SET number = excluded.number, "timedOut" = excluded."timedOut"
    WHERE (rungs.number, rungs."timedOut") <> (excluded.number, excluded."timedOut")`;
  const stored = await ctx.db.ladderStep.createManyAndReturn({
    data: steps.map((step) => ({ ...step, ladderId, at: ctx.now })),
  });
  const events = stored.map(({ seq: stepSeq, playerId, opponentId }): NewEvent => {
    return {
      to: opponentId ? [playerId, opponentId] : [playerId],
      type: "ladder.changed",
      data: { ladderId, stepSeq },
    };
  });
  await recordEvents(ctx, events);
}
