import { Challenge } from "../../events/index.js";
import { IdParams, type ProblemCode, pageSchema, type Route, route } from "../../platform/index.js";
import { AuctionChallenge, ChallengeQuery, Declining, GameChallenge, MatchChallenge } from "./schemas.js";
import {
  acceptChallenge,
  cancelChallenge,
  declineChallenge,
  getChallenge,
  listChallenges,
  propose,
} from "./service.js";

const proposing = {
  method: "POST",
  access: "player",
  tag: "Challenges",
  answers: {
    202: {
      description: "The challenge. A computer has accepted it already; a person is waited for.",
      schema: Challenge,
    },
  },
} as const;
const refusals: ProblemCode[] = ["not-found", "invalid-opponent", "blocked", "limit-reached", "engine-off"];

const answering = {
  method: "POST",
  access: "player",
  tag: "Challenges",
  params: IdParams,
  answers: { 200: { description: "The challenge.", schema: Challenge } },
} as const;

export const challengeRoutes: Route[] = [
  route({
    ...proposing,
    id: "proposeMatch",
    url: "/v1/matches",
    summary: "Propose a paired match",
    description: "Two games at once from the same start, each player having White in one.",
    body: MatchChallenge,
    refusals: [...refusals, "invalid-setup", "invalid-position"],
    handle: ({ ctx, caller, body }) => propose(ctx, caller, "match", body),
  }),
  route({
    ...proposing,
    id: "proposeAuction",
    url: "/v1/auctions",
    summary: "Propose an Auction Transcendental game",
    description: "The players see the setup, and then bid tempi for a side.",
    body: AuctionChallenge,
    refusals: [...refusals, "invalid-setup"],
    handle: ({ ctx, caller, body }) => propose(ctx, caller, "auction", body),
  }),
  route({
    ...proposing,
    id: "proposeGame",
    url: "/v1/games",
    summary: "Propose a single game",
    description: "In any variant but `transcendental`, which is played as a match or by auction.",
    body: GameChallenge,
    refusals: [...refusals, "pair-required", "invalid-position"],
    handle: ({ ctx, caller, body }) => propose(ctx, caller, "game", body),
  }),
  route({
    id: "listChallenges",
    method: "GET",
    url: "/v1/challenges",
    access: "anyone",
    tag: "Challenges",
    summary: "List the challenges that anyone may accept, and your own",
    query: ChallengeQuery,
    answers: { 200: { description: "A page of them.", schema: pageSchema(Challenge) } },
    handle: ({ ctx, caller, query }) => listChallenges(ctx, query, caller),
  }),
  route({
    id: "getChallenge",
    method: "GET",
    url: "/v1/challenges/:id",
    access: "anyone",
    tag: "Challenges",
    summary: "Read a challenge",
    description: "A private challenge with no opponent is unlisted: whoever has its id can read and accept it.",
    params: IdParams,
    answers: { 200: { description: "The challenge.", schema: Challenge } },
    handle: ({ ctx, caller, params }) => getChallenge(ctx, params.id, caller),
  }),
  route({
    ...answering,
    id: "acceptChallenge",
    url: "/v1/challenges/:id/accept",
    summary: "Accept, and start play",
    description: "The game, match or auction gets the challenge's id. A random setup is drawn now.",
    refusals: ["challenge-closed", "blocked", "invalid-opponent"],
    handle: ({ ctx, caller, params }) => acceptChallenge(ctx, params.id, caller),
  }),
  route({
    ...answering,
    id: "declineChallenge",
    url: "/v1/challenges/:id/decline",
    summary: "Decline a challenge to you",
    body: Declining,
    refusals: ["challenge-closed", "blocked"],
    handle: ({ ctx, caller, params, body }) => declineChallenge(ctx, params.id, caller, body.reason),
  }),
  route({
    ...answering,
    id: "cancelChallenge",
    url: "/v1/challenges/:id/cancel",
    summary: "Cancel your own challenge",
    refusals: ["challenge-closed"],
    handle: ({ ctx, caller, params }) => cancelChallenge(ctx, params.id, caller),
  }),
];
