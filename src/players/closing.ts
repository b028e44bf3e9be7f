// A closed account keeps its row, under a placeholder name, since others' games point to it.
import {
  type Context,
  eraseIdempotencyRecords,
  everyPage,
  later,
  type PersonalData,
  transaction,
} from "../platform/index.js";
import { viewMe } from "./accounts.js";
import { listBlocks } from "./blocks.js";
import { viewLeave } from "./leave.js";
import { lockPlayer, placeholderName } from "./store.js";
import { listTokens } from "./tokens.js";

const BLANK_PROFILE = {
  displayName: null,
  passwordHash: null,
  email: null,
  emailConfirmedAt: null,
  suspendedAt: null,
  suspendedUntil: null,
  invitationId: null,
  invitationLabel: null,
  mutedMail: [],
  language: "en",
};

/** `dueAt` is when a job is to erase what is left. The name's digest stays, so that nobody can pass for him. */
export function shutAccount(ctx: Context, playerId: number, dueAt: Date = ctx.now): Promise<void> {
  return transaction(ctx, async (ctx) => {
    await lockPlayer(ctx, playerId);
    const name = placeholderName("closed");
    const data = { ...BLANK_PROFILE, name, nameKey: name, closedAt: ctx.now };
    if ((await ctx.db.player.updateMany({ where: { id: playerId, closedAt: null }, data })).count === 0) return;
    await ctx.db.token.deleteMany({ where: { playerId } });
    await ctx.db.closure.create({ data: { playerId, dueAt } });
  });
}

export async function findDueClosures(ctx: Context): Promise<{ id: number }[]> {
  const due = await ctx.db.closure.findMany({ where: { dueAt: { lte: ctx.now } }, orderBy: { dueAt: "asc" } });
  return due.map(({ playerId }) => ({ id: playerId }));
}

/** Notes that all is erased for now. It is due again `settlingMs` after the closing, unless that has passed. */
export async function noteErased(ctx: Context, playerId: number, settlingMs: number): Promise<void> {
  const { closedAt } = await ctx.db.player.findUniqueOrThrow({ where: { id: playerId } });
  const dueAt = later(closedAt as Date, settlingMs);
  if (ctx.now >= dueAt) await ctx.db.closure.deleteMany({ where: { playerId } });
  else await ctx.db.closure.updateMany({ where: { playerId }, data: { dueAt } });
}

export const playerData: PersonalData = {
  async export(ctx, caller) {
    const leave = await ctx.db.leave.findMany({ where: { playerId: caller.id }, orderBy: { startsAt: "desc" } });
    return {
      player: await viewMe(ctx, caller.id),
      tokens: everyPage(ctx, (page) => listTokens(ctx, caller, page)),
      leave: leave.map(viewLeave),
      blocks: everyPage(ctx, (page) => listBlocks(ctx, caller.id, page)),
    };
  },
  async erase(ctx, playerId) {
    await ctx.db.player.update({ where: { id: playerId }, data: BLANK_PROFILE });
    await ctx.db.token.deleteMany({ where: { playerId } });
    await ctx.db.leave.deleteMany({ where: { playerId } });
    await ctx.db.block.deleteMany({ where: { OR: [{ blockerId: playerId }, { blockedId: playerId }] } });
    await eraseIdempotencyRecords(ctx, playerId);
  },
};
