import type { VNode } from "preact";
import { hasEngine } from "../api/computers.js";
import { useList } from "../api/load.js";
import { ChallengeTile } from "../game/tiles.js";
import { useMyName } from "../shell/session.js";
import { Paged } from "../ui/loaded.js";
import { Page, Section } from "../ui/page.js";

export function ChallengesPage(): VNode {
  const name = useMyName();
  return (
    <Page
      title="Play"
      lead="Take up an open challenge, or make your own."
      actions={
        <>
          {hasEngine() && (
            <a class="button" href="/computer">
              Play the computer
            </a>
          )}
          <a class="button primary" href="/new">
            New game
          </a>
        </>
      }
    >
      <Section title="Open challenges">
        <Challenges
          mine={name ? "false" : undefined}
          empty="Nobody is waiting just now. Make a challenge, and send its link to a friend."
        />
      </Section>
      {name && (
        <Section title="Yours">
          <Challenges mine="true" empty="You have no challenge waiting, sent or received." />
        </Section>
      )}
    </Page>
  );
}

function Challenges({ mine, empty }: { mine: "true" | "false" | undefined; empty: string }): VNode {
  return (
    <Paged from={useList("/v1/challenges", { params: { query: { mine } } })} empty={empty}>
      {(challenges) => (
        <ul class="tiles">
          {challenges.map((challenge) => (
            <ChallengeTile key={challenge.id} challenge={challenge} />
          ))}
        </ul>
      )}
    </Paged>
  );
}
