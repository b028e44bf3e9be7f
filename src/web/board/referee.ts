import { useEffect, useState } from "preact/hooks";
import { api, ask, Refusal } from "../api/client.js";
import type { Language, Position, VariantId } from "../api/types.js";

/** Whoever steps through a game faster than this is asking about none of its positions. */
const PAUSE_MS = 200;

/** The referee's word on the position after these moves. UCI reads the same in every language. */
export function tryMoves(
  variant: VariantId,
  fen: string | undefined,
  moves: string[],
  language?: Language,
): Promise<Position> {
  return ask(api.POST("/v1/positions", { body: { variant, fen, moves, language } })).catch(
    ({ code, message }: Refusal) => {
      // Only the last move can be at fault, and the player knows of no list.
      throw new Refusal(code, message.replace(/^Move \d+ of the list: /, ""));
    },
  );
}

/** Whether the side to move is in check. The referee is asked unless it is `known`; with no answer, no king is marked. */
export function useCheck(variant: VariantId, fen: string, known: boolean | undefined): boolean {
  const [checks, setChecks] = useState<Record<string, boolean>>({});
  const check = known ?? checks[fen];
  useEffect(() => {
    if (check !== undefined) return;
    const keep = ({ check }: Position): void => setChecks((checks) => ({ ...checks, [fen]: check }));
    const timer = setTimeout(() => tryMoves(variant, fen, []).then(keep, () => {}), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [fen, check]);
  return check ?? false;
}
