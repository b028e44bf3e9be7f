import { z } from "zod";
import type { Context } from "./context.js";
import { paced } from "./pacing.js";

const MAX_SEQ = 2 ** 31 - 1;

export const UNKNOWN_CURSOR = {
  error: "This page of the list cannot be found. Start again from the first",
  params: { hint: "Send the `next` of the page before, unchanged" },
};

/** Lists run newest first by `seq`, and a cursor is the last one shown, so rows added meanwhile shift nothing. */
export const pageQuery = {
  limit: z.coerce.number().int().min(1).max(200).default(50),
  cursor: z
    .string()
    .max(40)
    .transform((cursor) => Number(/^before:(\d+)$/.exec(Buffer.from(cursor, "base64url").toString())?.[1]))
    .refine((seq) => seq <= MAX_SEQ, UNKNOWN_CURSOR)
    .optional()
    .describe("The `next` of the page before."),
};

export const PageQuery = z.strictObject(pageQuery);
export type PageQuery = z.infer<typeof PageQuery>;

export interface Page<T> {
  items: T[];
  next: string | null;
}

export function pageSchema<T extends z.ZodType>(
  item: T,
): z.ZodObject<{ items: z.ZodArray<T>; next: z.ZodNullable<z.ZodString> }> {
  return z.object({
    items: z.array(item),
    next: z.string().nullable().describe("The `cursor` of the next page, or null on the last."),
  });
}

/** Prisma's arguments for a page. It asks for one row more, to learn whether another page follows. */
export function pageArgs<Where extends object>(
  { limit, cursor }: PageQuery,
  where: Where,
): { where: Where & { seq: { lt: number } }; orderBy: { seq: "desc" }; take: number } {
  return { where: { ...where, seq: { lt: cursor ?? MAX_SEQ } }, orderBy: { seq: "desc" }, take: limit + 1 };
}

export function toPage<Row extends { seq: number }, T>(
  { limit }: PageQuery,
  rows: Row[],
  view: (row: Row) => T,
): Page<T> {
  const last = rows.length > limit ? rows[limit - 1] : undefined;
  return {
    items: rows.slice(0, limit).map((row) => view(row)),
    next: last ? Buffer.from(`before:${last.seq}`).toString("base64url") : null,
  };
}

/** A page of a short list that is in memory already. Items are numbered from its end, where nothing is added. */
export function pageFrom<T>(query: PageQuery, items: readonly T[]): Page<T> {
  const rows = items.map((item, index) => ({ item, seq: items.length - index }));
  const rest = rows.filter(({ seq }) => seq < (query.cursor ?? MAX_SEQ));
  return toPage(query, rest, ({ item }) => item);
}

/** Every row of a table, in batches. `read` gives the next rows after a `seq`, in order. */
export async function* inBatches<Row extends { seq: number }>(
  read: (afterSeq: number) => Promise<Row[]>,
): AsyncGenerator<Row[]> {
  for (let rows = await read(0); rows.length > 0; rows = await read((rows.at(-1) as Row).seq)) yield rows;
}

/** Every item of a paged list. */
export async function* everyPage<T>(ctx: Context, read: (page: PageQuery) => Promise<Page<T>>): AsyncIterable<T> {
  let cursor: string | undefined;
  do {
    const { items, next } = await paced(ctx, () => read(PageQuery.parse({ limit: 100, cursor })));
    yield* items;
    cursor = next ?? undefined;
  } while (cursor);
}

/** Looks up rows that must exist, by a key. */
export function lookUpBy<Row, Key extends keyof Row>(rows: Row[], key: Key): (value: Row[Key]) => Row {
  const byKey = new Map(rows.map((row) => [row[key], row]));
  return (value) => {
    const row = byKey.get(value);
    if (!row) throw new Error(`No row has the ${String(key)} ${value}`);
    return row;
  };
}
