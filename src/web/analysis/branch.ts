// A branch of a player's notes, as conditional lines.
import type { Color } from "../api/types.js";
import { isNullMove, type Step, stepTo } from "../notes/tree.js";

/** As the API describes it. */
const MAX_PLIES = 40;

/**
 * The lines that begin with `trunk`: every move of the opponent's that the tree has, with the player's first reply to
 * it. Each ends with a move of the player's own.
 */
export function listBranch(trunk: Step[], from: Step["before"], mine: Color): Step[][] {
  const lines = grow(trunk, from, mine).map((line) => {
    const pass = line.findIndex(({ move }) => isNullMove(move));
    const playable = line.slice(0, Math.min(MAX_PLIES, pass < 0 ? line.length : pass));
    return playable.slice(0, playable.findLastIndex(({ move }) => move.color === mine) + 1);
  });
  const starts = (line: Step[], start: Step[]): boolean => start.every(({ node }, index) => node === line[index]?.node);
  return lines.filter(
    (line, index) =>
      line.length > 0 && !lines.some((other, at) => starts(other, line) && (other.length > line.length || at < index)),
  );
}

function grow(line: Step[], from: Step["before"], mine: Color): Step[][] {
  const { children } = from.node;
  if (children.length === 0 || line.length >= MAX_PLIES) return [line];
  return children.slice(0, children[0]?.move?.color === mine ? 1 : undefined).flatMap((child) => {
    const step = stepTo(from, child);
    return grow([...line, step], step, mine);
  });
}
