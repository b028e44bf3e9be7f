import type { VNode } from "preact";
import { useList } from "../api/load.js";
import type { Schemas } from "../api/types.js";
import { FORMATS } from "../tournament/list.js";
import { Paged } from "../ui/loaded.js";
import { Page, Section } from "../ui/page.js";
import { shownName } from "../words/computers.js";
import { describeTerms } from "../words/play.js";
import { plural } from "../words/time.js";

type Ladder = Schemas["Ladder"];

export function LaddersPage(): VNode {
  const running = useList("/v1/ladders", { params: { query: { status: "running" } } });
  const cancelled = useList("/v1/ladders", { params: { query: { status: "cancelled", limit: 12 } } });
  return (
    <Page
      title="Ladders"
      lead="Challenge someone a few rungs up, and take his rung by winning. A ladder never ends."
      actions={
        <a class="button primary" href="/ladders/new">
          New ladder
        </a>
      }
    >
      <Paged from={running} empty="There is none yet. Any player can put one up.">
        {(ladders) => <LadderList ladders={ladders} />}
      </Paged>
      {Boolean(cancelled.data?.pages[0]?.items.length) && (
        <Section title="Cancelled">
          <Paged from={cancelled} empty="None.">
            {(ladders) => <LadderList ladders={ladders} />}
          </Paged>
        </Section>
      )}
    </Page>
  );
}

function LadderList({ ladders }: { ladders: Ladder[] }): VNode {
  return (
    <ul class="tiles">
      {ladders.map(({ id, name, players, format, ...terms }) => (
        <li key={id}>
          <a class="tile plain" href={`/ladders/${id}`}>
            <span>
              <strong>{name}</strong>
              <span class="state">
                {plural(players.length, "player")}
                {players[0] && ` · ${shownName(players[0])} is at the top`}
              </span>
              <small>{`${FORMATS[format]} · ${describeTerms(terms)}`}</small>
            </span>
          </a>
        </li>
      ))}
    </ul>
  );
}
