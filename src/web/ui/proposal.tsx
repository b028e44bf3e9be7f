import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { api } from "../api/client.js";
import { change } from "../api/live.js";
import type { paths } from "../api/schema.js";
import type { Challenge, Variant } from "../api/types.js";
import { readVariant, variantOf, variantOptions } from "../api/variants.js";
import { KINDS } from "../words/play.js";
import { Choices, type Fields, Select } from "./form.js";
import { readClock, readStart } from "./terms.js";

type Kind = Challenge["kind"];
type Terms = NonNullable<paths["/v1/auctions"]["post"]["requestBody"]>["content"]["application/json"];

const KIND_HINTS = {
  game: "One board.",
  match: "Two games at once, with White in one each.",
  auction: "See the setup, then bid tempi for a side.",
};
const COLORS = [
  ["random", "Drawn by lot"],
  ["white", "White"],
  ["black", "Black"],
] as const;

export interface Proposal {
  variant: Variant;
  kind: Kind;
  /** Those that the variant is played in. */
  kinds: Kind[];
  setVariant(variant: Variant): void;
  setKind(kind: Kind): void;
  /** Makes the challenge, from the fields that every such form has and the terms of its own. */
  send(fields: Fields, terms: Terms): Promise<Challenge>;
}

/** What a challenge is for. It starts as `?variant=` and `?kind=` say. */
export function useProposal(): Proposal {
  const { query } = useLocation();
  const [variant, setVariant] = useState(readVariant(query.variant));
  const [wanted, setKind] = useState(query.kind);
  const kinds: [Kind, Kind] = variant.hasSetups ? ["match", "auction"] : ["game", "match"];
  const kind = kinds.find((kind) => kind === wanted) ?? kinds[0];

  function send(fields: Fields, terms: Terms): Promise<Challenge> {
    const visibility = fields.private ? ("private" as const) : ("public" as const);
    const body = { ...terms, variant: variant.id, timeControl: readClock(fields), visibility, ...readStart(fields) };
    if (kind === "match") return change(api.POST("/v1/matches", { body }));
    if (kind === "auction") return change(api.POST("/v1/auctions", { body }));
    const color = COLORS.find(([color]) => color === fields.color)?.[0];
    return change(api.POST("/v1/games", { body: { ...body, color } }));
  }
  return { variant, kind, kinds, setVariant, setKind, send };
}

export function ProposalFields({ variant, kind, kinds, setVariant, setKind }: Proposal): VNode {
  return (
    <>
      <div class="stack tight">
        <Choices
          legend="Variant"
          name="variant"
          options={variantOptions()}
          value={variant.id}
          onChange={(id) => setVariant(variantOf(id))}
        />
        <small>
          {variant.summary} <a href={`/rules/${variant.id}`}>The rules</a>
        </small>
      </div>
      <Choices
        legend="Form of play"
        name="kind"
        options={kinds.map((kind) => [kind, KINDS[kind], KIND_HINTS[kind]])}
        value={kind}
        onChange={setKind}
      />
    </>
  );
}

export function SideField({ initial }: { initial?: string }): VNode {
  return <Select label="Your side" name="color" options={COLORS} initial={initial} />;
}
