import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { api } from "../api/client.js";
import { change } from "../api/live.js";
import type { Schemas } from "../api/types.js";
import { readVariant, variantOptions } from "../api/variants.js";
import { FORMATS } from "../tournament/list.js";
import { Check, Field, type Fields, Form, numberOf, Select, TextArea } from "../ui/form.js";
import { PlayersPage } from "../ui/page.js";
import { ClockFields, EnginesCheck, readClock } from "../ui/terms.js";

export function NewLadderPage(): VNode {
  const { route } = useLocation();
  const [variant, setVariant] = useState(readVariant(undefined));
  const formats = variant.hasSetups ? (["matches", "auctions"] as const) : (["games", "matches"] as const);

  async function create(fields: Fields): Promise<void> {
    const body = {
      name: fields.name ?? "",
      description: fields.description?.trim() || undefined,
      variant: variant.id,
      format: fields.format as Schemas["Ladder"]["format"],
      timeControl: readClock(fields),
      rated: Boolean(fields.rated),
      engines: Boolean(fields.engines),
      reach: numberOf(fields.reach),
      maxDefences: numberOf(fields.maxDefences),
      rematchDays: numberOf(fields.rematchDays),
    };
    route(`/ladders/${(await change(api.POST("/v1/ladders", { body }))).id}`);
  }

  return (
    <PlayersPage title="New ladder" lead="Anyone may join it, at the bottom, at any time." width="medium">
      <Form class="card stack roomy" button="Create ladder" submit={create} remember>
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
          <Select label="Challenges are" name="format" options={formats.map((format) => [format, FORMATS[format]])} />
        </div>
        <ClockFields />
        <div class="fields">
          <Field
            label="Reach"
            name="reach"
            type="number"
            min={1}
            defaultValue="3"
            hint="How many rungs up one may challenge."
          />
          <Field
            label="Challenges to face"
            name="maxDefences"
            type="number"
            min={1}
            defaultValue="2"
            hint="The most at one time."
          />
          <Field
            label="Days before a rematch"
            name="rematchDays"
            type="number"
            min={0}
            defaultValue="7"
            hint="For a challenger who did not win."
          />
        </div>
        <div>
          <Check label="Rated" name="rated" />
          <EnginesCheck />
        </div>
      </Form>
    </PlayersPage>
  );
}
