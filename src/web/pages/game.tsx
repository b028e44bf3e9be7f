import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { variantOf } from "../api/variants.js";
import { Source } from "../archive/source.js";
import { Legend } from "../board/legend.js";
import { useView, ViewTools } from "../board/view.js";
import { GameActions } from "../game/actions.js";
import { Conditionals } from "../game/conditionals.js";
import { useDraft } from "../game/draft.js";
import { type LiveGame, useGame } from "../game/load.js";
import { Messages } from "../game/messages.js";
import { MoveList } from "../game/move-list.js";
import { GameTable } from "../game/table.js";
import { Turn } from "../game/turn.js";
import { WhatNext } from "../game/what-next.js";
import { useMyName } from "../shell/session.js";
import { DirectGame, ForOrganiser } from "../tournament/directing.js";
import { Rulings } from "../tournament/rulings.js";
import { LoadedPage } from "../ui/loaded.js";
import { useTitle } from "../ui/page.js";
import { gameTitle } from "../words/computers.js";
import { describeTerms, sideOf } from "../words/play.js";

export function GamePage({ id }: { id: string }): VNode {
  return <LoadedPage from={useGame(id)}>{(game) => <Game key={game.id} game={game} />}</LoadedPage>;
}

function Game({ game }: { game: LiveGame }): VNode {
  const variant = variantOf(game.variant);
  const mine = sideOf(game, useMyName());
  const playing = game.status === "active" && mine;
  const view = useView(mine ?? "white");
  const draft = useDraft(game);
  // Unless the reader is looking back, the board follows the game. A move to be sent brings him to the present.
  const [lookingAt, lookAt] = useState<number>();
  const ply = lookingAt ?? game.ply;
  useLayoutEffect(() => draft.move && lookAt(undefined), [draft.move]);
  function goTo(ply: number): void {
    lookAt(ply < game.ply ? ply : undefined);
    if (ply < game.ply) draft.discard();
  }
  const title = gameTitle(game);
  const analysis = `/games/${game.id}/analysis`;
  const comment = ply === 0 ? game.comment : game.moves[ply - 1]?.comment;
  useTitle(title);

  return (
    <div class={variant.wraps ? "game wide" : "game"}>
      <header>
        <h1>{title}</h1>
        <p class="faint">{describeTerms(game)}</p>
      </header>
      <GameTable game={game} draft={draft} view={view} ply={ply} />
      <div class="stack beside">
        <Turn game={game} draft={draft}>
          {!draft.myTurn && <WhatNext game={game} mine={mine} />}
        </Turn>
        <MoveList initialFen={game.initialFen} moves={game.moves} ply={ply} goTo={goTo}>
          <ViewTools view={view} variant={variant} />
        </MoveList>
        {ply < game.ply && game.status === "active" && (
          <button type="button" onClick={() => goTo(game.ply)}>
            Back to the present position
          </button>
        )}
        {comment && <p class="card written">{comment}</p>}
        <nav class="links" aria-label="This game">
          <a href={ply < game.ply ? `${analysis}?ply=${ply}` : analysis}>Analyse</a>
          <a href={`/v1/games/${game.id}/pgn`} download={`${game.id}.pgn`}>
            PGN
          </a>
          {game.matchId && <a href={`/matches/${game.matchId}`}>Both games</a>}
          {game.auctionId && <a href={`/auctions/${game.auctionId}`}>The auction</a>}
          {game.tournamentId && <a href={`/tournaments/${game.tournamentId}`}>Tournament</a>}
        </nav>
        {mine && !game.computer && <Messages id={game.id} />}
        {playing && !draft.myTurn && !game.computer && (
          <Conditionals game={game}>
            <a href={analysis}>Add a line on the analysis board</a>
          </Conditionals>
        )}
        {playing && <GameActions game={game} mine={mine} />}
        <Rulings of="games" id={game.id} />
        {game.imported && <Source game={game} />}
        {game.status === "active" && game.tournamentId && (
          <ForOrganiser tournamentId={game.tournamentId}>
            <DirectGame game={game} plays={mine !== undefined} />
          </ForOrganiser>
        )}
      </div>
      <div class="stack below">
        <Legend variant={variant} />
      </div>
    </div>
  );
}
