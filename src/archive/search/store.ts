import { type Context, Prisma } from "../../platform/index.js";

const { sql } = Prisma;

/** A part of a search with no "or" in it, so that one index gives its games in order and can stop at a page. */
export interface Branch {
  /** On `g`, the table of games. */
  conditions: Prisma.Sql[];
  position?: { key: bigint; imported: boolean };
}

export type Order = "newest" | "oldest";

export interface Window {
  order: Order;
  /** The last game that has been seen. */
  past: number | undefined;
  limit: number;
}

/** Planned anew each time, since the best plan depends on the values: one position is in every game, most in one. */
export async function findSeqs(ctx: Context, branches: Branch[], window: Window): Promise<number[]> {
  const direction = window.order === "newest" ? sql`DESC` : sql`ASC`;
  const pages = branches.map(
    (branch) => sql`(${select(branch, window)} ORDER BY 1 ${direction} LIMIT ${window.limit})`,
  );
  const rows = await ctx.db.$queryRaw<{ seq: number }[]>`/* unprepared */
    SELECT DISTINCT seq FROM (${Prisma.join(pages, " UNION ALL ")}) found
    ORDER BY seq ${direction} LIMIT ${window.limit}`;
  return rows.map(({ seq }) => seq);
}

function select({ conditions, position }: Branch, { order, past }: Window): Prisma.Sql {
  const beyond = past === undefined ? sql`IS NOT NULL` : order === "newest" ? sql`< ${past}` : sql`> ${past}`;
  const where = sql`${Prisma.join(conditions, " AND ")} AND g.seq ${beyond}`;
  if (!position) return sql`SELECT g.seq FROM games g WHERE ${where}`;
  // The planner does not carry an inequality across a join, so both sides are given it.
  return sql`
    SELECT g.seq FROM game_positions p JOIN games g ON g.seq = p."gameSeq"
    WHERE p.key = ${position.key} AND p.imported = ${position.imported} AND p."gameSeq" ${beyond} AND ${where}`;
}
