// Rulings by a game's address, as the operator may rule on a private game but cannot open it.
import type { VNode } from "preact";
import { api, byId } from "../api/client.js";
import { change } from "../api/live.js";
import type { Color, Schemas } from "../api/types.js";
import { Field, type Fields, Select } from "../ui/form.js";
import { Section } from "../ui/page.js";
import { SIDES } from "../words/play.js";
import { Act, FOR_GOOD } from "./act.js";

type Result = Schemas["RuledResult"];

const RESULTS: [Result | "", string][] = [
  ["", "Choose…"],
  ["1/2-1/2", "A draw"],
  ["1-0", "White wins"],
  ["0-1", "Black wins"],
  ["0-0", "Both forfeit"],
];
const DAYS = { label: "Days to add", name: "days", path: "duration", type: "number", min: 1, required: true } as const;

/** From a pasted link, or the id alone. */
function readId({ link = "" }: Fields): string {
  return /\/(?:games|auctions)\/(\w+)/.exec(link)?.[1] ?? link.trim();
}

function Link({ of }: { of: "game" | "auction" }): VNode {
  return <Field label={`The ${of}'s link or id`} name="link" path="id" autocomplete="off" required />;
}

export function Games(): VNode {
  function extend(reason: string, fields: Fields): Promise<unknown> {
    const body = { reason, color: fields.color as Color, duration: `P${fields.days}D` };
    return change(api.POST("/v1/games/{id}/extend", { ...byId(readId(fields)), body }));
  }
  function extendAuction(reason: string, fields: Fields): Promise<unknown> {
    const body = { reason, duration: `P${fields.days}D` };
    return change(api.POST("/v1/auctions/{id}/extend", { ...byId(readId(fields)), body }));
  }
  const decide = (act: "adjudicate" | "correct") => (reason: string, fields: Fields) =>
    change(
      api.POST(`/v1/games/{id}/${act}`, { ...byId(readId(fields)), body: { reason, result: fields.result as Result } }),
    );
  const remove = (reason: string, fields: Fields): Promise<unknown> =>
    change(api.POST("/v1/clearings", { body: { what: "imported-game", id: readId(fields), reason } }));
  const reader = "whoever can see the game";
  return (
    <Section title="Any game, by its link" card>
      <p>
        A public game can be ruled on at its own page too. You cannot read a private one: ask a player for its link.
      </p>
      <Act
        title="Add time"
        effect="With days per move, it is for the present or next move only."
        reader={reader}
        done="The time is added."
        run={extend}
      >
        <Link of="game" />
        <div class="fields">
          <Select label="For" name="color" options={Object.entries(SIDES)} />
          <Field {...DAYS} />
        </div>
      </Act>
      <Act
        title="Add time for a bid"
        effect="It is for the next bid."
        reader="whoever can see the auction"
        done="The time is added."
        run={extendAuction}
      >
        <Link of="auction" />
        <Field {...DAYS} />
      </Act>
      <Act
        title="Adjudicate"
        effect="The game ends now."
        reader={reader}
        done="It is adjudicated."
        confirm="End the game with this result?"
        run={decide("adjudicate")}
      >
        <Link of="game" />
        <Select label="Result" name="result" options={RESULTS} required />
      </Act>
      <Act
        title="Correct an adjudication"
        effect="Scores and ratings follow the new result."
        reader={reader}
        done="It is corrected."
        confirm="Change the game's result?"
        run={decide("correct")}
      >
        <Link of="game" />
        <Select label="Result" name="result" options={RESULTS} required />
      </Act>
      <Act
        title="Delete an imported game"
        effect="For one with offensive names or comments."
        reader="its importer"
        done="It is deleted."
        confirm={FOR_GOOD}
        run={remove}
      >
        <Link of="game" />
      </Act>
    </Section>
  );
}
