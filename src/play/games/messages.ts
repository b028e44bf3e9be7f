import { recordEvents } from "../../events/index.js";
import {
  batched,
  type Context,
  type MessageRow,
  newId,
  notFound,
  type Page,
  type PageQuery,
  Prisma,
  pageArgs,
  queryDirectly,
  Refusal,
  toPage,
  transaction,
} from "../../platform/index.js";
import { blockedBy } from "../../players/index.js";
import { type Color, opposite } from "../../rules/index.js";
import { lockWithMatches } from "./load.js";
import { type Game, playerColor, playerIds } from "./model/game.js";
import { gameMoment } from "./model/outcome.js";
import type { Message, UnreadMessages } from "./schemas.js";

export const MAX_MESSAGES_A_GAME = 1000;

/** Under the game's lock, so that the event cannot show an older state than the one before it. */
export function sendMessage(ctx: Context, { seq }: Game, color: Color, text: string): Promise<Message> {
  return transaction(ctx, async (ctx) => {
    const game = (await lockWithMatches(ctx, [seq])).find((game) => game.seq === seq) as Game;
    const message = await storeMessage(ctx, game, color, { id: newId(), text, ply: game.ply });
    const data = { ...gameMoment(game, ctx.now), color, messageId: message.id };
    await recordEvents(ctx, [{ to: playerIds(game), type: "game.message", data }]);
    return message;
  });
}

export type NewMessage = Pick<Message, "id" | "text" | "ply">;

export async function storeMessage(ctx: Context, game: Game, color: Color, message: NewMessage): Promise<Message> {
  return viewMessage(game, await ctx.db.message.create({ data: await admitMessage(ctx, game, color, message) }));
}

/** Its row, unless the opponent does not want it or it is one too many. */
export async function admitMessage(
  ctx: Context,
  game: Game,
  color: Color,
  message: NewMessage,
): Promise<Omit<MessageRow, "seq">> {
  const [author, reader] = [game.seats[color], game.seats[opposite(color)]];
  const row = { ...message, gameSeq: game.seq, authorId: author.id, unreadBy: reader.id, at: ctx.now };
  const { blocked, sent } = await findObstacles(ctx, row);
  const advice = "Send your moves without a message.";
  if (blocked) throw blockedBy(reader, advice);
  if (sent < MAX_MESSAGES_A_GAME) return row;
  throw new Refusal("limit-reached", `You have sent ${MAX_MESSAGES_A_GAME} messages in this game. ${advice}`);
}

/** Raw, since a move with a message waits for it. */
const findObstacles = batched((ctx: Context, messages: Omit<MessageRow, "seq">[]) => {
  const parties = JSON.stringify(messages.map(({ gameSeq, authorId, unreadBy }) => ({ gameSeq, authorId, unreadBy })));
  const statement = Prisma.sql`
    SELECT (SELECT count(*) > 0 FROM blocks WHERE "blockerId" = m."unreadBy" AND "blockedId" = m."authorId") AS blocked,
      (SELECT count(*) FILTER (WHERE "authorId" = m."authorId")::int FROM messages WHERE "gameSeq" = m."gameSeq") AS sent
    FROM ROWS FROM (json_to_recordset(${parties}::json) AS ("gameSeq" int, "authorId" int, "unreadBy" int))
      WITH ORDINALITY AS m
    ORDER BY ordinality`;
  return queryDirectly<{ blocked: boolean; sent: number }>(ctx.db, statement);
});

/** `through` is the last message that he has seen. Without it, all that there are count as read. */
export async function markMessagesRead(ctx: Context, game: Game, playerId: number, through?: string): Promise<void> {
  const last = through && (await ctx.db.message.findFirst({ where: { id: through, gameSeq: game.seq } }));
  if (last === null) throw notFound("message in this game");
  const seen = last ? { seq: { lte: last.seq } } : {};
  await ctx.db.message.updateMany({
    where: { gameSeq: game.seq, unreadBy: playerId, ...seen },
    data: { unreadBy: null },
  });
}

/** One item for each game, the newest first. */
export async function findUnreadMessages(ctx: Context, playerId: number, limit: number): Promise<UnreadMessages[]> {
  // Raw, since a model cannot bring each group's last row with its count.
  const rows = await ctx.db.$queryRaw<(Omit<Message, "at"> & { at: Date; gameId: string; count: number })[]>`
    SELECT g.id AS "gameId", unread.count, m.id, p.name AS "from", m.text, m.ply, m.at
    FROM (
      SELECT max(seq) AS seq, count(*)::int AS count FROM messages WHERE "unreadBy" = ${playerId}
      GROUP BY "gameSeq" ORDER BY 1 DESC LIMIT ${limit}
    ) unread JOIN messages m USING (seq) JOIN games g ON g.seq = m."gameSeq" JOIN players p ON p.id = m."authorId"
    ORDER BY m.seq DESC`;
  return rows.map(({ gameId, count, at, ...latest }) => ({
    gameId,
    count,
    latest: { ...latest, at: at.toISOString() },
  }));
}

export async function listMessages(ctx: Context, game: Game, page: PageQuery): Promise<Page<Message>> {
  const rows = await ctx.db.message.findMany(pageArgs(page, { gameSeq: game.seq }));
  return toPage(page, rows, (row) => viewMessage(game, row));
}

export async function findMessageTexts(ctx: Context, ids: string[]): Promise<Map<string, string>> {
  const rows = ids.length > 0 ? await ctx.db.message.findMany({ where: { id: { in: ids } } }) : [];
  return new Map(rows.map(({ id, text }) => [id, text]));
}

/** Those that he sent and received, in all his games. */
export async function listOwnMessages(
  ctx: Context,
  playerId: number,
  page: PageQuery,
): Promise<Page<Message & { gameId: string }>> {
  const rows = await ctx.db.message.findMany({
    ...pageArgs(page, { game: { OR: [{ whiteId: playerId }, { blackId: playerId }] } }),
    include: { game: { select: { id: true } }, author: { select: { name: true } } },
  });
  return toPage(page, rows, ({ id, game, author, text, ply, at }) => ({
    id,
    text,
    ply,
    gameId: game.id,
    from: author.name,
    at: at.toISOString(),
  }));
}

/** Only its recipient is told that it exists. */
export async function receivedMessage(ctx: Context, id: string, playerId: number): Promise<MessageRow> {
  const his = { OR: [{ whiteId: playerId }, { blackId: playerId }] };
  const message = await ctx.db.message.findFirst({ where: { id, authorId: { not: playerId }, game: his } });
  if (!message) throw notFound("message to you");
  return message;
}

export async function deleteMessage(ctx: Context, id: string): Promise<void> {
  await ctx.db.message.deleteMany({ where: { id } });
}

export async function eraseMessages(ctx: Context, authorId: number): Promise<void> {
  await ctx.db.message.deleteMany({ where: { authorId } });
  await ctx.db.message.updateMany({ where: { unreadBy: authorId }, data: { unreadBy: null } });
}

function viewMessage(game: Game, { id, authorId, text, ply, at }: MessageRow): Message {
  return { id, from: game.seats[playerColor(game, authorId) as Color].name, text, ply, at: at.toISOString() };
}
