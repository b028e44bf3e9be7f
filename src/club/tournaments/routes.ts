import { type Caller, type Context, IdParams, pageSchema, type Route, route } from "../../platform/index.js";
import { startTournament } from "./course.js";
import { createTournament } from "./create.js";
import { dropInvitation, invite, join } from "./entries.js";
import {
  EntryParams,
  InvitationRequest,
  Tournament,
  TournamentDetail,
  TournamentQuery,
  TournamentRequest,
} from "./schemas.js";
import { getTournament, listTournaments, standingsCsv } from "./view.js";
import { withdraw } from "./withdraw.js";

const reading = { method: "GET", access: "anyone", tag: "Tournaments" } as const;

const acting = {
  method: "POST",
  access: "player",
  tag: "Tournaments",
  params: IdParams,
  answers: { 200: { description: "The tournament as it now stands.", schema: TournamentDetail } },
} as const;

/** A handler that does something to a tournament and answers with it. */
function thenShow(
  act: (ctx: Context, id: string, caller: Caller) => Promise<void>,
): (call: { ctx: Context; caller: Caller; params: { id: string } }) => Promise<TournamentDetail> {
  return async ({ ctx, caller, params }) => {
    await act(ctx, params.id, caller);
    return getTournament(ctx, params.id, caller);
  };
}

export const tournamentRoutes: Route[] = [
  route({
    id: "createTournament",
    method: "POST",
    url: "/v1/tournaments",
    access: "player",
    tag: "Tournaments",
    summary: "Organise a tournament",
    description: "It starts when you say so, when it is full, or at `startsAt`. To play in it yourself, join it.",
    body: TournamentRequest,
    answers: { 201: { description: "The tournament, open for entries.", schema: TournamentDetail } },
    refusals: [
      ...(["pair-required", "invalid-setup", "invalid-position", "limit-reached"] as const),
      ...(["not-found", "invalid-opponent", "blocked"] as const),
    ],
    handle: async ({ ctx, caller, body }) => getTournament(ctx, await createTournament(ctx, caller, body), caller),
  }),
  route({
    ...reading,
    id: "listTournaments",
    url: "/v1/tournaments",
    summary: "List tournaments",
    query: TournamentQuery,
    answers: { 200: { description: "A page of them, without standings.", schema: pageSchema(Tournament) } },
    handle: ({ ctx, caller, query }) => listTournaments(ctx, query, caller),
  }),
  route({
    ...reading,
    id: "getTournament",
    url: "/v1/tournaments/:id",
    summary: "Read a tournament, with its standings and pairings",
    params: IdParams,
    answers: { 200: { description: "The tournament.", schema: TournamentDetail } },
    handle: ({ ctx, caller, params }) => getTournament(ctx, params.id, caller),
  }),
  route({
    ...reading,
    id: "getStandingsCsv",
    url: "/v1/tournaments/:id/standings.csv",
    summary: "Download the standings and crosstable for a spreadsheet",
    params: IdParams,
    answers: { 200: { description: "A heading, and a row for each player.", mediaTypes: ["text/csv"] } },
    async handle({ ctx, caller, params, reply }) {
      const tournament = await getTournament(ctx, params.id, caller);
      reply.type("text/csv; charset=utf-8");
      reply.header("content-disposition", `attachment; filename="standings-${tournament.id}.csv"`);
      return standingsCsv(tournament);
    },
  }),
  route({
    ...acting,
    id: "joinTournament",
    costly: true,
    url: "/v1/tournaments/:id/join",
    scope: "play",
    summary: "Join",
    description:
      "Taking the last place starts the tournament. Joining twice changes nothing. " +
      "Where `entry` is `approval`, it makes you one of the `applicants`.",
    refusals: ["tournament-closed", "rating-limit", "blocked", "limit-reached"],
    handle: thenShow(join),
  }),
  route({
    ...acting,
    id: "withdrawFromTournament",
    costly: true,
    url: "/v1/tournaments/:id/withdraw",
    scope: "play",
    summary: "Withdraw",
    description:
      "Before the start you may join again. After it you forfeit every unfinished game and auction, for good; " +
      "your finished games stand.",
    openToSuspended: true,
    refusals: ["tournament-closed"],
    handle: thenShow(withdraw),
  }),
  route({
    ...acting,
    id: "startTournament",
    costly: true,
    url: "/v1/tournaments/:id/start",
    summary: "Start your tournament now",
    description: "The first round is drawn and begins. An entrant who is suspended loses his place.",
    refusals: ["tournament-closed", "too-few-players"],
    handle: thenShow(startTournament),
  }),
  route({
    ...acting,
    id: "inviteToTournament",
    url: "/v1/tournaments/:id/invitations",
    summary: "Invite players to your tournament",
    description: "Each is told once, and accepts by joining. An invitation holds no place.",
    body: InvitationRequest,
    refusals: ["tournament-closed", "invalid-opponent", "blocked", "limit-reached"],
    async handle({ ctx, caller, params, body }) {
      await invite(ctx, params.id, caller, body.players, "players");
      return getTournament(ctx, params.id, caller);
    },
  }),
  route({
    ...acting,
    id: "dropTournamentInvitation",
    method: "DELETE",
    url: "/v1/tournaments/:id/invitations/:name",
    summary: "Revoke an invitation, or decline your own",
    description: "A player who has joined already stays in.",
    params: EntryParams,
    refusals: ["tournament-closed"],
    async handle({ ctx, caller, params }) {
      await dropInvitation(ctx, params.id, caller, params.name);
      return getTournament(ctx, params.id, caller);
    },
  }),
];
