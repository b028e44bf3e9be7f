import type { VNode } from "preact";
import type { Color, GameDetail, ReviewedMove } from "../api/types.js";
import { Section } from "../ui/page.js";
import { SIDES } from "../words/play.js";
import { plural } from "../words/time.js";
import { JUDGEMENTS, numberedMove } from "./words.js";

const WORST_FIRST = ["blunder", "mistake", "inaccuracy"] as const;

/** The first of the worst moves of this side, or of either. */
export function worstMove(moves: ReviewedMove[], color: Color | undefined): ReviewedMove | undefined {
  const own = moves.filter((move) => move.color === (color ?? move.color));
  return WORST_FIRST.flatMap((judgement) => own.filter((move) => move.judgement === judgement))[0];
}

interface MistakesProps {
  game: GameDetail;
  moves: ReviewedMove[];
  color: Color;
  isMine: boolean;
  ply: number;
  goTo(ply: number): void;
}

export function Mistakes({ game, moves, color, isMine, ply, goTo }: MistakesProps): VNode {
  const own = moves.filter((move) => move.color === color);
  const counts = WORST_FIRST.flatMap((judgement) => {
    const count = own.filter((move) => move.judgement === judgement).length;
    return count > 0 ? plural(count, judgement, JUDGEMENTS[judgement].many) : [];
  });
  return (
    <Section title={isMine ? "Your mistakes" : `${SIDES[color]}'s mistakes`} card>
      <p class="faint">{counts.length > 0 ? `${counts.join(", ")}.` : "The engine found none."}</p>
      {counts.length > 0 && (
        <ul class="mistakes">
          {own.map(
            (move) =>
              move.judgement && (
                <li key={move.ply}>
                  <button
                    type="button"
                    aria-current={move.ply === ply ? "step" : undefined}
                    onClick={() => goTo(move.ply)}
                  >
                    <span class={`dot ${move.judgement}`} />
                    <strong>{numberedMove(game, move.ply)}</strong>
                    <small>
                      {move.judgement}; better {move.better?.moves[0]?.san}
                    </small>
                  </button>
                </li>
              ),
          )}
        </ul>
      )}
    </Section>
  );
}
