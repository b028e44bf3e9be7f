import type { VNode } from "preact";
import { byName } from "../api/client.js";
import { hasEngine } from "../api/computers.js";
import { useGet } from "../api/load.js";
import type { Schemas } from "../api/types.js";
import { GameList } from "../archive/game-list.js";
import { PlayerRatings } from "../player/ratings.js";
import { ReportPlayer } from "../player/report.js";
import { PlayerResults } from "../player/results.js";
import { useMyName } from "../shell/session.js";
import { LoadedPage } from "../ui/loaded.js";
import { Page, Section } from "../ui/page.js";
import { computerPath, LEVELS, shownName } from "../words/computers.js";
import { date } from "../words/time.js";

export function PlayerPage({ name }: { name: string }): VNode {
  const reader = useMyName();
  return (
    <LoadedPage from={useGet("/v1/players/{name}", byName(name))}>
      {(player) =>
        player.computer ? (
          <ComputerPlayer name={player.name} level={player.computer} />
        ) : (
          <Page
            key={player.name}
            title={shownName(player.name)}
            lead={describePlayer(player)}
            actions={
              player.name !== reader &&
              player.status === "active" && (
                <a class="button primary" href={`/new?opponent=${player.name}`}>
                  Challenge
                </a>
              )
            }
          >
            <div class="columns">
              <PlayerRatings name={player.name} />
              <PlayerResults name={player.name} reader={reader} />
            </div>
            <Section title="Games">
              <GameList query={{ player: player.name, limit: 12 }} empty="No games yet." />
            </Section>
            {player.status !== "closed" && <ReportPlayer name={player.name} />}
          </Page>
        )
      }
    </LoadedPage>
  );
}

function ComputerPlayer({ name, level }: { name: string; level: number }): VNode {
  return (
    <Page
      title={shownName(name)}
      lead={`${LEVELS[level]?.title}. ${LEVELS[level]?.text} It has no rating, and its games change nobody's.`}
      actions={
        hasEngine() && (
          <a class="button primary" href={computerPath({ level })}>
            Play this level
          </a>
        )
      }
    >
      <Section title="Games">
        <GameList query={{ player: name, limit: 12 }} empty="Nobody has played this level yet." />
      </Section>
    </Page>
  );
}

function describePlayer({ displayName, createdAt, status, onLeaveUntil }: Schemas["Player"]): string {
  const facts = [displayName, `Here since ${date(createdAt)}`, status !== "active" && `account ${status}`];
  return [...facts, onLeaveUntil && `on leave until ${date(onLeaveUntil)}`].filter(Boolean).join(" · ");
}
