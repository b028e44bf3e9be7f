import type { VNode } from "preact";
import type { Color, Game, Schemas } from "../api/types.js";
import { variantOf } from "../api/variants.js";
import { Diagram } from "../board/diagram.js";
import { Tile } from "../game/tiles.js";
import { useMyName } from "../shell/session.js";
import { useTicking } from "../ui/ticking.js";
import { gameTitle } from "../words/computers.js";
import { describeState, opposite, points, sideOf } from "../words/play.js";
import { dayAndTime, millisecondsOf, roughSpan } from "../words/time.js";

interface Props {
  game: Game;
  /** When its clocks were read, by this machine's time, which need not agree with the server's. */
  readAt: number;
  lastMove?: Schemas["Move"] | null;
  /** The score so far, if the game is part of a match. */
  match?: { you: number; opponent: number } | null;
}

/** One of the reader's own games, with both clocks. */
export function RunningGameTile({ game, readAt, lastMove, match }: Props): VNode {
  const mine = sideOf(game, useMyName()) ?? "white";
  const { turn, clock, deadline, stopped } = game;
  const isOffered = !stopped && game.drawOffer === opposite(mine);
  const awayUntil = clock?.onLeaveUntil[opposite(mine)];
  // A computer never loses on time.
  const isTimed = (color: Color): boolean => !stopped && game.computer?.color !== color;
  const timeLeft = (color: Color): VNode => <TimeLeft game={game} color={color} readAt={readAt} />;
  return (
    <Tile
      href={`/games/${game.id}`}
      picture={<Diagram variant={game.variant} fen={game.fen} side={mine} />}
      title={gameTitle(game)}
      urgent={isOffered || (!stopped && turn === mine)}
      state={
        <>
          {isOffered && "A draw is offered. "}
          {describeState(game, mine)}
          {isTimed(turn) && (
            <>
              , <span class="phrase">{timeLeft(turn)} left</span>
            </>
          )}
        </>
      }
    >
      {turn === mine && deadline && (
        <span class="line">
          Due <time dateTime={deadline}>{dayAndTime(deadline)}</time>
        </span>
      )}
      {lastMove && <span class="line">Last move: {numbered(lastMove)}</span>}
      {isTimed(opposite(turn)) && (
        <span class="line">
          {turn === mine ? "Opponent's" : "Your"} clock: {timeLeft(opposite(turn))}
        </span>
      )}
      {awayUntil && <span class="line">Opponent on leave until {dayAndTime(awayUntil)}</span>}
      {match && (
        <span class="line">
          Match: you {points(match.you)}, opponent {points(match.opponent)}
        </span>
      )}
      {variantOf(game.variant).name}
    </Tile>
  );
}

function TimeLeft({ game: { clock }, color, readAt }: Pick<Props, "game" | "readAt"> & { color: Color }): VNode {
  const read = clock ? millisecondsOf(clock[color]) : 0;
  return <>{useTicking((now) => roughSpan(clock?.running === color ? read - (now - readAt) : read))}</>;
}

/** "12. Nf3" or "12… Nf6". A tempo has no number. */
function numbered({ san, color, tempo, fen }: Schemas["Move"]): string {
  if (tempo) return `${san} (a tempo)`;
  const next = Number(fen.split(" ")[5]);
  return color === "white" ? `${next}. ${san}` : `${next - 1}… ${san}`;
}
