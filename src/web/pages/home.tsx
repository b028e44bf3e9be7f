import type { VNode } from "preact";
import { api, ask } from "../api/client.js";
import { hasEngine } from "../api/computers.js";
import { useLoad } from "../api/load.js";
import type { Me, Schemas } from "../api/types.js";
import { GameList } from "../archive/game-list.js";
import { AuctionTile, ChallengeTile, GameTile } from "../game/tiles.js";
import { countWaiting, useSession } from "../shell/session.js";
import { TournamentList } from "../tournament/list.js";
import { Page, Section } from "../ui/page.js";
import { date, plural } from "../words/time.js";
import { WelcomePage } from "./welcome.js";

type Inbox = Schemas["Inbox"];

export function HomePage(): VNode {
  const { me, inbox } = useSession();
  if (!me) return <WelcomePage />;
  const count = countWaiting(inbox);
  return (
    <Page
      title="Waiting for you"
      lead={count > 0 && `${plural(count, "thing")} to answer, the most urgent first.`}
      actions={
        <a class="button primary" href="/new">
          New game
        </a>
      }
    >
      <AccountNotice me={me} />
      {inbox && <Waiting inbox={inbox} />}
      {inbox && <UnderWay name={me.name} inbox={inbox} />}
      {inbox && (
        <Section title="Lately finished">
          <GameList
            query={{ player: me.name, status: "finished", limit: 6 }}
            empty="Your finished games will be kept here."
          />
        </Section>
      )}
    </Page>
  );
}

function AccountNotice({ me }: { me: Me }): VNode | null {
  const leave = me.onLeaveUntil && `You are on leave until ${date(me.onLeaveUntil)}. Sending a move ends it.`;
  const text = me.status === "suspended" ? "Your account is suspended." : leave;
  if (!text) return null;
  return (
    <p class="notice">
      {text} <a href="/settings">See your settings</a>
    </p>
  );
}

function Waiting({ inbox }: { inbox: Inbox }): VNode {
  const { me } = useSession();
  // On a draw offer alone, the deadline is the opponent's.
  const entries = [
    ...inbox.games.map((game) => ({
      due: game[game.turn] === me?.name ? game.deadline : null,
      tile: <GameTile key={game.id} game={game} />,
    })),
    ...inbox.auctions.map((auction) => ({
      due: auction.deadline,
      tile: <AuctionTile key={auction.id} auction={auction} />,
    })),
    ...inbox.challenges.map((challenge) => ({
      due: challenge.expiresAt,
      tile: <ChallengeTile key={challenge.id} challenge={challenge} />,
    })),
  ];
  if (entries.length === 0) {
    return (
      <div class="empty stack">
        <p>
          Nothing waits for you. <a href="/challenges">Find an opponent</a>, or <a href="/rules">learn a new game</a>.
        </p>
        {hasEngine() && (
          <div class="row">
            <a class="button primary" href="/computer">
              Play the computer
            </a>
            <a class="button" href="/puzzles">
              Solve a puzzle
            </a>
          </div>
        )}
      </div>
    );
  }
  const timeOf = ({ due }: { due: string | null }): number => (due ? Date.parse(due) : Number.MAX_SAFE_INTEGER);
  return <ul class="tiles">{entries.sort((a, b) => timeOf(a) - timeOf(b)).map(({ tile }) => tile)}</ul>;
}

/** Invitations, and all that waits for somebody else. */
function UnderWay({ name, inbox }: { name: string; inbox: Inbox }): VNode | null {
  const { data } = useLoad(["under way", name], () => {
    const all = { player: name, limit: 200 };
    return Promise.all([
      ask(api.GET("/v1/games", { params: { query: { ...all, status: "active" } } })),
      ask(api.GET("/v1/auctions", { params: { query: { ...all, status: "bidding" } } })),
      ask(api.GET("/v1/challenges", { params: { query: { mine: "true" } } })),
      ask(api.GET("/v1/tournaments", { params: { query: { invited: "true" } } })),
    ]);
  });
  if (!data) return null;
  const [games, auctions, challenges, invitations] = data;
  const theirs = <Item extends { id: string }>(all: Item[], mine: { id: string }[]): Item[] =>
    all.filter(({ id }) => !mine.some((item) => item.id === id));
  const tiles = [
    ...theirs(games.items, inbox.games).map((game) => <GameTile key={game.id} game={game} />),
    ...theirs(auctions.items, inbox.auctions).map((auction) => <AuctionTile key={auction.id} auction={auction} />),
    ...challenges.items
      .filter(({ challenger }) => challenger === name)
      .map((challenge) => <ChallengeTile key={challenge.id} challenge={challenge} />),
  ];
  return (
    <>
      {invitations.items.length > 0 && (
        <Section title="You are invited">
          <TournamentList tournaments={invitations.items} />
        </Section>
      )}
      {tiles.length > 0 && (
        <Section title="Waiting for your opponent">
          <ul class="tiles">{tiles}</ul>
        </Section>
      )}
    </>
  );
}
