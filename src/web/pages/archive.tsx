import type { VNode } from "preact";
import { useLocation } from "preact-iso";
import { useList } from "../api/load.js";
import type { Schemas } from "../api/types.js";
import { Filters, readFilters } from "../archive/filters.js";
import { GameTiles } from "../game/tiles.js";
import { Paged } from "../ui/loaded.js";
import { Page } from "../ui/page.js";

export function ArchivePage(): VNode {
  const { query, route } = useLocation();
  const filters = readFilters(query);
  // The list shows the reader's own days, so those are the days that he searches by.
  const search: Record<string, string> = { ...filters, timeZone: new Intl.DateTimeFormat().resolvedOptions().timeZone };
  const { sort, ...download } = search;
  const games = useList("/v1/games", { params: { query: { limit: 24, ...search } } });
  const hint = (games.data?.pages[0] as { hint?: Schemas["SearchHint"] } | undefined)?.hint;
  return (
    <Page
      title="Archive"
      lead="Find a game by its players, its setup or any position in it."
      actions={
        <>
          <a class="button" href={`/v1/archive.pgn?${new URLSearchParams(download)}`} download="couplet.pgn">
            Download PGN
          </a>
          <a class="button" href="/import">
            Import
          </a>
        </>
      }
    >
      <Filters key={address(filters)} values={filters} onSearch={(fields) => route(address(readFilters(fields)))} />
      <Paged
        from={games}
        empty={
          hint ? (
            <>
              {hint.message} <a href={address({ ...filters, ...hint.query })}>Show those games</a>
            </>
          ) : (
            "No game fits. Try fewer filters."
          )
        }
      >
        {(found) => <GameTiles games={found} at={filters.fen} />}
      </Paged>
    </Page>
  );
}

function address(filters: Record<string, string>): string {
  return `/games?${new URLSearchParams(filters)}`;
}
