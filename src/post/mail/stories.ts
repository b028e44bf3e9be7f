import { SIDE_NAMES } from "../../diagrams/index.js";
import type { Challenge } from "../../events/index.js";
import { type Context, type PlayerRow as Player, parseDuration } from "../../platform/index.js";
import { findAuctions, findGames, findReceivedChallenges, type Game, MAX_INBOX_ITEMS } from "../../play/index.js";
import { variants } from "../../rules/index.js";
import { auctionStory } from "./auction-story.js";
import type { News } from "./choose.js";
import { callStory, rulingStory } from "./director-stories.js";
import { gameStory } from "./game-story.js";
import { invitationStories } from "./invitation-story.js";
import { ladderStory } from "./ladder-stories.js";
import type { Link, Report, Story, Writing } from "./letter.js";
import { MAIL_KINDS, type MailKind } from "./schemas.js";
import { counted, deadlineInWords, lengthInWords, markedName, timeControlInWords, timeInWords } from "./words.js";

/** These come before the rest, as they explain it or cannot wait. */
const FIRST: MailKind[] = ["warning", "notice", "tournament", "result"];
const ORDER = [...new Set([...FIRST, ...MAIL_KINDS])];

const PROPOSED = { game: "a game", match: "a paired match", auction: "an auction" };

export async function writeStories(ctx: Writing, player: Player, queued: News[]): Promise<Story[]> {
  const wanted = ({ kind }: { kind: MailKind }): boolean => !player.mutedMail.includes(kind);
  const news = queued.filter(wanted);
  const about = (subject: typeof toldGame, id: string): News[] => news.filter((each) => subject(each) === id);
  const games = await findGames(
    ctx,
    news.flatMap((each) => toldGame(each) ?? []),
  );
  const auctions = await findAuctions(
    ctx,
    news.flatMap((each) => toldAuction(each) ?? []),
  );
  const challenged = news.some(({ type }) => type === "challenge.created");
  const open = challenged ? await findReceivedChallenges(ctx, player.id, MAX_INBOX_ITEMS) : [];
  const urgency = ({ timer }: Game): number => timer?.deadline.getTime() ?? Number.MAX_SAFE_INTEGER;
  const stories = [
    ...games
      .sort((a, b) => urgency(a) - urgency(b))
      .map((game) => gameStory(ctx, game, player.id, about(toldGame, game.id))),
    ...auctions.map((auction) => auctionStory(ctx, auction, player.id, about(toldAuction, auction.id))),
    ...(await invitationStories(ctx, player.id, news)),
    ...news
      .filter(({ type, data }) => type !== "challenge.created" || open.some(({ id }) => id === data.challengeId))
      .map((each) => plainStory(ctx, each, player.name)),
  ];
  return stories
    .filter((story) => story !== undefined)
    .filter(wanted)
    .sort((a, b) => ORDER.indexOf(a.kind) - ORDER.indexOf(b.kind));
}

/** The game whose story this news is part of. */
function toldGame({ type, data }: News): string | undefined {
  if (type === "challenge.accepted") return data.challengeId;
  return type !== "ruling.made" && "gameId" in data ? (data.gameId ?? undefined) : undefined;
}

function toldAuction(news: News): string | undefined {
  return news.type !== "ruling.made" && "auctionId" in news.data && !toldGame(news) ? news.data.auctionId : undefined;
}

/** The news that its event tells in full. */
function plainStory(ctx: Writing, news: News, me: string): Story | undefined {
  const { kind, type, data } = news;
  const told = (headline: string, ...lines: string[]): Story => ({ kind, headline, lines, link: makeLink(ctx, data) });
  switch (type) {
    case "challenge.created":
      return { ...describeChallenge(ctx, data.challenge), kind };
    case "challenge.declined": {
      const { opponent: from, reason: text } = data.challenge;
      const story = told(`${from} declined your challenge`, describeTerms(data.challenge));
      return { ...story, quotes: from && text ? [{ from, text }] : [] };
    }
    case "challenge.expired":
      return told("Your challenge has expired", describeTerms(data.challenge));
    case "ruling.made":
      return { kind, link: makeLink(ctx, data), ...rulingStory(ctx, data.ruling, me) };
    case "call.made":
    case "call.answered":
    case "call.closed":
      return callStory(ctx, kind, type, data.call);
    case "announcement.made": {
      const { text, author, tournamentName } = data.announcement;
      const story = told(tournamentName ? `An announcement in ${tournamentName}` : "An announcement to the club");
      return text ? { ...story, quotes: [{ from: author ?? "The operator", text }] } : undefined;
    }
    case "ladder.challenged":
    case "ladder.changed":
    case "ladder.cancelled":
      return ladderStory(ctx, news, me);
    case "match.finished":
      return told(...matchResult(data, me));
    case "clock.outage": {
      const added = lengthInWords(parseDuration(data.added));
      return told(`The server was down for ${added}`, "That time has been added to all your deadlines.");
    }
    case "server.restored":
      return told(
        "The server was restored from a backup",
        `Moves and bids made after ${timeInWords(new Date(data.backupAt), ctx)} may be gone.`,
        "Look at each of your games, and send again what is missing. You have lost no time.",
      );
    case "tournament.entry":
      if (data.status === "approved") return told(`You have a place in ${data.name}`);
      if (data.status === "lapsed")
        return told(`${data.name} has begun without you`, "Your entry was not approved in time.");
      return told(`${data.player} asks to play in ${data.name}`, "Approve or remove the entry at your desk.");
    case "tournament.changed":
      return told(`The terms of ${data.name} have changed`, "If they no longer suit you, withdraw before it starts.");
    case "tournament.started":
      return told(`Play has begun in ${data.name}`);
    case "tournament.round": {
      const parts = { paired: "You play in it.", bye: "You have a bye.", out: "You did not go through to it." };
      return told(`Round ${data.round} has begun in ${data.name}`, ...(data.part ? [parts[data.part]] : []));
    }
    case "tournament.finished": {
      const place = data.rank ? [`Your place is ${data.rank}, with ${counted(data.points ?? 0, "point")}.`] : [];
      return told(`Play has ended in ${data.name}`, ...place);
    }
    case "tournament.cancelled":
      return told(`There will be no ${data.cancellation === "operator" ? "further " : ""}play in ${data.name}`);
    default:
      return undefined;
  }
}

/** One that waits for his answer. */
export function describeChallenge(ctx: Writing, challenge: Challenge): Report {
  const { id, challenger: from, message: text, kind, expiresAt } = challenge;
  const title = `Challenge ${id.slice(0, 6)} from ${from}`;
  return {
    headline: `${markedName({ name: from, bot: challenge.bots.includes(from) })} challenges you to ${PROPOSED[kind]}`,
    lines: [describeTerms(challenge), `Answer by ${deadlineInWords(new Date(expiresAt), ctx)}.`],
    quotes: text ? [{ from, text }] : [],
    link: { label: "See the challenge", url: `${ctx.publicUrl}/challenges/${id}` },
    topic: { kind: "challenge", id, ply: 0, title, how: ['Reply "accept" or "decline".'], isOpen: true },
  };
}

function describeTerms({ variant, rated, timeControl, challenger, color }: Challenge): string {
  const side = color && color !== "random" ? ` ${challenger} takes ${SIDE_NAMES[color]}.` : "";
  return `${variants[variant].name}, ${rated ? "rated" : "unrated"}, ${timeControlInWords(timeControl)}.${side}`;
}

function matchResult(
  { players, score, status, winner }: Extract<News, { type: "match.finished" }>["data"],
  me: string,
): [string, ...string[]] {
  const opponent = players.find((name) => name !== me);
  if (status === "aborted") return [`Your match against ${opponent} was aborted`];
  if (score.every((points) => points === 0)) return [`You and ${opponent} have both forfeited your match`];
  const decided = winner === me ? "won" : "lost";
  const points = players.map((name, index) => `${name} ${score[index]}`).join(", ");
  return [`You ${winner ? decided : "drew"} your match against ${opponent}`, `The score is ${points}.`];
}

function makeLink({ publicUrl }: Context, data: News["data"]): Link {
  const {
    gameId: game,
    auctionId: auction,
    matchId: match,
    challengeId: challenge,
    tournamentId: tournament,
  }: Record<string, unknown> = data;
  const [thing, id] = Object.entries({ game, auction, match, challenge, tournament }).find(([, id]) => id) ?? [];
  if (!thing) return { label: "See your games", url: `${publicUrl}/` };
  return { label: `See the ${thing}`, url: `${publicUrl}/${thing === "match" ? "matches" : `${thing}s`}/${id}` };
}
