import { type Context, invalidField, type Page, type PageQuery, pageArgs, Refusal, toPage } from "../platform/index.js";
import { playerNamed } from "./store.js";

export const MAX_BLOCKS = 1000;

export async function block(ctx: Context, blockerId: number, name: string): Promise<void> {
  const { id: blockedId } = await playerNamed(ctx, name);
  if (blockedId === blockerId) throw invalidField("name", "Name another player: you cannot block yourself");
  if ((await ctx.db.block.count({ where: { blockerId, blockedId: { not: blockedId } } })) >= MAX_BLOCKS) {
    throw new Refusal("limit-reached", `You have blocked ${MAX_BLOCKS} players. Unblock one first.`);
  }
  await ctx.db.block.createMany({ data: { blockerId, blockedId }, skipDuplicates: true });
}

export async function unblock(ctx: Context, blockerId: number, name: string): Promise<void> {
  await ctx.db.block.deleteMany({ where: { blockerId, blockedId: (await playerNamed(ctx, name)).id } });
}

export async function listBlocks(ctx: Context, blockerId: number, page: PageQuery): Promise<Page<{ name: string }>> {
  const rows = await ctx.db.block.findMany({ ...pageArgs(page, { blockerId }), include: { blocked: true } });
  return toPage(page, rows, ({ blocked }) => ({ name: blocked.name }));
}

export async function refuseIfBlocked(
  ctx: Context,
  blocker: { id: number; name: string },
  blockedId: number,
  advice: string,
): Promise<void> {
  if (await ctx.db.block.count({ where: { blockerId: blocker.id, blockedId } })) throw blockedBy(blocker, advice);
}

export function blockedBy(blocker: { name: string }, advice: string): Refusal {
  return new Refusal("blocked", `${blocker.name} takes no challenges or messages from you. ${advice}`);
}
