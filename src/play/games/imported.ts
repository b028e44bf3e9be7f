// The rows of games that were played elsewhere. The archive decides what is imported; only this file writes it.
import type { Context, Termination } from "../../platform/index.js";
import { type Color, type GameResult, inCheck, makeFen, type Position, setupOf } from "../../rules/index.js";
import { makeSetupText } from "../positions/reading.js";
import { CHECKPOINT_PLIES } from "./save.js";

interface ImportedMove {
  color: Color;
  uci: string;
  san: string;
  tempo: boolean;
  comment: string | null;
  /** After the move. */
  position: Position;
}

export interface ImportedGame {
  id: string;
  names: Record<Color, string | undefined>;
  /** The names as a search spells them. */
  nameKeys: Record<Color, string>;
  startedAt: Date | null;
  initialPosition: Position;
  moves: readonly ImportedMove[];
  result: GameResult | null;
  termination: Termination | null;
}

/** Returns the games' seqs, which rise in their order. */
export async function insertImportedGames(ctx: Context, games: readonly ImportedGame[]): Promise<number[]> {
  const rows = games.map(({ id, names, nameKeys, startedAt, initialPosition, moves, result, termination }, place) => {
    const setup = setupOf(initialPosition);
    return {
      place,
      id,
      variant: initialPosition.variant.id,
      result,
      termination,
      initialFen: makeFen(initialPosition),
      setup: setup && makeSetupText(setup),
      whiteName: names.white,
      blackName: names.black,
      whiteKey: nameKeys.white,
      blackKey: nameKeys.black,
      startedAt,
      ...describeState(moves.at(-1)?.position ?? initialPosition),
      ply: moves.length,
      realPlies: countRealPlies(moves),
    };
  });
  // Raw, to write a whole batch of games with their states in one statement.
  const inserted = await ctx.db.$queryRaw<{ seq: number }[]>`
    WITH given AS (
      SELECT * FROM json_to_recordset(${JSON.stringify(rows)}::json) AS game (
        place int, id text, variant text, result text, termination text, "initialFen" text, setup text,
        "whiteName" text, "blackName" text, "whiteKey" text, "blackKey" text, "startedAt" timestamptz,
        fen text, turn text, "check" boolean, ply int, "realPlies" int)
    ), inserted AS (
      INSERT INTO games (id, variant, result, termination, "initialFen", setup,
        "whiteName", "blackName", "whiteKey", "blackKey", "startedAt", status, rated, visibility, imported)
      SELECT id, variant, result, termination, "initialFen", setup,
        "whiteName", "blackName", "whiteKey", "blackKey", "startedAt", 'finished', false, 'public', true
      FROM given ORDER BY place
      RETURNING seq, id
    ), states AS (
      INSERT INTO game_states ("gameSeq", fen, turn, "check", ply, "realPlies")
      SELECT seq, fen, turn, "check", ply, "realPlies" FROM given JOIN inserted USING (id)
    )
    SELECT seq FROM given JOIN inserted USING (id) ORDER BY place`;
  const seqs = inserted.map(({ seq }) => seq);
  await insertMoves(
    ctx,
    games.map(({ moves }, place) => ({ seq: seqs[place] as number, after: 0, moves })),
  );
  return seqs;
}

/** For a game that is too long for one transaction. It is a whole, shorter game after each call. */
export async function appendImportedMoves(ctx: Context, seq: number, moves: readonly ImportedMove[]): Promise<void> {
  const last = moves.at(-1);
  if (!last) return;
  const { ply } = await ctx.db.gameState.update({
    where: { gameSeq: seq },
    data: {
      ...describeState(last.position),
      ply: { increment: moves.length },
      realPlies: { increment: countRealPlies(moves) },
    },
    select: { ply: true },
  });
  await insertMoves(ctx, [{ seq, after: ply - moves.length, moves }]);
}

/** A private one is seen by nobody, since it has no players. */
export async function setImportedVisibility(
  ctx: Context,
  seq: number,
  visibility: "public" | "private",
): Promise<void> {
  await ctx.db.game.updateMany({ where: { seq, imported: true }, data: { visibility } });
}

/** With all the rows that refer to them. A game that was played here is never deleted. Call it in a transaction. */
export async function deleteImportedGames(ctx: Context, seqs: number[]): Promise<void> {
  // Raw, since a model's deletion does not say what it deleted.
  const deleted = await ctx.db.$queryRaw<{ seq: number }[]>`
    DELETE FROM games WHERE seq = ANY(${seqs}::int[]) AND imported RETURNING seq`;
  await ctx.db.move.deleteMany({ where: { gameSeq: { in: deleted.map(({ seq }) => seq) } } });
}

function describeState(position: Position): { fen: string; turn: Color; check: boolean } {
  return { fen: makeFen(position), turn: position.turn, check: inCheck(position) };
}

function countRealPlies(moves: readonly ImportedMove[]): number {
  return moves.filter(({ tempo }) => !tempo).length;
}

/** Raw, with an array for each column: an object for each move would cost more than storing it does. */
async function insertMoves(
  ctx: Context,
  lines: { seq: number; after: number; moves: readonly ImportedMove[] }[],
): Promise<void> {
  const columns = lines.map(({ seq, after, moves }) => ({
    seq,
    after,
    color: moves.map(({ color }) => color),
    uci: moves.map(({ uci }) => uci),
    san: moves.map(({ san }) => san),
    tempo: moves.map(({ tempo }) => tempo),
    comment: moves.map(({ comment }) => comment),
    fen: moves.map(({ position }, index) => ((after + index + 1) % CHECKPOINT_PLIES === 0 ? makeFen(position) : null)),
  }));
  await ctx.db.$executeRaw`
    INSERT INTO moves ("gameSeq", ply, color, uci, san, tempo, comment, fen)
    SELECT seq, after + move.ordinality, move.color, move.uci, move.san, move.tempo, move.comment, move.fen
    FROM json_to_recordset(${JSON.stringify(columns)}::json)
        AS line (seq int, after int, color text[], uci text[], san text[], tempo boolean[], comment text[], fen text[]),
      unnest(line.color, line.uci, line.san, line.tempo, line.comment, line.fen)
        WITH ORDINALITY AS move (color, uci, san, tempo, comment, fen, ordinality)`;
}
