// The results that the player has seen. The browser keeps them, so each of his devices tells him once.
import { useEffect } from "preact/hooks";
import { browserStore } from "../api/storage.js";
import { tabOwner } from "../api/transport.js";
import type { Game } from "../api/types.js";
import { sideOf } from "../words/play.js";

/** The most results that Home tells of. */
export const MOST_RESULTS = 50;

function storageKey(): string {
  return `couplet-results-seen ${tabOwner()}`;
}

/** The games' ids, the latest seen first. */
export function seenResults(): string[] {
  return browserStore.get(storageKey())?.split(" ") ?? [];
}

export function markResultsSeen(games: Pick<Game, "id">[]): void {
  const ids = new Set([...games.map(({ id }) => id), ...seenResults()]);
  // Old games that he looks at again take places too.
  browserStore.set(storageKey(), [...ids].slice(0, 10 * MOST_RESULTS).join(" "));
}

/** For a page that shows a game: its result is no longer news, unless the tab is out of view. */
export function useSeenResult(game: Game | undefined): void {
  useEffect(() => {
    if (game?.endedAt && sideOf(game, tabOwner()) && !document.hidden) markResultsSeen([game]);
  }, [game]);
}
