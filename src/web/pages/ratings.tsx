import type { VNode } from "preact";
import { useLocation } from "preact-iso";
import { useList } from "../api/load.js";
import { readVariant, variants } from "../api/variants.js";
import { PlayerLink, Table } from "../ui/bits.js";
import { Paged } from "../ui/loaded.js";
import { Page } from "../ui/page.js";

export function RatingsPage(): VNode {
  const variant = readVariant(useLocation().query.variant).id;
  return (
    <Page
      title="Ratings"
      lead="Glicko-2, for each variant. A question mark means that a rating is still provisional."
      width="medium"
      actions={
        <a class="button" href="/members">
          All members
        </a>
      }
    >
      <nav class="tabs" aria-label="Variants">
        {variants.map(({ id, name }) => (
          <a key={id} href={`/players?variant=${id}`} aria-current={id === variant ? "page" : undefined}>
            {name}
          </a>
        ))}
      </nav>
      <Paged
        from={useList("/v1/ratings/{variant}", { params: { path: { variant } } })}
        empty="No rated game has been finished in this variant yet."
      >
        {(ratings) => (
          <div class="card">
            <Table label="Leaderboard" class="figures" head={["Player", "Rating", "Games"]}>
              {ratings.map(({ rank, player, rating, provisional, games }) => (
                <tr key={player}>
                  <th scope="row">
                    <span class="rank">{rank}</span> <PlayerLink name={player} />
                  </th>
                  <td>{provisional ? `${rating}?` : rating}</td>
                  <td>{games}</td>
                </tr>
              ))}
            </Table>
          </div>
        )}
      </Paged>
    </Page>
  );
}
