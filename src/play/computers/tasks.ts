// The engine's durable queue. A task says only where to look: what to do there is read from the game or the auction.

import type { QueueDeliveries } from "../../events/index.js";
import { type Context, type EngineTaskRow, later, Refusal, SECOND } from "../../platform/index.js";
import { findComputerIds } from "../../players/index.js";

/** Longer than the engine thinks about any task. A second server that takes it sooner only wastes its thought. */
export const TASK_LEASE = 20 * SECOND;
/** Running games and auctions of one player against computers. */
export const MAX_COMPUTER_GAMES = 250;

export type Task = EngineTaskRow & { kind: "game" | "auction" | "worth" };

/** Runs in the transaction that publishes the events, so no turn is missed. */
export function createTaskQueue(): QueueDeliveries {
  let computerIds: number[] | undefined;
  return async (ctx, published) => {
    computerIds ??= await findComputerIds(ctx);
    const computers = computerIds;
    const told = published.filter(({ playerId }) => computers.includes(playerId)).map(({ event }) => event.data);
    const games = told.flatMap((data) => ("gameSeq" in data ? data.gameSeq : []));
    const auctions = told.flatMap((data) => ("auctionId" in data ? data.auctionId : []));
    const toWeigh = published.flatMap(({ event: { type, data } }) =>
      type === "auction.started" || type === "auction.settled" || type === "auction.expired" ? data.auctionId : [],
    );
    if (games.length + auctions.length + toWeigh.length === 0) return;
    await ctx.db.$executeRaw`
      INSERT INTO engine_tasks AS t (kind, "subjectId", "playerId", "queuedAt")
      SELECT *, ${ctx.now}::timestamptz FROM (
        SELECT 'game', id, CASE WHEN "whiteId" = ANY(${computers}::int[]) THEN "blackId" ELSE "whiteId" END
        FROM games JOIN game_states ON "gameSeq" = seq
        WHERE seq = ANY(${games}::int[]) AND status = 'active'
          AND ("drawOffer" IS NOT NULL OR CASE turn WHEN 'white' THEN "whiteId" ELSE "blackId" END = ANY(${computers}::int[]))
        UNION ALL SELECT 'auction', id, "firstId" FROM auctions WHERE id = ANY(${auctions}::text[]) AND status = 'bidding'
        UNION ALL SELECT 'worth', id, 0 FROM auctions
        WHERE id = ANY(${toWeigh}::text[]) AND worth IS NULL AND (engines OR status <> 'bidding')
      ) AS due
      ON CONFLICT (kind, "subjectId") DO UPDATE SET version = t.version + 1`;
  };
}

/** For each person who waits, his oldest task that no server has in hand. */
export function findFreeTasks(ctx: Context): Promise<Task[]> {
  return ctx.db.$queryRaw<Task[]>`
    SELECT DISTINCT ON ("playerId") * FROM engine_tasks WHERE coalesce("leasedUntil" <= ${ctx.now}, true)
    ORDER BY "playerId", "queuedAt"`;
}

/** The task under its new lease, unless another server was first. */
export async function leaseTask(ctx: Context, task: Task): Promise<Task | undefined> {
  const data = { leasedUntil: later(ctx.now, TASK_LEASE) };
  const { count } = await ctx.db.engineTask.updateMany({ where: sameLease(task), data });
  return count > 0 ? { ...task, ...data } : undefined;
}

/** If news came while it was in hand, it goes to the back of its player's queue instead. */
export async function finishTask(ctx: Context, task: Task): Promise<void> {
  const { count } = await ctx.db.engineTask.deleteMany({ where: { ...sameLease(task), version: task.version } });
  if (count === 0) await releaseTask(ctx, task);
}

export async function releaseTask(ctx: Context, task: Task): Promise<void> {
  await ctx.db.engineTask.updateMany({ where: sameLease(task), data: { leasedUntil: null, queuedAt: ctx.now } });
}

/** Once a lease has been taken over, the row may be that of the game's next turn. */
function sameLease({ kind, subjectId, leasedUntil }: Task): Pick<Task, "kind" | "subjectId" | "leasedUntil"> {
  return { kind, subjectId, leasedUntil };
}

/** Call it with the player locked. */
export async function refuseTooManyComputerGames(ctx: Context, playerId: number): Promise<void> {
  const computer = { in: await findComputerIds(ctx) };
  const OR = [
    { whiteId: playerId, blackId: computer },
    { blackId: playerId, whiteId: computer },
  ];
  const games = await ctx.db.game.count({ where: { status: "active", OR } });
  const auctions = await ctx.db.auction.count({ where: { status: "bidding", firstId: playerId, secondId: computer } });
  if (games + auctions < MAX_COMPUTER_GAMES) return;
  throw new Refusal("limit-reached", `You have ${MAX_COMPUTER_GAMES} games against the computer. Finish some first.`);
}
