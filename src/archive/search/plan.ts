import { type Caller, type Context, invalidField, Prisma } from "../../platform/index.js";
import { findPlayer } from "../../players/index.js";
import { type Color, opposite } from "../../rules/index.js";
import type { GameFilters } from "./schemas.js";
import type { Branch } from "./store.js";
import { importedFlags, plainNameKey, positionKeys, readSetupText } from "./terms.js";

const { sql } = Prisma;

const ACCOUNT = { white: sql`g."whiteId"`, black: sql`g."blackId"` };
const PLAIN_NAME = { white: sql`g."whiteKey"`, black: sql`g."blackKey"` };

/** An id that no player has, for a name that no player has. */
const NOBODY = 0;

/** Splits a search at each of its "or"s: played or imported, White or Black, this variant's position or that one's. */
export async function planSearch(ctx: Context, filters: GameFilters, caller: Caller | null): Promise<Branch[]> {
  const { player, opponent, color, fen, importedBy, imported = importedBy ? "true" : "false" } = filters;
  if (color && !player && !opponent) throw invalidField("color", "Say whose colour it is, with `player`");
  const keys = fen ? positionKeys(fen, filters.variant) : [undefined];
  const [playerId, opponentId, importerId] = [await idOf(player), await idOf(opponent), await idOf(importedBy)];
  const shared = [
    ...columnConditions(filters),
    ...when(importerId, (id) => sql`g.seq IN (SELECT "gameSeq" FROM imported_games WHERE "importerId" = ${id})`),
    ...(caller && caller.id === playerId ? [] : [sql`g.visibility = 'public'`]),
  ];
  const colors: Color[] = color ? [color] : player || opponent ? ["white", "black"] : ["white"];

  async function idOf(name: string | undefined): Promise<number | undefined> {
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
        ...shared,
        ...seated(isImported, side, player, playerId),
        ...seated(isImported, opposite(side), opponent, opponentId),
      ];
      return keys.map((key) => ({ conditions, position: key === undefined ? key : { key, imported: isImported } }));
    }),
  );
}

/** All of a player's own: the games that he played, private ones too, and those that he imported. */
export function planOwnGames(playerId: number): Branch[] {
  return [
    sql`g."whiteId" = ${playerId}`,
    sql`g."blackId" = ${playerId}`,
    sql`g.seq IN (SELECT "gameSeq" FROM imported_games WHERE "importerId" = ${playerId})`,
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
