import type { VNode } from "preact";
import { variantOf } from "../api/variants.js";
import { Board } from "../board/board.js";
import { playedPath } from "../board/moves.js";
import { useCheck } from "../board/referee.js";
import type { View } from "../board/view.js";
import { opposite } from "../words/play.js";
import type { Draft } from "./draft.js";
import type { LiveGame } from "./load.js";
import { Seat } from "./seat.js";

interface TableProps {
  game: LiveGame;
  draft: Draft;
  view: View;
  /** The position after so many moves is shown. */
  ply?: number;
}

/** A game's board between its two players. */
export function GameTable({ game, draft, view, ply = game.ply }: TableProps): VNode {
  const variant = variantOf(game.variant);
  const fen = game.moves[ply - 1]?.fen ?? game.initialFen;
  const check = useCheck(game.variant, fen, ply === game.ply ? game.check : undefined);
  const playing = draft.myTurn && ply === game.ply;
  return (
    <div class={variant.wraps ? "table wraps" : "table"}>
      <Seat game={game} color={opposite(view.side)} />
      <Board
        variant={variant}
        fen={fen}
        view={view}
        lastMove={playedPath(variant, game.initialFen, game.moves, ply)}
        check={check}
        preview={playing ? draft.move : undefined}
        legalMoves={playing ? game.legalMoves : []}
        onMove={draft.pick}
      />
      <Seat game={game} color={view.side} />
    </div>
  );
}
