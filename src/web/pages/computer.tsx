import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { computers, hasEngine } from "../api/computers.js";
import { useSession } from "../shell/session.js";
import { Check, Choices, type Fields, Form } from "../ui/form.js";
import { Page } from "../ui/page.js";
import { ProposalFields, SideField, useProposal } from "../ui/proposal.js";
import { ClockFields, StartFields } from "../ui/terms.js";
import { playPath } from "../words/challenges.js";
import { computerPath, LEVELS } from "../words/computers.js";
import { EngineOffPage } from "./engine-off.js";

const TITLE = "Play the computer";

/** A visitor chooses first. His choices go with him, in the address, while he registers. */
export function ComputerPage(): VNode {
  const { query, route } = useLocation();
  const { me } = useSession();
  const proposal = useProposal();
  const [level, setLevel] = useState(computers.find(({ level }) => String(level) === query.level)?.level ?? 1);
  const { variant, kind } = proposal;
  if (!hasEngine()) return <EngineOffPage title={TITLE} />;

  async function start(fields: Fields): Promise<void> {
    if (me) return route(playPath(await proposal.send(fields, { computer: level })));
    const next = computerPath({ variant: variant.id, kind, level, color: fields.color });
    route(`/register?${new URLSearchParams({ next })}`);
  }

  return (
    <Page
      title={TITLE}
      lead="It answers at once, and no rating is at stake. Afterwards it shows you your mistakes."
      width="medium"
    >
      <Form
        class="card stack roomy"
        button={me ? "Start playing" : "Register and play"}
        submit={start}
        remember
        beside={!me && <small>A name and a password are all it takes.</small>}
      >
        <ProposalFields {...proposal} />
        <div class="levels">
          <Choices
            legend="Level"
            name="level"
            options={computers.map(({ level }) => [
              String(level),
              `${level}. ${LEVELS[level]?.title}`,
              LEVELS[level]?.text,
            ])}
            value={String(level)}
            onChange={(level) => setLevel(Number(level))}
          />
        </div>
        {kind === "game" && <SideField initial={query.color} />}
        {me && (
          <details>
            <summary>More terms</summary>
            <div class="stack">
              <ClockFields />
              <StartFields variant={variant} />
              <Check label="Private: unlisted, and seen by you only" name="private" />
            </div>
          </details>
        )}
      </Form>
    </Page>
  );
}
