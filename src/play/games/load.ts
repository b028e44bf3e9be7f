// Reading and locking games. These statements are raw SQL because each move makes one: it brings all that a command
// needs in one round trip and from one snapshot, where Prisma's relations would take five.
import {
  anyOf,
  batched,
  type Caller,
  type Context,
  type Credit,
  type GameRow,
  type GameStateRow as GameState,
  notFound,
  Prisma,
  queryDirectly,
  Refusal,
} from "../../platform/index.js";
import { type History, startHistory } from "../positions/history.js";
import { storedPosition } from "../positions/reading.js";
import { type Game, type Line, NO_ACCOUNT, playerColor } from "./model/game.js";
import { compareGames } from "./model/mirror.js";

interface Row extends GameRow, GameState {
  whitePlayer: string | null;
  blackPlayer: string | null;
  whiteIsBot: boolean | null;
  blackIsBot: boolean | null;
  /** Those of the two who may not play now. Read only where it matters: for a stored conditional move. */
  suspendedIds: number[] | null;
  stopsAt: Date | null;
  leaves: { playerId: number; startsAt: string; endsAt: string }[] | null;
  /** The repetition keys of the latest moves, with spaces between. */
  recentKeys: string | null;
  ownMoves: Line | null;
  otherMoves: Line | null;
}

const { sql } = Prisma;

/** The game, if the caller may see it. */
export async function visibleGame(ctx: Context, id: string, caller: Caller | null): Promise<Game> {
  const game = await findGame(ctx, id);
  if (game && (game.visibility === "public" || playerColor(game, caller?.id))) return game;
  throw (await explainMatchId(ctx, id, caller)) ?? notFound("game");
}

async function explainMatchId(ctx: Context, matchId: string, caller: Caller | null): Promise<Refusal | undefined> {
  const games = await selectGames(ctx, sql`WHERE g."matchId" = ${matchId} ORDER BY g.seq`);
  const ids = games.filter((game) => game.visibility === "public" || playerColor(game, caller?.id)).map(({ id }) => id);
  if (ids.length === 0) return undefined;
  return new Refusal("not-found", `That is the id of a match. Use one of its games: ${ids.join(" or ")}.`, {
    hint: `GET /v1/matches/${matchId} shows both.`,
  });
}

export const findGame = batched(async (ctx: Context, ids: string[]): Promise<(Game | undefined)[]> => {
  const games = await findGames(ctx, ids);
  return ids.map((id) => games.find((game) => game.id === id));
});

/** In no order. */
export function findGames(ctx: Context, ids: string[]): Promise<Game[]> {
  return selectGames(ctx, sql`WHERE g.id = ${anyOf(ids)}`);
}

/** In the order of `seqs`. */
export async function loadGames(ctx: Context, seqs: number[]): Promise<Game[]> {
  const games = await selectGames(ctx, sql`WHERE g.seq = ${anyOf(seqs, "int")}`);
  const bySeq = new Map(games.map((game) => [game.seq, game]));
  return seqs.flatMap((seq) => bySeq.get(seq) ?? []);
}

export function loadGamesAfter(ctx: Context, seq: number, limit: number): Promise<Game[]> {
  return selectGames(ctx, sql`WHERE g.seq > ${seq} AND s."gameSeq" > ${seq} ORDER BY g.seq LIMIT ${limit}`);
}

export function findActiveGames(ctx: Context, playerId: number, limit: number): Promise<Game[]> {
  return selectGames(ctx, sql`WHERE ${isActiveFor(playerId)} LIMIT ${limit}`);
}

export function findGamesWithLines(ctx: Context, playerId: number): Promise<Game[]> {
  return selectGames(ctx, sql`WHERE ${isActiveFor(playerId)} AND s.conditionals <> '{}' ORDER BY g.seq DESC`);
}

/** Where it is his move or a draw is offered to him, the most urgent first. */
export function findWaitingGames(ctx: Context, playerId: number, limit: number): Promise<Game[]> {
  const color = sql`CASE g."whiteId" WHEN ${playerId} THEN 'white' ELSE 'black' END`;
  return selectGames(
    ctx,
    sql`WHERE ${isActiveFor(playerId)} AND (s.turn = ${color} AND s.deadline IS NOT NULL OR s."drawOffer" <> ${color})
      ORDER BY s.turn <> ${color}, s.deadline, g.seq LIMIT ${limit}`,
  );
}

/** The games whose time for this has come, the longest overdue first. Each column has its own index. */
export async function findDueGames(ctx: Context, column: "deadline" | "warnAt"): Promise<number[]> {
  const states = await ctx.db.gameState.findMany({
    where: { [column]: { lte: ctx.now } },
    orderBy: { [column]: "asc" },
    select: { gameSeq: true },
  });
  return states.map(({ gameSeq }) => gameSeq);
}

export async function findEarliestDeadline(ctx: Context): Promise<Date | null> {
  return (await ctx.db.gameState.aggregate({ _min: { deadline: true } }))._min.deadline;
}

/** Both games of a match are locked together, so that two endings, or two moves for one ply, take turns. */
export function lockWithMatches(ctx: Context, seqs: number[]): Promise<Game[]> {
  return lockGames(
    ctx,
    sql`g.seq = ANY(${seqs}::int[] || ARRAY(
      SELECT other.seq FROM games own JOIN games other USING ("matchId") WHERE own.seq = ANY(${seqs}::int[])))`,
  );
}

/** One game, locked with the other of its match. */
export async function lockGame(ctx: Context, { seq }: Pick<Game, "seq">): Promise<Game> {
  return (await lockWithMatches(ctx, [seq])).find((game) => game.seq === seq) as Game;
}

export async function lockActiveGames(ctx: Context, playerId: number): Promise<Game[]> {
  return (await lockGames(ctx, isActiveFor(playerId))).filter(({ status }) => status === "active");
}

/** The running games of an outage's batch whose player to move has had leave since it began. */
export function lockGamesWithLeave(ctx: Context, { startsAt, after, through }: Credit): Promise<Game[]> {
  return lockGames(
    { ...ctx, now: startsAt },
    sql`deadline IS NOT NULL AND "gameSeq" > ${after} AND "gameSeq" <= ${through} AND EXISTS (
      SELECT FROM leaves l WHERE l."endsAt" > ${startsAt}
        AND l."playerId" = CASE s.turn WHEN 'white' THEN g."whiteId" ELSE g."blackId" END)`,
  );
}

function isActiveFor(playerId: number): Prisma.Sql {
  return sql`(g."whiteId" = ${playerId} OR g."blackId" = ${playerId}) AND g.status = 'active'`;
}

/** Locks the games in a fixed order, and only then reads them, so that what is read stays true. */
async function lockGames(ctx: Context, condition: Prisma.Sql): Promise<Game[]> {
  const locked = await ctx.db.$queryRaw<{ seq: number }[]>`
    SELECT g.seq FROM games g JOIN game_states s ON s."gameSeq" = g.seq
    WHERE ${condition} ORDER BY g.seq FOR NO KEY UPDATE OF s`;
  const seqs = locked.map(({ seq }) => seq);
  return seqs.length > 0 ? loadGames(ctx, seqs) : [];
}

async function selectGames(ctx: Context, clause: Prisma.Sql): Promise<Game[]> {
  const statement = sql`
    SELECT g.*, s.*, white.*, black.*,
      CASE WHEN g.status = 'active' THEN
        (SELECT json_agg(l) FROM leaves l WHERE l."playerId" IN (g."whiteId", g."blackId") AND l."endsAt" > ${ctx.now})
      END AS leaves,
      CASE WHEN s.conditionals <> '{}' THEN ARRAY(
        SELECT id FROM players WHERE id IN (g."whiteId", g."blackId") AND coalesce("suspendedAt", "closedAt") IS NOT NULL
      ) END AS "suspendedIds",
      CASE WHEN g."tournamentId" IS NOT NULL AND s.deadline IS NOT NULL THEN (
        SELECT "closesAt" FROM tournaments WHERE id = g."tournamentId" AND "closingDue" IS NOT NULL AND "closesAt" > g."startedAt"
      ) END AS "stopsAt",
      CASE WHEN s.recurring > 0 THEN array_to_string(ARRAY(
        SELECT "repetitionKey" FROM moves WHERE "gameSeq" = g.seq AND ply > s.ply - s.recurring ORDER BY ply
      ), ' ') END AS "recentKeys",
      CASE WHEN s."mirrorGuard" THEN ARRAY(SELECT uci FROM moves WHERE "gameSeq" = g.seq ORDER BY ply) END AS "ownMoves",
      CASE WHEN s."mirrorGuard" THEN ARRAY(
        SELECT uci FROM moves
        WHERE "gameSeq" = (SELECT seq FROM games WHERE "matchId" = g."matchId" AND seq <> g.seq) ORDER BY ply
      ) END AS "otherMoves"
    FROM games g JOIN game_states s ON s."gameSeq" = g.seq
      LEFT JOIN LATERAL (SELECT name, bot FROM players WHERE id = g."whiteId" LIMIT 1) white ("whitePlayer", "whiteIsBot") ON true
      LEFT JOIN LATERAL (SELECT name, bot FROM players WHERE id = g."blackId" LIMIT 1) black ("blackPlayer", "blackIsBot") ON true
    ${clause}`;
  return (await queryDirectly<Row>(ctx.db, statement)).map(toGame);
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
      white: toSeat(row, row.whiteId, row.whitePlayer ?? row.whiteName, row.whiteIsBot),
      black: toSeat(row, row.blackId, row.blackPlayer ?? row.blackName, row.blackIsBot),
    },
    ratings: { white: row.whiteRating, black: row.blackRating },
    initialFen: row.initialFen,
    setup: row.setup,
    timeControl: row.timeControl as Game["timeControl"],
    rated: row.rated,
    visibility: row.visibility as Game["visibility"],
    engines: row.engines,
    imported: row.imported,
    matchId: row.matchId,
    auctionId: row.auctionId,
    tournamentId: row.tournamentId,
    ladderId: row.ladderId,
    startedAt: row.startedAt,
    endedAt: row.endedAt,
    stopsAt: row.stopsAt,
    fen: row.fen,
    turn: row.turn as Game["turn"],
    check: row.check,
    ply: row.ply,
    realPlies: row.realPlies,
    history: readHistory(row),
    drawOffer: row.drawOffer as Game["drawOffer"],
    declinedOffer: row.declinedOffer as Game["declinedOffer"],
    time: { white: row.whiteMs, black: row.blackMs },
    timer: row.deadline && { deadline: row.deadline, warnAt: row.warnAt },
    conditionals: row.conditionals as Game["conditionals"],
    mirror: row.ownMoves && row.otherMoves && compareGames(row.ownMoves, row.otherMoves),
  };
}

function toSeat(row: Row, id: number | null, name: string | null, bot: boolean | null): Game["seats"]["white"] {
  const leaves = (row.leaves ?? [])
    .filter(({ playerId }) => playerId === id)
    .map(({ startsAt, endsAt }) => ({ startsAt: new Date(startsAt), endsAt: new Date(endsAt) }));
  const suspended = row.suspendedIds?.some((each) => each === id);
  return { id: id ?? NO_ACCOUNT, name: name ?? "?", bot: bot ?? false, leaves, suspended };
}

/** The first position has no move to hold its key. */
function readHistory({ recentKeys, recurring, ply, variant, initialFen }: Row): History {
  const first = recurring > ply ? startHistory(storedPosition(variant as Game["variant"], initialFen)) : [];
  return recentKeys ? [...first, ...recentKeys.split(" ")] : first;
}
