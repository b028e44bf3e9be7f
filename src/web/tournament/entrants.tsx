// The desk's list of entries, and the two ways to take a player out.
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { api, byId } from "../api/client.js";
import { change } from "../api/live.js";
import { useGet } from "../api/load.js";
import type { Schemas, TournamentDetail } from "../api/types.js";
import { useSession } from "../shell/session.js";
import { Action } from "../ui/action.js";
import { PlayerLink } from "../ui/bits.js";
import { type Fields, Form, Select } from "../ui/form.js";
import { Loaded } from "../ui/loaded.js";
import { Section } from "../ui/page.js";
import { InviteForm } from "./entries.js";
import { Reason } from "./reason.js";

type Entrant = Schemas["Entrant"];

const ORDER: Entrant["status"][] = ["applied", "joined", "invited", "removed"];

export function Entrants({ tournament }: { tournament: TournamentDetail }): VNode {
  const { id, players, maxPlayers } = tournament;
  const { operator } = useSession();
  const entries = useGet("/v1/tournaments/{id}/entries", byId(id), { pace: "often" });
  return (
    <Section title="Entries" card>
      <p class="faint">{`${players.length} of ${maxPlayers} places taken.`}</p>
      <Loaded from={entries}>
        {({ items }) => (
          <>
            <ul class="rows">
              {ORDER.flatMap((wanted) => items.filter(({ status }) => status === wanted)).map((entrant) => (
                <Row key={entrant.player} entrant={entrant} tournament={tournament} />
              ))}
            </ul>
            {!operator && <InviteForm id={id} />}
            <TakeOut
              id={id}
              act="remove"
              names={items.flatMap(({ player, status }) => (status === "removed" ? [] : player))}
            />
          </>
        )}
      </Loaded>
    </Section>
  );
}

function Row({
  entrant: { player: name, status, rating },
  tournament,
}: {
  entrant: Entrant;
  tournament: TournamentDetail;
}): VNode {
  const { id, players, maxPlayers, minRating, maxRating } = tournament;
  const isOutside = rating < (minRating ?? rating) || rating > (maxRating ?? rating);
  const approve = (): Promise<unknown> =>
    change(api.POST("/v1/tournaments/{id}/entries/{name}/approve", { params: { path: { id, name } } }));
  const last =
    players.length + 1 === maxPlayers
      ? `${name} takes the last place, so play starts at once. Approve him?`
      : undefined;
  return (
    <li>
      <span>
        <PlayerLink name={name} /> <small>{`${rating}${isOutside ? ", outside the limits" : ""} · ${status}`}</small>
      </span>
      {status === "applied" && (
        <Action label={`Approve ${name}`} run={approve} confirm={last}>
          Approve
        </Action>
      )}
    </li>
  );
}

export function Withdrawal({ tournament: { id, standings } }: { tournament: TournamentDetail }): VNode {
  return (
    <TakeOut id={id} act="withdraw" names={standings.flatMap(({ player, withdrawn }) => (withdrawn ? [] : player))} />
  );
}

const ACTS = {
  remove: {
    title: "Remove an entrant",
    button: "Remove him",
    hint: "Only he and the operator can read it.",
    ask: (name: string) => `Remove ${name}? He can join again only if you invite him.`,
  },
  withdraw: {
    title: "Withdraw a player",
    button: "Withdraw him",
    hint: undefined,
    ask: (name: string) => `Withdraw ${name}? He forfeits all his unfinished games, and it cannot be undone.`,
  },
};

function TakeOut({ id, act, names }: { id: string; act: keyof typeof ACTS; names: string[] }): VNode | null {
  const { title, button, hint, ask } = ACTS[act];
  const [done, setDone] = useState<string>();
  if (names.length === 0 && !done) return null;
  async function submit({ name = "", reason = "" }: Fields, form: HTMLFormElement): Promise<void> {
    await change(
      api.POST(`/v1/tournaments/{id}/entries/{name}/${act}`, { params: { path: { id, name } }, body: { reason } }),
    );
    form.reset();
    setDone(`${name} is out.`);
  }
  const options = names.toSorted((a, b) => a.localeCompare(b)).map((name) => [name, name] as const);
  return (
    <details class={act === "withdraw" ? "card" : undefined}>
      <summary>{title}</summary>
      <Form button={button} tone="danger" done={done ?? " "} confirm={({ name = "" }) => ask(name)} submit={submit}>
        <Select label="Player" name="name" options={[["", "Choose…"], ...options]} required />
        <Reason label={`Reason to ${act} him`} hint={hint} />
      </Form>
    </details>
  );
}
