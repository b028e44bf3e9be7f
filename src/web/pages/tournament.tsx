import type { VNode } from "preact";
import { byId } from "../api/client.js";
import { useGet } from "../api/load.js";
import type { TournamentDetail } from "../api/types.js";
import { variantOf } from "../api/variants.js";
import { Diagram } from "../board/diagram.js";
import { useSession } from "../shell/session.js";
import { Announcements } from "../tournament/announcements.js";
import { Entries, EntryActions } from "../tournament/entries.js";
import { ENTRIES, FORMATS, STATUSES } from "../tournament/list.js";
import { Results } from "../tournament/results.js";
import { Rulings } from "../tournament/rulings.js";
import { Facts, PlayerLink } from "../ui/bits.js";
import { LoadedPage } from "../ui/loaded.js";
import { Page, Section } from "../ui/page.js";
import { startingFen } from "../words/challenges.js";
import { describeSystem } from "../words/systems.js";
import { date, dateAndTime, describeClock } from "../words/time.js";

const FITS_MEDIUM_PAGE = 4;

const CANCELLATIONS = {
  organiser: "By the organiser",
  "too-few-players": "Too few had joined",
  operator: "By the operator",
  "organiser-left": "The organiser left",
};

export function TournamentPage({ id }: { id: string }): VNode {
  const { me, operator } = useSession();
  // A large crosstable is too heavy to poll often, and changes seldom.
  const tournament = useGet("/v1/tournaments/{id}", byId(id), {
    pace: ({ status }) => (status === "open" ? "often" : "seldom"),
  });
  return (
    <LoadedPage from={tournament}>
      {(tournament) => (
        <Page
          title={tournament.name}
          width={tournament.players.length <= FITS_MEDIUM_PAGE ? "medium" : undefined}
          lead={`${STATUSES[tournament.status]} · ${variantOf(tournament.variant).name}`}
          actions={
            <>
              <EntryActions tournament={tournament} />
              {(operator || me?.name === tournament.organiser) && (
                <a class="button" href={`/tournaments/${id}/desk`}>
                  Organiser's desk
                </a>
              )}
            </>
          }
        >
          <Announcements id={id} />
          {tournament.startedAt && <Results tournament={tournament} />}
          <div class="columns">
            <Terms tournament={tournament} />
            {!tournament.startedAt && <Entries tournament={tournament} />}
            <Rulings of="tournaments" id={id} />
          </div>
        </Page>
      )}
    </LoadedPage>
  );
}

function Terms({ tournament }: { tournament: TournamentDetail }): VNode {
  const { description, startsAt, startedAt, endedAt, cancellation, minPlayers, maxPlayers, entry } = tournament;
  const open = tournament.status === "open";
  return (
    <Section title="Terms" card>
      {description && <p class="written">{description}</p>}
      <div class="illustrated">
        {(tournament.fen || tournament.setup) && <Diagram variant={tournament.variant} fen={startingFen(tournament)} />}
        <Facts
          facts={[
            ["Organiser", <PlayerLink key="organiser" name={tournament.organiser} />],
            ["System", describeSystem(tournament)],
            ["Form", `${FORMATS[tournament.format]}, ${tournament.rated ? "rated" : "casual"}`],
            ["Clock", describeClock(tournament.timeControl)],
            ["Engines", tournament.engines && "Allowed"],
            ["Entry", open && `${ENTRIES[entry]}, for ${minPlayers} to ${maxPlayers} players`],
            ["Ratings", describeRatings(tournament)],
            ["Starts", open && (startsAt ? dateAndTime(startsAt) : "At the organiser's word, or when it is full")],
            ["Started", startedAt && date(startedAt)],
            [
              "Closing date",
              tournament.closesAt &&
                !endedAt &&
                `${dateAndTime(tournament.closesAt)}. Games still running then are adjudicated.`,
            ],
            ["Ended", endedAt && date(endedAt)],
            ["Cancelled", cancellation && CANCELLATIONS[cancellation]],
          ]}
        />
      </div>
    </Section>
  );
}

function describeRatings({ minRating, maxRating }: TournamentDetail): string | false {
  if (maxRating === null) return minRating !== null && `${minRating} and above`;
  return minRating === null ? `Up to ${maxRating}` : `${minRating} to ${maxRating}`;
}
