// The table notes. Every read names its player, or takes only what is published.
import {
  type Context,
  everyPage,
  iso,
  type NotesRow,
  type Page,
  type PageQuery,
  paced,
  toPage,
} from "../../platform/index.js";
import { loadGames } from "../../play/index.js";
import { nameKey } from "../../players/index.js";
import type { Annotator, DownloadedNotes, Notes, NotesEntry } from "./schemas.js";

export interface NotesKey {
  playerId: number;
  gameSeq: number;
}

const UNPUBLISHED = { publishedPgn: null, publishedVersion: null, publishedAt: null };
const KEPT = { length: { gt: 0 } };
/** A suspended player's notes are hidden until he is back. */
const READABLE = { publishedAt: { not: null }, player: { suspendedAt: null, closedAt: null } };

export function findNotes(ctx: Context, key: NotesKey): Promise<NotesRow | null> {
  return ctx.db.notes.findFirst({ where: { ...key, ...KEPT } });
}

/** The characters in the player's notes on all other games. A published copy counts where it is the longer. */
export async function measureOtherNotes(ctx: Context, { playerId, gameSeq }: NotesKey): Promise<number> {
  const [{ total }] = await ctx.db.$queryRaw<[{ total: number }]>`
    SELECT coalesce(sum(greatest(length, CASE WHEN "publishedVersion" <> version THEN char_length("publishedPgn") END)), 0)::int AS total
    FROM notes WHERE "playerId" = ${playerId} AND "gameSeq" <> ${gameSeq}`;
  return total;
}

/** False if the game has been deleted. Otherwise it cannot be until the transaction ends. */
export async function holdGame(ctx: Context, gameSeq: number): Promise<boolean> {
  return (await ctx.db.$executeRaw`SELECT FROM games WHERE seq = ${gameSeq} FOR KEY SHARE`) > 0;
}

export function writeNotes(ctx: Context, key: NotesKey, pgn: string): Promise<NotesRow> {
  const data = { pgn, length: Math.max(1, pgn.length), updatedAt: ctx.now };
  return ctx.db.notes.upsert({
    where: { gameSeq_playerId: key },
    create: { ...key, ...data, version: 1 },
    update: { ...data, version: { increment: 1 } },
  });
}

/** The row stays, so that its versions go on and an old tab cannot take new notes for those that it read. */
export async function clearNotes(ctx: Context, key: NotesKey): Promise<void> {
  await ctx.db.notes.updateMany({ where: key, data: { pgn: "", length: 0, ...UNPUBLISHED } });
}

export function setPublished(ctx: Context, row: NotesRow, published: boolean): Promise<NotesRow> {
  const { gameSeq, playerId, pgn, version } = row;
  const data = published ? { publishedPgn: pgn, publishedVersion: version, publishedAt: ctx.now } : UNPUBLISHED;
  return ctx.db.notes.update({ where: { gameSeq_playerId: { gameSeq, playerId } }, data });
}

export async function findPublished(
  ctx: Context,
  gameSeq: number,
  name: string,
): Promise<{ name: string; pgn: string } | null> {
  const row = await ctx.db.notes.findFirst({
    where: { gameSeq, ...READABLE, player: { ...READABLE.player, nameKey: nameKey(name) } },
    select: { publishedPgn: true, player: { select: { name: true } } },
  });
  return row && { name: row.player.name, pgn: row.publishedPgn ?? "" };
}

/** The last to publish comes first. */
export async function findAnnotators(ctx: Context, gameSeq: number): Promise<Annotator[]> {
  const rows = await ctx.db.notes.findMany({
    where: { gameSeq, ...READABLE },
    select: { publishedAt: true, player: { select: { name: true } } },
    orderBy: [{ publishedAt: "desc" }, { playerId: "asc" }],
  });
  return rows.map(({ player, publishedAt }) => ({ name: player.name, publishedAt: iso(publishedAt) as string }));
}

type Summary = Omit<NotesRow, "pgn" | "publishedPgn">;

export function viewState(row: Summary | null): Pick<Notes, "version" | "updatedAt" | "published"> {
  const published = row?.publishedAt && { version: row.publishedVersion as number, at: row.publishedAt.toISOString() };
  return { version: row?.version ?? 0, updatedAt: iso(row?.updatedAt), published: published ?? null };
}

export async function listNotes(ctx: Context, playerId: number, page: PageQuery): Promise<Page<NotesEntry>> {
  const rows = await ctx.db.notes.findMany({
    where: { playerId, ...KEPT, gameSeq: { lt: page.cursor } },
    orderBy: { gameSeq: "desc" },
    take: page.limit + 1,
    omit: { pgn: true, publishedPgn: true },
  });
  const games = await loadGames(
    ctx,
    rows.map(({ gameSeq }) => gameSeq),
  );
  const found = rows.flatMap((row) => games.filter(({ seq }) => seq === row.gameSeq).map((game) => ({ ...game, row })));
  return toPage(page, found, ({ id, seats, row }) => ({
    gameId: id,
    white: seats.white.name,
    black: seats.black.name,
    length: row.length,
    ...viewState(row),
  }));
}

export async function* everyOwnNotes(ctx: Context, playerId: number): AsyncIterable<DownloadedNotes> {
  for await (const entry of everyPage(ctx, (page) => listNotes(ctx, playerId, page))) {
    const where = { playerId, game: { id: entry.gameId } };
    const row = await paced(ctx, () => ctx.db.notes.findFirst({ where }));
    if (row) yield { ...entry, pgn: row.pgn, publishedPgn: row.publishedPgn };
  }
}

export async function eraseNotes(ctx: Context, playerId: number): Promise<void> {
  await ctx.db.notes.deleteMany({ where: { playerId } });
}

/** He keeps them for himself. */
export async function unpublishAllNotes(ctx: Context, playerId: number): Promise<void> {
  await ctx.db.notes.updateMany({ where: { playerId, publishedAt: { not: null } }, data: UNPUBLISHED });
}
