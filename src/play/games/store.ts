import {
  anyOf,
  batched,
  type Caller,
  type Context,
  type GameRow,
  type GameStateRow as GameState,
  notFound,
  Prisma,
} from "../../platform/index.js";
import type { Seat } from "../../players/index.js";
import { type Game, type Line, NO_ACCOUNT, type Outcome, playerColor } from "./model/game.js";
import { compareGames } from "./model/mirror.js";

interface Row extends GameRow, GameState {
  whitePlayer: string | null;
  blackPlayer: string | null;
  leaves: { playerId: number; startsAt: string; endsAt: string }[] | null;
  ownMoves: Line | null;
  otherMoves: Line | null;
}

/** The game, if the caller may see it. */
export async function visibleGame(ctx: Context, id: string, caller: Caller | null): Promise<Game> {
  const game = await findGame(ctx, id);
  if (!game || (game.visibility === "private" && !playerColor(game, caller?.id))) throw notFound("game");
  return game;
}

export const findGame = batched(async (ctx: Context, ids: string[]): Promise<(Game | undefined)[]> => {
  const games = await selectGames(ctx, Prisma.sql`WHERE g.id = ${anyOf(ids)}`);
  return ids.map((id) => games.find((game) => game.id === id));
});

/** In the order of `seqs`. */
export async function loadGames(ctx: Context, seqs: number[]): Promise<Game[]> {
  const games = await selectGames(ctx, Prisma.sql`WHERE g.seq = ${anyOf(seqs, "int")}`);
  const bySeq = new Map(games.map((game) => [game.seq, game]));
  return seqs.flatMap((seq) => bySeq.get(seq) ?? []);
}

/** Locks the games in a fixed order, and only then reads them, so that what is read stays true. */
export async function lockGames(ctx: Context, condition: Prisma.Sql): Promise<Game[]> {
  const locked = await ctx.db.$queryRaw<{ seq: number }[]>`
    SELECT g.seq FROM games g JOIN game_states s ON s."gameSeq" = g.seq
    WHERE ${condition} ORDER BY g.seq FOR NO KEY UPDATE OF s`;
  const seqs = locked.map(({ seq }) => seq);
  return seqs.length > 0 ? loadGames(ctx, seqs) : [];
}

export function activeGamesOf(playerId: number): Prisma.Sql {
  return Prisma.sql`(g."whiteId" = ${playerId} OR g."blackId" = ${playerId}) AND g.status = 'active'`;
}

/** One statement brings all that a command needs, from one snapshot. `clause` may use `g` (games) and `s` (states). */
export async function selectGames(ctx: Context, clause: Prisma.Sql): Promise<Game[]> {
  const rows = await ctx.db.$queryRaw<Row[]>`
    SELECT g.*, s.*,
      (SELECT name FROM players WHERE id = g."whiteId") AS "whitePlayer",
      (SELECT name FROM players WHERE id = g."blackId") AS "blackPlayer",
      CASE WHEN g.status = 'active' THEN
        (SELECT json_agg(l) FROM leaves l WHERE l."playerId" IN (g."whiteId", g."blackId") AND l."endsAt" > ${ctx.now})
      END AS leaves,
      CASE WHEN s."mirrorGuard" THEN ARRAY(SELECT uci FROM moves WHERE "gameSeq" = g.seq ORDER BY ply) END AS "ownMoves",
      CASE WHEN s."mirrorGuard" THEN ARRAY(
        SELECT uci FROM moves
        WHERE "gameSeq" = (SELECT seq FROM games WHERE "matchId" = g."matchId" AND seq <> g.seq) ORDER BY ply
      ) END AS "otherMoves"
    FROM games g JOIN game_states s ON s."gameSeq" = g.seq
    ${clause}`;
  return rows.map(toGame);
}

/** The casts rest on the tables' CHECK constraints. */
function toGame(row: Row): Game {
  return {
    seq: row.seq,
    id: row.id,
    version: row.version,
    variant: row.variant as Game["variant"],
    status: row.status as Game["status"],
    result: row.result as Game["result"],
    termination: row.termination as Game["termination"],
    seats: {
      white: toSeat(row, row.whiteId, row.whitePlayer ?? row.whiteName),
      black: toSeat(row, row.blackId, row.blackPlayer ?? row.blackName),
    },
    ratings: { white: row.whiteRating, black: row.blackRating },
    initialFen: row.initialFen,
    setup: row.setup,
    timeControl: row.timeControl as Game["timeControl"],
    rated: row.rated,
    visibility: row.visibility as Game["visibility"],
    imported: row.imported,
    matchId: row.matchId,
    auctionId: row.auctionId,
    tournamentId: row.tournamentId,
    startedAt: row.startedAt,
    endedAt: row.endedAt,
    fen: row.fen,
    turn: row.turn as Game["turn"],
    check: row.check,
    ply: row.ply,
    realPlies: row.realPlies,
    history: row.history,
    drawOffer: row.drawOffer as Game["drawOffer"],
    time: { white: row.whiteMs, black: row.blackMs },
    timer: row.deadline && { deadline: row.deadline, warnAt: row.warnAt },
    conditionals: row.conditionals as Game["conditionals"],
    mirror: row.ownMoves && row.otherMoves && compareGames(row.ownMoves, row.otherMoves),
  };
}

function toSeat(row: Row, id: number | null, name: string | null): Seat {
  const leaves = (row.leaves ?? [])
    .filter(({ playerId }) => playerId === id)
    .map(({ startsAt, endsAt }) => ({ startsAt: new Date(startsAt), endsAt: new Date(endsAt) }));
  return { id: id ?? NO_ACCOUNT, name: name ?? "?", leaves };
}

/**
 * Stores an outcome in one statement, which is atomic without a transaction's round trips.
 * Returns false, having stored nothing, if the game has changed since it was read or another transaction holds it.
 */
export function saveIfUnchanged(ctx: Context, { game, played, reached, events }: Outcome): Promise<boolean> {
  const { seq, version, fen, turn, check, ply, realPlies, history, drawOffer, time, timer, conditionals } = game;
  return write(ctx, {
    seq,
    version,
    fen,
    turn,
    check,
    ply,
    realPlies,
    history,
    drawOffer,
    conditionals,
    played,
    events,
    deadline: timer?.deadline,
    warnAt: timer?.warnAt,
    whiteMs: time.white,
    blackMs: time.black,
    mirrorGuard: game.mirror !== null,
    keys: game.visibility === "public" ? reached.map(String) : [],
    at: ctx.now,
  });
}

/**
 * A game that is locked is skipped, so that it holds up none of the others in the batch.
 * Of two writes to one game PostgreSQL applies one, and `saved` says which.
 */
const write = batched(async (ctx: Context, writes: object[]) => {
  const saved = await ctx.db.$queryRaw<{ index: number }[]>`
    WITH writes AS (
      SELECT * FROM ROWS FROM (jsonb_to_recordset(${JSON.stringify(writes)}::jsonb) AS (
        seq int, version int, fen text, turn text, "check" boolean, ply int, "realPlies" int, history text[],
        "drawOffer" text, "whiteMs" float8, "blackMs" float8, deadline timestamptz, "warnAt" timestamptz,
        conditionals jsonb, "mirrorGuard" boolean, played jsonb, keys bigint[], events jsonb, at timestamptz)
      ) WITH ORDINALITY
    ), free AS (
      SELECT "gameSeq" FROM game_states WHERE "gameSeq" = ANY(ARRAY(SELECT seq FROM writes)) FOR NO KEY UPDATE SKIP LOCKED
    ), saved AS (
      UPDATE game_states s SET
        version = w.version + 1, fen = w.fen, turn = w.turn, "check" = w."check", ply = w.ply, "realPlies" = w."realPlies",
        history = w.history, "drawOffer" = w."drawOffer", "whiteMs" = w."whiteMs", "blackMs" = w."blackMs",
        deadline = w.deadline, "warnAt" = w."warnAt", conditionals = w.conditionals, "mirrorGuard" = w."mirrorGuard"
      FROM writes w
      WHERE s."gameSeq" = ANY(ARRAY(TABLE free)) AND s."gameSeq" = w.seq AND s.version = w.version
      RETURNING w.ordinality, w.seq, w.played, w.keys, w.events, w.at
    ), moved AS (
      INSERT INTO moves ("gameSeq", ply, color, uci, san, tempo, at)
      SELECT seq, m.* FROM saved,
        jsonb_to_recordset(played) AS m (ply int, color text, uci text, san text, tempo boolean, at timestamptz)
    ), indexed AS (
      INSERT INTO game_positions (key, imported, "gameSeq") SELECT unnest(keys), false, seq FROM saved
      ON CONFLICT DO NOTHING
    ), told AS (
      INSERT INTO events ("playerId", type, at, data)
      SELECT unnest(e."to"), e.type, at, e.data FROM saved, jsonb_to_recordset(events) AS e ("to" int[], type text, data jsonb)
    )
    SELECT ordinality::int - 1 AS index FROM saved`;
  return writes.map((_, index) => saved.some((row) => row.index === index));
});

/** Stores the outcomes of commands on games that this transaction has locked, with all that follows from their ends. */
export async function saveLocked(ctx: Context, ...outcomes: Outcome[]): Promise<void> {
  for (const outcome of outcomes) {
    if (!(await saveIfUnchanged(ctx, outcome))) throw new Error(`Game ${outcome.game.id} changed under its lock`);
  }
  const ended = outcomes.flatMap(({ game: { status, seats, ...game } }) =>
    status === "active" ? [] : { ...game, status, whiteId: seats.white.id, blackId: seats.black.id },
  );
  if (ended.length === 0) return;
  const results = ended.map(({ seq, status, result, termination }) => ({ seq, status, result, termination }));
  await ctx.db.$executeRaw`
    UPDATE games g SET status = e.status, result = e.result, termination = e.termination, "endedAt" = ${ctx.now}
    FROM json_to_recordset(${JSON.stringify(results)}::json) AS e (seq int, status text, result text, termination text)
    WHERE g.seq = e.seq AND g.seq = ANY(${results.map(({ seq }) => seq)}::int[])`;
  await ctx.reactions.gamesEnded(ctx, ended);
}
