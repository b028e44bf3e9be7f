import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { api, ask, byId } from "../api/client.js";
import { hasEngine } from "../api/computers.js";
import { useLoad } from "../api/load.js";
import { variantOf } from "../api/variants.js";
import { Board } from "../board/board.js";
import { playedPath, uciPath } from "../board/moves.js";
import { useCheck } from "../board/referee.js";
import { useView, ViewTools } from "../board/view.js";
import { type LiveGame, useGame } from "../game/load.js";
import { MoveList } from "../game/move-list.js";
import { Seat } from "../game/seat.js";
import { PlayAgain } from "../game/what-next.js";
import { EvaluationChart } from "../review/chart.js";
import { Mistakes, worstMove } from "../review/mistakes.js";
import { type Sideline, Verdict } from "../review/verdict.js";
import { describeOutlook, describeVerdict, JUDGEMENTS } from "../review/words.js";
import { useMyName } from "../shell/session.js";
import { Loaded, LoadedPage } from "../ui/loaded.js";
import { PlayersPage, useTitle } from "../ui/page.js";
import { gameTitle } from "../words/computers.js";
import { describeStateFor, opposite, sideOf } from "../words/play.js";
import { EngineOffPage } from "./engine-off.js";

export function ReviewPage({ id }: { id: string }): VNode {
  const game = useGame(id);
  const name = useMyName();
  if (!hasEngine()) return <EngineOffPage title="Review" />;
  if (!name) return <PlayersPage title="Review" />;
  return <LoadedPage from={game}>{(game) => <Review key={game.id} game={game} />}</LoadedPage>;
}

function Review({ game }: { game: LiveGame }): VNode {
  const variant = variantOf(game.variant);
  const mine = sideOf(game, useMyName());
  const view = useView(mine ?? "white");
  const review = useLoad(["review", game.id, game.result], () => ask(api.GET("/v1/games/{id}/review", byId(game.id))), {
    pace: "fixed",
  });
  const moves = review.data?.moves ?? [];
  // Until the reader chooses a move, he is shown where he went most wrong.
  const [chosen, choose] = useState<number>();
  const ply = chosen ?? worstMove(moves, mine)?.ply ?? game.ply;
  const [followed, follow] = useState<Sideline>();
  const sideline = followed?.ply === ply ? followed : undefined;
  const move = moves[ply - 1];
  const fen = game.moves[ply - 1]?.fen ?? game.initialFen;
  const check = useCheck(game.variant, fen, ply === game.ply ? game.check : undefined);
  const better = move?.better?.moves[0];
  const table = useRef<HTMLDivElement>(null);
  useTitle(`Review: ${gameTitle(game)}`);

  function goTo(ply: number): void {
    choose(ply);
    follow(undefined);
  }
  function bringIntoView(ply: number): void {
    goTo(ply);
    table.current?.scrollIntoView({ block: "nearest" });
  }
  const judged = game.moves.map((played, index) => {
    const judgement = moves[index]?.judgement;
    return judgement ? { ...played, san: played.san + JUDGEMENTS[judgement].sign } : played;
  });
  const first = mine ?? "white";

  return (
    <div class={variant.wraps ? "game wide" : "game"}>
      <header>
        <h1>Review: {gameTitle(game)}</h1>
        <p class="faint">{`${variant.name} · ${describeStateFor(game, mine)}`}</p>
      </header>
      <div class={`table${variant.wraps ? " wraps" : ""}${sideline ? " analysing" : ""}`} ref={table}>
        <Seat game={game} color={opposite(view.side)} />
        <Board
          variant={variant}
          view={view}
          fen={sideline?.position.fen ?? fen}
          check={sideline?.position.check ?? check}
          lastMove={sideline ? sideline.lastMove : playedPath(variant, game.initialFen, game.moves, ply)}
          arrow={better && !sideline ? { ...uciPath(better.uci), tone: "better" } : undefined}
        />
        <Seat game={game} color={view.side} />
      </div>
      <div class="stack beside">
        {review.data || review.error ? (
          <div class="card stack turn">
            <Loaded from={review}>
              {() => (
                <>
                  {moves.length > 0 && (
                    <EvaluationChart
                      moves={moves}
                      ply={ply}
                      goTo={goTo}
                      text={move ? `${describeVerdict(game, move)}. ${describeOutlook(move)}.` : "The start"}
                    />
                  )}
                  {move ? (
                    <Verdict key={ply} game={game} move={move} sideline={sideline} show={follow} />
                  ) : (
                    <h2>The start</h2>
                  )}
                </>
              )}
            </Loaded>
          </div>
        ) : (
          <div class="card turn thinking" role="status">
            <h2>The engine is going over the game</h2>
            <p class="faint">The first review of a game takes up to 15 seconds. After that it is kept.</p>
          </div>
        )}
        <MoveList initialFen={game.initialFen} moves={judged} ply={ply} goTo={goTo}>
          <ViewTools view={view} variant={variant} />
        </MoveList>
        <nav class="links" aria-label="This game">
          <a href={`/games/${game.id}`}>Back to the game</a>
          <a href={`/games/${game.id}/analysis?ply=${better ? ply - 1 : ply}`}>Analyse from here</a>
          {game.auctionId && <a href={`/auctions/${game.auctionId}`}>What the setup was worth</a>}
        </nav>
        {mine && <PlayAgain game={game} mine={mine} />}
      </div>
      {review.data && (
        <div class="below sides">
          {[first, opposite(first)].map((color) => (
            <Mistakes
              key={color}
              game={game}
              moves={moves}
              color={color}
              isMine={color === mine}
              ply={ply}
              goTo={bringIntoView}
            />
          ))}
        </div>
      )}
    </div>
  );
}
