// The tables imports, imported_games and import_leases.
import {
  type Context,
  DAY,
  later,
  newId,
  notFound,
  type Page,
  type PageQuery,
  pageArgs,
  Refusal,
  SECOND,
  toPage,
  transaction,
} from "../../platform/index.js";
import { setImportedVisibility } from "../../play/index.js";
import type { Import } from "./schemas.js";

/** How long after a crash a player must wait to import again. */
export const IMPORT_LEASE = 30 * SECOND;

/** A player's right to import, which one request holds at a time, on whichever server. */
export interface Lease {
  playerId: number;
  holder: string;
  importSeq: number;
}

/** What a file told of a game, beyond its moves. */
export interface Source {
  fingerprint: string;
  tags: Record<string, string>;
  comment: string | null;
  annotations: string;
  textLength: number;
}

export interface GameSize {
  seq: number;
  plies: number;
  textLength: number;
}

/** Starts a new import, or goes on with the one that `into` names. */
export function openImport(ctx: Context, playerId: number, into?: string): Promise<{ id: string; lease: Lease }> {
  return transaction(ctx, async (ctx) => {
    const { id, seq } = into ? await ownImport(ctx, playerId, into) : await createImport(ctx, playerId);
    const holder = newId();
    // Raw, because it overwrites a row only if that has run out.
    const taken = await ctx.db.$executeRaw`
      INSERT INTO import_leases AS l ("playerId", holder, "importSeq", "expiresAt")
      VALUES (${playerId}, ${holder}, ${seq}, ${later(ctx.now, IMPORT_LEASE)})
      ON CONFLICT ("playerId") DO UPDATE
        SET holder = excluded.holder, "importSeq" = excluded."importSeq", "expiresAt" = excluded."expiresAt"
      WHERE l."expiresAt" <= ${ctx.now}`;
    if (taken > 0) return { id, lease: { playerId, holder, importSeq: seq } };
    const advice = `Send this file when it has finished. One that was cut off is forgotten in ${IMPORT_LEASE / SECOND} s.`;
    throw new Refusal("import-running", `Another import of yours is running. ${advice}`, { retryAfter: 3 });
  });
}

/** It also forgets the player's old imports that have no games, so that they cannot pile up. */
async function createImport(ctx: Context, importerId: number): Promise<{ id: string; seq: number }> {
  const unused = { createdAt: { lt: later(ctx.now, -DAY) }, games: { none: {} }, leases: { none: {} } };
  await ctx.db.import.deleteMany({ where: { importerId, ...unused } });
  return ctx.db.import.create({ data: { id: newId(), importerId, createdAt: ctx.now } });
}

export async function ownImport(ctx: Context, importerId: number, id: string): Promise<{ id: string; seq: number }> {
  const found = await ctx.db.import.findFirst({ where: { id, importerId } });
  if (!found) throw notFound("import");
  return found;
}

export async function listImports(ctx: Context, importerId: number, query: PageQuery): Promise<Page<Import>> {
  const rows = await ctx.db.import.findMany(pageArgs(query, { importerId }));
  const counts = await ctx.db.importedGame.groupBy({
    by: ["importSeq"],
    where: { importSeq: { in: rows.map(({ seq }) => seq) }, hidden: false },
    _count: true,
  });
  const games = new Map(counts.map(({ importSeq, _count }) => [importSeq, _count]));
  return toPage(query, rows, ({ id, seq, createdAt }) => ({
    id,
    games: games.get(seq) ?? 0,
    createdAt: createdAt.toISOString(),
  }));
}

export async function findImportSeqs(ctx: Context, importerId: number): Promise<number[]> {
  const rows = await ctx.db.import.findMany({ where: { importerId }, select: { seq: true } });
  return rows.map(({ seq }) => seq);
}

/** Returns false, and leaves it, if it has games. */
export async function deleteEmptyImport(ctx: Context, seq: number): Promise<boolean> {
  await ctx.db.import.deleteMany({ where: { seq, games: { none: {} } } });
  return (await ctx.db.import.count({ where: { seq } })) === 0;
}

/** Called first in each of an import's transactions, so that one that has lost its lease writes nothing more. */
export async function renewLease(ctx: Context, lease: Lease): Promise<void> {
  const data = { expiresAt: later(ctx.now, IMPORT_LEASE) };
  if ((await ctx.db.importLease.updateMany({ where: lease, data })).count > 0) return;
  const advice = "Send the file again if you want the rest: the games that are stored are not added twice.";
  throw new Refusal("import-running", `This import was deleted, or stalled too long. ${advice}`, { retryAfter: 5 });
}

/** A failure is not worth the import's answer: the lease runs out by itself. */
export async function releaseLease(ctx: Context, lease: Lease): Promise<void> {
  await ctx.db.importLease
    .deleteMany({ where: lease })
    .catch((err: unknown) => ctx.log.warn({ err }, "An import's lease was not given back"));
}

/** Ends the request that is adding to the import, if there is one. It waits for that request's transaction. */
export async function revokeLease(ctx: Context, importSeq: number): Promise<void> {
  await ctx.db.importLease.deleteMany({ where: { importSeq } });
}

export function countImported(ctx: Context, importerId: number): Promise<number> {
  return ctx.db.importedGame.count({ where: { importerId, hidden: false } });
}

export async function isImporter(ctx: Context, importerId: number, gameSeq: number): Promise<boolean> {
  return (await ctx.db.importedGame.count({ where: { gameSeq, importerId } })) > 0;
}

/** The ids of those of the games that the player has imported before, by their fingerprints. */
export async function findImported(
  ctx: Context,
  importerId: number,
  fingerprints: string[],
): Promise<Map<string, string>> {
  // The LIMIT holds the planner to a probe for each, although a first import leaves its statistics far behind.
  const rows = await ctx.db.$queryRaw<{ wanted: string; id: string }[]>`
    SELECT wanted, (SELECT id FROM games WHERE seq = i."gameSeq")
    FROM unnest(${fingerprints}::text[]) AS wanted,
      LATERAL (SELECT "gameSeq" FROM imported_games WHERE "importerId" = ${importerId} AND fingerprint = wanted LIMIT 1) i`;
  return new Map(rows.map(({ wanted, id }) => [wanted, id]));
}

/**
 * Release 0.1.0 dropped NAGs and variations. A game that it imported gets them when its file is sent again, and is
 * then found as a duplicate.
 */
export async function addAnnotations(
  ctx: Context,
  importerId: number,
  sources: (Source & { bareFingerprint: string })[],
): Promise<void> {
  const bare = sources.map(({ bareFingerprint }) => bareFingerprint);
  for (const known of (await findImported(ctx, importerId, bare)).keys()) {
    const { fingerprint, annotations, textLength } = sources[bare.indexOf(known)] as Source;
    await ctx.db.importedGame.updateMany({
      where: { importerId, fingerprint: known, annotations: null },
      data: { fingerprint, annotations, textLength },
    });
  }
}

/** Raw, so that every batch is the same statement whatever its length. */
export async function insertSources(
  ctx: Context,
  { playerId, importSeq }: Lease,
  sources: (Source & { seq: number })[],
): Promise<void> {
  await ctx.db.$executeRaw`
    INSERT INTO imported_games
      ("gameSeq", fingerprint, tags, comment, annotations, "textLength", "importerId", "importSeq", "importedAt")
    SELECT source.*, ${playerId}, ${importSeq}, ${ctx.now}
    FROM json_to_recordset(${JSON.stringify(sources)}::json)
      AS source (seq int, fingerprint text, tags jsonb, comment text, annotations text, "textLength" int)`;
}

/** Nobody finds the game from here on, and importing it again makes a new one. Call it in a transaction. */
export async function hideGame(ctx: Context, gameSeq: number): Promise<void> {
  await setImportedVisibility(ctx, gameSeq, "private");
  await ctx.db.importedGame.updateMany({ where: { gameSeq }, data: { hidden: true, fingerprint: `#${gameSeq}` } });
}

/** Call it in a transaction. */
export async function showGame(ctx: Context, gameSeq: number, fingerprint: string): Promise<void> {
  await setImportedVisibility(ctx, gameSeq, "public");
  await ctx.db.importedGame.update({ where: { gameSeq }, data: { hidden: false, fingerprint } });
}

/** The hidden games that no running import is storing. Leases that have run out go first, so that none resumes. */
export async function findLeftovers(ctx: Context): Promise<number[]> {
  if (!(await ctx.db.importedGame.findFirst({ where: { hidden: true }, select: { gameSeq: true } }))) return [];
  await ctx.db.importLease.deleteMany({ where: { expiresAt: { lte: ctx.now } } });
  const where = { hidden: true, import: { leases: { none: {} } } };
  return (await ctx.db.importedGame.findMany({ where, select: { gameSeq: true } })).map(({ gameSeq }) => gameSeq);
}

/** An import's next games after `past`, oldest first. */
export function findGameSizes(ctx: Context, importSeq: number, past: number, limit: number): Promise<GameSize[]> {
  return ctx.db.$queryRaw<GameSize[]>`
    SELECT "gameSeq" AS seq, "textLength", (SELECT ply FROM game_states s WHERE s."gameSeq" = i."gameSeq") AS plies
    FROM imported_games i WHERE "importSeq" = ${importSeq} AND "gameSeq" > ${past} ORDER BY "gameSeq" LIMIT ${limit}`;
}

/** The tags of those of the games that are imported. */
export async function findTags(ctx: Context, seqs: number[]): Promise<Map<number, Source["tags"]>> {
  if (seqs.length === 0) return new Map();
  const rows = await ctx.db.importedGame.findMany({
    where: { gameSeq: { in: seqs } },
    select: { gameSeq: true, tags: true },
  });
  return new Map(rows.map(({ gameSeq, tags }) => [gameSeq, tags as Source["tags"]]));
}
