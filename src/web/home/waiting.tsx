import type { VNode } from "preact";
import { hasEngine } from "../api/computers.js";
import { AuctionTile, ChallengeTile } from "../game/tiles.js";
import { type Inbox, useInbox } from "../shell/session.js";
import { Loaded } from "../ui/loaded.js";
import { RunningGameTile } from "./running-game.js";

/** All that waits for the player, the most urgent first. */
export function Waiting({ name }: { name: string }): VNode {
  const inbox = useInbox(true);
  return <Loaded from={inbox}>{(read) => <Tiles name={name} inbox={read} readAt={inbox.dataUpdatedAt} />}</Loaded>;
}

function Tiles({ name, inbox, readAt }: { name: string; inbox: Inbox; readAt: number }): VNode {
  const entries = [
    ...inbox.games.map((game) => ({
      // On a draw offer alone, the deadline is the opponent's.
      due: game[game.turn] === name ? game.deadline : null,
      tile: <RunningGameTile key={game.id} game={game} readAt={readAt} lastMove={game.lastMove} match={game.match} />,
    })),
    ...inbox.auctions.map((auction) => ({
      due: auction.deadline,
      tile: <AuctionTile key={auction.id} auction={auction} />,
    })),
    ...inbox.challenges.map((challenge) => ({
      due: challenge.expiresAt,
      tile: <ChallengeTile key={challenge.id} challenge={challenge} />,
    })),
  ];
  if (entries.length === 0) return <NothingWaits />;
  const timeOf = ({ due }: { due: string | null }): number => (due ? Date.parse(due) : Number.MAX_SAFE_INTEGER);
  return <ul class="tiles">{entries.sort((a, b) => timeOf(a) - timeOf(b)).map(({ tile }) => tile)}</ul>;
}

function NothingWaits(): VNode {
  return (
    <div class="empty stack">
      <p>
        Nothing waits for you. <a href="/challenges">Find an opponent</a>, or <a href="/rules">learn a new game</a>.
      </p>
      {hasEngine() && (
        <div class="row">
          <a class="button primary" href="/computer">
            Play the computer
          </a>
          <a class="button" href="/puzzles">
            Solve a puzzle
          </a>
        </div>
      )}
    </div>
  );
}
