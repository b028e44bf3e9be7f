import { Ruling } from "../../events/index.js";
import { IdParams, PageQuery, pageSchema, type Route, route } from "../../platform/index.js";
import { NameParams } from "../../players/index.js";
import { reinstate, resetPassword, suspend } from "./players.js";
import { invite, listInvitations, registrationState, revokeInvitation, setRegistration } from "./registration.js";
import {
  Invitation,
  InvitationRequest,
  IssuedInvitation,
  PasswordReset,
  RegistrationChange,
  RegistrationState,
  Reinstatement,
  Suspension,
} from "./schemas.js";

const theRuling = { description: "The ruling.", schema: Ruling };
const theMode = { 200: { description: "The mode in force.", schema: RegistrationState } };

export const operatorRoutes: Route[] = [
  route({
    id: "suspendPlayer",
    method: "POST",
    url: "/v1/players/:name/suspend",
    access: "operator",
    tag: "Directing",
    summary: "Suspend a player",
    description: "He can still read, but not play or write. His open challenges are cancelled; his clocks run on.",
    params: NameParams,
    body: Suspension,
    answers: { 201: theRuling },
    handle: ({ ctx, params, body }) => suspend(ctx, params.name, body.reason),
  }),
  route({
    id: "reinstatePlayer",
    method: "POST",
    url: "/v1/players/:name/reinstate",
    access: "operator",
    tag: "Directing",
    summary: "End a suspension",
    params: NameParams,
    body: Reinstatement,
    answers: { 201: theRuling },
    handle: ({ ctx, params, body }) => reinstate(ctx, params.name, body.reason),
  }),
  route({
    id: "setPlayerPassword",
    method: "PUT",
    url: "/v1/players/:name/password",
    access: "operator",
    tag: "Directing",
    summary: "Reset a player's password",
    description:
      "All his tokens and sessions are revoked. His webhooks and his e-mail address are removed, as an intruder may " +
      "have set them.",
    params: NameParams,
    body: PasswordReset,
    answers: { 200: theRuling },
    handle: ({ ctx, params, body }) => resetPassword(ctx, params.name, body),
  }),
  route({
    id: "getRegistration",
    method: "GET",
    url: "/v1/registration",
    access: "anyone",
    tag: "Directing",
    summary: "Ask whether registration is open",
    answers: theMode,
    handle: ({ ctx }) => registrationState(ctx),
  }),
  route({
    id: "setRegistration",
    method: "PUT",
    url: "/v1/registration",
    access: "operator",
    tag: "Directing",
    summary: "Open or close registration, or make it by invitation",
    description: "The reason is public.",
    body: RegistrationChange,
    answers: theMode,
    handle: ({ ctx, body }) => setRegistration(ctx, body),
  }),
  route({
    id: "createInvitation",
    method: "POST",
    url: "/v1/invitations",
    access: "operator",
    tag: "Directing",
    summary: "Invite newcomers to register",
    body: InvitationRequest,
    answers: { 201: { description: "The invitation, with its code.", schema: IssuedInvitation } },
    handle: ({ ctx, body }) => invite(ctx, body),
  }),
  route({
    id: "listInvitations",
    method: "GET",
    url: "/v1/invitations",
    access: "operator",
    tag: "Directing",
    summary: "List the invitations that can still be used",
    query: PageQuery,
    answers: { 200: { description: "A page of them.", schema: pageSchema(Invitation) } },
    handle: ({ ctx, query }) => listInvitations(ctx, query),
  }),
  route({
    id: "revokeInvitation",
    method: "DELETE",
    url: "/v1/invitations/:id",
    access: "operator",
    tag: "Directing",
    summary: "Revoke an invitation",
    params: IdParams,
    answers: { 204: { description: "It admits nobody more." } },
    handle: ({ ctx, params }) => revokeInvitation(ctx, params.id),
  }),
];
