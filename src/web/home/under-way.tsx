import type { ComponentChildren, VNode } from "preact";
import { api, ask } from "../api/client.js";
import { type Loading, useLoad } from "../api/load.js";
import type { Game, Match, PageOf, Tournament } from "../api/types.js";
import { AuctionTile, ChallengeTile } from "../game/tiles.js";
import { TournamentList } from "../tournament/list.js";
import { Loaded } from "../ui/loaded.js";
import { Section } from "../ui/page.js";
import { isTurnToBid, opposite, sideOf } from "../words/play.js";
import { RunningGameTile } from "./running-game.js";

/** The longest page that the API gives. */
const limit = 200;

/** All of his that waits for somebody else. */
export function UnderWay({ name }: { name: string }): VNode | null {
  const loading = useLoad(["under way", name], async () => {
    const running = { player: name, status: "active", limit } as const;
    const [games, matches, auctions, challenges] = await Promise.all([
      readAll((cursor) => ask(api.GET("/v1/games", { params: { query: { ...running, cursor } } }))),
      readAll((cursor) => ask(api.GET("/v1/matches", { params: { query: { ...running, cursor } } }))),
      readAll((cursor) =>
        ask(api.GET("/v1/auctions", { params: { query: { ...running, status: "bidding", cursor } } })),
      ),
      readAll((cursor) => ask(api.GET("/v1/challenges", { params: { query: { mine: "true", limit, cursor } } }))),
    ]);
    return [
      ...games
        .filter((game) => waitsForOpponent(game, name))
        .map((game) => ({ game, match: findScore(matches, game, name) })),
      ...auctions.filter((auction) => !isTurnToBid(auction, name)).map((auction) => ({ auction })),
      ...challenges.filter(({ challenger }) => challenger === name).map((challenge) => ({ challenge })),
    ];
  });
  return (
    <SectionIfAny title="Waiting for your opponent" from={loading}>
      {(entries) => (
        <ul class="tiles">
          {entries.map((entry) => {
            if ("auction" in entry) return <AuctionTile key={entry.auction.id} {...entry} />;
            if ("challenge" in entry) return <ChallengeTile key={entry.challenge.id} {...entry} />;
            return <RunningGameTile key={entry.game.id} {...entry} readAt={loading.dataUpdatedAt} />;
          })}
        </ul>
      )}
    </SectionIfAny>
  );
}

export function Invitations(): VNode | null {
  const loading = useLoad(["invitations"], () => readTournaments({ invited: "true" }));
  return (
    <SectionIfAny title="You are invited" from={loading}>
      {(tournaments) => <TournamentList tournaments={tournaments} />}
    </SectionIfAny>
  );
}

/** The unfinished ones that he plays in or organises. */
export function OwnTournaments({ name }: { name: string }): VNode | null {
  const loading = useLoad(["own tournaments", name], async () => {
    const lists = await Promise.all([readTournaments({ player: name }), readTournaments({ organiser: name })]);
    const unfinished = lists.flat().filter(({ status }) => status === "open" || status === "running");
    return [...new Map(unfinished.map((tournament) => [tournament.id, tournament])).values()];
  });
  return (
    <SectionIfAny title="Your tournaments" from={loading}>
      {(tournaments) => <TournamentList tournaments={tournaments} />}
    </SectionIfAny>
  );
}

interface SectionIfAnyProps<Item> {
  title: string;
  from: Loading<Item[]>;
  children(items: Item[]): ComponentChildren;
}

/** It is left out while it is on its way and when it is empty, but not when it has failed. */
function SectionIfAny<Item>({ title, from, children }: SectionIfAnyProps<Item>): VNode | null {
  if (from.data ? from.data.length === 0 : from.errorUpdateCount === 0) return null;
  return (
    <Section title={title}>
      <Loaded from={from}>{children}</Loaded>
    </Section>
  );
}

function waitsForOpponent(game: Game, name: string): boolean {
  const theirs = opposite(sideOf(game, name) ?? "white");
  // A stopped game waits for its director, and is not in the inbox.
  return game.stopped || (game.turn === theirs && game.drawOffer !== theirs);
}

function findScore(matches: Match[], { matchId }: Game, name: string): { you: number; opponent: number } | undefined {
  const match = matches.find(({ id }) => id === matchId);
  if (!match) return undefined;
  const [you = 0, opponent = 0] = match.players[0] === name ? match.score : match.score.toReversed();
  return { you, opponent };
}

function readTournaments(query: { invited?: "true"; player?: string; organiser?: string }): Promise<Tournament[]> {
  return readAll((cursor) => ask(api.GET("/v1/tournaments", { params: { query: { ...query, limit, cursor } } })));
}

async function readAll<Item>(readPage: (cursor?: string) => Promise<PageOf<Item>>, cursor?: string): Promise<Item[]> {
  const { items, next } = await readPage(cursor);
  return next ? [...items, ...(await readAll(readPage, next))] : items;
}
