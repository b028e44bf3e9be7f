import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { byName } from "../api/client.js";
import { useGet } from "../api/load.js";
import type { VariantId } from "../api/types.js";
import { variantOf } from "../api/variants.js";
import { Choices } from "../ui/form.js";
import { Loaded } from "../ui/loaded.js";
import { Section } from "../ui/page.js";
import { plural } from "../words/time.js";
import { RatingChart } from "./rating-chart.js";

const GAMES_CHARTED = 200;

export function PlayerRatings({ name }: { name: string }): VNode {
  const ratings = useGet("/v1/players/{name}/ratings", byName(name));
  const [chosen, choose] = useState<VariantId>();
  return (
    <Section title="Ratings" card>
      <Loaded from={ratings}>
        {({ items }) => {
          const shown = chosen ?? items[0]?.variant;
          if (!shown) return <p class="faint">No rated game has been finished yet.</p>;
          const options = items.map(
            ({ variant, rating, provisional, games }) =>
              [
                variant,
                `${rating}${provisional ? "?" : ""}`,
                `${variantOf(variant).name}, ${plural(games, "game")}`,
              ] as const,
          );
          return (
            <>
              <History name={name} variant={shown} />
              <Choices<VariantId> legend="Variant" name="variant" options={options} value={shown} onChange={choose} />
            </>
          );
        }}
      </Loaded>
    </Section>
  );
}

function History(path: { name: string; variant: VariantId }): VNode {
  const params = { path, query: { limit: GAMES_CHARTED } };
  const history = useGet("/v1/players/{name}/ratings/{variant}/history", { params });
  return (
    <div class="chart-box">
      <Loaded from={history}>{({ items }) => <RatingChart changes={[...items].reverse()} />}</Loaded>
    </div>
  );
}
