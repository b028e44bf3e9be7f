import { Ruling } from "../../events/index.js";
import {
  clientAddress,
  closeOperatorSessions,
  cookieScope,
  IdParams,
  OPERATOR_COOKIE,
  OPERATOR_SESSION_LIFE,
  openOperatorSession,
  PageQuery,
  pageSchema,
  type Route,
  refuseCrossSite,
  route,
  SECOND,
} from "../../platform/index.js";
import { TournamentDetail } from "../tournaments/schemas.js";
import { getTournament } from "../tournaments/view.js";
import { cancelTournament } from "./cancelling.js";
import { clear } from "./clearing.js";
import { closeReport, listReports, makeReport, searchReports } from "./reports.js";
import { Cancelling, Clearing, OperatorSignIn, Report, ReportAnswer, ReportQuery, ReportRequest } from "./schemas.js";

const aPage = { 200: { description: "A page of them.", schema: pageSchema(Report) } };

const sessionRoutes = [
  route({
    id: "openOperatorSession",
    method: "POST",
    url: "/v1/operator/session",
    access: "anyone",
    tag: "Moderation",
    summary: "Sign a browser in as the operator",
    description:
      "Needs an `X-Requested-With` header. Sets an HttpOnly cookie for 12 hours, which stands in for `ADMIN_TOKEN` " +
      "in a request with `X-Acting-As: (operator)`. Other requests of that browser stay its player's.",
    body: OperatorSignIn,
    answers: { 204: { description: "The cookie is set." } },
    refusals: ["unauthenticated", "forbidden", "not-found"],
    async handle({ ctx, body, request, reply }) {
      refuseCrossSite(request);
      const cookie = await openOperatorSession(ctx, body.token, clientAddress(request));
      const maxAge = OPERATOR_SESSION_LIFE / SECOND;
      reply.setCookie(OPERATOR_COOKIE, cookie, { ...cookieScope(ctx, request), sameSite: "strict", maxAge });
    },
  }),
  route({
    id: "closeOperatorSessions",
    method: "DELETE",
    url: "/v1/operator/session",
    access: "operator",
    tag: "Moderation",
    summary: "Sign the operator out of every browser",
    answers: { 204: { description: "No cookie stands in for `ADMIN_TOKEN` any more." } },
    async handle({ ctx, request, reply }) {
      await closeOperatorSessions(ctx);
      reply.clearCookie(OPERATOR_COOKIE, cookieScope(ctx, request));
    },
  }),
];

const reportRoutes = [
  route({
    id: "report",
    method: "POST",
    url: "/v1/reports",
    access: "player",
    tag: "Moderation",
    summary: "Report a message or a player to the operator",
    description: "He sees your reason and that one message, but not its game. The other player is not told.",
    body: ReportRequest,
    answers: { 201: { description: "The report.", schema: Report } },
    refusals: ["not-found", "limit-reached"],
    handle: ({ ctx, caller, body }) => makeReport(ctx, caller, body),
  }),
  route({
    id: "listMyReports",
    method: "GET",
    url: "/v1/me/reports",
    access: "player",
    tag: "Moderation",
    summary: "List the reports that you have made",
    query: PageQuery,
    answers: aPage,
    handle: ({ ctx, caller, query }) => listReports(ctx, { reporterId: caller.id }, query),
  }),
  route({
    id: "listReports",
    method: "GET",
    url: "/v1/reports",
    access: "operator",
    tag: "Moderation",
    summary: "List all reports",
    query: ReportQuery,
    answers: aPage,
    handle: ({ ctx, query }) => searchReports(ctx, query),
  }),
  route({
    id: "closeReport",
    method: "POST",
    url: "/v1/reports/:id/close",
    access: "operator",
    tag: "Moderation",
    summary: "Answer a report, and close it",
    params: IdParams,
    body: ReportAnswer,
    answers: { 200: { description: "The report.", schema: Report } },
    refusals: ["report-closed"],
    handle: ({ ctx, params, body }) => closeReport(ctx, params.id, body.answer),
  }),
];

const actRoutes = [
  route({
    id: "clear",
    method: "POST",
    url: "/v1/clearings",
    access: "operator",
    tag: "Moderation",
    summary: "Clear an offensive name or text",
    description:
      "It cannot be undone. A name becomes a placeholder. `challenges` is all that a player has written in making " +
      "and declining them, `notes` unpublishes all his notes, and `ruling` is an organiser's reason. A message must " +
      "have been reported.",
    body: Clearing,
    answers: { 201: { description: "The ruling, which only the author is shown.", schema: Ruling } },
    handle: ({ ctx, body }) => clear(ctx, body),
  }),
  route({
    id: "cancelTournament",
    method: "POST",
    url: "/v1/tournaments/:id/cancel",
    access: "director",
    openToSuspended: true,
    commitsInSteps: true,
    tag: "Tournaments",
    summary: "Cancel a tournament",
    description:
      "For its organiser before it starts, and for the operator until it ends. Running games are then aborted, and " +
      "auctions expire. Finished games keep their results and ratings.",
    params: IdParams,
    body: Cancelling,
    answers: { 200: { description: "The tournament as it now stands.", schema: TournamentDetail } },
    refusals: ["tournament-closed"],
    async handle({ ctx, caller, params, body }) {
      await cancelTournament(ctx, params.id, caller, body.reason);
      return getTournament(ctx, params.id, caller);
    },
  }),
];

export const moderationRoutes: Route[] = [...sessionRoutes, ...reportRoutes, ...actRoutes];
