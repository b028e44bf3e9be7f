// Challenges and bids, and the answers to whatever is on offer.
import { isDeepStrictEqual } from "node:util";
import type { BidView, Challenge } from "../../events/index.js";
import { DAY, makeDuration, parseDuration } from "../../platform/time.js";
import type { AuctionView, Found, Match } from "../../play/index.js";
import type { Color } from "../../rules/index.js";
import { sendDraw } from "./game.js";
import { findOwnGame, lookUp, type Session } from "./session.js";
import { auctionPage, challengePage, standing } from "./show.js";
import { ClientError, type Line } from "./terminal.js";
import { bidTerms, challengeTerms, count, listOf, otherSide, playerName, SIDES, shortId } from "./words.js";

const PATHS = { game: "/v1/games", match: "/v1/matches", auction: "/v1/auctions" };

export interface ChallengeOptions {
  variant: string;
  format?: Challenge["kind"];
  color?: string;
  days?: number;
  bank?: number;
  add?: number;
  every?: number;
  computer?: number;
  rated?: boolean;
  private?: boolean;
  bots: boolean;
  message?: string;
  another?: boolean;
}

export async function challenge(
  session: Session,
  opponent: string | undefined,
  options: ChallengeOptions,
): Promise<void> {
  const { api, terminal } = session;
  const { variant, color, computer, message, format = variant === "transcendental" ? "match" : "game" } = options;
  const days = (number: number | undefined): string | undefined => (number ? makeDuration(number * DAY) : undefined);
  const { bank, add, every, days: perMove = bank || add || every ? undefined : 3 } = options;
  const terms = {
    variant,
    timeControl: { perMove: days(perMove), bank: days(bank), add: days(add), every },
    rated: options.rated ?? false,
    visibility: options.private ? "private" : "public",
    excludeBots: !options.bots,
  };
  if (color && format !== "game")
    throw new ClientError(`--color is for a single game. Leave it out of this ${format}.`);

  const items = await api.getAll<Challenge>("/v1/challenges", { mine: "true" });
  const wanted = { ...terms, kind: format, challenger: session.me.name, opponent: opponent ?? null, color };
  const twin = !options.another && !computer && items.find((open) => isDeepStrictEqual(essence(open), essence(wanted)));
  if (twin) {
    return terminal.answer(twin, [
      `Your challenge ${shortId(twin.id)} on these terms is open. --another sends one more.`,
    ]);
  }
  const sent = await api.post<Challenge>(PATHS[format], { ...terms, opponent, color, computer, message });
  const to = sent.opponent ? playerName(sent.opponent, sent) : "anyone";
  const lines = [`Challenge ${shortId(sent.id)} to ${to}: ${challengeTerms(sent)}.`];
  terminal.answer(sent, sent.status === "accepted" ? [...lines, await begun(session, sent)] : lines);
}

interface Essence extends Pick<Challenge, "kind" | "challenger" | "opponent" | "rated" | "excludeBots"> {
  variant: string;
  visibility: string;
  color?: string | null;
  timeControl: { perMove?: string; bank?: string; add?: string; every?: number };
}

/** What makes two challenges the same one, however they were written. */
function essence(terms: Essence): unknown[] {
  const { kind, challenger, opponent, variant, rated, visibility, excludeBots, color, timeControl } = terms;
  const { perMove, bank, add, every = 1 } = timeControl;
  const times = [perMove, bank, add].map((duration) => parseDuration(duration ?? ""));
  return [
    kind,
    challenger,
    opponent?.toLowerCase(),
    variant,
    rated,
    visibility,
    excludeBots,
    color ?? "random",
    times,
    every,
  ];
}

async function begun({ api }: Session, { kind, id }: Pick<Found, "kind" | "id">): Promise<Line> {
  const games = kind === "match" ? (await api.get<Match>(`/v1/matches/${id}`)).gameIds.map(shortId) : [];
  const parts = games.length > 0 ? `, with the games ${listOf(games, "and")}` : "";
  return `The ${kind} has begun${parts}. \`couplet show ${shortId(id)}\` shows it.`;
}

export async function bid(session: Session, start: string, side: Color, tempi: number): Promise<void> {
  const { api, terminal, me } = session;
  const { id } = await lookUp(session, start, ["auction"]);
  const auction = await api.get<AuctionView>(`/v1/auctions/${id}`);
  // Every bid is higher than the last, so the same one can only be a repeat.
  const made = auction.bids.find((bid) => bid.bidder === me.name && bid.side === side && bid.tempi === tempi);
  if (made) return terminal.answer(made, [`You have already bid ${bidTerms(made)}.`]);
  const opponent = playerName(auction.players.find((name) => name !== me.name) ?? "", auction);
  if (auction.status === "bidding" && (auction.turn ?? me.name) === me.name && !terminal.options.yes) {
    terminal.print([...auctionPage(session, auction), ""]);
    await terminal.confirm(`Bid to play ${SIDES[side]}, giving ${opponent} ${count(tempi, "tempo", "tempi")}?`);
  }
  const placed = await api.post<BidView>(`/v1/auctions/${id}/bids`, { side, tempi, number: auction.bids.length + 1 });
  terminal.answer(placed, [`You bid ${bidTerms(placed)}. ${opponent} to answer.`]);
}

/** Takes a challenge, an auction's standing bid, or an offer of a draw. */
export async function accept(session: Session, start: string): Promise<void> {
  const { api, terminal } = session;
  const found = await lookUp(session, start, ["challenge", "auction", "game", "match"]);
  if (found.kind === "challenge") return acceptChallenge(session, found.id);
  if (found.kind === "auction" && found.status !== "settled") return acceptBid(session, found.id);
  if (found.kind === "match")
    return terminal.answer(await api.get(`/v1/matches/${found.id}`), [await begun(session, found)]);
  const { game, color } = await findOwnGame(session, found.id);
  if (game.drawOffer === otherSide(color)) return sendDraw(session, game, color, "accept");
  if (found.kind === "auction" && game.termination !== "agreement") return acceptBid(session, found.id);
  // The challenge that had this id, or the draw, was accepted before.
  const isRepeat = game.termination === "agreement" || (game.status === "active" && game.ply < 2);
  if (isRepeat)
    return terminal.answer(game, [`Game ${shortId(game.id)} is accepted already.`, ...standing(game, color)]);
  throw new ClientError(`No draw is on offer to you in game ${shortId(game.id)}.`);
}

async function acceptChallenge(session: Session, id: string): Promise<void> {
  const { api, terminal } = session;
  const offer = await api.get<Challenge>(`/v1/challenges/${id}`);
  if (offer.status === "open" && !terminal.options.yes) {
    terminal.print([...challengePage(session, offer), ""]);
    await terminal.confirm("Accept it?");
  }
  const accepted = await api.post<Challenge>(`/v1/challenges/${id}/accept`);
  terminal.answer(accepted, [await begun(session, accepted)]);
}

async function acceptBid(session: Session, id: string): Promise<void> {
  const { api, terminal, me } = session;
  let auction = await api.get<AuctionView>(`/v1/auctions/${id}`);
  const bid = auction.bids.at(-1);
  if (!bid) throw new ClientError(`That auction has no bid to accept. \`couplet show ${shortId(id)}\` shows it.`);
  const yours = `play ${SIDES[otherSide(bid.side)]} with ${count(bid.tempi, "tempo", "tempi")}`;
  if (auction.turn === me.name && !terminal.options.yes) {
    terminal.print([...auctionPage(session, auction), ""]);
    await terminal.confirm(`Accept, and ${yours}?`);
  }
  const isAccepted = auction.status === "settled" && bid.bidder !== me.name && auction.players.includes(me.name);
  if (!isAccepted) auction = await api.post(`/v1/auctions/${id}/bids/${bid.number}/accept`);
  terminal.answer(auction, [`You ${yours}, in game ${shortId(auction.gameId ?? "")}.`]);
}

/** Turns down a challenge or a draw, or takes back the player's own challenge. */
export async function decline(session: Session, start: string, { reason }: { reason?: string }): Promise<void> {
  const { api, terminal, me } = session;
  const { kind, id } = await lookUp(session, start, ["challenge", "game", "auction"]);
  if (kind !== "challenge") {
    if (reason) throw new ClientError(`--reason is for a challenge. \`couplet say ${start}\` sends a message.`);
    const { game, color } = await findOwnGame(session, id);
    return sendDraw(session, game, color, "decline");
  }
  let offer = await api.get<Challenge>(`/v1/challenges/${id}`);
  const isOwn = offer.challenger === me.name;
  if (offer.status !== (isOwn ? "cancelled" : "declined")) {
    offer = await api.post(`/v1/challenges/${id}/${isOwn ? "cancel" : "decline"}`, isOwn ? {} : { reason });
  }
  terminal.answer(offer, [`Challenge ${shortId(id)} is ${offer.status}.`]);
}
