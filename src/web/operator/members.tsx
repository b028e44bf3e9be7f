import type { VNode } from "preact";
import { useLocation } from "preact-iso";
import { api, ask, byName } from "../api/client.js";
import { change } from "../api/live.js";
import { useGet } from "../api/load.js";
import type { Schemas } from "../api/types.js";
import { describeInvitation, MemberList } from "../player/members.js";
import { Facts } from "../ui/bits.js";
import { Field, type Fields } from "../ui/form.js";
import { Loaded } from "../ui/loaded.js";
import { Section } from "../ui/page.js";
import { date, dateAndTime } from "../words/time.js";
import { Act, Clear, FOR_GOOD } from "./act.js";

type Member = Schemas["Player"];

export function Members(): VNode {
  const { name } = useLocation().query;
  return name ? <Account key={name} name={name} /> : <MemberList />;
}

function Account({ name }: { name: string }): VNode {
  return (
    <Loaded from={useGet("/v1/players/{name}", byName(name))}>
      {(member) => (
        <>
          <About member={member} />
          <Standing member={member} />
          <Words member={member} />
        </>
      )}
    </Loaded>
  );
}

function About({ member: { name, displayName, status, createdAt, onLeaveUntil, account } }: { member: Member }): VNode {
  const { email, emailConfirmed, invitation, suspendedUntil, specialLeave = [] } = account ?? {};
  const special = specialLeave.map(({ startsAt, endsAt }) => `${dateAndTime(startsAt)} to ${dateAndTime(endsAt)}`);
  return (
    <Section title={name} card>
      <Facts
        facts={[
          ["Shown as", displayName],
          ["Account", suspendedUntil ? `suspended until ${dateAndTime(suspendedUntil)}` : status],
          ["Address", email && `${email}${emailConfirmed ? "" : " (not confirmed)"}`],
          ["Joined", date(createdAt)],
          ["Invitation", invitation && describeInvitation(invitation)],
          ["On leave", onLeaveUntil && `until ${dateAndTime(onLeaveUntil)}`],
          ["Special leave", special.join("; ")],
        ]}
      />
      <div class="links">
        <a href={`/players/${name}`}>His page</a>
        <a href={`/operator/reports?player=${name}`}>Reports of him</a>
      </div>
    </Section>
  );
}

const DAY_FIELD = { type: "date", max: "2999-12-30" } as const;

/** A day runs from the operator's own midnight. */
function midnight(day: string, daysLater = 0): string {
  const time = new Date(`${day}T00:00`);
  time.setDate(time.getDate() + daysLater);
  return time.toISOString();
}

function Standing({ member: { name, status, account } }: { member: Member }): VNode {
  const him = byName(name);
  const suspended = status === "suspended";
  function suspend(reason: string, { until }: Fields): Promise<unknown> {
    const body = { reason, until: until && midnight(until, 1) };
    return change(api.POST("/v1/players/{name}/suspend", { ...him, body }));
  }
  function grantLeave(reason: string, { startsAt: first, endsAt: last = "" }: Fields): Promise<unknown> {
    // Today's midnight has passed, and leave is never backdated.
    const isNow = !first || new Date(midnight(first)).toDateString() === new Date().toDateString();
    const body = { reason, startsAt: isNow ? undefined : midnight(first), endsAt: midnight(last, 1) };
    return change(api.POST("/v1/players/{name}/leave", { ...him, body }));
  }
  return (
    <Section title="His account" card>
      <Act
        title={suspended ? "Change the suspension" : "Suspend"}
        effect="He can read, but not play or write. His clocks run on, unless you grant him leave too."
        reader="him"
        done={`${name} is suspended.`}
        run={suspend}
      >
        <Field {...DAY_FIELD} label="Last day" name="until" hint="With none, it lasts until you reinstate him." />
      </Act>
      {suspended && (
        <Act
          title="Reinstate"
          effect="The suspension ends now."
          reader="him"
          done={`${name} is reinstated.`}
          run={(reason) => change(api.POST("/v1/players/{name}/reinstate", { ...him, body: { reason } }))}
        />
      )}
      <Act
        title="Grant special leave"
        effect="All his clocks stop, and his own allowance is not touched. It ends early if he moves."
        reader="him"
        done="The leave is granted."
        run={grantLeave}
      >
        <div class="fields">
          <Field {...DAY_FIELD} label="First day (or now)" name="startsAt" />
          <Field {...DAY_FIELD} label="Last day away" name="endsAt" required />
        </div>
      </Act>
      {account?.specialLeave[0] && (
        <Act
          title="End his special leave"
          effect="All of it, running or still to come."
          reader="him"
          done="The leave is ended."
          run={(reason) => change(api.POST("/v1/players/{name}/leave/end", { ...him, body: { reason } }))}
        />
      )}
      <Act
        title="Reset the password"
        effect="He is signed out everywhere. His tokens, webhooks and address go, as an intruder may have set them."
        reader="him"
        done="The password is reset. Pass it on to him yourself."
        confirm={FOR_GOOD}
        run={(reason, { password = "" }) =>
          change(api.PUT("/v1/players/{name}/password", { ...him, body: { reason, password } }))
        }
      >
        <Field label="New password" name="password" autocomplete="off" hint="Note it down for him first." required />
      </Act>
    </Section>
  );
}

function Words({ member: { name, displayName } }: { member: Member }): VNode {
  const { route } = useLocation();
  // Not through `change`, which would read this page again under a name that is gone.
  async function clearName(reason: string): Promise<void> {
    const { player } = await ask(api.POST("/v1/clearings", { body: { what: "name", id: name, reason } }));
    route(`/operator/members?name=${player}`, true);
  }
  return (
    <Section title="Offensive words" card>
      <Act
        title="Clear the name"
        effect="He is shown everywhere under a placeholder. He can still sign in by the old name, which nobody else can take."
        reader="him"
        done="The name is cleared."
        confirm={FOR_GOOD}
        run={clearName}
      />
      {displayName && (
        <Clear title="Clear the display name" effect="He can choose another." what="display-name" id={name} />
      )}
      <Clear
        title="Clear his challenges' words"
        effect="All that he wrote in making and declining challenges goes."
        what="challenges"
        id={name}
      />
      <Clear title="Unpublish his notes" effect="On every game. He keeps them for himself." what="notes" id={name} />
    </Section>
  );
}
