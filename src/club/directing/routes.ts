import { Ruling } from "../../events/index.js";
import { IdParams, notFound, PageQuery, pageSchema, type Route, route } from "../../platform/index.js";
import { visibleAuction, visibleGame } from "../../play/index.js";
import { playerNamed } from "../../players/index.js";
import { announcementRoutes } from "./announcements.js";
import { callRoutes } from "./call-routes.js";
import { operatorRoutes } from "./operator-routes.js";
import { adjudicate, correct, extendAuction, extendGame, forfeitAuction } from "./play.js";
import { listRulings, rulingsConcerning } from "./rulings.js";
import { Adjudication, AuctionExtension, Correction, GameExtension, Grounds, RulingQuery } from "./schemas.js";
import { tournamentDirectingRoutes } from "./tournament-routes.js";

const theRuling = { 201: { description: "The ruling.", schema: Ruling } };
const aPage = { 200: { description: "A page of them.", schema: pageSchema(Ruling) } };

const actRoutes = [
  route({
    id: "adjudicateGame",
    method: "POST",
    url: "/v1/games/:id/adjudicate",
    access: "director",
    tag: "Directing",
    summary: "Decide a running game",
    description:
      "For the organiser of its tournament, unless he plays in the game, and for the operator. After `0-0` the game " +
      "is `finished` by `forfeit` with a null `result`: a loss for both, and not rated.",
    params: IdParams,
    body: Adjudication,
    answers: theRuling,
    refusals: ["game-over", "stale-ply"],
    handle: ({ ctx, caller, params, body }) => adjudicate(ctx, caller, params.id, body),
  }),
  route({
    id: "correctResult",
    method: "POST",
    url: "/v1/games/:id/correct",
    access: "director",
    tag: "Directing",
    summary: "Correct a mistaken adjudication",
    description:
      "For whoever may adjudicate the game, but only the operator can correct his own ruling. Scores, standings and " +
      "ratings follow, and the first ruling stays on record. It is refused once a later round rests on the result.",
    params: IdParams,
    body: Correction,
    answers: theRuling,
    refusals: ["cannot-correct", "later-round"],
    handle: ({ ctx, caller, params, body }) => correct(ctx, caller, params.id, body),
  }),
  route({
    id: "forfeitAuction",
    method: "POST",
    url: "/v1/auctions/:id/double-forfeit",
    access: "director",
    tag: "Directing",
    summary: "End an auction as lost by both players",
    description: "For the organiser of its tournament, unless he bids in it, and for the operator. There is no game.",
    params: IdParams,
    body: Grounds,
    answers: theRuling,
    refusals: ["auction-closed"],
    handle: ({ ctx, caller, params, body }) => forfeitAuction(ctx, caller, params.id, body.reason),
  }),
  route({
    id: "extendGame",
    method: "POST",
    url: "/v1/games/:id/extend",
    access: "director",
    tag: "Directing",
    summary: "Give a player more time in a game",
    description:
      "For the organiser of its tournament, who cannot give time to himself, and for the operator. " +
      "With days per move, it is for the player's present or next move only.",
    params: IdParams,
    body: GameExtension,
    answers: theRuling,
    refusals: ["game-over"],
    handle: ({ ctx, caller, params, body }) => extendGame(ctx, caller, params.id, body),
  }),
  route({
    id: "extendAuction",
    method: "POST",
    url: "/v1/auctions/:id/extend",
    access: "director",
    tag: "Directing",
    summary: "Give more time for the next bid",
    description: "For the organiser of its tournament, unless that bid may be his own, and for the operator.",
    params: IdParams,
    body: AuctionExtension,
    answers: theRuling,
    refusals: ["auction-closed", "limit-reached"],
    handle: ({ ctx, caller, params, body }) => extendAuction(ctx, caller, params.id, body),
  }),
];

const recordRoutes = [
  route({
    id: "listGameRulings",
    method: "GET",
    url: "/v1/games/:id/rulings",
    access: "anyone",
    tag: "Directing",
    summary: "List the rulings on a game",
    params: IdParams,
    query: PageQuery,
    answers: aPage,
    handle: async ({ ctx, caller, params, query }) =>
      listRulings(ctx, { gameSeq: (await visibleGame(ctx, params.id, caller)).seq }, query),
  }),
  route({
    id: "listAuctionRulings",
    method: "GET",
    url: "/v1/auctions/:id/rulings",
    access: "anyone",
    tag: "Directing",
    summary: "List the rulings on an auction",
    params: IdParams,
    query: PageQuery,
    answers: aPage,
    handle: async ({ ctx, caller, params, query }) =>
      listRulings(ctx, { auctionId: (await visibleAuction(ctx, params.id, caller)).id }, query),
  }),
  route({
    id: "listTournamentRulings",
    method: "GET",
    url: "/v1/tournaments/:id/rulings",
    access: "anyone",
    tag: "Directing",
    summary: "List the rulings in a tournament",
    description: "All but the removal of an entrant, which only he and the operator can list.",
    params: IdParams,
    query: PageQuery,
    answers: aPage,
    async handle({ ctx, params: { id }, query }) {
      if ((await ctx.db.tournament.count({ where: { id } })) === 0) throw notFound("tournament");
      return listRulings(ctx, { tournamentId: id, action: { not: "remove-entrant" } }, query);
    },
  }),
  route({
    id: "listMyRulings",
    method: "GET",
    url: "/v1/me/rulings",
    access: "player",
    tag: "Directing",
    summary: "List the rulings on your account, games and auctions",
    query: PageQuery,
    answers: aPage,
    handle: async ({ ctx, caller, query }) => listRulings(ctx, await rulingsConcerning(ctx, caller.id), query),
  }),
  route({
    id: "listRulings",
    method: "GET",
    url: "/v1/rulings",
    access: "operator",
    tag: "Directing",
    summary: "List all rulings",
    query: RulingQuery,
    answers: aPage,
    async handle({ ctx, query }) {
      const his = query.player ? await rulingsConcerning(ctx, (await playerNamed(ctx, query.player)).id) : {};
      return listRulings(ctx, { ...his, action: query.action }, query);
    },
  }),
];

export const directingRoutes: Route[] = [
  ...tournamentDirectingRoutes,
  ...actRoutes,
  ...announcementRoutes,
  ...callRoutes,
  ...operatorRoutes,
  ...recordRoutes,
];
