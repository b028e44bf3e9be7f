import type { VNode } from "preact";
import { useLocation } from "preact-iso";
import { hasCode } from "../api/client.js";
import { variantOf } from "../api/variants.js";
import { Source } from "../archive/source.js";
import { findPosition } from "../board/fen.js";
import { Legend } from "../board/legend.js";
import { GameActions } from "../game/actions.js";
import { Conditionals, DroppedLines } from "../game/conditionals.js";
import { type LiveGame, positionsOf, useGame } from "../game/load.js";
import { Messages } from "../game/messages.js";
import { StrandedMove } from "../game/not-sent.js";
import { ScoreSheet } from "../game/score-sheet.js";
import { SetupText } from "../game/setup.js";
import { GameTable, useTable } from "../game/table.js";
import { Turn } from "../game/turn.js";
import { WhatNext } from "../game/what-next.js";
import { Annotations } from "../notes/annotations.js";
import { useMyName } from "../shell/session.js";
import { GameDirector } from "../tournament/directing.js";
import { Rulings } from "../tournament/rulings.js";
import { LoadedPage } from "../ui/loaded.js";
import { useTitle } from "../ui/page.js";
import { gameTitle } from "../words/computers.js";
import { describeTerms } from "../words/play.js";

export function GamePage({ id }: { id: string }): VNode {
  const loading = useGame(id);
  const { at } = useLocation().query;
  return (
    <>
      {hasCode(loading.error, "not-found") && <StrandedMove gameId={id} />}
      <LoadedPage from={loading}>{(game) => <Game key={`${game.id} ${at}`} game={game} at={at} />}</LoadedPage>
    </>
  );
}

/** It opens at the position whose FEN is `at`, if one is given. */
function Game({ game, at }: { game: LiveGame; at: string | undefined }): VNode {
  const variant = variantOf(game.variant);
  const found = at ? findPosition(positionsOf(game), at) : game.ply;
  const table = useTable(game, found < 0 ? game.ply : found);
  const { draft, ply } = table;
  const mine = useMyName() ? table.mine : undefined;
  const playing = game.status === "active" && mine;
  const title = gameTitle(game);
  const analysis = `/games/${game.id}/analysis`;
  useTitle(title);

  return (
    <div class={variant.wraps ? "game wide" : "game"}>
      <header>
        <h1>{title}</h1>
        <p class="faint">
          {describeTerms(game)}
          {game.setup && " · "}
          <SetupText setup={game.setup} />
        </p>
        {found < 0 && <p class="notice">The position in this link does not occur in the game.</p>}
      </header>
      <GameTable table={table} />
      <div class="stack beside">
        <DroppedLines game={game} />
        <Turn table={table}>{!draft.myTurn && <WhatNext game={game} mine={mine} />}</Turn>
        <ScoreSheet table={table} />
        <nav class="links" aria-label="This game">
          <a href={ply < game.ply ? `${analysis}?ply=${ply}` : analysis}>Analyse</a>
          <a href={`/v1/games/${game.id}/pgn`} download={`${game.id}.pgn`}>
            PGN
          </a>
          {game.matchId && <a href={`/matches/${game.matchId}`}>Both games</a>}
          {game.auctionId && <a href={`/auctions/${game.auctionId}`}>The auction</a>}
          {game.tournamentId && <a href={`/tournaments/${game.tournamentId}`}>Tournament</a>}
          {game.ladderId && <a href={`/ladders/${game.ladderId}`}>Ladder</a>}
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
        <GameDirector game={game} />
      </div>
      <div class="stack below">
        {game.status !== "active" && <Annotations game={game} ply={ply} goTo={table.goTo} />}
        <Legend variant={variant} />
      </div>
    </div>
  );
}
