import type { VNode } from "preact";
import { useList } from "../api/load.js";
import type { GameQuery } from "../api/types.js";
import { GameTiles } from "../game/tiles.js";
import { Paged } from "../ui/loaded.js";

export function GameList({ query, empty }: { query: GameQuery; empty: string }): VNode {
  return (
    <Paged from={useList("/v1/games", { params: { query: { limit: 24, ...query } } })} empty={empty}>
      {(games) => <GameTiles games={games} />}
    </Paged>
  );
}
