import type { VNode } from "preact";
import { useLocation } from "preact-iso";
import { api, byId } from "../api/client.js";
import { change } from "../api/live.js";
import type { Schemas } from "../api/types.js";
import { useMyName } from "../shell/session.js";
import { Action } from "../ui/action.js";
import { PlayerLink } from "../ui/bits.js";
import { playPath } from "../words/challenges.js";
import { shownName } from "../words/computers.js";

type Ladder = Schemas["LadderDetail"];

const AWAY = { leave: "On leave", suspended: "Suspended", "timed-out": "Ran out of time, and is leaving" };

export function Rungs({ ladder }: { ladder: Ladder }): VNode {
  const name = useMyName();
  if (ladder.rungs.length === 0) return <p class="empty">Nobody is on it. The first to join takes the top rung.</p>;
  return (
    <ol class="rungs" aria-label="Rungs">
      {ladder.rungs.map((rung) => (
        <li key={rung.player} aria-current={rung.player === name || undefined}>
          <span class="rank">{rung.rung}</span>
          <span class="holder">
            <PlayerLink name={rung.player} />
            <Notes ladder={ladder} rung={rung} />
          </span>
          {rung.challengeable && <ChallengeButton id={ladder.id} opponent={rung.player} />}
        </li>
      ))}
    </ol>
  );
}

function Notes({ ladder, rung: { player, away, obstacle } }: { ladder: Ladder; rung: Schemas["Rung"] }): VNode {
  const his = ladder.challenges.filter(({ challenger, opponent }) => player === challenger || player === opponent);
  return (
    <>
      {his.map((challenge) => (
        <small key={challenge.id}>
          <a href={playPath(challenge)}>
            {player === challenge.challenger
              ? `Challenges ${shownName(challenge.opponent)}`
              : `Defends against ${shownName(challenge.challenger)}`}
          </a>
        </small>
      ))}
      {away && <small>{AWAY[away]}</small>}
      {obstacle && <small>{obstacle}</small>}
    </>
  );
}

function ChallengeButton({ id, opponent }: { id: string; opponent: string }): VNode {
  const { route } = useLocation();
  async function challenge(): Promise<void> {
    route(playPath(await change(api.POST("/v1/ladders/{id}/challenges", { ...byId(id), body: { opponent } }))));
  }
  const question = `Challenge ${shownName(opponent)}? Play starts at once, and cannot be aborted.`;
  return (
    <Action tone="primary" label={`Challenge ${opponent}`} confirm={question} run={challenge}>
      Challenge
    </Action>
  );
}
