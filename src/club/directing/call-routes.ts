import { z } from "zod";
import { Call, CallStatus } from "../../events/index.js";
import { Id, IdParams, PageQuery, pageQuery, pageSchema, type Route, route, text } from "../../platform/index.js";
import {
  answerCall,
  closeCall,
  heardBy,
  listCalls,
  listOwnCalls,
  makeCall,
  ownAuctionSubject,
  ownGameSubject,
} from "./calls.js";

/** Room for the analysis that goes with a claim. */
export const MAX_CALL_LENGTH = 4000;

const CallRequest = z
  .strictObject({ text: text(MAX_CALL_LENGTH) })
  .meta({ examples: [{ text: "My opponent has not moved for five weeks." }] });

const CallAnswer = z
  .strictObject({ text: text(MAX_CALL_LENGTH) })
  .meta({ examples: [{ text: "I have written to him, and will withdraw him in a week." }] });

const CallQuery = z.strictObject({ tournament: Id.optional(), status: CallStatus.optional(), ...pageQuery });

const theCall = { description: "The call.", schema: Call };
const aPage = { 200: { description: "A page of them.", schema: pageSchema(Call) } };

const SUBJECTS = [
  { name: "Game", url: "/v1/games/:id/calls", words: "a game", find: ownGameSubject },
  { name: "Auction", url: "/v1/auctions/:id/calls", words: "an auction", find: ownAuctionSubject },
];

export const callRoutes: Route[] = [
  ...SUBJECTS.flatMap(({ name, url, words, find }) => [
    route({
      id: `callDirectorTo${name}`,
      method: "POST",
      url,
      access: "player",
      scope: "play",
      tag: "Directing",
      summary: `Call the director to ${words}`,
      description:
        "For its players, in a tournament, even after its end. Only the operator reads it, and the organiser " +
        "unless he is one of the two. No clock stops. You can have one open call about it.",
      params: IdParams,
      body: CallRequest,
      answers: { 201: theCall },
      refusals: ["limit-reached"],
      handle: async ({ ctx, caller, params, body }) =>
        makeCall(ctx, caller, await find(ctx, params.id, caller), body.text),
    }),
    route({
      id: `listMy${name}Calls`,
      method: "GET",
      url,
      access: "player",
      tag: "Directing",
      summary: `List your calls about ${words}, with their answers`,
      params: IdParams,
      query: PageQuery,
      answers: aPage,
      handle: async ({ ctx, caller, params, query }) =>
        listOwnCalls(ctx, caller, await find(ctx, params.id, caller), query),
    }),
  ]),
  route({
    id: "listCalls",
    method: "GET",
    url: "/v1/calls",
    access: "director",
    tag: "Directing",
    summary: "List the calls in the tournaments that you organise",
    description: "All but those about your own play. The operator gets every call.",
    query: CallQuery,
    answers: aPage,
    handle: ({ ctx, caller, query }) =>
      listCalls(
        ctx,
        { status: query.status, tournamentId: query.tournament, ...(caller && heardBy(caller.id)) },
        query,
      ),
  }),
  route({
    id: "answerCall",
    method: "POST",
    url: "/v1/calls/:id/answer",
    access: "director",
    tag: "Directing",
    summary: "Answer a call",
    description:
      "For the tournament's organiser, unless it is about his own play, and for the operator. It ends the call.",
    params: IdParams,
    body: CallAnswer,
    answers: { 200: theCall },
    refusals: ["call-closed"],
    handle: ({ ctx, caller, params, body }) => answerCall(ctx, params.id, caller, body.text),
  }),
  route({
    id: "closeCall",
    method: "POST",
    url: "/v1/calls/:id/close",
    access: "director",
    tag: "Directing",
    summary: "Close a call with no answer, or take back your own",
    params: IdParams,
    answers: { 200: theCall },
    handle: ({ ctx, caller, params }) => closeCall(ctx, params.id, caller),
  }),
];
