import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Color, Remark } from "../api/types.js";
import { variantOf } from "../api/variants.js";
import { Board } from "../board/board.js";
import { capturedPieces } from "../board/captured.js";
import { playedPath } from "../board/moves.js";
import { usePassingPosition } from "../board/referee.js";
import { useView, type Viewing } from "../board/view.js";
import { opposite } from "../words/play.js";
import { type Draft, useDraft } from "./draft.js";
import { type LiveGame, positionsOf, useSide } from "./load.js";
import { Seat } from "./seat.js";

/** A game as it lies before its reader. */
export interface Table {
  game: LiveGame;
  mine: Color | undefined;
  view: Viewing;
  draft: Draft;
  /** The position after so many moves is shown. At the game's own ply, so is the draft's move. */
  ply: number;
  goTo(ply: number): void;
  /** Of what the board shows. */
  check: boolean;
  remarks: Remark[];
}

/** Unless the reader is looking back, as he is at first if `firstPly` says so, the board follows the game. */
export function useTable(game: LiveGame, firstPly = game.ply): Table {
  const mine = useSide(game);
  const draft = useDraft(game, mine);
  const past = (ply: number): number | undefined => (ply < game.ply ? ply : undefined);
  const [lookingAt, lookAt] = useState(past(firstPly));
  const ply = lookingAt ?? game.ply;
  const earlier = usePassingPosition(game.variant, game.moves[ply - 1]?.fen ?? game.initialFen, ply < game.ply);
  const { check = false, remarks = [] } = (ply < game.ply ? earlier : (draft.move ?? game)) ?? {};
  return { game, mine, view: useView(mine ?? "white"), draft, ply, goTo: (ply) => lookAt(past(ply)), check, remarks };
}

/** A game's board between its two players. */
export function GameTable({ table: { game, view, draft, ply, check, remarks } }: { table: Table }): VNode {
  const variant = variantOf(game.variant);
  const playing = draft.myTurn && ply === game.ply;
  const preview = playing ? draft.move : undefined;
  const captured = useMemo(
    () => capturedPieces(variant, [...positionsOf(game).slice(0, ply + 1), ...(preview ? [preview.fen] : [])]),
    [game.id, ply, preview],
  );
  return (
    <div class={variant.wraps ? "table wraps" : "table"}>
      <Seat game={game} color={opposite(view.side)} captured={captured} />
      <Board
        variant={variant}
        fen={game.moves[ply - 1]?.fen ?? game.initialFen}
        view={view}
        lastMove={playedPath(variant, game.initialFen, game.moves, ply)}
        check={check}
        remarks={remarks}
        preview={preview}
        legalMoves={playing && !draft.stage ? game.legalMoves : []}
        onPick={draft.discard}
        onMove={draft.pick}
      />
      <Seat game={game} color={view.side} captured={captured} />
    </div>
  );
}
