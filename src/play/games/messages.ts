import { recordEvents } from "../../events/index.js";
import {
  type Context,
  type MessageRow,
  newId,
  type Page,
  type PageQuery,
  Prisma,
  pageArgs,
  Refusal,
  toPage,
  transaction,
} from "../../platform/index.js";
import { refuseIfBlocked } from "../../players/index.js";
import { type Color, opposite } from "../../rules/index.js";
import { type Game, playerColor } from "./model/game.js";
import { gameEvent } from "./model/outcome.js";
import type { Message } from "./schemas.js";
import { lockGames } from "./store.js";

export const MAX_MESSAGES_A_GAME = 1000;

/** Under the game's lock, so that the event cannot show an older state than the one before it. */
export function sendMessage(ctx: Context, { seq }: Game, color: Color, text: string): Promise<Message> {
  return transaction(ctx, async (ctx) => {
    const [game] = (await lockGames(ctx, Prisma.sql`g.seq = ${seq}`)) as [Game];
    const message = await storeMessage(ctx, game, color, text, game.ply);
    await recordEvents(ctx, [gameEvent(game, "game.message", { from: message.from, message: text })]);
    return message;
  });
}

export async function storeMessage(
  ctx: Context,
  game: Game,
  color: Color,
  text: string,
  ply: number,
): Promise<Message> {
  const own = { gameSeq: game.seq, authorId: game.seats[color].id };
  const advice = "Send your moves without a message.";
  await refuseIfBlocked(ctx, game.seats[opposite(color)], own.authorId, advice);
  if ((await ctx.db.message.count({ where: own })) >= MAX_MESSAGES_A_GAME) {
    throw new Refusal("limit-reached", `You have sent ${MAX_MESSAGES_A_GAME} messages in this game. ${advice}`);
  }
  return viewMessage(game, await ctx.db.message.create({ data: { id: newId(), ...own, ply, text, at: ctx.now } }));
}

export async function listMessages(ctx: Context, game: Game, page: PageQuery): Promise<Page<Message>> {
  const rows = await ctx.db.message.findMany(pageArgs(page, { gameSeq: game.seq }));
  return toPage(page, rows, (row) => viewMessage(game, row));
}

function viewMessage(game: Game, { id, authorId, text, ply, at }: MessageRow): Message {
  return { id, from: game.seats[playerColor(game, authorId) as Color].name, text, ply, at: at.toISOString() };
}
