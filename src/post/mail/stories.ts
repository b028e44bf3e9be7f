import { SIDE_NAMES } from "../../diagrams/index.js";
import {
  type Context,
  type PlayerRow as Player,
  Prisma,
  parseDuration,
  type Termination,
} from "../../platform/index.js";
import {
  type Auction,
  awaited,
  type Challenge,
  findAuctions,
  type Game,
  playerColor,
  pointsFor,
  replay,
  selectGames,
  storedPosition,
} from "../../play/index.js";
import { type Color, moveSquares, opposite, setupFen, variants } from "../../rules/index.js";
import type { Facts, News } from "./choose.js";
import type { Board, Link, Section } from "./letter.js";
import { MAIL_KINDS, type MailKind } from "./schemas.js";
import { counted, deadlineInWords, lengthInWords, timeControlInWords } from "./words.js";

const ENDINGS: Record<Termination, string> = {
  checkmate: "by checkmate",
  stalemate: "by stalemate",
  resignation: "by resignation",
  timeout: "on time",
  agreement: "by agreement",
  repetition: "by repetition",
  "fifty-moves": "by the fifty-move rule",
  "insufficient-material": "for lack of material",
  adjudication: "by adjudication",
  forfeit: "by forfeit",
};

/** The one thing to say of a game as it stands now, however many events it had. Nothing, if all are stale. */
export function gameStory(ctx: Context, game: Game, playerId: number, news: News[]): Story | undefined {
  const color = playerColor(game, playerId) as Color;
  const opponent = game.seats[opposite(color)].name;
  const quotes = news.flatMap(({ data }) => (data.message ? { from: opponent, text: data.message } : []));
  const [kind, headline] = chooseHeadline(game, color, news) ?? ["message", `A message from ${opponent}`];
  if (kind === "message" && quotes.length === 0) return undefined;
  const mine = game.timer !== null && game.turn === color;
  const lines = [
    `${variants[game.variant].name}. You have ${SIDE_NAMES[color]} against ${opponent}.`,
    game.result && `The result is ${game.result}.`,
    game.drawOffer === opposite(color) && `${opponent} offers a draw.`,
    mine && game.timer && `Move by ${deadlineInWords(game.timer.deadline, ctx.now)}.`,
  ];
  return {
    ...{ kind, headline, quotes },
    lines: lines.filter((line) => typeof line === "string"),
    link: { label: mine ? "Make your move" : "See the game", url: `${ctx.publicUrl}/games/${game.id}` },
    draw: () => loadBoard(ctx, game, color),
  };
}

function chooseHeadline(game: Game, color: Color, news: News[]): [MailKind, string] | undefined {
  const opponent = game.seats[opposite(color)].name;
  const had = (type: News["type"]): boolean => news.some((each) => each.type === type);
  if (game.status !== "active") return had("game.finished") ? ["result", resultHeadline(game, color)] : undefined;

  const waiting = game.turn === color ? news.filter(({ data }) => data.ply === game.ply) : [];
  const move = waiting.find(({ type }) => type === "game.move")?.data.move;
  if (waiting.some(({ kind }) => kind === "warning")) return ["warning", `Time is running short against ${opponent}`];
  if (move) return ["move", `Your move: ${opponent} played ${move.san}`];
  if (waiting.some(({ type }) => type === "game.started")) return ["move", `Your move: a new game against ${opponent}`];
  if (had("game.draw-offered") && game.drawOffer === opposite(color)) return ["move", `${opponent} offers a draw`];
  if (game.ply > 0) return undefined;
  if (had("challenge.accepted")) return ["challenge", `${opponent} accepted your challenge`];
  return had("auction.settled") ? ["bid", `Your auction with ${opponent} is settled`] : undefined;
}

function resultHeadline({ seats, result, termination }: Game, color: Color): string {
  const opponent = seats[opposite(color)].name;
  if (!termination) return `Your game against ${opponent} was aborted`;
  const verb = ["lost to", "drew with", "beat"][2 * pointsFor(result, color)];
  return `You ${verb} ${opponent} ${ENDINGS[termination]}`;
}

async function loadBoard(ctx: Context, game: Game, side: Color): Promise<Board> {
  const last = (await replay(ctx, game)).at(-1);
  const position = storedPosition(game.variant, game.fen);
  return { position, side, lastMove: last && moveSquares(last.before, last.move) };
}

export interface Story extends Omit<Section, "board"> {
  kind: MailKind;
  /** Left undone in a mail that is too long for boards. */
  draw?(): Promise<Board>;
}

/** These come before the rest, as they explain it or cannot wait. */
const FIRST: MailKind[] = ["warning", "notice", "tournament", "result"];
const ORDER = [...new Set([...FIRST, ...MAIL_KINDS])];

const PROPOSED = { game: "a game", match: "a paired match", auction: "an auction" };
const TOURNAMENT_NEWS: Partial<Record<News["type"], string>> = {
  "tournament.invited": "You are invited to",
  "tournament.started": "Play has begun in",
  "tournament.finished": "Play has ended in",
  "tournament.cancelled": "There will be no play in",
};
const RULINGS: Record<string, string> = {
  adjudicate: "A game of yours has been adjudicated",
  "give-time": "A director has added time to a clock",
  suspend: "Your account is suspended",
  reinstate: "Your account is no longer suspended",
  "reset-password": "The operator has reset your password",
};

export async function writeStories(ctx: Context, player: Player, queued: News[]): Promise<Story[]> {
  const wanted = ({ kind }: { kind: MailKind }): boolean => !player.mutedMail.includes(kind);
  const news = queued.filter(wanted);
  const idsBy = (idOf: (news: News) => string | undefined): string[] => news.flatMap((each) => idOf(each) ?? []);
  const games = await selectGames(ctx, Prisma.sql`WHERE g.id = ANY(${idsBy(gameOf)}::text[]) ORDER BY s.deadline`);
  const auctions = await findAuctions(ctx, { where: { id: { in: idsBy(auctionOf) } }, orderBy: { deadline: "asc" } });
  const open = await ctx.db.challenge.findMany({
    where: {
      id: { in: idsBy(({ data }) => data.challengeId) },
      status: "open",
      challenger: { blockedBy: { none: { blockerId: player.id } } },
    },
  });
  const about = (idOf: typeof gameOf, id: string): News[] => news.filter((each) => idOf(each) === id);
  const stories = [
    ...games.map((game) => gameStory(ctx, game, player.id, about(gameOf, game.id))),
    ...auctions.map((auction) => auctionStory(ctx, auction, player.id, about(auctionOf, auction.id))),
    ...news
      .filter(({ type, data }) => type !== "challenge.created" || open.some(({ id }) => id === data.challengeId))
      .map((each) => plainStory(ctx, each, player.name)),
  ];
  return stories
    .filter((story) => story !== undefined)
    .filter(wanted)
    .sort((a, b) => ORDER.indexOf(a.kind) - ORDER.indexOf(b.kind));
}

function gameOf({ type, data }: News): string | undefined {
  if (type === "challenge.accepted") return data.challengeId;
  return type === "ruling.made" ? undefined : (data.gameId ?? undefined);
}

function auctionOf(news: News): string | undefined {
  return news.type === "ruling.made" || gameOf(news) ? undefined : (news.data.auctionId ?? undefined);
}

function auctionStory(ctx: Context, auction: Auction, playerId: number, news: News[]): Story | undefined {
  const { id, seats, bids, timer, variant, setup } = auction;
  const opponent = seats[seats[0].id === playerId ? 1 : 0].name;
  const link = { label: "See the auction", url: `${ctx.publicUrl}/auctions/${id}` };
  if (news.some(({ type }) => type === "auction.expired")) {
    return {
      kind: "bid",
      headline: `Your auction with ${opponent} has expired`,
      lines: ["No game will be played: nobody bid in time, or a player has left."],
      link,
    };
  }
  const fresh = news.filter(({ data }) => (data.bid?.number ?? 0) === bids.length);
  if (!timer || fresh.length === 0 || !awaited(auction).some(({ id }) => id === playerId)) return undefined;

  const bid = bids.at(-1);
  const offer = bid && `${opponent} bids ${counted(bid.tempi, "tempo", "tempi")} for ${SIDE_NAMES[bid.side]}`;
  const deadline = deadlineInWords(timer.deadline, ctx.now);
  const lines = offer
    ? [`${offer}: accept, and the tempi are yours, or bid more.`, `Answer by ${deadline}, or it counts as accepted.`]
    : ["Either of you may open the bidding.", `The auction expires on ${deadline}.`];
  const draw = async (): Promise<Board> => ({ position: storedPosition(variant, setupFen(setup)) });
  if (fresh.some(({ kind }) => kind === "warning")) {
    return { kind: "warning", headline: `Time is running short in your auction with ${opponent}`, lines, link, draw };
  }
  const headline = offer ? `Your bid: ${offer}` : `Your auction with ${opponent} has begun`;
  return { kind: "bid", headline, lines, link, draw };
}

/** The news that its event tells in full. */
function plainStory(ctx: Context, { kind, type, data }: News, me: string): Story | undefined {
  const told = (headline: string, ...lines: string[]): Story => ({ kind, headline, lines, link: makeLink(ctx, data) });
  const { challenge, ruling } = data;
  if (challenge && type === "challenge.created") {
    const { challenger: from, message: text } = challenge;
    const expiry = `Answer by ${deadlineInWords(new Date(challenge.expiresAt), ctx.now)}.`;
    const story = told(`${from} challenges you to ${PROPOSED[challenge.kind]}`, describeTerms(challenge), expiry);
    return { ...story, quotes: text ? [{ from, text }] : [] };
  }
  if (challenge && type === "challenge.declined") {
    return told(`${challenge.opponent} declined your challenge`, describeTerms(challenge));
  }
  if (challenge && type === "challenge.expired") return told("Your challenge has expired", describeTerms(challenge));
  if (ruling) {
    const quotes = [{ from: ruling.director ?? "The operator", text: ruling.reason }];
    return { ...told(RULINGS[ruling.action] ?? "A ruling concerns you"), quotes };
  }
  if (type === "match.finished") return told(...matchResult(data, me));
  if (type === "clock.outage") {
    const added = lengthInWords(parseDuration(data.added ?? ""));
    return told(`The server was down for ${added}`, "That time has been added to all your deadlines.");
  }
  const standing = data.rank ? [`Your place is ${data.rank}, with ${counted(data.points ?? 0, "point")}.`] : [];
  return TOURNAMENT_NEWS[type] ? told(`${TOURNAMENT_NEWS[type]} ${data.name}`, ...standing) : undefined;
}

function describeTerms({ variant, rated, timeControl, challenger, color }: Challenge): string {
  const side = color && color !== "random" ? ` ${challenger} takes ${SIDE_NAMES[color]}.` : "";
  return `${variants[variant].name}, ${rated ? "rated" : "unrated"}, ${timeControlInWords(timeControl)}.${side}`;
}

function matchResult({ players = [], score = [], status, winner }: Facts, me: string): [string, ...string[]] {
  const opponent = players.find((name) => name !== me);
  if (status === "aborted") return [`Your match against ${opponent} was aborted`];
  const decided = winner === me ? "won" : "lost";
  const points = players.map((name, index) => `${name} ${score[index]}`).join(", ");
  return [`You ${winner ? decided : "drew"} your match against ${opponent}`, `The score is ${points}.`];
}

function makeLink({ publicUrl }: Context, data: Facts): Link {
  const { gameId: game, auctionId: auction, matchId: match, challengeId: challenge, tournamentId: tournament } = data;
  const [thing, id] = Object.entries({ game, auction, match, challenge, tournament }).find(([, id]) => id) ?? [];
  if (!thing) return { label: "See your games", url: `${publicUrl}/` };
  return { label: `See the ${thing}`, url: `${publicUrl}/${thing === "match" ? "matches" : `${thing}s`}/${id}` };
}
