import type { VNode } from "preact";
import { api, byId } from "../api/client.js";
import { change } from "../api/live.js";
import { useGet } from "../api/load.js";
import type { Schemas } from "../api/types.js";
import { variantOf } from "../api/variants.js";
import { History } from "../ladder/history.js";
import { Rungs } from "../ladder/rungs.js";
import { useMyName, useSession } from "../shell/session.js";
import { FORMATS } from "../tournament/list.js";
import { Action } from "../ui/action.js";
import { Facts, PlayerLink } from "../ui/bits.js";
import { type Fields, Form, TextArea } from "../ui/form.js";
import { LoadedPage } from "../ui/loaded.js";
import { Page, Section, SignInLinks } from "../ui/page.js";
import { date, describeClock, plural } from "../words/time.js";

type Ladder = Schemas["LadderDetail"];

export function LadderPage({ id }: { id: string }): VNode {
  const name = useMyName();
  return (
    <LoadedPage from={useGet("/v1/ladders/{id}", byId(id))}>
      {(ladder) => (
        <Page
          title={ladder.name}
          lead={`Ladder · ${variantOf(ladder.variant).name}${describePlace(ladder, name)}`}
          actions={!ladder.endedAt && <Membership ladder={ladder} />}
        >
          {ladder.endedAt && (
            <p class="notice written">
              The {ladder.cancellation} cancelled it on {date(ladder.endedAt)}, and its rungs are final. {ladder.reason}
            </p>
          )}
          <div class="columns">
            <Section title="Rungs" card>
              <Rungs ladder={ladder} />
            </Section>
            <div class="stack">
              <Terms ladder={ladder} />
              <Section title="History" card>
                <History ladder={ladder} />
              </Section>
            </div>
          </div>
        </Page>
      )}
    </LoadedPage>
  );
}

function describePlace({ rungs }: Ladder, name: string | undefined): string {
  const own = rungs.find(({ player }) => player === name);
  return own ? ` · You are on rung ${own.rung} of ${rungs.length}` : "";
}

function Membership({ ladder: { id, players, challenges } }: { ladder: Ladder }): VNode {
  const name = useMyName();
  const { operator } = useSession();
  if (operator) return <a href="/operator/ladders">At your desk</a>;
  if (!name) return <SignInLinks />;
  if (!players.includes(name)) {
    return (
      <Action tone="primary" run={() => change(api.POST("/v1/ladders/{id}/join", byId(id)))}>
        Join
      </Action>
    );
  }
  const running = challenges.filter(({ challenger, opponent }) => name === challenger || name === opponent).length;
  const forfeit = running > 0 ? `, and forfeit ${plural(running, "running challenge")}` : "";
  return (
    <Action
      confirm={`Leave the ladder? You give up your rung${forfeit}.`}
      run={() => change(api.POST("/v1/ladders/{id}/leave", byId(id)))}
    >
      Leave
    </Action>
  );
}

function Terms({ ladder }: { ladder: Ladder }): VNode {
  const name = useMyName();
  const { description, organiser, reach, maxDefences, rematchDays } = ladder;
  return (
    <Section title="Terms" card>
      {description && <p class="written">{description}</p>}
      <p>
        By joining you agree to play whoever challenges you. A challenger who wins takes the higher rung. If you run out
        of time, you are dropped.
      </p>
      <Facts
        facts={[
          ["Organiser", <PlayerLink key="organiser" name={organiser} />],
          ["Form", `${FORMATS[ladder.format]}, ${ladder.rated ? "rated" : "casual"}`],
          ["Clock", describeClock(ladder.timeControl)],
          ["Engines", ladder.engines && "Allowed"],
          ["Reach", `${plural(reach, "rung")} up, one challenge at a time`],
          ["To face", `At most ${plural(maxDefences, "challenge")} at once`],
          ["Rematch", rematchDays > 0 && `After ${plural(rematchDays, "day")}`],
        ]}
      />
      {!ladder.endedAt && name === organiser && <Cancelling id={ladder.id} />}
    </Section>
  );
}

function Cancelling({ id }: { id: string }): VNode {
  const cancel = ({ reason }: Fields): Promise<unknown> =>
    change(api.POST("/v1/ladders/{id}/cancel", { ...byId(id), body: { reason: reason?.trim() || undefined } }));
  return (
    <details>
      <summary>Cancel this ladder</summary>
      <Form button="Cancel for good" tone="danger" submit={cancel} confirm="Cancel the ladder? This cannot be undone.">
        <p>Its rungs become final. Running games are played on, and move nobody.</p>
        <TextArea label="What to tell the players" name="reason" />
      </Form>
    </details>
  );
}
