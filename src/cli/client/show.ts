import type { Challenge, MoveView } from "../../events/index.js";
import type { AuctionView, GameDetail, GameView, Inbox, Match, Message } from "../../play/index.js";
import { type Color, setupFen } from "../../rules/index.js";
import { isRefusal } from "./api.js";
import { drawBoard } from "./board.js";
import { colorIn, lookUp, type Session } from "./session.js";
import { bold, dim, type Line, paragraphs, red } from "./terminal.js";
import {
  bidTerms,
  challengeTerms,
  count,
  moment,
  numbered,
  otherSide,
  outcome,
  playerName,
  quote,
  SIDES,
  shortId,
  terms,
  timeLeft,
} from "./words.js";

const LINE_LENGTH = 78;
/** Messages that he has read are shown only if they are among the last few. */
const RECENT_MESSAGES = 3;

export interface ShowOptions {
  flip?: boolean;
  shift?: number;
}

export async function show(session: Session, start: string, options: ShowOptions): Promise<void> {
  const { api, terminal } = session;
  const { kind, id } = await lookUp(session, start, ["game", "match", "auction", "challenge"]);
  if (kind === "game") {
    const game = await api.get<GameDetail>(`/v1/games/${id}`);
    terminal.answer(game, terminal.options.json ? [] : await gamePage(session, game, options));
  } else if (kind === "match") {
    const match = await api.get<Match>(`/v1/matches/${id}`);
    terminal.answer(match, terminal.options.json ? [] : await matchPage(session, match, options));
  } else if (kind === "auction") {
    const auction = await api.get<AuctionView>(`/v1/auctions/${id}`);
    terminal.answer(auction, auctionPage(session, auction, options));
  } else {
    const challenge = await api.get<Challenge>(`/v1/challenges/${id}`);
    terminal.answer(challenge, challengePage(session, challenge));
  }
}

async function gamePage(session: Session, game: GameDetail, { flip, shift }: ShowOptions): Promise<Line[]> {
  const { api, terminal, me } = session;
  const own = colorIn(game, me.name);
  const side = flip ? otherSide(own ?? "white") : (own ?? "white");
  const move = game.moves.at(-1);
  const last = move && { move, before: game.moves.at(-2)?.fen ?? game.initialFen };
  const auction = game.auctionId && (await api.get<AuctionView>(`/v1/auctions/${game.auctionId}`));
  const match = game.matchId ? `, in match ${shortId(game.matchId)}` : "";
  return paragraphs(
    [[bold(shortId(game.id)), `  ${terms("game", game)}${match}`], seat(game, "white"), seat(game, "black")],
    drawBoard(terminal, { variant: game.variant, fen: game.fen, last, side, shift }),
    auction ? listBids(auction) : [],
    wrap(scoresheet(game.moves)),
    own ? await readMessages(session, game) : [],
    standing(game, own),
  );
}

function seat(game: GameView, color: Color): Line {
  const label = (side: Color): string => {
    const rating = game[`${side}Rating`];
    return playerName(game[side], game) + (rating === null ? "" : ` (${rating})`);
  };
  const name = label(color).padEnd(label(otherSide(color)).length);
  const { clock } = game;
  if (!clock || game.status !== "active") return `${SIDES[color]}: ${name}`;
  const away = clock.onLeaveUntil[color];
  const state = away ? `, on leave until ${moment(away)}` : clock.running === color ? ", running" : "";
  return [`${SIDES[color]}: ${name}  `, timeLeft(clock[color]), state];
}

/** Whose turn it is, and what the player can do about it. */
export function standing(game: GameView & Partial<GameDetail>, own: Color | undefined): Line[] {
  if (game.status !== "active") return [bold(game.status === "aborted" ? "The game was aborted." : outcome(game))];
  if (game.stopped) return ["The game is stopped, and waits for the director."];
  const id = shortId(game.id);
  const due = game.deadline ? `, by ${moment(game.deadline)}` : "";
  const isOwnTurn = own === game.turn;
  const lines: (Line | false | null | undefined)[] = [
    isOwnTurn
      ? [bold(`Your move${due}.`), game.check ? red(" You are in check.") : ""]
      : `${game[game.turn]} to move${due}.`,
    isOwnTurn && !!game.tempi && `You have ${count(game.tempi, "tempo", "tempi")} left. The move 0000 waives them.`,
    game.drawOffer && game.drawOffer === own && "Your offer of a draw stands.",
    game.drawOffer &&
      game.drawOffer !== own &&
      `${game[game.drawOffer]} offers a draw.${own ? ` \`couplet accept ${id}\` takes it.` : ""}`,
    isOwnTurn && game.claimableDraw && `You can claim a draw: \`couplet draw ${id} --claim\`.`,
    game.mirroredPlies !== null &&
      `Both games of the match are alike for ${game.mirroredPlies} plies. Copying ends at 20.`,
  ];
  return lines.filter((line): line is Line => Boolean(line));
}

function scoresheet(moves: MoveView[]): string[] {
  const followsWhite = (index: number): boolean => moves[index - 1]?.color === "white" && !moves[index - 1]?.tempo;
  return moves.map((move, index) => (move.color === "black" && followsWhite(index) ? move.san : numbered(move)));
}

function wrap(words: string[]): string[] {
  const lines: string[] = [];
  for (const word of words) {
    const last = lines.at(-1);
    if (last && last.length + word.length < LINE_LENGTH) lines[lines.length - 1] = `${last} ${word}`;
    else lines.push(word);
  }
  return lines;
}

/** What it shows is marked as read, if the token may do that. */
async function readMessages({ api }: Session, { id }: GameView): Promise<Line[]> {
  const { items } = await api.get<{ items: Message[] }>(`/v1/games/${id}/messages?limit=200`);
  if (items.length === 0) return [];
  const { unread } = await api.get<Inbox>("/v1/me/inbox");
  const news = unread.find(({ gameId }) => gameId === id);
  const oldestUnread =
    news &&
    items
      .filter(({ from }) => from === news.latest.from)
      .slice(0, news.count)
      .at(-1);
  const shown = items.slice(0, Math.max(RECENT_MESSAGES, oldestUnread ? items.indexOf(oldestUnread) + 1 : 0));
  if (news) {
    await api.post(`/v1/games/${id}/messages/read`, { through: items[0]?.id }).catch((error) => {
      if (!isRefusal(error, "insufficient-scope")) throw error;
    });
  }
  return shown.reverse().flatMap(({ from, at, text }) => [dim(`${from}, ${moment(at)}:`), ...quote(text)]);
}

async function matchPage(session: Session, match: Match, options: ShowOptions): Promise<Line[]> {
  const score = match.players.map((name, index) => `${playerName(name, match)} ${match.score[index]}`).join(", ");
  const pages: Line[][] = [];
  for (const id of match.gameIds)
    pages.push(await gamePage(session, await session.api.get(`/v1/games/${id}`), options));
  return paragraphs([[bold(shortId(match.id)), `  ${terms("match", match)}`], `Score: ${score}`], ...pages);
}

export function auctionPage({ terminal, me }: Session, auction: AuctionView, { flip }: ShowOptions = {}): Line[] {
  const players = auction.players.map((name) => playerName(name, auction)).join(" and ");
  return paragraphs(
    [[bold(shortId(auction.id)), `  ${terms("auction", auction)}`], `Between ${players}`],
    drawBoard(terminal, { variant: auction.variant, fen: auction.fen, side: flip ? "black" : "white" }),
    listBids(auction),
    [auctionStanding(auction, me.name)],
  );
}

function listBids({ bids, status }: AuctionView): Line[] {
  const isAccepted = (number: number): boolean => status === "settled" && number === bids.length;
  return bids.map(
    (bid) => `Bid ${bid.number}: ${bid.bidder} gives ${bidTerms(bid)}${isAccepted(bid.number) ? ", accepted" : ""}`,
  );
}

function auctionStanding({ id, status, gameId, turn, deadline, players }: AuctionView, name: string): Line {
  if (status !== "bidding") return gameId ? `Its game is ${shortId(gameId)}.` : "It ended with no game.";
  const due = deadline ? `, by ${moment(deadline)}` : "";
  const bid = `\`couplet bid ${shortId(id)} SIDE TEMPI\``;
  if (turn === name) return [bold(`Your answer${due}:`), ` \`couplet accept ${shortId(id)}\`, or ${bid}.`];
  if (turn) return `${turn} to answer${due}.`;
  return `Either player may open${due}${players.includes(name) ? `: ${bid}` : ""}.`;
}

export function challengePage({ terminal }: Session, challenge: Challenge): Line[] {
  const { id, variant, challenger, opponent, status, message, reason, setup } = challenge;
  const fen = challenge.fen ?? (setup && setupFen(setup));
  return paragraphs(
    [
      [bold(shortId(id)), `  ${challengeTerms(challenge)}`],
      `${playerName(challenger, challenge)} challenges ${opponent ? playerName(opponent, challenge) : "anyone"}.`,
      ...(message ? quote(message) : []),
    ],
    fen ? drawBoard(terminal, { variant, fen }) : [],
    [
      status === "open" ? `It is open until ${moment(challenge.expiresAt)}.` : `It is ${status}.`,
      ...(reason ? quote(reason) : []),
    ],
  );
}
