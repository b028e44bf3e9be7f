import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { api, byId } from "../api/client.js";
import { change } from "../api/live.js";
import type { Tournament } from "../api/types.js";
import { DirectedPage } from "../tournament/directed-page.js";
import { type Plan, PlanFields, readPlan } from "../tournament/plan-fields.js";
import { type Fields, Form, readFields } from "../ui/form.js";
import { Page } from "../ui/page.js";

export function EditTournamentPage({ id }: { id: string }): VNode {
  return (
    <DirectedPage id={id}>
      {(tournament) => (
        <Page title="Change the terms" lead={<a href={`/tournaments/${id}`}>{tournament.name}</a>} width="medium">
          {tournament.status === "open" ? (
            <Editor key={id} tournament={tournament} />
          ) : (
            <p class="notice">Its entries have closed, so its terms can no longer be changed.</p>
          )}
        </Page>
      )}
    </DirectedPage>
  );
}

function Editor({ tournament }: { tournament: Tournament }): VNode {
  const { route } = useLocation();
  const [initial] = useState(tournament);
  const box = useRef<HTMLDivElement>(null);
  const shown = useRef<Plan>(null);
  useLayoutEffect(() => {
    shown.current = readPlan(readFields(box.current?.querySelector("form") as HTMLFormElement));
  }, []);
  async function save(fields: Fields): Promise<void> {
    const body = findChanges(shown.current as Plan, readPlan(fields));
    await change(api.PATCH("/v1/tournaments/{id}", { ...byId(initial.id), body }));
    route(`/tournaments/${initial.id}`);
  }
  return (
    <div ref={box}>
      <Form class="card stack roomy" button="Save the terms" submit={save}>
        <p class="faint">Those who have joined keep their places, and are told.</p>
        <PlanFields initial={initial} />
      </Form>
    </div>
  );
}

/** Only what he has changed here, so that an old tab undoes nothing that he did in another. */
function findChanges(before: Plan, after: Plan): object {
  const clearable = ["description", "minRating", "maxRating", "maxPlayers", "startsAt", "setup", "fen"];
  const keys = Object.keys({ ...before, ...after }) as (keyof Plan)[];
  const changed = keys.filter(
    (key) =>
      JSON.stringify(before[key]) !== JSON.stringify(after[key]) ||
      (key === "maxPlayers" && before.system !== after.system),
  );
  const cleared = (key: string): unknown => (key === "minPlayers" ? 2 : clearable.includes(key) ? null : undefined);
  return Object.fromEntries(changed.map((key) => [key, after[key] ?? cleared(key)]));
}
