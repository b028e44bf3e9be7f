import type { VNode } from "preact";
import type { GameQuery } from "../api/types.js";
import { variantOptions } from "../api/variants.js";
import { Field, type Fields, Form, Select } from "../ui/form.js";
import { capitalised, ENDINGS, SIDES } from "../words/play.js";

interface Filter {
  name: keyof GameQuery;
  label: string;
  /** The first is what holds when the filter is left out. */
  options?: [string, string][];
  isDate?: boolean;
  placeholder?: string;
}

function anyOr(options: Record<string, string>): [string, string][] {
  return [["", "Any"], ...Object.entries(options)];
}

function commonFilters(): Filter[] {
  return [
    { name: "player", label: "Player", placeholder: "Any part of a name" },
    { name: "variant", label: "Variant", options: anyOr(Object.fromEntries(variantOptions())) },
    { name: "result", label: "Result", options: anyOr({ "1-0": "White won", "0-1": "Black won", "1/2-1/2": "Drawn" }) },
    {
      name: "imported",
      label: "Source",
      options: Object.entries({ "": "Played here", true: "Imported", any: "Both" }),
    },
    { name: "sort", label: "Order", options: Object.entries({ "": "Last added first", ended: "Last ended first" }) },
  ];
}

const RARER_FILTERS: Filter[] = [
  { name: "opponent", label: "Opponent" },
  { name: "names", label: "Names match", options: Object.entries({ part: "In any part", whole: "As a whole" }) },
  { name: "color", label: "Player's side", options: anyOr(SIDES) },
  {
    name: "status",
    label: "Status",
    options: anyOr({ active: "Being played", finished: "Finished", aborted: "Aborted" }),
  },
  { name: "termination", label: "Ended", options: anyOr(ENDINGS).map(([value, text]) => [value, capitalised(text)]) },
  { name: "rated", label: "Rated", options: anyOr({ true: "Rated", false: "Casual" }) },
  { name: "since", label: "Started from", isDate: true },
  { name: "until", label: "Started until", isDate: true },
  { name: "endedSince", label: "Ended from", isDate: true },
  { name: "endedUntil", label: "Ended until", isDate: true },
  { name: "setup", label: "Setup", placeholder: "BRNKRNQB/KQBBRNRN" },
  { name: "fen", label: "Position (FEN)" },
  { name: "tournament", label: "Tournament's id" },
  { name: "importedBy", label: "Imported by" },
  { name: "import", label: "Import's id" },
];

/** The filters in an address's query. The server judges their values. */
export function readFilters(query: Fields): Record<string, string> {
  const names = [...commonFilters(), ...RARER_FILTERS].map(({ name }) => name);
  const given = namesSomebody(query) ? query : { ...query, names: undefined };
  return Object.fromEntries(names.flatMap((name) => (given[name] ? [[name, given[name]]] : [])));
}

function namesSomebody({ player, opponent }: Fields): boolean {
  return Boolean(player || opponent);
}

export function Filters({ values, onSearch }: { values: Fields; onSearch(fields: Fields): void }): VNode {
  // A link from a player's page means him alone, while a name that is typed may be a part of one.
  const initial: Fields = { names: namesSomebody(values) ? "whole" : "part", ...values };
  const controls = (filters: Filter[]): VNode => (
    <div class="fields">
      {filters.map(({ options, isDate, ...field }) =>
        options ? (
          <Select key={field.name} {...field} options={options} initial={initial[field.name]} />
        ) : (
          <Field
            key={field.name}
            {...field}
            {...(isDate ? { type: "date" } : { type: "text" })}
            defaultValue={values[field.name]}
          />
        ),
      )}
    </div>
  );
  return (
    <Form
      class="card stack"
      button="Search"
      submit={onSearch}
      beside={
        Object.keys(values).length > 0 && (
          <a class="button" href="/games">
            Clear
          </a>
        )
      }
    >
      {controls(commonFilters())}
      <details open={RARER_FILTERS.some(({ name }) => name !== "names" && values[name])}>
        <summary>More filters</summary>
        {controls(RARER_FILTERS)}
      </details>
    </Form>
  );
}
