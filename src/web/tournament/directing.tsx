import type { ComponentChildren, VNode } from "preact";
import { api, byId } from "../api/client.js";
import { change } from "../api/live.js";
import { useGet } from "../api/load.js";
import type { Color, Game, Schemas } from "../api/types.js";
import { useMyName } from "../shell/session.js";
import { Field, type Fields, Form, Select } from "../ui/form.js";

const REASON = { name: "reason", hint: "It is recorded, and shown to the players.", required: true } as const;
const DAYS = { label: "Days to add", name: "days", type: "number", min: 1, defaultValue: "7", required: true } as const;

export function ForOrganiser({
  tournamentId,
  children,
}: {
  tournamentId: string;
  children: ComponentChildren;
}): VNode | null {
  const name = useMyName();
  const { data } = useGet("/v1/tournaments/{id}", byId(tournamentId), { pace: "never", enabled: name !== undefined });
  if (!data || data.organiser !== name) return null;
  return (
    <details class="card">
      <summary>As the organiser</summary>
      <div class="stack roomy">{children}</div>
    </details>
  );
}

/** An organiser does not judge a game that he `plays` in. */
export function DirectGame({ game, plays }: { game: Game; plays: boolean }): VNode {
  function extend({ color, days, reason = "" }: Fields): Promise<unknown> {
    const body = { color: color as Color, duration: `P${days}D`, reason };
    return change(api.POST("/v1/games/{id}/extend", { ...byId(game.id), body }));
  }
  function adjudicate({ result, reason = "" }: Fields): Promise<unknown> {
    const body = { result: result as Schemas["GameResult"], reason, ply: game.ply };
    return change(api.POST("/v1/games/{id}/adjudicate", { ...byId(game.id), body }));
  }
  const results = { "1/2-1/2": "Drawn", "1-0": `${game.white} wins`, "0-1": `${game.black} wins` };
  return (
    <>
      <Form button="Add time" tone="plain" done="Added." submit={extend}>
        <div class="fields">
          <Select label="For" name="color" options={Object.entries({ white: game.white, black: game.black })} />
          <Field {...DAYS} />
        </div>
        <Field label="Reason for the time" {...REASON} />
      </Form>
      {!plays && (
        <Form button="Adjudicate, and end the game" tone="danger" submit={adjudicate}>
          <Select label="Result" name="result" options={Object.entries(results)} />
          <Field label="Reason for the result" {...REASON} />
        </Form>
      )}
    </>
  );
}

export function DirectAuction({ id }: { id: string }): VNode {
  const extend = ({ days, reason = "" }: Fields): Promise<unknown> =>
    change(api.POST("/v1/auctions/{id}/extend", { ...byId(id), body: { duration: `P${days}D`, reason } }));
  return (
    <Form button="Add time" tone="plain" done="Added." submit={extend}>
      <Field {...DAYS} />
      <Field label="Reason for the time" {...REASON} />
    </Form>
  );
}
