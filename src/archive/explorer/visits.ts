import { positionKey, storedMove, storedPosition } from "../../play/index.js";
import { play, type VariantId } from "../../rules/index.js";

interface NamedMove {
  uci: string;
  san: string;
}

/** A position that a game reached, and what it played from there: nothing from its last, more from a repeated one. */
export interface Visit {
  key: bigint;
  played: string | null;
}

/** `keys` has the first position, and then the one after each move. */
export function visitsOf(keys: bigint[], moves: NamedMove[]): Visit[] {
  const visits = new Map<bigint, string | null>();
  for (const [index, key] of keys.entries()) {
    const move = moves[index];
    const earlier = visits.get(key) ?? null;
    const played = move ? `${move.uci},${move.san}` : null;
    if (earlier === null) visits.set(key, played);
    else if (played && !earlier.split(" ").includes(played)) visits.set(key, `${earlier} ${played}`);
  }
  return Array.from(visits, ([key, played]) => ({ key, played }));
}

export function replayVisits(game: { variant: string; initialFen: string; moves: NamedMove[] }): Visit[] {
  let position = storedPosition(game.variant as VariantId, game.initialFen);
  const keys = [positionKey(position)];
  for (const { uci } of game.moves) {
    position = play(position, storedMove(position, uci));
    keys.push(positionKey(position));
  }
  return visitsOf(keys, game.moves);
}

export function parsePlayed(played: string): NamedMove {
  const [uci = "", san = ""] = played.split(",");
  return { uci, san };
}
