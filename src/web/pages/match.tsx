import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { byId, hasCode } from "../api/client.js";
import { useGet } from "../api/load.js";
import type { Color, Game, Match } from "../api/types.js";
import { variantOf } from "../api/variants.js";
import { Legend } from "../board/legend.js";
import { GameActions } from "../game/actions.js";
import { DroppedLines } from "../game/conditionals.js";
import { type LiveGame, useGame } from "../game/load.js";
import { Messages } from "../game/messages.js";
import { StrandedMove } from "../game/not-sent.js";
import { ScoreSheet } from "../game/score-sheet.js";
import { SetupText } from "../game/setup.js";
import { GameTable, useTable } from "../game/table.js";
import { Turn } from "../game/turn.js";
import { useUnsent } from "../game/unsent.js";
import { ReviewLink } from "../game/what-next.js";
import { useMyName } from "../shell/session.js";
import { Rulings } from "../tournament/rulings.js";
import { PlayerLink } from "../ui/bits.js";
import { Loaded, LoadedPage } from "../ui/loaded.js";
import { Page } from "../ui/page.js";
import { shownName } from "../words/computers.js";
import { describeStateFor, describeTerms, isTurnToMove, opposite, points, sideOf } from "../words/play.js";

export function MatchPage({ id }: { id: string }): VNode {
  const name = useMyName() ?? "";
  const loading = useGet("/v1/matches/{id}", byId(id), {
    pace: ({ status, players }) => (status !== "active" ? "never" : players.includes(name) ? "told" : "often"),
  });
  return (
    <>
      {hasCode(loading.error, "not-found") && loading.data?.gameIds.map((id) => <StrandedMove key={id} gameId={id} />)}
      <LoadedPage from={loading}>
        {(match) => (
          <Page title="Paired match" lead={<Terms match={match} />} actions={<Score match={match} />}>
            <Pair key={match.id} gameIds={match.gameIds} />
            <Legend variant={variantOf(match.variant)} />
            <nav class="links" aria-label="This match">
              <a href={`/v1/matches/${match.id}/pgn`} download={`${match.id}.pgn`}>
                PGN of both games
              </a>
              {match.tournamentId && <a href={`/tournaments/${match.tournamentId}`}>Tournament</a>}
              {match.ladderId && <a href={`/ladders/${match.ladderId}`}>Ladder</a>}
            </nav>
          </Page>
        )}
      </LoadedPage>
    </>
  );
}

function Terms({ match }: { match: Match }): VNode {
  return (
    <>
      {describeTerms(match)}
      {match.setup && " · "}
      <SetupText setup={match.setup} />
    </>
  );
}

function Score({ match: { players, score, status, winner } }: { match: Match }): VNode {
  const [first = "", second = ""] = players;
  const states = {
    active: "1½ points win the match",
    finished: winner ? `${shownName(winner)} won the match` : "The match is drawn",
    aborted: "The match was aborted",
  };
  return (
    <div class="score" role="status">
      <PlayerLink name={first} />
      <strong>{score.map(points).join(" – ")}</strong>
      <PlayerLink name={second} />
      <small>{states[status]}</small>
    </div>
  );
}

/** Both games side by side. The chosen one takes the arrow keys, and is the only one on a narrow screen. */
function Pair({ gameIds: [first = "", second = ""] }: Pick<Match, "gameIds">): VNode {
  const name = useMyName();
  const games = [useGame(first), useGame(second)];
  const drafts = [useUnsent(first)[0], useUnsent(second)[0]];
  const [picked, pick] = useState<number>();
  // The page chooses once, from fresh news: a board must never change under the player's hand.
  const opened = useRef<number>(undefined);
  const [one = 0, other = 0] = games.map(({ data }, index) =>
    data ? urgency(data, sideOf(data, name), drafts[index]?.move !== undefined) : 0,
  );
  const [due = "", otherDue = ""] = games.map(({ data }) => data?.deadline ?? "");
  const waiting = other > one || (other === one && otherDue < due) ? 1 : 0;
  if (games.every(({ isFetchedAfterMount }) => isFetchedAfterMount)) opened.current ??= waiting;
  const chosen = picked ?? opened.current ?? waiting;

  return (
    <div class="match stack">
      <div class="switch">
        {games.map(({ data }, index) => (
          <button key={index} type="button" aria-pressed={index === chosen} onClick={() => pick(index)}>
            Game {index + 1} <small>{data && describeStateFor(data, sideOf(data, name))}</small>
          </button>
        ))}
      </div>
      <div class="pair">
        {games.map((loading, index) => (
          <section
            key={index}
            class={index === chosen ? "stack chosen" : "stack"}
            aria-label={`Game ${index + 1}`}
            onPointerDown={() => pick(index)}
            onFocusIn={() => pick(index)}
          >
            <Loaded from={loading}>
              {(game) => <MatchGame game={game} number={index + 1} isChosen={index === chosen} />}
            </Loaded>
          </section>
        ))}
      </div>
    </div>
  );
}

/** The higher, the more the game waits for this player. */
function urgency(game: Game, mine: Color | undefined, hasUnsentMove: boolean): number {
  if (isTurnToMove(game, mine)) return hasUnsentMove ? 4 : 3;
  if (mine && game.drawOffer === opposite(mine)) return 2;
  return game.status === "active" ? 1 : 0;
}

function MatchGame({ game, number, isChosen }: { game: LiveGame; number: number; isChosen: boolean }): VNode {
  const table = useTable(game);
  const mine = sideOf(game, useMyName());
  return (
    <>
      <GameTable table={table} />
      <DroppedLines game={game} />
      <Turn table={table}>
        <ReviewLink game={game} />
      </Turn>
      <ScoreSheet table={table} label={`Moves on board ${number}`} takesKeys={isChosen} />
      <div class="links">
        <a href={`/games/${game.id}`}>Open game {number}</a>
        <a href={`/games/${game.id}/analysis`}>Analyse game {number}</a>
      </div>
      {mine && !game.computer && <Messages id={game.id} />}
      {mine && game.status === "active" && <GameActions game={game} mine={mine} />}
      <Rulings of="games" id={game.id} />
    </>
  );
}
