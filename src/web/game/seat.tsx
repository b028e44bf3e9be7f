import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Color } from "../api/types.js";
import { variantOf } from "../api/variants.js";
import { pieceImage } from "../board/art.js";
import { type Piece, pieceOf } from "../board/fen.js";
import { PlayerLink } from "../ui/bits.js";
import { SIDES } from "../words/play.js";
import { DAY, date, millisecondsOf, SECOND, shortSpan, span } from "../words/time.js";
import type { LiveGame } from "./load.js";

/** A player's name, clock and what he has taken, at his edge of the board. */
export function Seat({ game, color, captured = [] }: { game: LiveGame; color: Color; captured?: Piece[] }): VNode {
  const taken = captured.filter((piece) => piece.color !== color);
  const away = game.status === "active" && game.clock?.onLeaveUntil[color];
  return (
    <div class="seat">
      <img class="side" src={pieceImage(pieceOf(variantOf(game.variant), "K", color))} alt={SIDES[color]} />
      <span class="who">
        {game.imported ? <strong>{game[color]}</strong> : <PlayerLink name={game[color]} />}{" "}
        <small>
          <Rating game={game} color={color} /> {away && `on leave until ${date(away)}`}
        </small>{" "}
        {taken.length > 0 && (
          <span
            class="captured"
            role="img"
            aria-label={`${SIDES[color]} has taken: ${taken.map(({ name }) => name).join(", ")}`}
          >
            {taken.map((piece, index) => (
              <img key={index} src={pieceImage(piece)} alt="" title={piece.name} />
            ))}
          </span>
        )}
      </span>
      {/* A computer never loses on time. */}
      {game.clock && game.status === "active" && game.computer?.color !== color && (
        <Clock color={color} time={game.clock[color]} runsSince={game.clock.running === color ? game.readAt : null} />
      )}
    </div>
  );
}

/** The one at the start, until the game has changed it. */
function Rating({ game, color }: { game: LiveGame; color: Color }): VNode {
  if (!game.ratingChanges) return <>{game[`${color}Rating`]}</>;
  const { rating, change } = game.ratingChanges[color];
  return (
    <>
      {rating} <strong class={change < 0 ? "loss" : "good"}>{`(${change < 0 ? "−" : "+"}${Math.abs(change)})`}</strong>
    </>
  );
}

function Clock({ color, time, runsSince }: { color: Color; time: string; runsSince: number | null }): VNode {
  const [, redraw] = useState(0);
  useEffect(() => {
    const timer = runsSince === null ? undefined : setInterval(() => redraw(Date.now()), SECOND);
    return () => clearInterval(timer);
  }, [runsSince]);
  const left = millisecondsOf(time) - (runsSince === null ? 0 : Date.now() - runsSince);
  const state = runsSince === null ? "" : left < DAY / 2 ? "running low" : "running";
  return (
    <span class={`clock ${state}`} role="timer" aria-label={`${SIDES[color]} has ${span(left)}`}>
      {shortSpan(left)}
    </span>
  );
}
