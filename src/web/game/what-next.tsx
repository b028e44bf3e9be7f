import type { VNode } from "preact";
import { hasEngine } from "../api/computers.js";
import type { Color, Game } from "../api/types.js";
import { useSession } from "../shell/session.js";
import { computerPath, isComputersMove } from "../words/computers.js";
import { opposite } from "../words/play.js";

export function ReviewLink({ game }: { game: Game }): VNode | null {
  if (!hasEngine() || game.status !== "finished" || game.ply === 0) return null;
  return (
    <a class="button primary" href={`/games/${game.id}/review`}>
      Review the game
    </a>
  );
}

export function PlayAgain({ game, mine }: { game: Game; mine: Color }): VNode | null {
  const { variant, computer } = game;
  const kind = game.matchId ? "match" : game.auctionId ? "auction" : "game";
  if (computer && !hasEngine()) return null;
  const href = computer
    ? computerPath({ variant, kind, level: computer.level })
    : `/new?${new URLSearchParams({ opponent: game[opposite(mine)], variant, kind })}`;
  return (
    <a class="button" href={href}>
      Play again
    </a>
  );
}

/** After his move a player goes on to the next game that waits, and after the end to its review or a new one. */
export function WhatNext({ game, mine }: { game: Game; mine: Color | undefined }): VNode {
  const next = useSession().inbox?.games.find(({ id }) => id !== game.id);
  const isOver = game.status !== "active";
  return (
    <div class="row next">
      <ReviewLink game={game} />
      {mine && next && !(isComputersMove(game) && hasEngine()) && (
        <a class={isOver && hasEngine() ? "button" : "button primary"} href={`/games/${next.id}`}>
          Next game
        </a>
      )}
      {mine && isOver && <PlayAgain game={game} mine={mine} />}
    </div>
  );
}
