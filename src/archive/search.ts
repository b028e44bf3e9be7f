import { z } from "zod";
import {
  type Caller,
  type Context,
  invalidField,
  Prisma,
  pageQuery,
  pageSchema,
  type Route,
  route,
  toPage,
} from "../platform/index.js";
import { GameView, loadGames, positionKey, readFen, viewGame } from "../play/index.js";
import { findPlayer } from "../players/index.js";
import { type Color, opposite, parseFen, type VariantId, variantIds, variants } from "../rules/index.js";
import { type GameFilters, gameFilters, importedFlags, plainNameKey, readSetupText } from "./filters.js";
import { pacedQuery, stepSize } from "./steps.js";

const { sql } = Prisma;

const ACCOUNT = { white: sql`g."whiteId"`, black: sql`g."blackId"` };
const PLAIN_NAME = { white: sql`g."whiteKey"`, black: sql`g."blackKey"` };
const IS_PUBLIC = sql`g.visibility = 'public'`;
const GAMES_BY_IMPORT = sql`SELECT "gameSeq" FROM imported_games JOIN imports ON imports.seq = "importSeq"`;

const MAX_SEQ = 2 ** 31 - 1;

/** An id that no player has, for a name that no player has. */
const NOBODY = 0;

/** A part of a search with no "or" in it, so that one index gives its games in order and can stop at a page. */
interface Branch {
  /** On `g`, the table of games. */
  conditions: Prisma.Sql[];
  position?: { key: bigint; imported: boolean };
}

export type Search = readonly Branch[];
export type Order = "newest" | "oldest";

export const searchRoute: Route = route({
  id: "listGames",
  method: "GET",
  url: "/v1/games",
  access: "anyone",
  tag: "Archive",
  summary: "Search the games",
  description: "The filters combine. Your private games are listed only when `player` is your own name.",
  query: z.strictObject({ ...gameFilters, ...pageQuery }),
  answers: {
    200: { description: "A page of games, the last to be started or imported first.", schema: pageSchema(GameView) },
  },
  refusals: ["invalid-position", "invalid-setup"],
  async handle({ ctx, caller, query }) {
    const search = await planSearch(ctx, query, caller);
    const seqs = await runSearch(ctx, search, { order: "newest", past: query.cursor, limit: query.limit + 1 });
    const found = seqs.map((seq) => ({ seq }));
    const { items, next } = toPage(query, found, ({ seq }) => seq);
    const games = await pacedQuery(ctx, () => loadGames(ctx, items));
    return { items: games.map((game) => viewGame(game, ctx.now)), next };
  },
});

/** Splits a search at each of its "or"s: played or imported, White or Black, this variant's position or that one's. */
export async function planSearch(ctx: Context, filters: GameFilters, caller: Caller | null): Promise<Search> {
  const { player, opponent, color, fen, importedBy } = filters;
  const imported = filters.imported ?? (importedBy || filters.import ? "true" : "false");
  if (color && !player && !opponent) throw invalidField("color", "Say whose colour it is, with `player`");
  const keys = fen ? positionKeys(fen, filters.variant) : [undefined];
  const [playerId, opponentId, importerId] = [await findId(player), await findId(opponent), await findId(importedBy)];
  const shared = [
    ...columnConditions(filters),
    ...when(importerId, (id) => sql`g.seq IN (SELECT "gameSeq" FROM imported_games WHERE "importerId" = ${id})`),
    ...when(filters.import, (id) => sql`g.seq IN (${GAMES_BY_IMPORT} WHERE imports.id = ${id})`),
  ];
  const isOwn = caller !== null && caller.id === playerId;
  const colors: Color[] = color ? [color] : player || opponent ? ["white", "black"] : ["white"];

  async function findId(name: string | undefined): Promise<number | undefined> {
    return name === undefined ? undefined : ((await findPlayer(ctx, name))?.id ?? NOBODY);
  }

  function seated(isImported: boolean, side: Color, name: string | undefined, id: number | undefined): Prisma.Sql[] {
    return when(name, (name) =>
      isImported ? sql`${PLAIN_NAME[side]} = ${plainNameKey(name)}` : sql`${ACCOUNT[side]} = ${id}`,
    );
  }

  return importedFlags(imported).flatMap((isImported) =>
    colors.flatMap((side) => {
      const conditions = [
        sql`g.imported = ${isImported}`,
        ...(isOwn && !isImported ? [] : [IS_PUBLIC]),
        ...shared,
        ...seated(isImported, side, player, playerId),
        ...seated(isImported, opposite(side), opponent, opponentId),
      ];
      return keys.map((key) => ({ conditions, position: key === undefined ? key : { key, imported: isImported } }));
    }),
  );
}

/** All of a player's own: the games that he played, private ones too, and those that he imported. */
export function planOwnGames(playerId: number): Search {
  return [
    sql`g."whiteId" = ${playerId}`,
    sql`g."blackId" = ${playerId}`,
    sql`g.seq IN (SELECT "gameSeq" FROM imported_games WHERE "importerId" = ${playerId} AND NOT hidden)`,
  ].map((condition) => ({ conditions: [condition] }));
}

function columnConditions(filters: GameFilters): Prisma.Sql[] {
  return [
    when(filters.variant, (variant) => sql`g.variant = ${variant}`),
    when(filters.status, (status) => sql`g.status = ${status}`),
    when(filters.result, (result) => sql`g.result = ${result}`),
    when(filters.termination, (termination) => sql`g.termination = ${termination}`),
    when(filters.rated, (rated) => sql`g.rated = ${rated}`),
    when(filters.since, (since) => sql`g."startedAt" >= ${since}`),
    when(filters.until, (until) => sql`g."startedAt" <= ${until}`),
    when(filters.setup, (setup) => sql`g.setup = ${readSetupText(setup)}`),
    when(filters.tournament, (id) => sql`g."tournamentId" = ${id}`),
  ].flat();
}

function when<T>(value: T | undefined, condition: (value: T) => Prisma.Sql): Prisma.Sql[] {
  return value === undefined ? [] : [condition(value)];
}

/** With no variant, the position is looked for in each one that it can stand in. */
function positionKeys(fen: string, variant: VariantId | undefined): bigint[] {
  const fitting = variant ? [] : variantIds.filter((id) => parseFen(variants[id], fen).ok);
  return (fitting.length > 0 ? fitting : [variant ?? "standard"]).map((id) => positionKey(readFen(id, fen)));
}

/**
 * The seqs of the next games after `past`. Filters that no index serves may have to look at every game, so each
 * statement looks at a range of them, no wider than a step.
 */
export async function runSearch(
  ctx: Context,
  search: Search,
  { order, past, limit }: { order: Order; past: number | undefined; limit: number },
): Promise<number[]> {
  const width = stepSize(ctx).gamesSearched;
  const newest = Number.isFinite(width)
    ? ((await ctx.db.game.aggregate({ _max: { seq: true } }))._max.seq ?? 0)
    : MAX_SEQ;
  let low = order === "oldest" && past !== undefined ? past + 1 : 1;
  let high = order === "newest" && past !== undefined ? Math.min(past - 1, newest) : newest;
  const seqs: number[] = [];
  while (low <= high && seqs.length < limit) {
    const from = order === "newest" ? Math.max(low, high - width + 1) : low;
    const to = order === "newest" ? high : Math.min(high, low + width - 1);
    seqs.push(
      ...(await pacedQuery(ctx, () => searchRange(ctx, search, { order, from, to, limit: limit - seqs.length }))),
    );
    if (order === "newest") high = from - 1;
    else low = to + 1;
  }
  return seqs;
}

/** Planned anew each time, since the best plan depends on the values: one position is in every game, most in one. */
async function searchRange(
  ctx: Context,
  search: Search,
  { order, from, to, limit }: { order: Order; from: number; to: number; limit: number },
): Promise<number[]> {
  const direction = order === "newest" ? sql`DESC` : sql`ASC`;
  const inRange = sql`BETWEEN ${from} AND ${to}`;
  const pages = search.map(({ conditions, position }) => {
    // The planner does not carry an inequality across a join, so both sides are given it.
    const games = position
      ? sql`games g JOIN game_positions p ON p."gameSeq" = g.seq
          AND p.key = ${position.key} AND p.imported = ${position.imported} AND p."gameSeq" ${inRange}`
      : sql`games g`;
    return sql`(
      SELECT g.seq FROM ${games} WHERE ${Prisma.join(conditions, " AND ")} AND g.seq ${inRange}
      ORDER BY 1 ${direction} LIMIT ${limit})`;
  });
  const rows = await ctx.db.$queryRaw<{ seq: number }[]>`/* unprepared */
    SELECT DISTINCT seq FROM (${Prisma.join(pages, " UNION ALL ")}) found ORDER BY seq ${direction} LIMIT ${limit}`;
  return rows.map(({ seq }) => seq);
}
