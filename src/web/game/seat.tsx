import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Color } from "../api/types.js";
import { variantOf } from "../api/variants.js";
import { pieceImage } from "../board/art.js";
import { pieceOf } from "../board/fen.js";
import { PlayerLink } from "../ui/bits.js";
import { SIDES } from "../words/play.js";
import { DAY, date, millisecondsOf, SECOND, shortSpan, span } from "../words/time.js";
import type { LiveGame } from "./load.js";

/** A player's name and clock, at his edge of the board. */
export function Seat({ game, color }: { game: LiveGame; color: Color }): VNode {
  const away = game.status === "active" && game.clock?.onLeaveUntil[color];
  return (
    <div class="seat">
      <img class="side" src={pieceImage(pieceOf(variantOf(game.variant), "K", color))} alt={SIDES[color]} />
      <span class="who">
        {game.imported ? <strong>{game[color]}</strong> : <PlayerLink name={game[color]} />}{" "}
        <small>
          {game[`${color}Rating`]} {away && `on leave until ${date(away)}`}
        </small>
      </span>
      {/* A computer never loses on time. */}
      {game.clock && game.status === "active" && game.computer?.color !== color && (
        <Clock color={color} time={game.clock[color]} runsSince={game.clock.running === color ? game.readAt : null} />
      )}
    </div>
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
