import {
  clientAddress,
  cookieScope,
  IdParams,
  PageQuery,
  pageSchema,
  type Route,
  refuseCrossSite,
  route,
  SECOND,
  SESSION_COOKIE,
} from "../platform/index.js";
import { changeProfile, register, viewMe } from "./accounts.js";
import { block, listBlocks, unblock } from "./blocks.js";
import { listBots } from "./bots.js";
import { bookLeave, cancelLeave, leaveAccount } from "./leave.js";
import { listMembers, viewMember } from "./members.js";
import {
  BlockedPlayer,
  Bot,
  Credentials,
  IssuedToken,
  Leave,
  LeaveAccount,
  LeaveRequest,
  Me,
  MemberQuery,
  NameParams,
  Player,
  ProfileChange,
  Registered,
  Registration,
  Session,
  Token,
  TokenRequest,
} from "./schemas.js";
import { playerNamed } from "./store.js";
import { issueToken, listTokens, openSession, revokeToken, SESSION_LIFE, signIn } from "./tokens.js";

const accountRoutes = [
  route({
    id: "register",
    method: "POST",
    url: "/v1/players",
    access: "anyone",
    tag: "Players",
    summary: "Register",
    body: Registration,
    answers: { 201: { description: "The new player, and a first token.", schema: Registered } },
    refusals: ["name-taken", "registration-closed"],
    handle: ({ ctx, body, request }) => register(ctx, body, clientAddress(request)),
  }),
  route({
    id: "listMembers",
    method: "GET",
    url: "/v1/players",
    access: "anyone",
    tag: "Players",
    summary: "Search the members",
    description: "The newest first. Closed accounts and the computer are left out.",
    query: MemberQuery,
    answers: { 200: { description: "A page of them.", schema: pageSchema(Player) } },
    refusals: ["forbidden"],
    handle: ({ ctx, query, request }) => listMembers(ctx, query, request.isOperator),
  }),
  route({
    id: "getPlayer",
    method: "GET",
    url: "/v1/players/:name",
    access: "anyone",
    tag: "Players",
    summary: "Read a player",
    params: NameParams,
    answers: { 200: { description: "What anyone may know of him.", schema: Player } },
    handle: async ({ ctx, params, request }) =>
      viewMember(ctx, await playerNamed(ctx, params.name), request.isOperator),
  }),
  route({
    id: "listBots",
    method: "GET",
    url: "/v1/bots",
    access: "anyone",
    tag: "Players",
    summary: "List the accounts that are bots",
    description: "With it a client can mark a bot's name wherever it shows one. Closed accounts are in it too.",
    query: PageQuery,
    answers: { 200: { description: "A page of them.", schema: pageSchema(Bot) } },
    handle: ({ ctx, query }) => listBots(ctx, query),
  }),
  route({
    id: "getMe",
    method: "GET",
    url: "/v1/me",
    access: "player",
    tag: "Account",
    summary: "Read your profile",
    answers: { 200: { description: "Your profile.", schema: Me } },
    handle: ({ ctx, caller }) => viewMe(ctx, caller.id),
  }),
  route({
    id: "changeMe",
    method: "PATCH",
    url: "/v1/me",
    access: "player",
    openToSuspended: true,
    tag: "Account",
    summary: "Change your display name, language, e-mail address or password",
    body: ProfileChange,
    answers: { 200: { description: "Your profile.", schema: Me } },
    handle: ({ ctx, caller, body, request }) => changeProfile(ctx, caller, body, clientAddress(request)),
  }),
];

const tokenRoutes = [
  route({
    id: "signIn",
    method: "POST",
    url: "/v1/tokens",
    access: "anyone",
    tag: "Players",
    summary: "Sign in, for a new token",
    body: TokenRequest,
    answers: { 201: { description: "A token, good until it is revoked.", schema: IssuedToken } },
    refusals: ["unauthenticated", "limit-reached"],
    handle: ({ ctx, body, request }) =>
      signIn(ctx, body, clientAddress(request), (ctx, playerId) =>
        issueToken(ctx, playerId, body.label ?? null, body.scope),
      ),
  }),
  route({
    id: "listTokens",
    method: "GET",
    url: "/v1/me/tokens",
    access: "player",
    scope: "all",
    tag: "Account",
    summary: "List your tokens and sessions",
    query: PageQuery,
    answers: { 200: { description: "A page of them.", schema: pageSchema(Token) } },
    handle: ({ ctx, caller, query }) => listTokens(ctx, caller, query),
  }),
  route({
    id: "revokeToken",
    method: "DELETE",
    url: "/v1/me/tokens/:id",
    access: "player",
    openToSuspended: true,
    tag: "Account",
    summary: "Revoke a token at once",
    params: IdParams,
    answers: { 204: { description: "It is revoked." } },
    handle: ({ ctx, caller, params }) => revokeToken(ctx, caller.id, params.id),
  }),
  route({
    id: "openSession",
    method: "POST",
    url: "/v1/session",
    access: "anyone",
    tag: "Account",
    summary: "Sign a browser in",
    description:
      "Sets an HttpOnly cookie that stands in for a token. This request, and every later one that changes " +
      "something, must carry an `X-Requested-With` header, which another site's page cannot send. " +
      "A request with `X-Acting-As: NAME` is refused with `other-player` if the cookie has since become somebody else's.",
    body: Credentials,
    answers: { 201: { description: "Your profile.", schema: Me } },
    refusals: ["unauthenticated", "forbidden"],
    async handle({ ctx, body, request, reply }) {
      refuseCrossSite(request);
      const { token, me } = await signIn(ctx, body, clientAddress(request), async (ctx, playerId) => ({
        ...(await openSession(ctx, playerId)),
        me: await viewMe(ctx, playerId),
      }));
      reply.setCookie(SESSION_COOKIE, token, { ...cookieScope(ctx, request), maxAge: SESSION_LIFE / SECOND });
      return me;
    },
  }),
  route({
    id: "getSession",
    method: "GET",
    url: "/v1/session",
    access: "anyone",
    tag: "Account",
    summary: "Ask who is signed in",
    answers: { 200: { description: "The player, or null for a visitor.", schema: Session } },
    handle: async ({ ctx, caller, request }) => ({
      player: caller && (await viewMe(ctx, caller.id)),
      operator: request.isOperator,
      sendsMail: ctx.settings.SMTP_URL !== undefined,
    }),
  }),
  route({
    id: "closeSession",
    method: "DELETE",
    url: "/v1/session",
    access: "player",
    scope: "read",
    openToSuspended: true,
    tag: "Account",
    summary: "Sign out",
    answers: { 204: { description: "The session or token of this request is revoked." } },
    async handle({ ctx, caller, request, reply }) {
      await revokeToken(ctx, caller.id, caller.tokenId);
      reply.clearCookie(SESSION_COOKIE, cookieScope(ctx, request));
    },
  }),
];

const leaveRoutes = [
  route({
    id: "bookLeave",
    costly: true,
    method: "POST",
    url: "/v1/me/leave",
    access: "player",
    tag: "Postal play",
    summary: "Take or book leave",
    description: "Leave stops all your clocks, in auctions too. Sending a move or a bid ends it.",
    body: LeaveRequest,
    answers: { 201: { description: "The leave.", schema: Leave } },
    refusals: ["invalid-leave"],
    handle: ({ ctx, caller, body }) => bookLeave(ctx, caller.id, body),
  }),
  route({
    id: "listLeave",
    method: "GET",
    url: "/v1/me/leave",
    access: "player",
    tag: "Postal play",
    summary: "See your leave, and how much is left",
    query: PageQuery,
    answers: { 200: { description: "This year's and next year's.", schema: LeaveAccount } },
    handle: ({ ctx, caller, query }) => leaveAccount(ctx, caller.id, query),
  }),
  route({
    id: "cancelLeave",
    costly: true,
    method: "DELETE",
    url: "/v1/me/leave/:id",
    access: "player",
    tag: "Postal play",
    summary: "Come back early, or cancel booked leave",
    params: IdParams,
    answers: { 204: { description: "The unused time is yours again." } },
    handle: ({ ctx, caller, params }) => cancelLeave(ctx, caller.id, params.id),
  }),
];

const blockRoutes = [
  route({
    id: "listBlocks",
    method: "GET",
    url: "/v1/me/blocks",
    access: "player",
    tag: "Account",
    summary: "List the players you have blocked",
    query: PageQuery,
    answers: { 200: { description: "A page of them.", schema: pageSchema(BlockedPlayer) } },
    handle: ({ ctx, caller, query }) => listBlocks(ctx, caller.id, query),
  }),
  route({
    id: "blockPlayer",
    method: "PUT",
    url: "/v1/me/blocks/:name",
    access: "player",
    tag: "Account",
    summary: "Block a player's challenges and messages",
    description: "Games that you have with him go on.",
    params: NameParams,
    answers: { 204: { description: "He is blocked." } },
    refusals: ["limit-reached"],
    handle: ({ ctx, caller, params }) => block(ctx, caller.id, params.name),
  }),
  route({
    id: "unblockPlayer",
    method: "DELETE",
    url: "/v1/me/blocks/:name",
    access: "player",
    tag: "Account",
    summary: "Unblock a player",
    params: NameParams,
    answers: { 204: { description: "He is not blocked." } },
    handle: ({ ctx, caller, params }) => unblock(ctx, caller.id, params.name),
  }),
];

export const playerRoutes: Route[] = [...accountRoutes, ...tokenRoutes, ...leaveRoutes, ...blockRoutes];
