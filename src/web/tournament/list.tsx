import type { VNode } from "preact";
import type { Tournament } from "../api/types.js";
import { describeTerms } from "../words/play.js";
import { SYSTEMS } from "../words/systems.js";
import { plural } from "../words/time.js";

export const FORMATS = { games: "Single games", matches: "Paired matches", auctions: "Auctions" } as const;
export const ENTRIES = { open: "Open", approval: "By approval", invitation: "By invitation" } as const;
export const STATUSES = {
  open: "Open for entries",
  running: "Being played",
  finished: "Finished",
  cancelled: "Cancelled",
} as const;

export function TournamentList({ tournaments }: { tournaments: Tournament[] }): VNode {
  return (
    <ul class="tiles">
      {tournaments.map((tournament) => (
        <li key={tournament.id}>
          <a
            class={`tile plain${tournament.status === "open" ? " urgent" : ""}`}
            href={`/tournaments/${tournament.id}`}
          >
            <span>
              <strong>{tournament.name}</strong>
              <span class="state">
                {STATUSES[tournament.status]} · {plural(tournament.players.length, "player")}
              </span>
              <small>{`${SYSTEMS[tournament.system]} · ${FORMATS[tournament.format]} · ${describeTerms(tournament)}`}</small>
            </span>
          </a>
        </li>
      ))}
    </ul>
  );
}
