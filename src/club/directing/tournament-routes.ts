import { z } from "zod";
import { Ruling } from "../../events/index.js";
import { IdParams, pageSchema, type Route, route } from "../../platform/index.js";
import { playerNamed } from "../../players/index.js";
import { editTournament } from "../tournaments/edit.js";
import { approve } from "../tournaments/entries.js";
import { EntryParams, TournamentChange, TournamentDetail } from "../tournaments/schemas.js";
import { getTournament } from "../tournaments/view.js";
import { setClosingDate } from "./closing-date.js";
import { directedTournament } from "./director.js";
import { Entrant, listEntrants, removeEntrant, withdrawEntrant } from "./entrants.js";
import { ClosingDate, Grounds } from "./schemas.js";
import { listUnfinished, Unfinished, UnfinishedQuery } from "./unfinished.js";

const directing = { access: "director", tag: "Directing" } as const;
const theRuling = { description: "The ruling.", schema: Ruling };
const theTournament = { description: "The tournament as it now stands.", schema: TournamentDetail };

export const tournamentDirectingRoutes: Route[] = [
  route({
    ...directing,
    id: "editTournament",
    method: "PATCH",
    url: "/v1/tournaments/:id",
    summary: "Change a tournament before it starts",
    description: "Its entrants keep their places, and are told. Another `system` drops the sizes of the last.",
    params: IdParams,
    body: TournamentChange,
    answers: { 200: theTournament },
    refusals: ["tournament-closed", "pair-required", "invalid-setup", "invalid-position"],
    async handle({ ctx, caller, params, body }) {
      await editTournament(ctx, params.id, caller, body);
      return getTournament(ctx, params.id, caller);
    },
  }),
  route({
    ...directing,
    id: "listEntries",
    method: "GET",
    url: "/v1/tournaments/:id/entries",
    summary: "List a tournament's entries, with applications and invitations",
    params: IdParams,
    answers: { 200: { description: "All of them.", schema: z.object({ items: z.array(Entrant) }) } },
    handle: async ({ ctx, caller, params }) => ({ items: await listEntrants(ctx, params.id, caller) }),
  }),
  route({
    ...directing,
    id: "approveEntry",
    costly: true,
    method: "POST",
    url: "/v1/tournaments/:id/entries/:name/approve",
    summary: "Give an applicant his place",
    description: "Giving the last place starts the tournament.",
    params: EntryParams,
    answers: { 200: theTournament },
    refusals: ["tournament-closed", "invalid-opponent"],
    async handle({ ctx, caller, params }) {
      await approve(ctx, params.id, caller, params.name);
      return getTournament(ctx, params.id, caller);
    },
  }),
  route({
    ...directing,
    id: "removeEntry",
    method: "POST",
    url: "/v1/tournaments/:id/entries/:name/remove",
    summary: "Remove an entrant or an applicant before the start",
    description: "He is told the reason, and can join again only if he is invited.",
    params: EntryParams,
    body: Grounds,
    answers: { 201: theRuling },
    refusals: ["tournament-closed"],
    handle: ({ ctx, caller, params, body }) => removeEntrant(ctx, params.id, caller, params.name, body.reason),
  }),
  route({
    ...directing,
    id: "withdrawEntry",
    costly: true,
    method: "POST",
    url: "/v1/tournaments/:id/entries/:name/withdraw",
    summary: "Withdraw a player after the start",
    description:
      "He forfeits every unfinished game and auction, for good. An organiser can withdraw his own opponent only " +
      "after waiting 14 days for his move.",
    params: EntryParams,
    body: Grounds,
    answers: { 201: theRuling },
    refusals: ["tournament-closed", "cannot-withdraw"],
    handle: ({ ctx, caller, params, body }) => withdrawEntrant(ctx, params.id, caller, params.name, body.reason),
  }),
  route({
    ...directing,
    id: "listUnfinished",
    method: "GET",
    url: "/v1/tournaments/:id/unfinished",
    summary: "List a tournament's unfinished games and auctions",
    params: IdParams,
    query: UnfinishedQuery,
    answers: { 200: { description: "A page of them, the longest silence first.", schema: pageSchema(Unfinished) } },
    async handle({ ctx, caller, params, query: { player, ...page } }) {
      await directedTournament(ctx, params.id, caller, "see its desk");
      return listUnfinished(ctx, params.id, {
        ...page,
        playerId: player ? (await playerNamed(ctx, player)).id : undefined,
      });
    },
  }),
  route({
    ...directing,
    id: "setClosingDate",
    method: "PUT",
    url: "/v1/tournaments/:id/closing-date",
    summary: "Set, move or lift a tournament's closing date",
    description:
      "At that time its running games stop, and wait to be adjudicated. A new date, or none, lets stopped games go on.",
    params: IdParams,
    body: ClosingDate,
    answers: { 200: theRuling },
    refusals: ["tournament-closed"],
    handle: ({ ctx, caller, params, body }) => setClosingDate(ctx, params.id, caller, body),
  }),
];
