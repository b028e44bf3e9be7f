// A line of moves on a board of the caller's own.

import { type Context, mapInSlices, Refusal } from "../../platform/index.js";
import * as rules from "../../rules/index.js";
import { extendHistory, type History, occurrences, startHistory } from "./history.js";
import { readFen, readMove, viewLegalMoves } from "./reading.js";
import type { PositionReport, PositionRequest } from "./schemas.js";

interface PlayedLine {
  /** The start, and then the position after each move. */
  positions: rules.Position[];
  written: rules.MoveText[];
  history: History;
}

/** The given position, the variant's own start, or else a setup drawn at random. */
export function startingPosition(ctx: Context, variant: rules.VariantId, fen: string | undefined): rules.Position {
  return readFen(variant, fen ?? rules.variants[variant].startFen ?? rules.setupFen(rules.drawSetup(ctx.randomBelow)));
}

export async function playLine(
  ctx: Context,
  { variant, fen, moves = [], language }: PositionRequest,
): Promise<PlayedLine> {
  const positions = [startingPosition(ctx, variant, fen)];
  let history = startHistory(positions[0] as rules.Position);
  const written = await mapInSlices(ctx, moves, (text, index) => {
    const where = `Move ${index + 1} of the list: `;
    const before = positions[index] as rules.Position;
    const over = rules.ending(before, occurrences(history));
    if (over) {
      const detail = `${where}the game has ended before it, by ${over.termination.replace("-", " ")}. End the list there.`;
      throw new Refusal("illegal-move", detail, { legalMoves: [] });
    }
    const move = readMove(before, text, { language, where });
    const after = rules.play(before, move);
    positions.push(after);
    history = extendHistory(history, before, after);
    return rules.describeMove(before, move);
  });
  return { positions, written, history };
}

export async function reportPosition(ctx: Context, request: PositionRequest): Promise<PositionReport> {
  const { positions, written, history } = await playLine(ctx, request);
  const position = positions.at(-1) as rules.Position;
  const over = rules.ending(position, occurrences(history));
  return {
    initialFen: rules.makeFen(positions[0] as rules.Position),
    fen: rules.makeFen(position),
    turn: position.turn,
    check: rules.inCheck(position),
    tempi: rules.tempiLeft(position),
    moves: written,
    legalMoves: over ? [] : viewLegalMoves(position),
    remarks: rules.positionRemarks(position),
    result: over?.result ?? null,
    termination: over?.termination ?? null,
    claimableDraw: over ? null : rules.claimableDraw(position, occurrences(history)),
  };
}
