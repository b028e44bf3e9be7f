import { parseDuration } from "../../platform/time.js";
import type { GameView, Inbox } from "../../play/index.js";
import { colorIn, type Session } from "./session.js";
import { bold, type Line, paragraphs, type Span, table } from "./terminal.js";
import {
  bidTerms,
  capital,
  challengeTerms,
  excerpt,
  numbered,
  otherSide,
  playerName,
  SIDES,
  shortId,
  timeLeft,
  timeSpan,
} from "./words.js";

const EXCERPT_LENGTH = 50;

interface Row {
  /** Infinite while the player's clock does not run. */
  msLeft: number;
  cells: Span[];
}

export async function printInbox({ api, terminal, me }: Session): Promise<void> {
  const inbox = await api.get<Inbox>("/v1/me/inbox");
  const lines = paragraphs(waiting(inbox, me.name), challenges(inbox), messages(inbox));
  terminal.answer(inbox, lines.length > 0 ? lines : ["Nothing waits for you."]);
}

function waiting({ games, auctions }: Inbox, name: string): Line[] {
  const rows = [...games.map((game) => gameRow(game, name)), ...auctions.map((auction) => auctionRow(auction, name))];
  if (rows.length === 0) return [];
  rows.sort((one, other) => one.msLeft - other.msLeft || 0);
  const headings = ["ID", "Opponent", "Variant", "You", "Last move", "Time left", "Unread", ""];
  return table(
    headings,
    rows.map(({ cells }) => cells),
  );
}

function gameRow(game: Inbox["games"][number], name: string): Row {
  const color = colorIn(game, name) ?? "white";
  const isRunning = game.clock?.running === color;
  const notes = [
    game.check && game.turn === color && "check",
    game.drawOffer === otherSide(color) && "draw offered",
    game.turn !== color && "not your move",
    game.clock?.onLeaveUntil[color] && "on leave",
    game.match && `match ${game.match.you}-${game.match.opponent}`,
  ];
  return {
    msLeft: isRunning ? parseDuration(game.timeLeft) : Number.POSITIVE_INFINITY,
    cells: [
      bold(shortId(game.id)),
      playerName(game[otherSide(color)], game),
      capital(game.variant),
      SIDES[color],
      game.lastMove ? numbered(game.lastMove) : "-",
      isRunning ? timeLeft(game.timeLeft) : timeSpan(game.timeLeft),
      game.unreadMessages > 0 ? bold(String(game.unreadMessages)) : "",
      notes.filter(Boolean).join(", "),
    ],
  };
}

function auctionRow(auction: Inbox["auctions"][number], name: string): Row {
  const bid = auction.bids.at(-1);
  return {
    msLeft: auction.onLeaveUntil ? Number.POSITIVE_INFINITY : parseDuration(auction.timeLeft),
    cells: [
      bold(shortId(auction.id)),
      playerName(auction.players.find((player) => player !== name) ?? "", auction),
      capital(auction.variant),
      "bid",
      bid ? bidTerms(bid) : "-",
      timeLeft(auction.timeLeft),
    ],
  };
}

function challenges(inbox: Inbox): Line[] {
  const rows = inbox.challenges.map((challenge) => [
    bold(shortId(challenge.id)),
    playerName(challenge.challenger, challenge),
    challengeTerms(challenge),
  ]);
  return rows.length > 0 ? table(["ID", "Challenger", "Terms"], rows) : [];
}

function messages({ unread }: Inbox): Line[] {
  const rows = unread.map(({ gameId, count, latest }) => [
    bold(shortId(gameId)),
    latest.from,
    String(count),
    excerpt(latest.text, EXCERPT_LENGTH),
  ]);
  return rows.length > 0 ? table(["ID", "From", "Unread", "Latest message"], rows) : [];
}

/** Every running game, also those in which the opponent is to move. */
export async function printGames({ api, terminal, me }: Session): Promise<void> {
  const games = await api.getAll<GameView>("/v1/games", { player: me.name, status: "active" });
  const rows = games.map((game) => {
    const color = colorIn(game, me.name) ?? "white";
    const opponent = playerName(game[otherSide(color)], game);
    const turn = game.turn === color ? bold("you") : game[game.turn];
    const left = game.clock ? timeSpan(game.clock[game.turn]) : "";
    return [bold(shortId(game.id)), opponent, capital(game.variant), SIDES[color], turn, left];
  });
  const headings = ["ID", "Opponent", "Variant", "You", "To move", "Time left"];
  terminal.answer({ items: games }, rows.length > 0 ? table(headings, rows) : ["You have no running game."]);
}
