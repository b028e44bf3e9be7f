import { useEffect, useState } from "preact/hooks";
import { api, ask, Refusal } from "../api/client.js";
import { type Loading, useLoad } from "../api/load.js";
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

/** The referee's word on a position, or on the variant's start. */
export function usePosition(variant: VariantId, fen: string | undefined, enabled = true): Loading<Position> {
  return useLoad(["position", variant, fen], () => tryMoves(variant, fen, []), { pace: "fixed", enabled });
}

/** The same for a position that the reader may only be stepping past. It is asked for once he lingers on it. */
export function usePassingPosition(variant: VariantId, fen: string, enabled: boolean): Position | undefined {
  const [lingeredOn, lingerOn] = useState<string>();
  useEffect(() => {
    const timer = setTimeout(() => lingerOn(fen), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [fen]);
  return usePosition(variant, fen, enabled && lingeredOn === fen).data;
}

/** Whether the side to move is in check. The referee is asked unless it is `known`; with no answer, no king is marked. */
export function useCheck(variant: VariantId, fen: string, known: boolean | undefined): boolean {
  const position = usePassingPosition(variant, fen, known === undefined);
  return known ?? position?.check ?? false;
}
