import { LadderChallenge, LadderStep } from "../../events/index.js";
import { IdParams, PageQuery, pageSchema, type Route, route } from "../../platform/index.js";
import { Cancelling, ChallengeRequest, Ladder, LadderDetail, LadderQuery, LadderRequest } from "./schemas.js";
import { cancelLadder, challenge, createLadder, joinLadder, leaveLadder } from "./service.js";
import { ladderById } from "./store.js";
import { findChallenges, findSteps, getChallenge, getLadder, listLadders } from "./view.js";

const reading = { method: "GET", access: "anyone", tag: "Ladders" } as const;

const acting = {
  method: "POST",
  access: "player",
  tag: "Ladders",
  params: IdParams,
  answers: { 200: { description: "The ladder as it now stands.", schema: LadderDetail } },
} as const;

export const ladderRoutes: Route[] = [
  route({
    id: "createLadder",
    method: "POST",
    url: "/v1/ladders",
    access: "player",
    tag: "Ladders",
    summary: "Put up a ladder",
    description: "To be on it yourself, join it.",
    body: LadderRequest,
    answers: { 201: { description: "The ladder, with no rungs yet.", schema: LadderDetail } },
    refusals: ["pair-required", "limit-reached"],
    handle: async ({ ctx, caller, body }) => getLadder(ctx, await createLadder(ctx, caller, body), caller),
  }),
  route({
    ...reading,
    id: "listLadders",
    url: "/v1/ladders",
    summary: "List ladders",
    query: LadderQuery,
    answers: { 200: { description: "A page of them.", schema: pageSchema(Ladder) } },
    handle: ({ ctx, query }) => listLadders(ctx, query),
  }),
  route({
    ...reading,
    id: "getLadder",
    url: "/v1/ladders/:id",
    summary: "Read a ladder: its rungs, its running challenges, and whom you may challenge",
    params: IdParams,
    answers: { 200: { description: "The ladder.", schema: LadderDetail } },
    handle: ({ ctx, caller, params }) => getLadder(ctx, params.id, caller),
  }),
  route({
    ...acting,
    id: "joinLadder",
    url: "/v1/ladders/:id/join",
    scope: "play",
    summary: "Join, at the bottom",
    description: "By joining you agree to play whoever challenges you. Joining twice changes nothing.",
    refusals: ["ladder-closed", "blocked", "limit-reached"],
    async handle({ ctx, caller, params }) {
      await joinLadder(ctx, params.id, caller);
      return getLadder(ctx, params.id, caller);
    },
  }),
  route({
    ...acting,
    id: "leaveLadder",
    url: "/v1/ladders/:id/leave",
    scope: "play",
    openToSuspended: true,
    summary: "Leave",
    description: "You forfeit your running challenges. You may join again, at the bottom.",
    refusals: ["ladder-closed"],
    async handle({ ctx, caller, params }) {
      await leaveLadder(ctx, params.id, caller.id);
      return getLadder(ctx, params.id, caller);
    },
  }),
  route({
    ...acting,
    id: "challengeOnLadder",
    url: "/v1/ladders/:id/challenges",
    scope: "play",
    summary: "Challenge a player above you",
    description: "Play starts at once. If you win you take his rung, and those between you move down by one.",
    body: ChallengeRequest,
    answers: { 201: { description: "The challenge, which is running.", schema: LadderChallenge } },
    refusals: ["ladder-closed", "invalid-opponent", "limit-reached"],
    handle: async ({ ctx, caller, params, body }) =>
      getChallenge(ctx, await challenge(ctx, params.id, caller, body.opponent)),
  }),
  route({
    ...reading,
    id: "listLadderChallenges",
    url: "/v1/ladders/:id/challenges",
    summary: "List a ladder's challenges, past and running",
    params: IdParams,
    query: PageQuery,
    answers: { 200: { description: "A page of them.", schema: pageSchema(LadderChallenge) } },
    handle: async ({ ctx, params, query }) =>
      findChallenges(ctx, { ladderId: (await ladderById(ctx, params.id)).id }, query),
  }),
  route({
    ...reading,
    id: "listLadderSteps",
    url: "/v1/ladders/:id/history",
    summary: "Read who joined, climbed, held on and left",
    params: IdParams,
    query: PageQuery,
    answers: { 200: { description: "A page of steps.", schema: pageSchema(LadderStep) } },
    handle: async ({ ctx, params, query }) =>
      findSteps(ctx, { ladderId: (await ladderById(ctx, params.id)).id }, query),
  }),
  route({
    ...acting,
    id: "cancelLadder",
    url: "/v1/ladders/:id/cancel",
    access: "director",
    openToSuspended: true,
    summary: "Cancel a ladder, as its organiser or the operator",
    description: "Its rungs are then final. Running games are played on, and move nobody.",
    body: Cancelling,
    refusals: ["ladder-closed"],
    async handle({ ctx, caller, params, body }) {
      await cancelLadder(ctx, params.id, caller, body.reason);
      return getLadder(ctx, params.id, caller);
    },
  }),
];
