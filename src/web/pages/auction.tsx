import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { useLocation } from "preact-iso";
import { api, byId } from "../api/client.js";
import { hasEngine } from "../api/computers.js";
import { change } from "../api/live.js";
import { useGet } from "../api/load.js";
import type { Auction, Bid, Color } from "../api/types.js";
import { variantOf } from "../api/variants.js";
import { Board } from "../board/board.js";
import { useView, ViewTools } from "../board/view.js";
import { LeaveWarning } from "../game/leave.js";
import { SetupText } from "../game/setup.js";
import { useMyName } from "../shell/session.js";
import { AuctionDirector } from "../tournament/directing.js";
import { Rulings } from "../tournament/rulings.js";
import { Action } from "../ui/action.js";
import { When } from "../ui/bits.js";
import { Choices, Form, Select } from "../ui/form.js";
import { LoadedPage } from "../ui/loaded.js";
import { Section, useTitle } from "../ui/page.js";
import { shownName } from "../words/computers.js";
import {
  capitalised,
  describeAccepting,
  describeTerms,
  describeThinking,
  isComputersBid,
  isTurnToBid,
  opposite,
  SIDES,
  tempi,
} from "../words/play.js";
import { describeWorth } from "../words/scores.js";
import { date, dateAndTime, SECOND } from "../words/time.js";

/** What a bid may offer, as the API describes it. */
const TEMPI = [0, 1, 2, 3, 4, 5, 6, 7, 8];
/** An auction that ended while the engine was off never gets a worth. */
const WORTH_WAIT = 30 * SECOND;

export function AuctionPage({ id }: { id: string }): VNode {
  const name = useMyName() ?? "";
  const awaitsWorth = useWorthWait();
  const auction = useGet("/v1/auctions/{id}", byId(id), {
    pace(auction) {
      if (hasEngine() && (isComputersBid(auction) || awaitsWorth(auction))) return "eager";
      if (auction.status !== "bidding") return "never";
      return auction.players.includes(name) ? "told" : "often";
    },
  });
  return <LoadedPage from={auction}>{(auction) => <AuctionRoom auction={auction} name={name} />}</LoadedPage>;
}

/** No event tells of a setup's worth. Returns whether to go on asking for it. */
function useWorthWait(): (auction: Auction) => boolean {
  const dueSince = useRef<Record<string, number>>({}).current;
  return ({ id, worth, status, engines }) => {
    if (worth !== null || (status === "bidding" && !engines)) return false;
    dueSince[id] ??= Date.now();
    return Date.now() - dueSince[id] < WORTH_WAIT;
  };
}

function AuctionRoom({ auction, name }: { auction: Auction; name: string }): VNode {
  const { players, bids, status } = auction;
  const variant = variantOf(auction.variant);
  const view = useView("white");
  const standing = bids.at(-1);
  const thinking = isComputersBid(auction) && hasEngine();
  const myTurn = isTurnToBid(auction, name) && !thinking;
  const title = `Auction: ${players.map(shownName).join(" – ")}`;
  useTitle(title);
  return (
    <div class="game">
      <header>
        <h1>{title}</h1>
        <p class="faint">{describeTerms(auction)}</p>
      </header>
      <div class="table">
        <Board variant={variant} fen={auction.fen} view={view} />
        <div class="row spread">
          <small>
            <SetupText setup={auction.setup} /> ·{" "}
            <a href={`/analysis?${new URLSearchParams({ variant: variant.id, fen: auction.fen })}`}>Analyse</a>
          </small>
          <ViewTools view={view} variant={variant} />
        </div>
      </div>
      <div class="stack beside">
        <div class={`card stack turn${myTurn ? " mine" : ""}${thinking ? " thinking" : ""}`}>
          {status === "expired" ? (
            <NoGame auction={auction} name={name} />
          ) : (
            <State auction={auction} name={name} myTurn={myTurn} />
          )}
          {myTurn && <LeaveWarning act={standing ? "Answering the bid" : "Sending a bid"} />}
          {myTurn && standing && <Acceptance id={auction.id} bid={standing} />}
          {auction.gameId && (
            <a class="button primary" href={`/games/${auction.gameId}`}>
              Go to the game
            </a>
          )}
        </div>
        {auction.worth && (
          <Section title="What the setup is worth" card>
            <p>{describeWorth(auction.worth)}</p>
          </Section>
        )}
        {myTurn && (
          <BidForm
            key={bids.length}
            auction={auction}
            opponent={shownName(players.find((other) => other !== name) ?? "")}
          />
        )}
        {bids.length > 0 && <Bids bids={bids} />}
        <Rulings of="auctions" id={auction.id} />
        <AuctionDirector auction={auction} />
        <p class="faint">
          A tempo is a pawn move or a transposition, made before the game starts.{" "}
          <a href={`/rules/${variant.id}#the-auction`}>How the auction works</a>
          {(auction.tournamentId || auction.ladderId) && " · "}
          {auction.tournamentId && <a href={`/tournaments/${auction.tournamentId}`}>Tournament</a>}
          {auction.ladderId && <a href={`/ladders/${auction.ladderId}`}>Ladder</a>}
        </p>
      </div>
    </div>
  );
}

function State({ auction, name, myTurn }: { auction: Auction; name: string; myTurn: boolean }): VNode {
  const { status, turn, deadline, onLeaveUntil } = auction;
  const bid = auction.bids.at(-1);
  const computersBid = isComputersBid(auction);
  const waiting = computersBid ? describeThinking() : turn ? `${turn} to answer` : "Either player may open";
  const accepter = auction.players.find((player) => player !== bid?.bidder) ?? "";
  const lapse = bid ? "Unanswered, the bid counts as accepted" : "With no bid, the auction lapses";
  return (
    <div role="status">
      <h2>{status === "settled" ? "Settled" : myTurn ? "Your bid" : waiting}</h2>
      {bid && !myTurn && (
        <p>
          {status === "bidding" && "If it is accepted: "}
          {accepter === name
            ? `${describeAccepting(bid)}.`
            : `${bid.bidder === name ? "You play" : `${shownName(bid.bidder)} plays`} ${SIDES[bid.side]}, and ${shownName(accepter)} gets ${tempi(bid.tempi)}.`}
        </p>
      )}
      {deadline && !computersBid && <p class="faint">{`${lapse} on ${dateAndTime(deadline)}.`}</p>}
      {onLeaveUntil && <p class="faint">The clock is stopped for leave until {date(onLeaveUntil)}.</p>}
    </div>
  );
}

function NoGame({
  auction: { id, forfeitedBy, bids, tournamentId, ladderId },
  name,
}: {
  auction: Auction;
  name: string;
}): VNode {
  const leaver = forfeitedBy === name ? "You" : shownName(forfeitedBy ?? "");
  const rulings = useGet("/v1/auctions/{id}/rulings", byId(id)).data?.items;
  const byBoth = rulings?.some(({ action }) => action === "double-forfeit");
  const lapse = bids.length > 0 ? "Called off" : "Nobody bid in time";
  return (
    <div role="status">
      <h2>{forfeitedBy ? "Forfeited" : byBoth ? "Both players forfeited" : rulings ? lapse : "No game"}</h2>
      <p>
        {forfeitedBy &&
          `${leaver} left the ${tournamentId ? "tournament" : ladderId ? "ladder" : "club"} during the bidding. `}
        No game will be played.
      </p>
    </div>
  );
}

function Acceptance({ id, bid }: { id: string; bid: Bid }): VNode {
  const { route } = useLocation();
  async function accept(): Promise<void> {
    const params = { path: { id, number: bid.number } };
    route(`/games/${(await change(api.POST("/v1/auctions/{id}/bids/{number}/accept", { params }))).gameId}`);
  }
  return (
    <>
      <p>
        {shownName(bid.bidder)} offers {tempi(bid.tempi)} to play {SIDES[bid.side]}. If you accept:
        <strong class="meaning">{describeAccepting(bid)}.</strong>
      </p>
      <Action tone="primary" run={accept} confirm={`${describeAccepting(bid)}, and the game starts. Accept the bid?`}>
        Accept the bid
      </Action>
    </>
  );
}

function BidForm({ auction, opponent }: { auction: Auction; opponent: string }): VNode | null {
  const standing = auction.bids.at(-1);
  const offers = TEMPI.filter((count) => count > (standing?.tempi ?? -1));
  const [side, setSide] = useState<Color>(standing?.side ?? "white");
  const [count, setCount] = useState(offers[0]);
  if (count === undefined) return null;
  const body = { side, tempi: count, number: auction.bids.length + 1 };
  return (
    <Section title={standing ? "Or offer more" : "Open the bidding"} card>
      <Form
        button="Send bid"
        tone={standing ? "plain" : "primary"}
        submit={() => change(api.POST("/v1/auctions/{id}/bids", { ...byId(auction.id), body }))}
      >
        <Choices<Color>
          legend="The side you want"
          name="side"
          value={side}
          onChange={setSide}
          options={[
            ["white", "White"],
            ["black", "Black"],
          ]}
        />
        <Select
          label="Tempi you give"
          name="tempi"
          options={offers.map((offer) => [String(offer), capitalised(tempi(offer))])}
          onChange={(value) => setCount(Number(value))}
        />
        <p aria-live="polite">
          If {opponent} accepts, you play {SIDES[side]}, and {opponent} plays {SIDES[opposite(side)]} with{" "}
          {tempi(count)}.
        </p>
      </Form>
    </Section>
  );
}

function Bids({ bids }: { bids: Bid[] }): VNode {
  return (
    <Section title="Bids" card>
      <ol class="rows">
        {bids.map((bid) => (
          <li key={bid.number}>
            <span>
              <strong>{shownName(bid.bidder)}</strong>: {tempi(bid.tempi)} for {SIDES[bid.side]}
            </span>
            <small>
              <When time={bid.at} />
            </small>
          </li>
        ))}
      </ol>
    </Section>
  );
}
