import type { ComponentChildren, VNode } from "preact";
import { byId } from "../api/client.js";
import { useGet } from "../api/load.js";
import type { TournamentDetail } from "../api/types.js";
import { useSession } from "../shell/session.js";
import { LoadedPage } from "../ui/loaded.js";
import { Page, SignInLinks } from "../ui/page.js";

interface DirectedPageProps {
  id: string;
  children(tournament: TournamentDetail): ComponentChildren;
}

/** A page that only the tournament's director can use. */
export function DirectedPage({ id, children }: DirectedPageProps): VNode {
  const { me, operator } = useSession();
  const name = me?.name;
  const loading = useGet("/v1/tournaments/{id}", byId(id), {
    pace: ({ status }) => (status === "open" ? "often" : "seldom"),
  });
  return (
    <LoadedPage from={loading}>
      {(tournament) =>
        operator || tournament.organiser === name ? (
          children(tournament)
        ) : (
          <Page
            title={tournament.name}
            lead={`This page is for its organiser, ${tournament.organiser}.`}
            width="narrow"
          >
            {name ? <a href={`/tournaments/${id}`}>See the tournament</a> : <SignInLinks />}
          </Page>
        )
      }
    </LoadedPage>
  );
}
