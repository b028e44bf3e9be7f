import { type Context, everyPage, type PersonalData, paced, transaction } from "../platform/index.js";
import type { Color } from "../rules/index.js";
import { expireAllAuctions, listAuctions } from "./auctions/service.js";
import { cancelChallenges, eraseChallengeMessages, listChallenges } from "./challenges/service.js";
import { findGamesWithLines } from "./games/load.js";
import { eraseMessages, listOwnMessages } from "./games/messages.js";
import { viewLines } from "./games/model/conditionals.js";
import { playerColor } from "./games/model/game.js";
import type { Conditionals } from "./games/schemas.js";
import { resignAllGames } from "./games/service.js";
import { listMatches } from "./matches/service.js";
import type { RatingChangeView, RatingView } from "./ratings/schemas.js";
import { listRatingHistory, listRatings } from "./ratings/service.js";
/** His games, bids and ratings stay when he leaves: others' results rest on them. */
export const playData: PersonalData = {
  async export(ctx, caller) {
    const { id, name: player } = caller;
    const ratings = await listRatings(ctx, player);
    return {
      challenges: everyPage(ctx, (page) => listChallenges(ctx, { ...page, status: "any", mine: true }, caller)),
      matches: everyPage(ctx, (page) => listMatches(ctx, { ...page, player }, caller)),
      auctions: everyPage(ctx, (page) => listAuctions(ctx, { ...page, player }, caller)),
      ratings,
      ratingChanges: everyRatingChange(ctx, ratings),
      messages: everyPage(ctx, (page) => listOwnMessages(ctx, id, page)),
      conditionals: everyConditional(ctx, id),
    };
  },
  /** Auctions are left until his tournaments have scored them as forfeits. */
  async withdraw(ctx, playerId, stopping) {
    await transaction(ctx, (ctx) => cancelChallenges(ctx, playerId));
    await resignAllGames(ctx, playerId, stopping);
  },
  async erase(ctx, playerId, stopping) {
    await expireAllAuctions(ctx, playerId);
    // An auction or a tournament may have started one meanwhile.
    await resignAllGames(ctx, playerId, stopping);
    await eraseMessages(ctx, playerId);
    await eraseChallengeMessages(ctx, playerId);
  },
};

async function* everyRatingChange(
  ctx: Context,
  ratings: RatingView[],
): AsyncIterable<RatingChangeView & { variant: string }> {
  for (const { player, variant } of ratings) {
    const changes = everyPage(ctx, (page) => listRatingHistory(ctx, player, variant, page));
    for await (const change of changes) yield { variant, ...change };
  }
}

/** His own lines only: the opponent's are stored beside them. */
async function* everyConditional(ctx: Context, playerId: number): AsyncIterable<Conditionals & { gameId: string }> {
  for (const game of await findGamesWithLines(ctx, playerId)) {
    const own = await paced(ctx, () => viewLines(game, playerColor(game, playerId) as Color));
    if (own.lines.length > 0) yield { gameId: game.id, ...own };
  }
}
