import { useState } from "preact/hooks";
import type { LegalMove, Position, VariantId } from "../api/types.js";
import { tryMoves } from "../board/referee.js";
import type { ListedMove } from "../game/move-list.js";
import { useLanguage } from "../shell/session.js";

export interface Step extends LegalMove, ListedMove {
  /** As it was given: a typed move may carry a draw offer. */
  text: string;
  position: Position;
}

export interface Line {
  steps: Step[];
  /** How many of the steps the board shows. */
  ply: number;
  position: Position;
  goTo(ply: number): void;
  /** Plays from the position shown. Whatever followed it gives way, unless this is the same move. */
  play(text: string): Promise<void>;
}

/** A line that is tried for both sides, with the server as referee. */
export function useLine(variant: VariantId, start: Position): Line {
  const [{ steps, ply }, setState] = useState({ steps: [] as Step[], ply: 0 });
  const position = steps[ply - 1]?.position ?? start;
  const language = useLanguage();
  async function play(text: string): Promise<void> {
    const before = steps.slice(0, ply);
    const after = await tryMoves(variant, start.fen, [...before.map(({ uci }) => uci), text], language);
    const move = position.legalMoves.find(({ uci }) => uci === after.moves.at(-1)?.uci) as LegalMove;
    const step = { ...move, text, color: position.turn, tempo: position.tempi > 0, fen: after.fen, position: after };
    const kept = steps[ply]?.uci === move.uci ? steps.slice(ply + 1) : [];
    setState({ steps: [...before, step, ...kept], ply: ply + 1 });
  }
  return { steps, ply, position, play, goTo: (ply) => setState({ steps, ply }) };
}
