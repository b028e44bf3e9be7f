import type { VNode } from "preact";
import { useLocation } from "preact-iso";
import { hasEngine } from "../api/computers.js";
import { Check, Field, type Fields, Form, numberOf, TextArea } from "../ui/form.js";
import { PlayersPage } from "../ui/page.js";
import { ProposalFields, SideField, useProposal } from "../ui/proposal.js";
import { ClockFields, EnginesCheck, StartFields } from "../ui/terms.js";
import { computerPath } from "../words/computers.js";

export function NewChallengePage(): VNode {
  const { query, route } = useLocation();
  const proposal = useProposal();
  const { variant, kind } = proposal;

  async function create(fields: Fields): Promise<void> {
    const { min, max, days } = fields;
    const { id } = await proposal.send(fields, {
      opponent: fields.opponent?.trim(),
      rated: Boolean(fields.rated),
      engines: Boolean(fields.engines),
      excludeBots: Boolean(fields.excludeBots),
      message: fields.message?.trim() || undefined,
      expiresIn: days && `P${days}D`,
      ratingRange: min || max ? { min: numberOf(min), max: numberOf(max) } : undefined,
    });
    route(`/challenges/${id}`);
  }

  return (
    <PlayersPage
      title="New game"
      lead="Name your opponent, or get a link to send."
      width="medium"
      actions={
        hasEngine() && (
          <a class="button" href={computerPath({ variant: variant.id, kind })}>
            Play the computer instead
          </a>
        )
      }
    >
      <Form class="card stack roomy" button="Create challenge" submit={create} remember>
        <ProposalFields {...proposal} />
        <div class="fields">
          <Field
            label="Opponent"
            name="opponent"
            defaultValue={query.opponent}
            autocapitalize="off"
            hint="Leave it empty, and anyone may accept."
          />
          {kind === "game" && <SideField />}
        </div>
        <ClockFields />
        <div>
          <Check label="Rated" name="rated" />
          <Check label="Private: unlisted, unrated, and seen by its players only" name="private" />
          <Check label="No bots: only a person may accept" name="excludeBots" />
          <EnginesCheck />
        </div>
        <TextArea label="Message (optional)" name="message" />
        <details>
          <summary>More terms</summary>
          <div class="stack">
            <StartFields variant={variant} />
            <div class="fields">
              <Field label="Lowest rating" name="min" path="ratingRange.min" type="number" min={0} />
              <Field label="Highest rating" name="max" path="ratingRange.max" type="number" min={0} />
              <Field label="Days until it lapses" name="days" path="expiresIn" type="number" min={1} placeholder="14" />
            </div>
          </div>
        </details>
      </Form>
    </PlayersPage>
  );
}
