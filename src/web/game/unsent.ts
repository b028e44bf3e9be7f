// The move that a player has chosen and the server has not yet got. It outlasts signing in again, and a reload.

import { useLayoutEffect, useState } from "preact/hooks";
import { tabStore } from "../api/storage.js";
import { tabOwner } from "../api/transport.js";
import type { LegalMove, Position } from "../api/types.js";

/** What goes with a move. */
export interface Extras {
  message: string;
  offerDraw: boolean;
  claimDraw: boolean;
}

export interface Unsent extends Extras {
  /** The game's ply when it was chosen. */
  ply: number;
  /** With where it leads. There is none while he chooses another, and the extras wait for that. */
  move?: LegalMove & Pick<Position, "fen" | "claimableDraw" | "remarks">;
  /** It is `sent` from the server's answer until the game has been read again. */
  stage?: "sending" | "sent";
  /** Why the last try failed. */
  failure?: { code: string; message: string };
}

type Update = (change: (unsent: Unsent | undefined) => Unsent | undefined) => void;

const INTERRUPTED = { code: "unanswered", message: "The page was closed before the server answered." };

const known = new Map<string, Unsent | undefined>();
const watchers = new Set<() => void>();

export function useUnsent(gameId: string): [Unsent | undefined, Update] {
  const key = `couplet-unsent ${tabOwner()} ${gameId}`;
  const [, redraw] = useState({});
  useLayoutEffect(() => {
    const watcher = (): void => redraw({});
    watchers.add(watcher);
    return () => void watchers.delete(watcher);
  }, []);
  if (!known.has(key)) known.set(key, restore(key));
  const update: Update = (change) => {
    const unsent = change(known.get(key));
    known.set(key, unsent);
    tabStore.set(key, unsent && JSON.stringify(unsent));
    for (const watcher of watchers) watcher();
  };
  return [known.get(key), update];
}

function restore(key: string): Unsent | undefined {
  const unsent: Unsent | undefined = JSON.parse(tabStore.get(key) ?? "null") ?? undefined;
  return unsent?.stage === "sending" ? { ...unsent, stage: undefined, failure: INTERRUPTED } : unsent;
}
