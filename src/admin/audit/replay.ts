// One game against the rules. It is pure, and shares only the rules with the code that decides games.
import type { MoveRow as Move } from "../../platform/index.js";
import {
  COLORS,
  extendHistory,
  type Game,
  type History,
  occurrences,
  positionKey,
  startHistory,
  storedPosition,
  winFor,
  writeLines,
} from "../../play/index.js";
import * as rules from "../../rules/index.js";
import { differences } from "./rows.js";

export type StoredMove = Pick<Move, "ply" | "color" | "uci" | "san" | "tempo" | "fen">;

export interface Replay {
  remarks: string[];
  /** The archive's keys of the positions that were reached. */
  reached: bigint[];
}

export function auditGame(game: Game, moves: StoredMove[]): Replay {
  let position = storedPosition(game.variant, game.initialFen);
  let history = startHistory(position);
  let realPlies = 0;
  const remarks: string[] = [];
  const reached = [positionKey(position)];
  const stop = (remark: string): Replay => ({ remarks: [...remarks, remark], reached });

  for (const [index, stored] of moves.entries()) {
    const ply = index + 1;
    if (stored.ply !== ply) return stop(`ply ${ply} is missing`);
    // Elsewhere, players may have played on in a dead position.
    if (!game.imported && rules.ending(position, occurrences(history))) return stop(`ply ${ply} comes after its end`);
    const move = rules.parseMove(position, stored.uci);
    if (!move.ok) return stop(`ply ${ply}, ${stored.uci}, is illegal`);
    const { uci, san } = rules.describeMove(position, move.value);
    const tempo = rules.tempiLeft(position) > 0;
    if (stored.color !== position.turn || stored.uci !== uci || stored.san !== san || stored.tempo !== tempo) {
      remarks.push(...differences(stored, { color: position.turn, uci, san, tempo }, `at ply ${ply} its`));
    }
    const next = rules.play(position, move.value);
    if (!game.imported) history = extendHistory(history, position, next);
    realPlies += tempo ? 0 : 1;
    position = next;
    reached.push(positionKey(position));
    if (stored.fen) remarks.push(...differences(stored, { fen: rules.makeFen(position) }, `at ply ${ply} its`));
  }

  const state = {
    ply: moves.length,
    fen: rules.makeFen(position),
    turn: position.turn,
    check: rules.inCheck(position),
  };
  remarks.push(...differences(game, state));
  if (game.imported) return { remarks, reached };
  remarks.push(...differences(game, { realPlies }), ...judgeStanding(game, position, history));
  return { remarks, reached };
}

function judgeStanding(game: Game, position: rules.Position, history: History): string[] {
  const remarks: string[] = [];
  const active = game.status === "active";
  // Whether a tournament's game may be stopped is for the audit of its closing date.
  const mayBeStopped = active && game.tournamentId !== null;
  if (active !== (game.timer !== null) && !mayBeStopped)
    remarks.push(`it is ${game.status}, but has ${active ? "no" : "a"} deadline`);
  if (active !== (game.endedAt === null))
    remarks.push(`it is ${game.status}, but has ${active ? "an" : "no"} end time`);
  if (active && history.join() !== game.history.join()) remarks.push("its record of repeated positions is wrong");
  if (!COLORS.every((color) => arePlayable(position, game.conditionals[color] ?? []))) {
    remarks.push("it has a conditional move that is illegal");
  }
  return [...remarks, ...judgeResult(game, position, occurrences(history))];
}

function arePlayable(position: rules.Position, lines: string[][]): boolean {
  try {
    writeLines(position, lines);
    return true;
  } catch {
    return false;
  }
}

function judgeResult(game: Game, position: rules.Position, times: number): string[] {
  const forced = rules.ending(position, times);
  if (forced) return differences(game, { status: "finished", ...forced });
  if (game.status !== "finished") return differences(game, { termination: null });
  switch (game.termination) {
    case "adjudication":
    case "forfeit":
      return [];
    case "resignation":
      return game.result === "1/2-1/2" ? ["it was resigned, but is drawn"] : [];
    case "timeout":
      return differences(game, { result: judgeTimeout(game, position) });
    case "dead-position":
      return COLORS.every((color) => rules.timeoutResult(position, color) === "1/2-1/2")
        ? differences(game, { result: "1/2-1/2" })
        : ["it ended as a dead position, but a mate may be possible"];
    case "agreement":
      return differences(game, { result: "1/2-1/2" });
    default:
      return game.termination && game.termination === rules.claimableDraw(position, times)
        ? differences(game, { result: "1/2-1/2" })
        : [`it ended by ${game.termination ?? "nothing"}, which its last position does not bear out`];
  }
}

/** Release 0.1.0 judged by the material alone, and its results stand. */
function judgeTimeout({ result }: Game, position: rules.Position): rules.GameResult {
  const winner = rules.opposite(position.turn);
  const byMaterial = result === winFor(winner) && rules.hasMatingMaterial(position, winner);
  return byMaterial ? result : rules.timeoutResult(position, position.turn);
}
