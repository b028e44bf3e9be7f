import type { VNode } from "preact";
import { useLocation } from "preact-iso";
import { api, byId } from "../api/client.js";
import { change } from "../api/live.js";
import { useGet, useList } from "../api/load.js";
import { STATUSES } from "../tournament/list.js";
import { Loaded, Paged } from "../ui/loaded.js";
import { Section } from "../ui/page.js";
import { Act, Clear, FOR_GOOD } from "./act.js";
import { Announcements } from "./announcing.js";

export function Tournaments(): VNode {
  const { id } = useLocation().query;
  return id ? <Tournament key={id} id={id} /> : <TournamentChoice />;
}

function TournamentChoice(): VNode {
  return (
    <Paged from={useList("/v1/tournaments")} empty="Nobody has organised one yet.">
      {(tournaments) => (
        <div class="card">
          <ul class="rows">
            {tournaments.map(({ id, name, status, organiser }) => (
              <li key={id}>
                <a href={`/operator/tournaments?id=${id}`}>{name}</a>
                <small>{`${STATUSES[status]} · ${organiser}`}</small>
              </li>
            ))}
          </ul>
        </div>
      )}
    </Paged>
  );
}

function Tournament({ id }: { id: string }): VNode {
  const announcements = useList("/v1/tournaments/{id}/announcements", byId(id));
  const cancel = (reason: string): Promise<unknown> =>
    change(api.POST("/v1/tournaments/{id}/cancel", { ...byId(id), body: { reason } }));
  return (
    <Loaded from={useGet("/v1/tournaments/{id}", byId(id))}>
      {({ name, description, status, organiser, startedAt, endedAt }) => (
        <>
          <Section title={name} card>
            <p class="written">{`${STATUSES[status]} · organised by ${organiser}`}</p>
            {description && <p class="written">{description}</p>}
            <div class="links">
              <a href={`/tournaments/${id}`}>Its page</a>
              <a href={`/tournaments/${id}/desk`}>The organiser's desk</a>
            </div>
            {!endedAt && (
              <Act
                title="Cancel the tournament"
                effect={
                  startedAt
                    ? "Its running games are aborted. Finished games keep their results and ratings."
                    : "All who have joined or are invited are told."
                }
                reader="everyone"
                done="It is cancelled."
                confirm={FOR_GOOD}
                run={cancel}
              />
            )}
            <Clear title="Clear the name" effect="It becomes “Unnamed tournament”." what="tournament-name" id={id} />
            {description && (
              <Clear
                title="Clear the description"
                effect="The terms stay as they are."
                what="tournament-description"
                id={id}
              />
            )}
          </Section>
          <Announcements from={announcements} />
          <OrganisersReasons id={id} />
        </>
      )}
    </Loaded>
  );
}

function OrganisersReasons({ id }: { id: string }): VNode {
  return (
    <Section title="Reasons for its rulings" card>
      <Paged from={useList("/v1/tournaments/{id}/rulings", byId(id))} empty="There has been no ruling.">
        {(rulings) =>
          rulings.map(({ id, director, reason }) => (
            <div key={id} class="stack tight">
              <p class="written">{`${director ?? "You"}: ${reason}`}</p>
              {director && <Clear title="Clear the reason" effect="The ruling itself stands." what="ruling" id={id} />}
            </div>
          ))
        }
      </Paged>
    </Section>
  );
}
