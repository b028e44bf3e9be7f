// The terms of a tournament, in the forms that create one and change one.
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import type { paths } from "../api/schema.js";
import type { Tournament } from "../api/types.js";
import { readVariant, variantOptions } from "../api/variants.js";
import { Check, Field, type Fields, numberOf, Select, TextArea } from "../ui/form.js";
import { ClockFields, EnginesCheck, readClock, readStart, StartFields } from "../ui/terms.js";
import { MINUTE } from "../words/time.js";
import { ENTRIES, FORMATS } from "./list.js";
import { readSystem, SystemFields } from "./system-fields.js";

export type Plan = Omit<paths["/v1/tournaments"]["post"]["requestBody"]["content"]["application/json"], "invite">;

export function PlanFields({ initial, children }: { initial?: Tournament; children?: ComponentChildren }): VNode {
  const [variant, setVariant] = useState(readVariant(initial?.variant));
  const formats = variant.hasSetups ? (["matches", "auctions"] as const) : (["games", "matches"] as const);
  const rating = (value: number | null | undefined) =>
    ({ type: "number", min: 0, placeholder: "Any", defaultValue: value?.toString() }) as const;
  return (
    <>
      <Field label="Name" name="name" defaultValue={initial?.name} required />
      <TextArea label="Description (optional)" name="description" defaultValue={initial?.description ?? undefined} />
      <div class="fields wide">
        <Select
          label="Variant"
          name="variant"
          options={variantOptions()}
          initial={variant.id}
          onChange={(id) => setVariant(readVariant(id))}
        />
        <Select
          label="Each pair plays"
          name="format"
          options={formats.map((format) => [format, FORMATS[format]])}
          initial={initial?.format}
        />
      </div>
      <ClockFields present={initial?.timeControl} />
      <SystemFields initial={initial} />
      <Select label="Entry" name="entry" options={Object.entries(ENTRIES)} initial={initial?.entry} />
      <div class="fields">
        <Field label="Lowest rating" name="minRating" {...rating(initial?.minRating)} />
        <Field label="Highest rating" name="maxRating" {...rating(initial?.maxRating)} />
      </div>
      <div>
        <Check label="Rated" name="rated" initial={initial?.rated} />
        <EnginesCheck initial={initial?.engines} />
      </div>
      {children}
      <details open={Boolean(initial?.startsAt ?? initial?.setup ?? initial?.fen) || undefined}>
        <summary>A set time, or a theme</summary>
        <div class="stack">
          <Field
            label="Starts at"
            name="startsAt"
            type="datetime-local"
            defaultValue={initial?.startsAt ? localTime(initial.startsAt) : undefined}
          />
          <StartFields variant={variant} initial={initial} />
        </div>
      </details>
    </>
  );
}

/** As a `datetime-local` field holds it. */
function localTime(time: string): string {
  return new Date(Date.parse(time) - new Date(time).getTimezoneOffset() * MINUTE).toISOString().slice(0, 16);
}

export function readPlan(fields: Fields): Plan {
  return {
    name: fields.name ?? "",
    description: fields.description?.trim() || undefined,
    variant: fields.variant as Plan["variant"],
    format: fields.format as Plan["format"],
    timeControl: readClock(fields),
    rated: Boolean(fields.rated),
    engines: Boolean(fields.engines),
    entry: fields.entry as Plan["entry"],
    minRating: numberOf(fields.minRating),
    maxRating: numberOf(fields.maxRating),
    ...readSystem(fields),
    startsAt: fields.startsAt && new Date(fields.startsAt).toISOString(),
    ...readStart(fields),
  };
}
