import type { VNode } from "preact";
import { byId } from "../api/client.js";
import { useGet } from "../api/load.js";
import type { Match } from "../api/types.js";
import { variantOf } from "../api/variants.js";
import { Legend } from "../board/legend.js";
import { useView, ViewTools } from "../board/view.js";
import { useDraft } from "../game/draft.js";
import { type LiveGame, useGame } from "../game/load.js";
import { GameTable } from "../game/table.js";
import { Turn } from "../game/turn.js";
import { ReviewLink } from "../game/what-next.js";
import { useMyName } from "../shell/session.js";
import { PlayerLink } from "../ui/bits.js";
import { Loaded, LoadedPage } from "../ui/loaded.js";
import { Page } from "../ui/page.js";
import { shownName } from "../words/computers.js";
import { describeTerms, points, sideOf } from "../words/play.js";

export function MatchPage({ id }: { id: string }): VNode {
  const name = useMyName() ?? "";
  const match = useGet("/v1/matches/{id}", byId(id), {
    pace: ({ status, players }) => (status !== "active" ? "never" : players.includes(name) ? "told" : "often"),
  });
  return (
    <LoadedPage from={match}>
      {(match) => (
        <Page title="Paired match" lead={describeTerms(match)} actions={<Score match={match} />}>
          <div class="pair">
            {match.gameIds.map((id, index) => (
              <MatchGame key={id} id={id} number={index + 1} />
            ))}
          </div>
          <Legend variant={variantOf(match.variant)} />
          <nav class="links" aria-label="This match">
            <a href={`/v1/matches/${match.id}/pgn`} download={`${match.id}.pgn`}>
              PGN of both games
            </a>
            {match.tournamentId && <a href={`/tournaments/${match.tournamentId}`}>Tournament</a>}
          </nav>
        </Page>
      )}
    </LoadedPage>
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

function MatchGame({ id, number }: { id: string; number: number }): VNode {
  return (
    <section class="stack" aria-label={`Game ${number}`}>
      <Loaded from={useGame(id)}>{(game) => <PlayableGame game={game} number={number} />}</Loaded>
    </section>
  );
}

function PlayableGame({ game, number }: { game: LiveGame; number: number }): VNode {
  const mine = sideOf(game, useMyName());
  const view = useView(mine ?? "white");
  const draft = useDraft(game);
  return (
    <>
      <GameTable game={game} draft={draft} view={view} />
      <Turn game={game} draft={draft}>
        <ReviewLink game={game} />
        <div class="row spread">
          <a href={`/games/${game.id}`}>Open game {number}</a>
          <ViewTools view={view} variant={variantOf(game.variant)} />
        </div>
      </Turn>
    </>
  );
}
