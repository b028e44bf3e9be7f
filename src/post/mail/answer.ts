// The mail that answers a reply: what came of it, and how things stand as it is sent.
import type { Context, PlayerRow as Player } from "../../platform/index.js";
import { findAuctions, findGames, findReceivedChallenges, MAX_INBOX_ITEMS } from "../../play/index.js";
import { enqueue } from "../queue.js";
import { describeAuction } from "./auction-story.js";
import { describeGame } from "./game-story.js";
import type { Report, Turn, Writing } from "./letter.js";
import { describeChallenge } from "./stories.js";

export const ANSWER_MAIL = "mail.answer";

/** What the queue holds. */
export interface Answer {
  headline: string;
  lines: string[];
  /** Several, if it refuses the whole reply to a list. */
  turns: Turn[];
  inReplyTo: string | undefined;
}

/** It goes at once, whatever kinds of mail he has turned off. */
export function queueAnswer(ctx: Context, playerId: number, answer: Answer): Promise<void> {
  return enqueue(ctx, [{ playerId, payload: { type: ANSWER_MAIL, ...answer } }]);
}

export async function writeAnswer(ctx: Writing, player: Player, { headline, lines, turns }: Answer): Promise<Report[]> {
  const reports = await describeTurns(ctx, player, turns);
  const link = { label: "See your games", url: `${ctx.publicUrl}/` };
  if (turns.length === 1) return [{ link, ...reports[0], headline, lines: [...lines, ...(reports[0]?.lines ?? [])] }];
  // Every item keeps its number, even if it is over by now, since he will write the same numbers again.
  const items = turns.map((turn, index): Report => {
    const report = reports[index] ?? { headline: "This challenge is no longer open", lines: [], link };
    return { ...report, topic: { ...turn, title: "", how: [], ...report.topic, isOpen: true } };
  });
  return [{ headline, lines, link }, ...items];
}

/** An accepted challenge has become the game or the auction with its id, and a settled auction its game. */
async function describeTurns(ctx: Writing, { id: playerId }: Player, turns: Turn[]): Promise<(Report | undefined)[]> {
  const ids = turns.map(({ id }) => id);
  const auctions = await findAuctions(ctx, ids);
  const games = await findGames(ctx, [...ids, ...auctions.flatMap(({ gameId }) => gameId ?? [])]);
  const challenged = turns.some(({ kind }) => kind === "challenge");
  const challenges = challenged ? await findReceivedChallenges(ctx, playerId, MAX_INBOX_ITEMS) : [];
  return ids.map((id) => {
    const game = games.find((game) => game.id === id || game.auctionId === id);
    if (game) return describeGame(ctx, game, playerId);
    const auction = auctions.find((auction) => auction.id === id);
    if (auction) return describeAuction(ctx, auction, playerId);
    const challenge = challenges.find((challenge) => challenge.id === id);
    return challenge && describeChallenge(ctx, challenge);
  });
}
