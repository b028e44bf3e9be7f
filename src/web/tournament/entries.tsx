import type { VNode } from "preact";
import { api, byId } from "../api/client.js";
import { change } from "../api/live.js";
import type { TournamentDetail } from "../api/types.js";
import { useMyName } from "../shell/session.js";
import { Action } from "../ui/action.js";
import { PlayerLink } from "../ui/bits.js";
import { Field, type Fields, Form } from "../ui/form.js";
import { Section, SignInLinks } from "../ui/page.js";
import { plural } from "../words/time.js";

export function readNames(text = ""): string[] {
  return text.split(/[\s,]+/).filter(Boolean);
}

function dropInvitation(id: string, name: string): Promise<unknown> {
  return change(api.DELETE("/v1/tournaments/{id}/invitations/{name}", { params: { path: { id, name } } }));
}

/** Joining, declining and withdrawing, and the organiser's start. */
export function EntryActions({ tournament }: { tournament: TournamentDetail }): VNode | null {
  const { id, status, organiser, entry, invited, applicants, standings, players } = tournament;
  const name = useMyName();
  if (!name) return status === "open" ? <SignInLinks /> : null;
  const act = (verb: "join" | "withdraw" | "start" | "cancel") => () =>
    change(api.POST(`/v1/tournaments/{id}/${verb}`, byId(id)));
  if (status === "running" && standings.some(({ player, withdrawn }) => player === name && !withdrawn)) {
    return (
      <Action run={act("withdraw")} confirm="Withdraw, and forfeit all your unfinished games in this tournament?">
        Withdraw
      </Action>
    );
  }
  if (status !== "open") return null;
  const isWelcome = entry === "open" || name === organiser || invited.includes(name);
  const lapsing = applicants.length > 0 ? ` ${plural(applicants.length, "application")} will lapse.` : "";
  const isIn = players.includes(name);
  const applied = applicants.includes(name);
  return (
    <>
      {(isIn || applied) && <Action run={act("withdraw")}>Withdraw</Action>}
      {!isIn && (isWelcome || (entry === "approval" && !applied)) && (
        <Action tone="primary" run={act("join")}>
          {isWelcome ? "Join" : "Apply"}
        </Action>
      )}
      {invited.includes(name) && (
        <Action run={() => dropInvitation(id, name)} confirm="Decline this invitation?">
          Decline
        </Action>
      )}
      {name === organiser && (
        <>
          <Action run={act("start")} confirm={`Close the entries, and start the first round now?${lapsing}`}>
            Start
          </Action>
          <Action run={act("cancel")} confirm="Cancel this tournament?">
            Cancel it
          </Action>
        </>
      )}
    </>
  );
}

export function Entries({ tournament }: { tournament: TournamentDetail }): VNode {
  const { id, players, invited, applicants, organiser, status } = tournament;
  const mayInvite = useMyName() === organiser && status === "open";
  return (
    <Section title="Entries" card>
      {players.length === 0 && <p class="faint">Nobody has joined yet.</p>}
      <ul class="rows">
        {[...players, ...applicants, ...invited].map((name) => (
          <li key={name}>
            <span>
              <PlayerLink name={name} /> {invited.includes(name) && <small>invited</small>}
              {applicants.includes(name) && <small>waits for the organiser's approval</small>}
            </span>
            {mayInvite && invited.includes(name) && (
              <Action tone="quiet" label={`Uninvite ${name}`} run={() => dropInvitation(id, name)}>
                Uninvite
              </Action>
            )}
          </li>
        ))}
      </ul>
      {mayInvite && <InviteForm id={id} />}
    </Section>
  );
}

export function InviteForm({ id }: { id: string }): VNode {
  async function invite({ names }: Fields, form: HTMLFormElement): Promise<void> {
    await change(api.POST("/v1/tournaments/{id}/invitations", { ...byId(id), body: { players: readNames(names) } }));
    form.reset();
  }
  return (
    <Form class="inline" tone="plain" button="Invite" submit={invite}>
      <Field label="Names to invite" name="names" path="players" autocapitalize="off" required />
    </Form>
  );
}
