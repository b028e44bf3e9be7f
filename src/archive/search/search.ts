// A search as SQL.
import { type Caller, type Context, invalidField, Prisma } from "../../platform/index.js";
import { positionKey, readFen } from "../../play/index.js";
import { findPlayer } from "../../players/index.js";
import { type Color, opposite, parseFen, type VariantId, variantIds, variants } from "../../rules/index.js";
import { pacedQuery, stepSize } from "../steps.js";
import { type GameFilters, importedFlags, readBound, readSetupText } from "./filters.js";
import { findMeant } from "./names.js";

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
  imported?: boolean;
  positionKey?: bigint;
}

export type Search = readonly Branch[];

/** The order in which the games were started or imported, or the last to end first. */
export type Order = "newest" | "oldest" | "ended";

interface Wanted {
  order: Order;
  /** The seq of the last game that was found before. */
  past: number | undefined;
  limit: number;
}

interface Found {
  seq: number;
  endedAt: Date | null;
}

/** Splits a search at each of its "or"s: played or imported, White or Black, this variant's position or that one's. */
export async function planSearch(ctx: Context, filters: GameFilters, caller: Caller | null): Promise<Search> {
  const { player, opponent, color, fen, importedBy } = filters;
  const source = filters.imported ?? (importedBy || filters.import ? "true" : "false");
  if (color && !player && !opponent) throw invalidField("color", "Name the player whose colour it is");
  const keys = fen ? positionKeys(fen, filters.variant) : [undefined];
  const importerId = importedBy && ((await findPlayer(ctx, importedBy))?.id ?? NOBODY);
  const colors: Color[] = color ? [color] : player || opponent ? ["white", "black"] : ["white"];
  const search: Branch[] = [];
  for (const imported of importedFlags(source)) {
    const players = await findMeant(ctx, filters, "player", imported);
    const opponents = await findMeant(ctx, filters, "opponent", imported);
    const shared = [
      sql`g.imported = ${imported}`,
      ...columnConditions(filters, imported),
      ...when(importerId, (id) => sql`g.seq IN (SELECT "gameSeq" FROM imported_games WHERE "importerId" = ${id})`),
      ...when(filters.import, (id) => sql`g.seq IN (${GAMES_BY_IMPORT} WHERE imports.id = ${id})`),
    ];
    const ownId = players?.find((id) => id === caller?.id);
    const seats = imported ? PLAIN_NAME : ACCOUNT;
    for (const side of colors) {
      const conditions = [
        ...shared,
        ownId === undefined ? IS_PUBLIC : sql`(${IS_PUBLIC} OR ${seats[side]} = ${ownId})`,
        ...when(players, (names) => isOneOf(seats[side], names)),
        ...when(opponents, (names) => isOneOf(seats[opposite(side)], names)),
      ];
      search.push(...keys.map((positionKey) => ({ conditions, imported, positionKey })));
    }
  }
  return search;
}

/** PostgreSQL reads a list of one as an equality, which an index gives in order. */
function isOneOf(column: Prisma.Sql, values: number[] | string[]): Prisma.Sql {
  return values.length > 0 ? sql`${column} IN (${Prisma.join(values)})` : sql`false`;
}

/** An imported game has one date, which stands for its end too. */
function endColumn(imported = false): Prisma.Sql {
  return imported ? sql`g."startedAt"` : sql`g."endedAt"`;
}

/** All of a player's own: the games that he played, private ones too, and those that he imported. */
export function planOwnGames(playerId: number): Search {
  return [
    sql`g."whiteId" = ${playerId}`,
    sql`g."blackId" = ${playerId}`,
    sql`g.seq IN (SELECT "gameSeq" FROM imported_games WHERE "importerId" = ${playerId} AND NOT hidden)`,
  ].map((condition) => ({ conditions: [condition] }));
}

function columnConditions(filters: GameFilters, imported: boolean): Prisma.Sql[] {
  const zone = imported ? "UTC" : filters.timeZone;
  return [
    when(filters.variant, (variant) => sql`g.variant = ${variant}`),
    when(filters.status, (status) => sql`g.status = ${status}`),
    when(filters.result, (result) => sql`g.result = ${result}`),
    when(filters.termination, (termination) => sql`g.termination = ${termination}`),
    when(filters.rated, (rated) => sql`g.rated = ${rated}`),
    when(filters.since, (day) => sql`g."startedAt" >= ${readBound(day, "first", zone)}`),
    when(filters.until, (day) => sql`g."startedAt" <= ${readBound(day, "last", zone)}`),
    when(filters.endedSince, (day) => sql`${endColumn(imported)} >= ${readBound(day, "first", zone)}`),
    when(filters.endedUntil, (day) => sql`${endColumn(imported)} <= ${readBound(day, "last", zone)}`),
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
export async function runSearch(ctx: Context, search: Search, wanted: Wanted): Promise<number[]> {
  const { order, past, limit } = wanted;
  const width = stepSize(ctx).gamesSearched;
  const newest = Number.isFinite(width)
    ? ((await ctx.db.game.aggregate({ _max: { seq: true } }))._max.seq ?? 0)
    : MAX_SEQ;
  let low = order === "oldest" && past !== undefined ? past + 1 : 1;
  let high = order === "newest" && past !== undefined ? Math.min(past - 1, newest) : newest;
  let found: Found[] = [];
  // The game that ended last may have begun at any time, so that order looks through every range.
  while (low <= high && (order === "ended" || found.length < limit)) {
    const from = order === "oldest" ? low : Math.max(low, high - width + 1);
    const to = order === "oldest" ? Math.min(high, low + width - 1) : high;
    found.push(...(await pacedQuery(ctx, () => searchRange(ctx, search, wanted, from, to))));
    if (order === "ended") found.sort((a, b) => Number(b.endedAt) - Number(a.endedAt) || b.seq - a.seq);
    found = found.slice(0, limit);
    if (order === "oldest") low = to + 1;
    else high = from - 1;
  }
  return found.map(({ seq }) => seq);
}

/** Planned anew each time, since the best plan depends on the values: one position is in every game, most in one. */
function searchRange(ctx: Context, search: Search, wanted: Wanted, from: number, to: number): Promise<Found[]> {
  const { order, limit } = wanted;
  const sorted = { newest: sql`1 DESC`, oldest: sql`1`, ended: sql`2 DESC, 1 DESC` }[order];
  const inRange = sql`BETWEEN ${from} AND ${to}`;
  const pages = search.map(({ conditions, imported, positionKey }) => {
    // The planner does not carry an inequality across a join, so both sides are given it.
    const games =
      positionKey === undefined
        ? sql`games g`
        : sql`games g JOIN game_positions p ON p."gameSeq" = g.seq
            AND p.key = ${positionKey} AND p.imported = ${imported} AND p."gameSeq" ${inRange}`;
    const end = endColumn(imported);
    const all = order === "ended" ? [...conditions, endedBefore(end, wanted.past)] : conditions;
    return sql`(
      SELECT g.seq, ${end} AS "endedAt" FROM ${games} WHERE ${Prisma.join(all, " AND ")} AND g.seq ${inRange}
      ORDER BY ${sorted} LIMIT ${limit})`;
  });
  return ctx.db.$queryRaw<Found[]>`/* unprepared */
    SELECT DISTINCT * FROM (${Prisma.join(pages, " UNION ALL ")}) found ORDER BY ${sorted} LIMIT ${limit}`;
}

function endedBefore(end: Prisma.Sql, past: number | undefined): Prisma.Sql {
  if (past === undefined) return sql`${end} IS NOT NULL`;
  const pastEnd = sql`(SELECT coalesce("endedAt", "startedAt") FROM games WHERE seq = ${past})`;
  return sql`${end} <= ${pastEnd} AND (${end} < ${pastEnd} OR g.seq < ${past})`;
}
