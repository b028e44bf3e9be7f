import type { ComponentChildren, VNode } from "preact";
import type { Auction, Challenge, Game } from "../api/types.js";
import { variantOf } from "../api/variants.js";
import { Diagram } from "../board/diagram.js";
import { useMyName } from "../shell/session.js";
import { When } from "../ui/bits.js";
import { describeChallenge, describeChallengerRating, describeRatingRange, startingFen } from "../words/challenges.js";
import { gameTitle, shownName } from "../words/computers.js";
import {
  describeAccepting,
  describeStateFor,
  describeTerms,
  describeThinking,
  isComputersBid,
  isTurnToBid,
  KINDS,
  opposite,
  sideOf,
} from "../words/play.js";
import { calendarDate, dateRange } from "../words/time.js";

interface TileProps {
  href: string;
  picture: VNode;
  title: string;
  /** Whether it waits for the reader. */
  urgent?: boolean;
  state: ComponentChildren;
  children: ComponentChildren;
}

export function Tile({ href, picture, title, urgent, state, children }: TileProps): VNode {
  return (
    <li>
      <a class={urgent ? "tile urgent" : "tile"} href={href}>
        {picture}
        <span>
          <strong>{title}</strong>
          <span class="state">{state}</span>
          <small>{children}</small>
        </span>
      </a>
    </li>
  );
}

/** A search also gives an imported game's date, as far as it is known. */
type ListedGame = Game & { date?: string | null };

/** With `at`, a FEN, each game opens at that position. */
export function GameTiles({ games, at }: { games: ListedGame[]; at?: string }): VNode {
  return (
    <ul class="tiles">
      {games.map((game) => (
        <GameTile key={game.id} game={game} at={at} />
      ))}
    </ul>
  );
}

export function GameTile({ game, at }: { game: ListedGame; at?: string }): VNode {
  const mine = sideOf(game, useMyName());
  const active = game.status === "active";
  const offered = active && mine !== undefined && game.drawOffer === opposite(mine);
  const myTurn = active && game.turn === mine;
  const part = game.matchId ? " · match" : game.auctionId ? " · auction" : "";
  return (
    <Tile
      href={`/games/${game.id}${at ? `?${new URLSearchParams({ at })}` : ""}`}
      picture={<Diagram variant={game.variant} fen={game.fen} side={mine} />}
      title={gameTitle(game)}
      urgent={myTurn || offered}
      state={
        <>
          {offered ? "A draw is offered" : describeStateFor(game, mine)}
          {myTurn && <Due time={game.deadline} />}
        </>
      }
    >
      {variantOf(game.variant).name + part}
      <br />
      {[`Move ${game.fen.split(" ")[5]}`, describeDates(game), game.imported && "imported"].filter(Boolean).join(" · ")}
    </Tile>
  );
}

function describeDates({ imported, date, startedAt, endedAt }: ListedGame): string | null | undefined {
  return imported ? date && calendarDate(date) : startedAt && dateRange(startedAt, endedAt ?? startedAt);
}

export function AuctionTile({ auction }: { auction: Auction }): VNode {
  const myTurn = isTurnToBid(auction, useMyName() ?? "");
  const standing = auction.bids.at(-1);
  const waiting = auction.turn ? `${auction.turn} to bid` : "No bid yet";
  return (
    <Tile
      href={`/auctions/${auction.id}`}
      picture={<Diagram variant={auction.variant} fen={auction.fen} />}
      title={auction.players.map(shownName).join(" – ")}
      urgent={myTurn}
      state={
        <>
          {myTurn ? "Your bid" : isComputersBid(auction) ? describeThinking() : waiting}
          {myTurn && <Due time={auction.deadline} />}
        </>
      }
    >
      Auction{myTurn && standing && `. If you accept: ${describeAccepting(standing)}.`}
    </Tile>
  );
}

export function ChallengeTile({ challenge }: { challenge: Challenge }): VNode {
  const name = useMyName();
  const range = describeRatingRange(challenge);
  return (
    <Tile
      href={`/challenges/${challenge.id}`}
      picture={<Diagram variant={challenge.variant} fen={startingFen(challenge)} />}
      title={describeChallenge(challenge, name)}
      urgent={challenge.opponent === name}
      state={
        <>
          {KINDS[challenge.kind]}, lapses <When time={challenge.expiresAt} />
        </>
      }
    >
      {challenge.challenger !== name && <span class="line">Rating: {describeChallengerRating(challenge)}</span>}
      {range && <span class="line">For ratings {range}</span>}
      {describeTerms(challenge)}
    </Tile>
  );
}

function Due({ time }: { time: string | null }): VNode | null {
  if (!time) return null;
  return (
    <>
      , due <When time={time} />
    </>
  );
}
