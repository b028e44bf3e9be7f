import { digest, newId } from "../../platform/index.js";
import { hashSearchKey, makeSetupText, positionKey } from "../../play/index.js";
import { inCheck, makeFen, setupOf } from "../../rules/index.js";
import { type Visit, visitsOf } from "../explorer/visits.js";
import type { ReadGame } from "../pgn/types.js";
import { plainNameKey } from "../search/terms.js";

/** A game that has been read, ready to be stored. */
export interface Draft extends Pick<ReadGame, "index" | "line" | "moves"> {
  id: string;
  fingerprint: string;
  visits: Visit[];
  textLength: number;
  /** Its other columns in games, game_states and imported_games. */
  columns: object;
}

export function draftOf(game: ReadGame): Draft {
  const { index, line, variant, initialFen, result, termination, tags, comment, moves, finalPosition } = game;
  const keys = [positionKey(game.initialPosition), ...moves.map((move) => hashSearchKey(variant, move.searchKey))];
  const setup = setupOf(game.initialPosition);
  const texts = [...Object.entries(tags).flat(), comment, ...moves.map((move) => move.comment)];
  return {
    ...{ index, line, moves },
    id: newId(),
    fingerprint: fingerprintOf(game),
    visits: visitsOf(keys, moves),
    textLength: texts.reduce((length, text) => length + (text?.length ?? 0), 0),
    columns: {
      ...{ variant, initialFen, result, termination, tags, comment },
      whiteName: tags.White,
      blackName: tags.Black,
      whiteKey: plainNameKey(tags.White ?? "?"),
      blackKey: plainNameKey(tags.Black ?? "?"),
      setup: setup && makeSetupText(setup),
      startedAt: firstDayOf(tags.Date) ?? firstDayOf(tags.UTCDate),
      fen: makeFen(finalPosition),
      turn: finalPosition.turn,
      check: inCheck(finalPosition),
      ply: moves.length,
      realPlies: moves.filter(({ tempo }) => !tempo).length,
    },
  };
}

/** Of all that is kept, so that a game with one more comment is not lost as a duplicate. It can never change. */
function fingerprintOf({ variant, initialFen, result, tags, comment, moves }: ReadGame): string {
  const sortedTags = Object.entries(tags).sort(([a], [b]) => (a < b ? -1 : 1));
  const line = moves.map((move) => (move.comment ? [move.uci, move.comment] : move.uci));
  return digest(JSON.stringify([variant, initialFen, result, sortedTags, comment, line]));
}

/** The first day that a date such as 1978.??.?? can mean. */
function firstDayOf(date = ""): string | null {
  const [, year, month, day] = /^([12]\d{3})\.(?:(\d\d)\.(\d\d)?)?/.exec(date) ?? [];
  return year ? `${year}-${month ?? "01"}-${day ?? "01"}T00:00:00Z` : null;
}
