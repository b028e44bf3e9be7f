// Writing games. Raw SQL: a move is one statement, and hundreds of games start or end in one.
import {
  batched,
  between,
  type Context,
  type Credit,
  type GameStateRow,
  type IdempotencyRecord,
  isRetryable,
  isUniqueViolation,
  type MessageRow,
  Prisma,
  queryDirectly,
} from "../../platform/index.js";
import type { Game, Outcome } from "./model/game.js";

/** The position after every so many plies is stored with its move. */
export const CHECKPOINT_PLIES = 20;

/** Takes a game's number before it is stored, so that its events can hold it. */
export async function reserveSeqs(ctx: Context, count: number): Promise<number[]> {
  const rows = await ctx.db.$queryRaw<{ seq: number }[]>`
    SELECT nextval('games_seq_seq')::int AS seq FROM generate_series(1, ${count}::int)`;
  return rows.map(({ seq }) => seq);
}

/** `searchKey` is the archive's key of the first position. */
export async function insertGames(ctx: Context, drafts: { game: Game; searchKey: bigint }[]): Promise<void> {
  const games = drafts.map(({ game: { seats, ratings, fen, history, time, timer, mirror, ...game } }) => ({
    ...game,
    whiteId: seats.white.id,
    blackId: seats.black.id,
    whiteRating: ratings.white,
    blackRating: ratings.black,
  }));
  const states = drafts.map(({ game }) => stateColumns(game));
  const firsts = drafts.flatMap(({ game: { seq, visibility }, searchKey }) =>
    visibility === "public" ? { seq, key: String(searchKey) } : [],
  );
  await ctx.db.$executeRaw`
    WITH listed AS (
      INSERT INTO games SELECT * FROM json_populate_recordset(NULL::games, ${JSON.stringify(games)}::json)
    ), begun AS (
      INSERT INTO game_states SELECT * FROM json_populate_recordset(NULL::game_states, ${JSON.stringify(states)}::json)
    )
    SELECT index_positions(seq, ARRAY[key]) FROM json_to_recordset(${JSON.stringify(firsts)}::json) AS f (seq int, key bigint)`;
}

/** What may be stored in the same statement as a move. */
export interface Enclosures {
  message?: Omit<MessageRow, "seq">;
  answer?: IdempotencyRecord;
}

/**
 * Stores an outcome in one statement, which is atomic without a transaction's round trips. Returns false, having stored
 * nothing, if the game has changed since it was read, another transaction holds it, or the answer's key is in use.
 */
export async function saveIfUnchanged(ctx: Context, outcome: Outcome, enclosures: Enclosures = {}): Promise<boolean> {
  try {
    return await writeBatched(ctx, { ...toWrite(outcome, ctx.now), ...enclosures });
  } catch (error) {
    // Two requests in one batch had the same key, or a message met a lock on its author.
    if (ctx.transaction === "none" && (isUniqueViolation(error) || isRetryable(error))) return false;
    throw error;
  }
}

const writeBatched = batched(write);

/** Stores the outcomes of commands on games that this transaction has locked, with all that follows from their ends. */
export async function saveLocked(ctx: Context, outcomes: Outcome[]): Promise<void> {
  if (outcomes.length === 0) return;
  const saved = await write(
    ctx,
    outcomes.map((outcome) => toWrite(outcome, ctx.now)),
  );
  if (saved.includes(false)) throw new Error("A game changed under its lock");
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

/** Adds an outage to the running clocks of its batch, but for those of `skipped`. */
export async function shiftDeadlines(ctx: Context, outage: Credit, skipped: number[]): Promise<void> {
  const gap = Prisma.sql`${between(outage.startsAt, outage.endsAt)}::float8 * interval '1 millisecond'`;
  await ctx.db.$executeRaw`
    UPDATE game_states SET version = version + 1, deadline = deadline + ${gap}, "warnAt" = "warnAt" + ${gap}
    WHERE deadline IS NOT NULL AND "gameSeq" > ${outage.after} AND "gameSeq" <= ${outage.through}
      AND "gameSeq" NOT IN (SELECT unnest(${skipped}::int[]))`;
}

function stateColumns(game: Game): GameStateRow {
  return {
    gameSeq: game.seq,
    version: game.version,
    fen: game.fen,
    turn: game.turn,
    check: game.check,
    ply: game.ply,
    realPlies: game.realPlies,
    recurring: game.history.length,
    drawOffer: game.drawOffer,
    declinedOffer: game.declinedOffer,
    whiteMs: game.time.white,
    blackMs: game.time.black,
    deadline: game.timer?.deadline ?? null,
    warnAt: game.timer?.warnAt ?? null,
    conditionals: game.conditionals,
    mirrorGuard: game.mirror !== null,
  };
}

function toWrite({ game, played, events }: Outcome, at: Date): object {
  const moves = played.map(({ move, repetitionKey, standing }) => ({
    ...move,
    ...standing,
    repetitionKey,
    fen: move.ply % CHECKPOINT_PLIES === 0 ? move.fen : null,
  }));
  const keys = game.visibility === "public" ? played.map(({ searchKey }) => String(searchKey)) : [];
  return { ...stateColumns(game), moves, keys, events, at };
}

/**
 * A game that is locked is skipped, so that it holds up none of the others in the batch.
 * Of two writes to one game PostgreSQL applies one, and the answer says which.
 */
async function write(ctx: Context, writes: object[]): Promise<boolean[]> {
  const statement = Prisma.sql`
    WITH writes AS (
      SELECT * FROM ROWS FROM (json_to_recordset(${JSON.stringify(writes)}::json) AS (
        "gameSeq" int, version int, fen text, turn text, "check" boolean, ply int, "realPlies" int, recurring int,
        "drawOffer" text, "whiteMs" float8, "blackMs" float8, deadline timestamptz, "warnAt" timestamptz,
        conditionals jsonb, "mirrorGuard" boolean, moves json, keys bigint[], events json, at timestamptz,
        "declinedOffer" text, message json, answer json)
      ) WITH ORDINALITY
    ), free AS (
      SELECT "gameSeq" FROM game_states WHERE "gameSeq" = ANY(ARRAY(SELECT "gameSeq" FROM writes))
      FOR NO KEY UPDATE SKIP LOCKED
    ), saved AS (
      UPDATE game_states s SET
        version = w.version + 1, fen = w.fen, turn = w.turn, "check" = w."check", ply = w.ply, "realPlies" = w."realPlies",
        recurring = w.recurring, "drawOffer" = w."drawOffer", "whiteMs" = w."whiteMs", "blackMs" = w."blackMs",
        deadline = w.deadline, "warnAt" = w."warnAt", conditionals = w.conditionals, "mirrorGuard" = w."mirrorGuard",
        "declinedOffer" = w."declinedOffer"
      FROM writes w
      WHERE s."gameSeq" = ANY(ARRAY(TABLE free)) AND s."gameSeq" = w."gameSeq" AND s.version = w.version
        AND hold_key(w.answer) IS NOT FALSE
      RETURNING w.ordinality, w."gameSeq", w.moves, w.keys, w.events, w.at, w.message, w.answer
    ), moved AS (
      INSERT INTO moves (
        "gameSeq", ply, color, uci, san, tempo, at, fen, "repetitionKey", "drawOffer", "whiteMs", "blackMs", deadline)
      SELECT "gameSeq", m.* FROM saved, json_to_recordset(saved.moves) AS m (
        ply int, color text, uci text, san text, tempo boolean, at timestamptz, fen text, "repetitionKey" text,
        "drawOffer" text, "whiteMs" float8, "blackMs" float8, deadline timestamptz)
    ), said AS (
      INSERT INTO messages (id, "gameSeq", "authorId", "unreadBy", ply, text, at)
      SELECT m.id, m."gameSeq", m."authorId", m."unreadBy", m.ply, m.text, m.at
      FROM saved, json_populate_record(NULL::messages, saved.message) AS m WHERE saved.message IS NOT NULL
    )
    SELECT ordinality::int - 1 AS index,
      index_positions("gameSeq", keys)::text, record_events(events, at)::text, keep_answer(answer)::text
    FROM (SELECT * FROM saved ORDER BY ordinality) AS in_order`;
  const saved = await queryDirectly<{ index: number }>(ctx.db, statement);
  const indexes = new Set(saved.map(({ index }) => index));
  return writes.map((_, index) => indexes.has(index));
}
