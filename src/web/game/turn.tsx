import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { hasEngine } from "../api/computers.js";
import type { GameDetail } from "../api/types.js";
import { variantOf } from "../api/variants.js";
import { describeMove } from "../board/moves.js";
import { TypedMove } from "../board/typed-move.js";
import { useMyName } from "../shell/session.js";
import { Problem } from "../ui/action.js";
import { Check, Field, Form } from "../ui/form.js";
import { isComputersMove } from "../words/computers.js";
import { describeState, resultSign, SIDES, sideOf, tempi } from "../words/play.js";
import { dateAndTime } from "../words/time.js";
import type { Draft } from "./draft.js";
import { DrawNotices } from "./draws.js";

/** Whose move it is, and all that a player needs to make his. */
export function Turn(props: { game: GameDetail; draft: Draft; children?: ComponentChildren }): VNode {
  const { game, draft } = props;
  const mine = sideOf(game, useMyName());
  const last = game.moves.at(-1);
  const computersMove = isComputersMove(game);
  return (
    <div class={`card stack turn${draft.myTurn ? " mine" : ""}${computersMove && hasEngine() ? " thinking" : ""}`}>
      <div role="status">
        <h2>
          {draft.move ? `Your move: ${draft.move.san}` : describeState(game, mine)}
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
      {draft.move ? <Sending game={game} draft={draft} /> : <Choosing game={game} draft={draft} />}
      <Problem error={draft.error} />
      {mine && <DrawNotices game={game} mine={mine} />}
      {game.status === "active" && game.mirroredPlies !== null && (
        <p class="notice">
          Both games of this match have been the same for {game.mirroredPlies} plies. After 20, whoever moves second
          must play another move.
        </p>
      )}
      {props.children}
    </div>
  );
}

function Choosing({ game, draft }: { game: GameDetail; draft: Draft }): VNode | null {
  const holds = `${tempi(game.tempi)} left`;
  if (!draft.myTurn) return game.tempi > 0 ? <p>{`${SIDES[game.turn]} has ${holds}.`}</p> : null;
  const waiver = game.legalMoves.find(({ kind }) => kind === "waiver");
  const mayTranspose = game.legalMoves.some(({ kind }) => kind === "transposition");
  return (
    <>
      {waiver && (
        <div class="notice row spread">
          <strong>You have {holds}.</strong>
          <button type="button" onClick={() => draft.pick(waiver)}>
            Waive
          </button>
        </div>
      )}
      {mayTranspose && <p>You may transpose: pick two pieces of your back rank.</p>}
      <TypedMove button="Show" onMove={draft.show} />
    </>
  );
}

function Sending({ game, draft }: { game: GameDetail; draft: Draft }): VNode {
  const box = useRef<HTMLDivElement>(null);
  // A typed move has just lost its field. The focus goes beside "Send move", where a second Enter sends nothing.
  useLayoutEffect(() => {
    if (document.activeElement === document.body) box.current?.focus({ preventScroll: true });
    box.current?.querySelector("button")?.scrollIntoView({ block: "nearest" });
  }, []);
  return (
    <div class="sending" ref={box} tabIndex={-1}>
      <Form
        button="Send move"
        submit={({ offer, claim, message }) =>
          draft.send({ offerDraw: Boolean(offer), claimDraw: Boolean(claim), message: message?.trim() || undefined })
        }
        beside={
          <button type="button" onClick={draft.discard}>
            Cancel
          </button>
        }
        after={
          <details open={Boolean(draft.move?.claimableDraw || draft.move?.offersDraw)}>
            <summary>{game.computer ? "Add a draw offer" : "Add a message or a draw offer"}</summary>
            <div class="stack">
              {!game.computer && <Field label="Message with the move" name="message" autocomplete="off" />}
              {game.drawOffer !== game.turn && (
                <Check label="Offer a draw" name="offer" initial={draft.move?.offersDraw} />
              )}
              {draft.move?.claimableDraw && <Check label="Claim the draw that this move brings about" name="claim" />}
            </div>
          </details>
        }
      />
    </div>
  );
}
