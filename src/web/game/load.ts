import { api, ask, byId } from "../api/client.js";
import { hasEngine } from "../api/computers.js";
import { type Loading, useLoad } from "../api/load.js";
import { tabOwner } from "../api/transport.js";
import type { Color, Game, GameDetail } from "../api/types.js";
import { useSeenResult } from "../home/seen-results.js";
import { useMyName } from "../shell/session.js";
import { isComputersMove } from "../words/computers.js";
import { sideOf } from "../words/play.js";

export interface LiveGame extends GameDetail {
  etag: string | null;
  /** When its clocks were read, by this machine's time, which need not agree with the server's. */
  readAt: number;
}

/** A game that keeps itself up to date. */
export function useGame(id: string): Loading<LiveGame> {
  const name = useMyName();
  const loading = useLoad<LiveGame>(["game", id], (previous) => loadGame(id, previous), {
    pace(game) {
      if (game.status !== "active") return "never";
      // The computer may answer before the page listens for events, or while the stream is down.
      if (isComputersMove(game) && hasEngine()) return "eager";
      return sideOf(game, name) ? "told" : "often";
    },
  });
  useSeenResult(loading.data);
  return loading;
}

async function loadGame(id: string, previous: LiveGame | undefined): Promise<LiveGame> {
  const request = api.GET("/v1/games/{id}", { ...byId(id), headers: { "if-none-match": previous?.etag } });
  const response = (await request.catch(() => undefined))?.response;
  if (previous && response?.status === 304) return previous;
  const game = (await ask(request)) as GameDetail;
  return { ...game, etag: response?.headers.get("etag") ?? null, readAt: Date.now() };
}

/** The reader's side. He keeps his seat when his session ends, and with it the move that he was making. */
export function useSide(game: Game): Color | undefined {
  return sideOf(game, useMyName() ?? tabOwner());
}

/** The FEN at each ply, from the start. */
export function positionsOf({ initialFen, moves }: GameDetail): string[] {
  return [initialFen, ...moves.map(({ fen }) => fen)];
}
