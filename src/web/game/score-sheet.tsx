import type { VNode } from "preact";
import { variantOf } from "../api/variants.js";
import { Remarks } from "../board/remarks.js";
import { ViewTools } from "../board/view.js";
import { dateAndTime } from "../words/time.js";
import { MoveList, type MoveListProps } from "./move-list.js";
import type { Table } from "./table.js";

/** A game's moves with their dates, and what there is to say of the position that the board shows. */
export function ScoreSheet({ table, ...list }: { table: Table } & Pick<MoveListProps, "label" | "takesKeys">): VNode {
  const { game, view, draft, ply, goTo, remarks } = table;
  const shown = game.moves[ply - 1];
  const comment = shown ? shown.comment : game.comment;
  const moves = game.moves.map((move) => ({ ...move, playedAt: move.at }));
  return (
    <>
      <MoveList initialFen={game.initialFen} moves={moves} ply={ply} goTo={goTo} {...list}>
        <ViewTools view={view} variant={variantOf(game.variant)} />
      </MoveList>
      {shown?.at && <small class="played-at">{`${shown.san} was played on ${dateAndTime(shown.at)}.`}</small>}
      {ply < game.ply && game.status === "active" && !draft.move && (
        <button type="button" onClick={() => goTo(game.ply)}>
          Back to the present position
        </button>
      )}
      {comment && <p class="card written">{comment}</p>}
      <Remarks remarks={remarks} />
    </>
  );
}
