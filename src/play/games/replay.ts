import type { GameRecord } from "../../engine/index.js";
import type { MoveView, Standing } from "../../events/index.js";
import { type Context, iso, type MoveRow, mapInSlices, paced } from "../../platform/index.js";
import { describeMove, makeFen, type Position, play, type Move as RulesMove } from "../../rules/index.js";
import { storedMove, storedPosition } from "../positions/reading.js";
import type { Game } from "./model/game.js";

/** A longer game is read in parts, with pauses for others' moves. */
const MOVES_A_READ = 300;

export interface ReplayedPly {
  before: Position;
  move: RulesMove;
  after: Position;
  view: MoveView;
}

type StoredPly = Pick<MoveRow, "ply" | "uci" | "tempo" | "at" | "comment">;
type Start = Pick<Game, "seq" | "variant" | "initialFen">;

/** A game's moves after a ply. Those that came after `game` was read are left out, so the two agree. */
export async function replayGame(ctx: Context, game: Game, afterPly = 0): Promise<MoveView[]> {
  const moves: MoveView[] = [];
  let position = (await replayPly(ctx, game, afterPly))?.after ?? storedPosition(game.variant, game.initialFen);
  while (afterPly + moves.length < game.ply) {
    const read = (): Promise<StoredPly[]> => loadMoves(ctx, game, afterPly + moves.length);
    const rows = await (game.ply > MOVES_A_READ ? paced(ctx, read) : read());
    if (rows.length === 0) break;
    await mapInSlices(ctx, rows, (row) => {
      const { after, view } = replayRow(position, row);
      position = after;
      moves.push(view);
    });
  }
  return moves;
}

/** One ply, or nothing for ply 0. */
export async function replayPly(ctx: Context, game: Start, ply: number): Promise<ReplayedPly | undefined> {
  return ply > 0 ? (await replayPlies(ctx, [{ game, ply }]))[0] : undefined;
}

/** Plies of any games, each played out from the last position stored before it, and not from the game's start. */
export async function replayPlies(
  ctx: Context,
  wanted: { game: Start; ply: number }[],
): Promise<(ReplayedPly & { standing: Standing })[]> {
  if (wanted.length === 0) return [];
  const rows = await ctx.db.$queryRaw<(MoveRow & { startFen: string | null; between: string })[]>`
    SELECT m.*, start.fen AS "startFen", array_to_string(ARRAY(
      SELECT uci FROM moves WHERE "gameSeq" = w.seq AND ply > coalesce(start.ply, 0) AND ply < w.ply ORDER BY ply
    ), ' ') AS between
    FROM unnest(${wanted.map(({ game }) => game.seq)}::int[], ${wanted.map(({ ply }) => ply)}::int[])
        WITH ORDINALITY AS w (seq, ply, place)
      LEFT JOIN LATERAL (SELECT * FROM moves WHERE "gameSeq" = w.seq AND ply = w.ply LIMIT 1) m ON true
      LEFT JOIN LATERAL (
        SELECT ply, fen FROM moves WHERE "gameSeq" = w.seq AND ply < w.ply AND fen IS NOT NULL ORDER BY ply DESC LIMIT 1
      ) start ON true
    ORDER BY w.place`;
  return mapInSlices(ctx, wanted, ({ game }, index) => {
    const { startFen, between, drawOffer, deadline, whiteMs, blackMs, ...row } = rows[index] as (typeof rows)[number];
    let before = storedPosition(game.variant, startFen ?? game.initialFen);
    for (const uci of between ? between.split(" ") : []) before = play(before, storedMove(before, uci));
    const standing = { drawOffer: drawOffer as Standing["drawOffer"], deadline: iso(deadline), whiteMs, blackMs };
    return { ...replayRow(before, row), standing };
  });
}

function loadMoves(ctx: Context, game: Game, after: number): Promise<StoredPly[]> {
  return ctx.db.move.findMany({
    where: { gameSeq: game.seq, ply: { gt: after, lte: Math.min(game.ply, after + MOVES_A_READ) } },
    select: { ply: true, uci: true, tempo: true, at: true, comment: true },
    orderBy: { ply: "asc" },
  });
}

function replayRow(before: Position, { ply, uci, tempo, at, comment }: StoredPly): ReplayedPly {
  const move = storedMove(before, uci);
  const after = play(before, move);
  const view = { ply, color: before.turn, ...describeMove(before, move), tempo, fen: makeFen(after), at: iso(at) };
  return { before, move, after, view: comment === null ? view : { ...view, comment } };
}

/** The game as the engine takes it. */
export async function loadRecord(ctx: Context, game: Game): Promise<GameRecord> {
  // One string, since a row for each move would cost more than the engine takes to read them.
  const [{ ucis }] = await ctx.db.$queryRaw<[{ ucis: string | null }]>`
    SELECT string_agg(uci, ' ' ORDER BY ply) AS ucis FROM moves WHERE "gameSeq" = ${game.seq} AND ply <= ${game.ply}`;
  return { variant: game.variant, fen: game.initialFen, moves: ucis?.split(" ") ?? [] };
}
