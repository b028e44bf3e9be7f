import type { VNode } from "preact";
import { useLocation } from "preact-iso";
import { api } from "../api/client.js";
import { change } from "../api/live.js";
import { readNames } from "../tournament/entries.js";
import { PlanFields, readPlan } from "../tournament/plan-fields.js";
import { Field, type Fields, Form } from "../ui/form.js";
import { PlayersPage } from "../ui/page.js";

export function NewTournamentPage(): VNode {
  const { route } = useLocation();
  async function create(fields: Fields): Promise<void> {
    const body = { ...readPlan(fields), invite: readNames(fields.invite) };
    route(`/tournaments/${(await change(api.POST("/v1/tournaments", { body }))).id}`);
  }
  return (
    <PlayersPage
      title="New tournament"
      lead="It starts when you say, at a set time, or when it is full."
      width="medium"
    >
      <Form class="card stack roomy" button="Create tournament" submit={create} remember>
        <PlanFields>
          <Field
            label="Invite (optional)"
            name="invite"
            hint="Names, with spaces or commas between. They need no approval, and may have any rating."
            autocapitalize="off"
          />
        </PlanFields>
      </Form>
    </PlayersPage>
  );
}
