import type { ComponentChildren, VNode } from "preact";
import { hasEngine } from "../api/computers.js";
import type { LegalMove } from "../api/types.js";
import { variantOf } from "../api/variants.js";
import { describeMove } from "../board/moves.js";
import { TypedMove } from "../board/typed-move.js";
import { Problem } from "../ui/action.js";
import { isComputersMove } from "../words/computers.js";
import { describeState, opposite, resultSign, SIDES, tempi } from "../words/play.js";
import { dateAndTime } from "../words/time.js";
import { DrawNotices } from "./draws.js";
import { BookedLeave, LeaveWarning } from "./leave.js";
import { UnreadLink } from "./messages.js";
import { NotSent, Overtaken } from "./not-sent.js";
import { Sending } from "./sending.js";
import type { Table } from "./table.js";

const STAGES = { shown: "Your move", sending: "Sending", sent: "Sent" };

/** Whose move it is, and all that a player needs to make his. */
export function Turn({ table, children }: { table: Table; children?: ComponentChildren }): VNode {
  const { game, mine, draft } = table;
  const isThinking = isComputersMove(game) && hasEngine();
  return (
    <div class={`card stack turn${draft.myTurn ? " mine" : ""}${isThinking ? " thinking" : ""}`}>
      <State table={table} />
      {draft.overtaken && <Overtaken unsent={draft.overtaken} close={draft.discard} />}
      {draft.move && !draft.stage && <NotSent failure={draft.failure} />}
      {draft.myTurn && <LeaveWarning act="Sending a move" />}
      <Moving table={table} />
      <Problem error={draft.error} />
      {mine && <DrawNotices game={game} mine={mine} />}
      {game.status === "active" && game.mirroredPlies !== null && (
        <p class="notice">
          Both games of this match have been the same for {game.mirroredPlies} plies. After 20, whoever moves second
          must play another move.
        </p>
      )}
      {mine && <BookedLeave game={game} color={opposite(mine)} />}
      {children}
      <UnreadLink gameId={game.id} />
    </div>
  );
}

function State({ table: { game, mine, draft } }: { table: Table }): VNode {
  const last = game.moves.at(-1);
  const computersMove = isComputersMove(game);
  return (
    <div role="status">
      <h2>
        {draft.move ? `${STAGES[draft.stage ?? "shown"]}: ${draft.move.san}` : describeState(game, mine)}
        {game.result && <span class="result">{resultSign(game.result)}</span>}
      </h2>
      {draft.move ? (
        <p>{describeMove(variantOf(game.variant), game.fen, draft.move)}</p>
      ) : (
        <p class="faint">
          {last && `${SIDES[last.color]} played ${last.san}. `}
          {game.status === "active" && game.check && "Check. "}
          {computersMove && !hasEngine() && "The game waits until the operator turns it on again."}
          {game.deadline && !computersMove && <small class="due">Due by {dateAndTime(game.deadline)}</small>}
        </p>
      )}
    </div>
  );
}

/** A move can be sent only while the board shows it. */
function Moving({ table }: { table: Table }): VNode | null {
  const { game, draft, ply, goTo } = table;
  if (!draft.move) return <Choosing table={table} />;
  if (draft.stage === "sent") return null;
  if (ply === game.ply) return <Sending game={game} draft={draft} />;
  return (
    <button type="button" onClick={() => goTo(game.ply)}>
      Back to your move
    </button>
  );
}

function Choosing({ table }: { table: Table }): VNode | null {
  const { game, draft } = table;
  const holds = `${tempi(game.tempi)} left`;
  if (!draft.myTurn) return game.tempi > 0 ? <p>{`${SIDES[game.turn]} has ${holds}.`}</p> : null;
  const waiver = game.legalMoves.find(({ kind }) => kind === "waiver");
  const mayTranspose = game.legalMoves.some(({ kind }) => kind === "transposition");
  function waive(move: LegalMove): void {
    draft.pick(move);
    table.goTo(game.ply);
  }
  return (
    <>
      {waiver && (
        <div class="notice row spread">
          <strong>You have {holds}.</strong>
          <button type="button" onClick={() => waive(waiver)}>
            Waive
          </button>
        </div>
      )}
      {mayTranspose && <p>You may transpose: pick two pieces of your back rank.</p>}
      <TypedMove button="Show" onMove={(text) => draft.show(text).then(() => table.goTo(game.ply))} />
    </>
  );
}
