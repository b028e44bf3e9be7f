// Matches and auctions both belong to a first and a second player, and are private to them or public.
import type { Caller } from "../platform/index.js";
import { nameKey } from "../players/index.js";

interface Pair {
  firstId: number;
  secondId: number;
}

export function pairWith(playerId: number): { OR: Partial<Pair>[] } {
  return { OR: [{ firstId: playerId }, { secondId: playerId }] };
}

/** Prisma's condition for the pairs that the caller may see, and that have the named player if one is given. */
export function visiblePairs(caller: Caller | null, player?: string): { AND: object[] } {
  const named = player && { nameKey: nameKey(player) };
  return {
    AND: [
      { OR: [{ visibility: "public" }, ...(caller ? pairWith(caller.id).OR : [])] },
      named ? { OR: [{ first: named }, { second: named }] } : {},
    ],
  };
}
