import { IdParams, PageQuery, pageSchema, parseDuration, type Route, route } from "../../platform/index.js";
import { opposite } from "../../rules/index.js";
import { visibleGame } from "./load.js";
import { listMessages, markMessagesRead, sendMessage } from "./messages.js";
import { viewLines } from "./model/conditionals.js";
import {
  Conditionals,
  ConditionalsRemoval,
  ConditionalsRequest,
  DrawRequest,
  GameDetail,
  GameView,
  Message,
  MessageRequest,
  MoveAnswer,
  MoveRequest,
  ReadReceipt,
  TimeGift,
} from "./schemas.js";
import { sendAndKeep, sendMove } from "./send-move.js";
import { abortGame, ownGame, runCommand } from "./service.js";
import { makeEtag, viewGame, viewGameDetail } from "./view.js";

export const gameRoutes: Route[] = [
  route({
    id: "getGame",
    method: "GET",
    url: "/v1/games/:id",
    access: "anyone",
    tag: "Games",
    summary: "Read a game, with its moves and the legal replies",
    params: IdParams,
    answers: {
      200: { description: "The game, with an ETag.", schema: GameDetail },
      304: { description: "It has not changed since the ETag in `If-None-Match`." },
    },
    async handle({ ctx, caller, params, request, reply }) {
      const game = await visibleGame(ctx, params.id, caller);
      const etag = makeEtag(game, caller, ctx.now);
      reply.header("etag", etag).header("cache-control", "private, no-cache");
      if (!request.headers["if-none-match"]?.includes(etag.slice(2))) return viewGameDetail(ctx, game, caller);
      reply.code(304);
      return undefined;
    },
  }),
  route({
    id: "sendMove",
    method: "POST",
    url: "/v1/games/:id/moves",
    access: "player",
    tag: "Games",
    summary: "Send a move",
    description:
      "A transposition is written `Ba1=Nc1` or `a1c1`, and `--` waives the tempi that are left. " +
      "Text that could mean two moves is refused with both.",
    params: IdParams,
    body: MoveRequest,
    answers: {
      201: { description: "The move is played and stored.", schema: MoveAnswer },
      200: {
        description: "A dry run, or this move was played at this `ply` already. Nothing has changed.",
        schema: MoveAnswer,
      },
    },
    refusals: [
      "not-your-turn",
      "stale-ply",
      "game-over",
      "illegal-move",
      "ambiguous-move",
      "mirror-move",
      "invalid-claim",
      "invalid-conditional",
      "blocked",
      "limit-reached",
    ],
    async handle({ ctx, caller, params, body, reply }) {
      const { stored, ...answer } = await sendMove(ctx, params.id, caller, body);
      reply.code(stored ? 201 : 200);
      return answer;
    },
    handleAndKeep: ({ ctx, caller, params, body }, keep) => sendAndKeep(ctx, params.id, caller, body, keep),
  }),
  route({
    id: "draw",
    method: "POST",
    url: "/v1/games/:id/draw",
    access: "player",
    tag: "Games",
    summary: "Offer, accept, decline or claim a draw",
    description: "An offer lapses when the opponent moves. Offering while the opponent's offer stands accepts it.",
    params: IdParams,
    body: DrawRequest,
    answers: { 200: { description: "The game.", schema: GameView } },
    refusals: ["no-draw-offer", "not-your-turn", "stale-ply", "game-over", "invalid-claim"],
    async handle({ ctx, caller, params, body }) {
      const { game, color } = await ownGame(ctx, params.id, caller);
      return viewGame(await runCommand(ctx, game, { type: "draw", color, ...body }), ctx.now);
    },
  }),
  route({
    id: "resign",
    method: "POST",
    url: "/v1/games/:id/resign",
    access: "player",
    tag: "Games",
    summary: "Resign",
    params: IdParams,
    answers: { 200: { description: "The finished game.", schema: GameView } },
    refusals: ["game-over"],
    async handle({ ctx, caller, params }) {
      const { game, color } = await ownGame(ctx, params.id, caller);
      return viewGame(await runCommand(ctx, game, { type: "resign", color }), ctx.now);
    },
  }),
  route({
    id: "abortGame",
    method: "POST",
    url: "/v1/games/:id/abort",
    access: "player",
    tag: "Games",
    summary: "Abort, before both sides have moved",
    description:
      "A game of a match is aborted together with the other. " +
      "A rated match, an auction's game, and a tournament's or a ladder's game cannot be aborted.",
    params: IdParams,
    answers: { 200: { description: "The aborted game.", schema: GameView } },
    refusals: ["cannot-abort", "game-over"],
    async handle({ ctx, caller, params }) {
      const { game } = await ownGame(ctx, params.id, caller);
      return viewGame(await abortGame(ctx, game), ctx.now);
    },
  }),
];

const yourLines = { 200: { description: "Your lines, in SAN.", schema: Conditionals } };

export const postalRoutes: Route[] = [
  route({
    id: "storeConditionals",
    method: "PUT",
    url: "/v1/games/:id/conditionals",
    access: "player",
    tag: "Postal play",
    summary: "Store conditional moves",
    description:
      "These lines replace any that you had. When the opponent follows one, your reply is played at once, " +
      "unless he offers a draw. He can never see them.",
    params: IdParams,
    body: ConditionalsRequest,
    answers: yourLines,
    refusals: ["stale-ply", "game-over", "invalid-conditional"],
    async handle({ ctx, caller, params, body }) {
      const { game, color } = await ownGame(ctx, params.id, caller);
      const order = { type: "conditionals", color, language: caller.language, ...body } as const;
      return viewLines(await runCommand(ctx, game, order), color);
    },
  }),
  route({
    id: "getConditionals",
    method: "GET",
    url: "/v1/games/:id/conditionals",
    access: "player",
    tag: "Postal play",
    summary: "Read your conditional moves",
    params: IdParams,
    answers: yourLines,
    async handle({ ctx, caller, params }) {
      const { game, color } = await ownGame(ctx, params.id, caller);
      return viewLines(game, color);
    },
  }),
  route({
    id: "removeConditionals",
    method: "DELETE",
    url: "/v1/games/:id/conditionals",
    access: "player",
    tag: "Postal play",
    summary: "Remove your conditional moves",
    params: IdParams,
    body: ConditionalsRemoval,
    answers: yourLines,
    refusals: ["stale-ply", "game-over"],
    async handle({ ctx, caller, params, body }) {
      const { game, color } = await ownGame(ctx, params.id, caller);
      return viewLines(await runCommand(ctx, game, { type: "conditionals", color, ...body, lines: [] }), color);
    },
  }),
  route({
    id: "sendMessage",
    method: "POST",
    url: "/v1/games/:id/messages",
    access: "player",
    tag: "Postal play",
    summary: "Send your opponent a message",
    params: IdParams,
    body: MessageRequest,
    answers: { 201: { description: "The message.", schema: Message } },
    refusals: ["blocked", "limit-reached"],
    async handle({ ctx, caller, params, body }) {
      const { game, color } = await ownGame(ctx, params.id, caller);
      return sendMessage(ctx, game, color, body.text);
    },
  }),
  route({
    id: "listMessages",
    method: "GET",
    url: "/v1/games/:id/messages",
    access: "player",
    tag: "Postal play",
    summary: "Read a game's messages",
    description: "Only its two players can.",
    params: IdParams,
    query: PageQuery,
    answers: { 200: { description: "A page of them.", schema: pageSchema(Message) } },
    handle: async ({ ctx, caller, params, query }) =>
      listMessages(ctx, (await ownGame(ctx, params.id, caller)).game, query),
  }),
  route({
    id: "markMessagesRead",
    method: "POST",
    url: "/v1/games/:id/messages/read",
    access: "player",
    openToSuspended: true,
    tag: "Postal play",
    summary: "Mark a game's messages as read",
    description: "They leave your inbox. Your opponent is not told.",
    params: IdParams,
    body: ReadReceipt,
    answers: { 204: { description: "They are marked." } },
    async handle({ ctx, caller, params, body }) {
      await markMessagesRead(ctx, (await ownGame(ctx, params.id, caller)).game, caller.id, body.through);
    },
  }),
  route({
    id: "giveTime",
    method: "POST",
    url: "/v1/games/:id/time",
    access: "player",
    tag: "Postal play",
    summary: "Give your opponent more time",
    description: "With days per move, it is for his present or next move only.",
    params: IdParams,
    body: TimeGift,
    answers: { 200: { description: "The game.", schema: GameView } },
    refusals: ["game-over"],
    async handle({ ctx, caller, params, body }) {
      const { game, color } = await ownGame(ctx, params.id, caller);
      const gift = { to: opposite(color), ms: parseDuration(body.duration) };
      return viewGame(await runCommand(ctx, game, { type: "give-time", by: "opponent", ...gift }), ctx.now);
    },
  }),
];
