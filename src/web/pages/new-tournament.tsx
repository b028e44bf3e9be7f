import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { api } from "../api/client.js";
import { change } from "../api/live.js";
import type { Tournament } from "../api/types.js";
import { readVariant, variantOptions } from "../api/variants.js";
import { readNames } from "../tournament/entries.js";
import { FORMATS } from "../tournament/list.js";
import { readSystem, SystemFields } from "../tournament/system-fields.js";
import { Check, Field, type Fields, Form, Select, TextArea } from "../ui/form.js";
import { PlayersPage } from "../ui/page.js";
import { ClockFields, EnginesCheck, readClock, readStart, StartFields } from "../ui/terms.js";

export function NewTournamentPage(): VNode {
  const { route } = useLocation();
  const [variant, setVariant] = useState(readVariant(undefined));
  const formats = variant.hasSetups ? (["matches", "auctions"] as const) : (["games", "matches"] as const);

  async function create(fields: Fields): Promise<void> {
    const body = {
      name: fields.name ?? "",
      description: fields.description?.trim() || undefined,
      variant: variant.id,
      format: fields.format as Tournament["format"],
      timeControl: readClock(fields),
      rated: Boolean(fields.rated),
      engines: Boolean(fields.engines),
      entry: fields.closed ? ("invitation" as const) : ("open" as const),
      invite: readNames(fields.invite),
      ...readSystem(fields),
      startsAt: fields.startsAt && new Date(fields.startsAt).toISOString(),
      ...readStart(fields),
    };
    route(`/tournaments/${(await change(api.POST("/v1/tournaments", { body }))).id}`);
  }

  return (
    <PlayersPage
      title="New tournament"
      lead="It starts when you say, at a set time, or when it is full."
      width="medium"
    >
      <Form class="card stack roomy" button="Create tournament" submit={create} remember>
        <Field label="Name" name="name" required />
        <TextArea label="Description (optional)" name="description" />
        <div class="fields wide">
          <Select
            label="Variant"
            name="variant"
            options={variantOptions()}
            initial={variant.id}
            onChange={(id) => setVariant(readVariant(id))}
          />
          <Select label="Each pair plays" name="format" options={formats.map((format) => [format, FORMATS[format]])} />
        </div>
        <ClockFields />
        <SystemFields />
        <div>
          <Check label="Rated" name="rated" />
          <Check label="By invitation only" name="closed" />
          <EnginesCheck />
        </div>
        <Field
          label="Invite (optional)"
          name="invite"
          hint="Names, with spaces or commas between."
          autocapitalize="off"
        />
        <details>
          <summary>A set time, or a theme</summary>
          <div class="stack">
            <Field label="Starts at" name="startsAt" type="datetime-local" />
            <StartFields variant={variant} />
          </div>
        </details>
      </Form>
    </PlayersPage>
  );
}
