import type { VNode } from "preact";
import { useList } from "../api/load.js";
import { STATUSES, TournamentList } from "../tournament/list.js";
import { Paged } from "../ui/loaded.js";
import { Page, Section } from "../ui/page.js";

const LISTS = [
  ["open", "None is taking entries. Any player can organise one."],
  ["running", "None is being played."],
  ["finished", "None has finished yet."],
] as const;

export function TournamentsPage(): VNode {
  return (
    <Page
      title="Tournaments"
      lead="Round robins, sections with a final, Swiss events and knockouts."
      actions={
        <>
          <a class="button" href="/ladders">
            Ladders
          </a>
          <a class="button primary" href="/tournaments/new">
            New tournament
          </a>
        </>
      }
    >
      {LISTS.map(([status, empty]) => (
        <Section key={status} title={STATUSES[status]}>
          <Tournaments status={status} empty={empty} />
        </Section>
      ))}
    </Page>
  );
}

function Tournaments({ status, empty }: { status: (typeof LISTS)[number][0]; empty: string }): VNode {
  return (
    <Paged from={useList("/v1/tournaments", { params: { query: { status, limit: 12 } } })} empty={empty}>
      {(tournaments) => <TournamentList tournaments={tournaments} />}
    </Paged>
  );
}
