import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { LegalMove, Variant } from "../api/types.js";
import { capitalised } from "../words/play.js";
import { chakraImage, pieceImage } from "./art.js";
import { FACE_NAMES, type Layout, pieceOf } from "./fen.js";

interface ChooserProps {
  variant: Variant;
  layout: Layout;
  moves: LegalMove[];
  choose(move: LegalMove | undefined): void;
}

/** Asks which of the legal moves between two squares is meant. */
export function Chooser({ variant, layout, moves, choose }: ChooserProps): VNode {
  const box = useRef<HTMLDivElement>(null);
  // A touch on the board is followed by a click at the same spot, which must not land on a choice.
  const pressed = useRef(false);
  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    box.current?.querySelector("button")?.focus({ preventScroll: true });
    return () => opener?.focus({ preventScroll: true });
  }, []);

  const { kind, from } = moves[0] as LegalMove;
  const chakra = kind === "chakra" ? layout.chakras.get(from ?? "") : undefined;
  function optionOf(move: LegalMove): { text: string; image: string } {
    if (!chakra) {
      const piece = pieceOf(variant, move.promotion ?? "", layout.turn);
      return { text: capitalised(piece.name), image: pieceImage(piece) };
    }
    const face = move.face ?? chakra.face;
    return {
      text: `${move.face ? "Flip to" : "Keep"} the ${FACE_NAMES[face]} face`,
      image: chakraImage({ ...chakra, face }),
    };
  }
  const onClick = (move?: LegalMove) => (event: MouseEvent) => (pressed.current || event.detail === 0) && choose(move);

  const question = chakra ? "Flip the chakra?" : "Promote to";
  return (
    <div
      class="chooser"
      role="dialog"
      aria-label={question}
      ref={box}
      onPointerDown={() => {
        pressed.current = true;
      }}
      onKeyDown={({ key }) => key === "Escape" && choose(undefined)}
    >
      <div class="card stack">
        <strong>{question}</strong>
        <div class="row">
          {moves.map((move) => (
            <button type="button" key={move.uci} onClick={onClick(move)}>
              <img src={optionOf(move).image} alt="" />
              {optionOf(move).text}
            </button>
          ))}
        </div>
        <button type="button" class="quiet" onClick={onClick()}>
          Cancel
        </button>
      </div>
    </div>
  );
}
