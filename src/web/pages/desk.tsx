import type { VNode } from "preact";
import type { TournamentDetail } from "../api/types.js";
import { Announce, Announcements } from "../tournament/announcements.js";
import { DeskCalls } from "../tournament/calls.js";
import { ClosingDate } from "../tournament/closing-date.js";
import { DirectedPage } from "../tournament/directed-page.js";
import { Entrants, Withdrawal } from "../tournament/entrants.js";
import { STATUSES } from "../tournament/list.js";
import { Rulings } from "../tournament/rulings.js";
import { Unfinished } from "../tournament/unfinished.js";
import { Page } from "../ui/page.js";

export function DeskPage({ id }: { id: string }): VNode {
  return <DirectedPage id={id}>{(tournament) => <Desk key={id} tournament={tournament} />}</DirectedPage>;
}

function Desk({ tournament }: { tournament: TournamentDetail }): VNode {
  const { id, name, status, startedAt, endedAt } = tournament;
  return (
    <Page
      title="The organiser's desk"
      lead={
        <>
          <a href={`/tournaments/${id}`}>{name}</a> · {STATUSES[status]}
        </>
      }
      actions={
        status === "open" && (
          <a class="button" href={`/tournaments/${id}/edit`}>
            Change the terms
          </a>
        )
      }
    >
      <div class="columns">
        {(status === "open" || startedAt) && (
          <div class="stack roomy">
            {status === "open" ? <Entrants tournament={tournament} /> : <DeskCalls tournament={id} />}
            {status === "running" && <Unfinished tournament={tournament} />}
          </div>
        )}
        <div class="stack roomy">
          {status === "running" && <Withdrawal tournament={tournament} />}
          {!endedAt && <ClosingDate tournament={tournament} />}
          <Announce id={id} />
          <Announcements id={id} />
          <Rulings of="tournaments" id={id} />
        </div>
      </div>
    </Page>
  );
}
