import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { GameDetail } from "../api/types.js";
import { Field, Form } from "../ui/form.js";
import type { Draft } from "./draft.js";

/** "Send move", and what can go with the move. Once that is pressed nothing can be changed or called back. */
export function Sending({ game, draft }: { game: GameDetail; draft: Draft }): VNode {
  const { move, stage, message, offerDraw, claimDraw, edit } = draft;
  const box = useRef<HTMLDivElement>(null);
  // What was kept from another move must not go out unseen.
  const [startsOpen] = useState(Boolean(move?.claimableDraw || offerDraw || message));
  // A typed move has just lost its field. The focus goes beside "Send move", where a second Enter sends nothing.
  useLayoutEffect(() => {
    if (document.activeElement === document.body) box.current?.focus({ preventScroll: true });
    box.current?.querySelector("button")?.scrollIntoView({ block: "nearest" });
  }, []);
  return (
    <div class="sending" ref={box} tabIndex={-1}>
      <Form
        button="Send move"
        submit={draft.send}
        beside={
          <button type="button" disabled={Boolean(stage)} onClick={draft.discard}>
            Cancel
          </button>
        }
        after={
          <details open={startsOpen}>
            <summary>{game.computer ? "Add a draw offer" : "Add a message or a draw offer"}</summary>
            <fieldset class="stack" disabled={Boolean(stage)}>
              {!game.computer && (
                <Field
                  label="Message with the move"
                  autocomplete="off"
                  value={message}
                  onInput={({ currentTarget }) => edit({ message: currentTarget.value })}
                />
              )}
              {(game.drawOffer !== game.turn || offerDraw) && (
                <Tick label="Offer a draw" checked={offerDraw} set={(offerDraw) => edit({ offerDraw })} />
              )}
              {move?.claimableDraw && (
                <Tick
                  label="Claim the draw that this move brings about"
                  checked={claimDraw}
                  set={(claimDraw) => edit({ claimDraw })}
                />
              )}
            </fieldset>
          </details>
        }
      />
    </div>
  );
}

function Tick({ label, checked, set }: { label: string; checked: boolean; set(checked: boolean): void }): VNode {
  return (
    <label class="check">
      <input type="checkbox" checked={checked} onInput={({ currentTarget }) => set(currentTarget.checked)} />
      {label}
    </label>
  );
}
