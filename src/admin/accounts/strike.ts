// Most tables name a player by his id. These hold copies of his name, and of what he wrote, in other people's rows.
import { setImmediate as nextTurn } from "node:timers/promises";
import { rulingsConcerning } from "../../club/index.js";
import { type Context, type PlayerRow as Player, Prisma, transaction } from "../../platform/index.js";
import { type Departed, redact, redactProse } from "./redact.js";

const { sql } = Prisma;

/** A table of JSON documents. Each part but `step` is SQL. */
interface Copies {
  table: Prisma.Sql;
  document: Prisma.Sql;
  type: Prisma.Sql;
  writtenAt: Prisma.Sql;
  /** Tells its rows apart. */
  identity: Prisma.Sql;
  /** An indexed number, by which the table is walked `step` at a time. */
  order: Prisma.Sql;
  step: number;
}

/** Events come before deliveries, which are made from them. */
const COPIES: Copies[] = [
  {
    ...{ table: sql`events`, document: sql`data`, type: sql`jsonb`, writtenAt: sql`at` },
    ...{ identity: sql`id::text`, order: sql`id`, step: 2000 },
  },
  {
    ...{ table: sql`deliveries`, document: sql`payload`, type: sql`jsonb`, writtenAt: sql`"createdAt"` },
    ...{ identity: sql`id`, order: sql`seq`, step: 2000 },
  },
  {
    ...{ table: sql`kept_answers`, document: sql`body`, type: sql`text`, writtenAt: sql`"createdAt"` },
    ...{ identity: sql`"playerId" || ' ' || key`, order: sql`"playerId"`, step: 100 },
  },
];

/** `clue` narrows the search: the former name while it is still kept, and after that the time since when to look. */
export async function strikeName(
  ctx: Context,
  player: Player,
  clue: string | Date,
  stopping: AbortSignal,
): Promise<void> {
  await strikeFromRulings(ctx, player);
  for (const copies of COPIES) {
    // No character of a name is special in a pattern. A message of his may be stored under the placeholder.
    const suspect =
      typeof clue === "string"
        ? sql`${copies.document}::text ~* ${`${clue}|${player.name}`}`
        : sql`${copies.writtenAt} >= ${clue}`;
    for (let from = await firstFrom(ctx, copies, 0); from !== null; ) {
      stopping.throwIfAborted();
      const window = sql`${copies.order} >= ${from}::bigint AND ${copies.order} < ${from + copies.step}::bigint`;
      await transaction(ctx, (ctx) => rewrite(ctx, copies, window, suspect, player));
      await nextTurn();
      from = await firstFrom(ctx, copies, from + copies.step);
    }
  }
}

async function firstFrom(ctx: Context, { table, order }: Copies, from: number): Promise<number | null> {
  const [row] = await ctx.db.$queryRaw<{ first: number | null }[]>`
    SELECT min(${order})::float8 AS first FROM ${table} WHERE ${order} >= ${from}::bigint`;
  return row?.first ?? null;
}

/** The rows are locked, as another closing may be striking another name from them. */
async function rewrite(
  ctx: Context,
  { table, document, type, identity }: Copies,
  window: Prisma.Sql,
  suspect: Prisma.Sql,
  departed: Departed,
): Promise<void> {
  const rows = await ctx.db.$queryRaw<{ which: string; json: string }[]>`
    SELECT ${identity} AS which, ${document}::text AS json FROM ${table}
    WHERE ${window} AND ${suspect} AND ${document}::text <> '' FOR NO KEY UPDATE`;
  const changed = rows.flatMap(({ which, json }) => {
    const before: unknown = JSON.parse(json);
    const after = JSON.stringify(redact(before, departed));
    return after === JSON.stringify(before) ? [] : { which, after };
  });
  if (changed.length === 0) return;
  await ctx.db.$executeRaw`
    UPDATE ${table} SET ${document} = changed.after::${type}
    FROM json_to_recordset(${JSON.stringify(changed)}::json) AS changed (which text, after text)
    WHERE ${window} AND ${identity} = changed.which`;
}

/** A ruling on his game stays on record, but its reason is public and may name him. */
async function strikeFromRulings(ctx: Context, player: Player): Promise<void> {
  const where = { OR: [{ directorId: player.id }, await rulingsConcerning(ctx, player.id)] };
  for (const { id } of await ctx.db.ruling.findMany({ where, select: { id: true } })) {
    await transaction(ctx, async (ctx) => {
      const [ruling] = await ctx.db.$queryRaw<{ reason: string }[]>`
        SELECT reason FROM rulings WHERE id = ${id} FOR NO KEY UPDATE`;
      if (ruling) await ctx.db.ruling.update({ where: { id }, data: { reason: redactProse(ruling.reason, player) } });
    });
  }
}
