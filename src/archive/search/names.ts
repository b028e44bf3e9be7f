// The table imported_names, and who is meant by a name in a search.
import { type Context, invalidField } from "../../platform/index.js";
import { findPlayer, findPlayerIdsByPart } from "../../players/index.js";
import { pacedQuery } from "../steps.js";
import { type GameFilters, plainNameKey } from "./filters.js";

const MAX_NAMES_FOUND = 2000;

/** The accounts that a name can mean, or else the keys of the names in imported games. */
export async function findMeant(
  ctx: Context,
  filters: GameFilters,
  field: "player" | "opponent",
  imported: boolean,
): Promise<number[] | string[] | undefined> {
  const name = filters[field];
  if (name === undefined) return undefined;
  if (filters.names !== "part") {
    if (imported) return [plainNameKey(name)];
    const player = await findPlayer(ctx, name);
    return player ? [player.id] : [];
  }
  const find = imported ? findKeysByPart : findPlayerIdsByPart;
  const found = await pacedQuery<number[] | string[]>(ctx, () => find(ctx, name, MAX_NAMES_FOUND + 1));
  if (found.length <= MAX_NAMES_FOUND) return found;
  throw invalidField(field, `Over ${MAX_NAMES_FOUND} names have that in them. Type more of the name`);
}

async function findKeysByPart(ctx: Context, name: string, max: number): Promise<string[]> {
  const parts = plainNameKey(name);
  const rows = await ctx.db.$queryRaw<{ key: string }[]>`/* unprepared */
    SELECT key FROM imported_names
    WHERE name_trigrams(key) @> name_trigrams(${parts}) AND name_has(key, ${parts}) LIMIT ${max}`;
  return rows.map(({ key }) => key);
}

/** Counts the names of games that have just been stored (1), or are about to be deleted (-1). */
export async function countNames(ctx: Context, seqs: number[], sign: 1 | -1): Promise<void> {
  // The games are locked so that two deletions count them once, and the keys sorted so that two imports do not deadlock.
  const counted = await ctx.db.$queryRaw<{ key: string }[]>`
    WITH counted AS (
      INSERT INTO imported_names AS n
      SELECT key, ${sign} * count(*)
      FROM (SELECT * FROM games WHERE seq = ANY(${seqs}::int[]) ORDER BY seq FOR UPDATE) g,
        unnest(ARRAY["whiteKey", "blackKey"]) key
      GROUP BY key ORDER BY key
      ON CONFLICT (key) DO UPDATE SET seats = n.seats + excluded.seats
      RETURNING key, seats)
    SELECT key FROM counted WHERE seats <= 0`;
  if (counted.length > 0)
    await ctx.db.importedName.deleteMany({ where: { key: { in: counted.map(({ key }) => key) } } });
}
