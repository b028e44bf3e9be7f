import type { Context } from "../../platform/index.js";
import { type Game, loadGames } from "../../play/index.js";
import type { Color } from "../../rules/index.js";
import { type MoveAnnotations, parseAnnotations } from "../import/annotations.js";
import type { PgnGame } from "../pgn/game.js";
import { type Order, runSearch, type Search } from "../search/search.js";
import { cutUp, pacedQuery, stepSize, weighGame } from "../steps.js";

const GAMES_PER_SEARCH = 1000;

interface StoredMove extends MoveAnnotations {
  ply: number;
  color: Color;
  uci: string;
  san: string;
  tempo: boolean;
  at: string | null;
  comment: string | undefined;
}

/** A game with all that an export tells of it. */
export interface GameRecord {
  game: Game;
  moves: StoredMove[];
  tournamentName: string | null;
  /** Null in a round robin too, whose games all start at once. */
  round: number | null;
  otherGameId: string | null;
  bids: { bidder: string; side: Color; tempi: number }[] | null;
  source: { tags: Record<string, string>; comment: string | null; importedBy: string } | null;
  /** A player's notes, where they were asked for. */
  annotated?: Pick<PgnGame, "comment" | "moves"> & { by: string };
}

interface Row extends Omit<GameRecord, "game" | "moves"> {
  seq: number;
  colors: string | null;
  tempi: string | null;
  ucis: string | null;
  sans: string | null;
  times: string | null;
  comments: Record<number, string> | null;
  annotations: string | null;
}

/** Whether the moves' times are wanted. They are the dearest part of a move to read. */
export interface Detail {
  timed: boolean;
}

/** Every game of a search, in batches. No connection or snapshot is held between two of them. */
export async function* findRecords(
  ctx: Context,
  search: Search,
  order: Order,
  detail: Detail,
): AsyncGenerator<GameRecord[]> {
  let seqs: number[] = [];
  do {
    seqs = await runSearch(ctx, search, { order, past: seqs.at(-1), limit: GAMES_PER_SEARCH });
    for (const batch of await batchGames(ctx, seqs, stepSize(ctx).pliesRead)) {
      yield await pacedQuery(ctx, async () => loadRecords(ctx, await loadGames(ctx, batch), detail));
    }
  } while (seqs.length === GAMES_PER_SEARCH);
}

async function batchGames(ctx: Context, seqs: number[], plies: number): Promise<number[][]> {
  const sizes = await pacedQuery(
    ctx,
    () => ctx.db.$queryRaw<{ seq: number; plies: number; textLength: number }[]>`
      SELECT seq, coalesce((SELECT ply FROM game_states WHERE "gameSeq" = seq), 0) AS plies,
        coalesce((SELECT "textLength" FROM imported_games WHERE "gameSeq" = seq), 0) AS "textLength"
      FROM unnest(${seqs}::int[]) WITH ORDINALITY AS wanted (seq, place) ORDER BY place`,
  );
  return cutUp(sizes, plies, weighGame).map((batch) => batch.map(({ seq }) => seq));
}

export async function hasTournament(ctx: Context, id: string): Promise<boolean> {
  return (await ctx.db.tournament.count({ where: { id } })) > 0;
}

/** A game's moves come as a few strings: a row for each would cost more than all the rest of an export. */
export async function loadRecords(ctx: Context, games: Game[], { timed }: Detail): Promise<GameRecord[]> {
  const rows = await ctx.db.$queryRaw<Row[]>`
    SELECT g.seq, line.*,
      coalesce(
        (SELECT name FROM tournaments WHERE id = g."tournamentId"), (SELECT name FROM ladders WHERE id = g."ladderId")
      ) AS "tournamentName",
      (SELECT p.round FROM pairings p JOIN tournaments t ON t.id = p."tournamentId"
       WHERE p.id = coalesce(g."matchId", g."auctionId", g.id) AND t.system <> 'round-robin'),
      (SELECT id FROM games WHERE "matchId" = g."matchId" AND seq <> g.seq) AS "otherGameId",
      (SELECT json_agg(json_build_object('bidder', p.name, 'side', b.side, 'tempi', b.tempi) ORDER BY b.number)
       FROM bids b JOIN players p ON p.id = b."bidderId" WHERE b."auctionId" = g."auctionId") AS bids,
      (SELECT json_build_object('tags', i.tags, 'comment', i.comment, 'importedBy', p.name)
       FROM imported_games i JOIN players p ON p.id = i."importerId" WHERE i."gameSeq" = g.seq) AS source,
      (SELECT annotations FROM imported_games WHERE "gameSeq" = g.seq)
    FROM games g, LATERAL (
      SELECT string_agg(left(color, 1), '') AS colors, string_agg(CASE WHEN tempo THEN 't' ELSE '-' END, '') AS tempi,
        string_agg(uci, ' ') AS ucis, string_agg(san, ' ') AS sans,
        string_agg(to_char(at, 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"'), ' ') FILTER (WHERE ${timed}) AS times,
        json_object_agg(ply, comment) FILTER (WHERE comment IS NOT NULL) AS comments
      FROM (SELECT * FROM moves WHERE "gameSeq" = g.seq ORDER BY ply) m
    ) line
    WHERE g.seq = ANY(${games.map(({ seq }) => seq)}::int[])`;
  const bySeq = new Map(rows.map((row) => [row.seq, row]));
  return games.flatMap((game) => {
    const row = bySeq.get(game.seq);
    if (!row) return [];
    const { tournamentName, round, otherGameId, bids, source } = row;
    return { game, moves: splitMoves(row, game.ply), tournamentName, round, otherGameId, bids, source };
  });
}

/** Moves that came after the game was read are left out, so the two agree. */
function splitMoves(row: Row, plies: number): StoredMove[] {
  const sans = row.sans?.split(" ") ?? [];
  const times = row.times?.split(" ");
  const annotations = parseAnnotations(row.annotations);
  return (row.ucis?.split(" ", plies) ?? []).map((uci, index) => ({
    ply: index + 1,
    color: row.colors?.[index] === "w" ? "white" : "black",
    uci,
    san: sans[index] as string,
    tempo: row.tempi?.[index] === "t",
    at: times?.[index] ?? null,
    comment: row.comments?.[index + 1],
    ...annotations[index + 1],
  }));
}
