import { z } from "zod";
import { IdParams, PageQuery, pageFrom, pageSchema, type Route, route } from "../../platform/index.js";
import { visibleGame } from "../../play/index.js";
import {
  Annotations,
  Annotator,
  AnnotatorName,
  MAX_NOTES_LENGTH,
  Notes,
  NotesEntry,
  NotesRequest,
  VersionRequest,
} from "./schemas.js";
import { deleteNotes, publishNotes, readAnnotations, readNotes, saveNotes, unpublishNotes } from "./service.js";
import { findAnnotators, listNotes } from "./store.js";

/** JSON may spell a character in six bytes. */
const MAX_BODY_BYTES = 6 * MAX_NOTES_LENGTH + 1000;

const own = { access: "player", tag: "Notes", params: IdParams } as const;
const yourNotes = { 200: { description: "Your notes, with the game's moves as they now stand.", schema: Notes } };

export const notesRoutes: Route[] = [
  route({
    ...own,
    id: "getNotes",
    method: "GET",
    url: "/v1/games/:id/notes",
    summary: "Read your notes on a game",
    description: "If you have none, the answer has the game alone, and the `version` 0.",
    answers: yourNotes,
    async handle({ ctx, caller, params, reply }) {
      reply.header("cache-control", "private, no-store");
      return readNotes(ctx, await visibleGame(ctx, params.id, caller), caller);
    },
  }),
  route({
    ...own,
    id: "saveNotes",
    method: "PUT",
    url: "/v1/games/:id/notes",
    summary: "Save your notes on a game",
    description:
      "They replace those that you had. Where they leave the game's moves they become a variation. " +
      "Arrows and marks are `[%cal Ge2e4]` and `[%csl Rd5]` in a comment.",
    body: NotesRequest,
    maxBodyBytes: MAX_BODY_BYTES,
    answers: yourNotes,
    refusals: ["invalid-notes", "stale-notes", "limit-reached"],
    handle: async ({ ctx, caller, params, body }) =>
      saveNotes(ctx, await visibleGame(ctx, params.id, caller), caller, body),
  }),
  route({
    ...own,
    id: "deleteNotes",
    method: "DELETE",
    url: "/v1/games/:id/notes",
    summary: "Delete your notes on a game",
    description: "Their published copy goes too.",
    body: VersionRequest,
    openToSuspended: true,
    answers: { 204: { description: "You have none now." } },
    refusals: ["stale-notes"],
    handle: async ({ ctx, caller, params, body }) =>
      deleteNotes(ctx, await visibleGame(ctx, params.id, caller), caller, body.version),
  }),
  route({
    ...own,
    id: "publishNotes",
    method: "POST",
    url: "/v1/games/:id/notes/publish",
    summary: "Publish your notes on a finished game",
    description:
      "Whoever can see the game can then read them as they are now. In a match, both games must be over. " +
      "Later changes stay private until you publish again.",
    body: VersionRequest,
    commitsInSteps: true,
    answers: yourNotes,
    refusals: ["game-running", "stale-notes", "blocked"],
    async handle({ ctx, caller, params, body }) {
      const game = await visibleGame(ctx, params.id, caller);
      await publishNotes(ctx, game, caller, body.version);
      return readNotes(ctx, game, caller);
    },
  }),
  route({
    ...own,
    id: "unpublishNotes",
    method: "POST",
    url: "/v1/games/:id/notes/unpublish",
    summary: "Make your notes private again",
    commitsInSteps: true,
    openToSuspended: true,
    answers: yourNotes,
    refusals: ["game-running"],
    async handle({ ctx, caller, params }) {
      const game = await visibleGame(ctx, params.id, caller);
      await unpublishNotes(ctx, game, caller);
      return readNotes(ctx, game, caller);
    },
  }),
  route({
    id: "listNotes",
    method: "GET",
    url: "/v1/me/notes",
    access: "player",
    tag: "Notes",
    summary: "List the games that you have notes on",
    query: PageQuery,
    answers: { 200: { description: "A page of them, the newest game first.", schema: pageSchema(NotesEntry) } },
    handle: ({ ctx, caller, query }) => listNotes(ctx, caller.id, query),
  }),
  route({
    id: "listAnnotators",
    method: "GET",
    url: "/v1/games/:id/annotators",
    access: "anyone",
    tag: "Notes",
    summary: "List those who have published notes on a game",
    params: IdParams,
    query: PageQuery,
    answers: { 200: { description: "A page of them, the latest first.", schema: pageSchema(Annotator) } },
    handle: async ({ ctx, caller, params, query }) =>
      pageFrom(query, await findAnnotators(ctx, (await visibleGame(ctx, params.id, caller)).seq)),
  }),
  route({
    id: "getAnnotations",
    method: "GET",
    url: "/v1/games/:id/annotations",
    access: "anyone",
    tag: "Notes",
    summary: "Read a game with its annotations, as a tree",
    description: "Without an `annotator`, they are those that the game was imported with, if any.",
    params: IdParams,
    query: z.strictObject({ annotator: AnnotatorName }),
    answers: { 200: { description: "The game's moves, with the variations and comments.", schema: Annotations } },
    async handle({ ctx, caller, params, query, reply }) {
      reply.header("cache-control", "private, no-store");
      return readAnnotations(ctx, await visibleGame(ctx, params.id, caller), caller, query.annotator);
    },
  }),
];
