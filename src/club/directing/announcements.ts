// What an organiser tells his players, and the operator the whole club.
import { z } from "zod";
import { Announcement, type AnnouncementEvent, type EventBody, recordEvents } from "../../events/index.js";
import {
  type AttemptLimit,
  type Caller,
  type Context,
  countAttempt,
  DAY,
  IdParams,
  lookUpBy,
  newId,
  type Page,
  PageQuery,
  type Prisma,
  pageArgs,
  pageSchema,
  type Route,
  route,
  text,
  toPage,
  transaction,
} from "../../platform/index.js";
import { findMemberIds } from "../../players/index.js";
import { tournamentById } from "../tournaments/store.js";
import { directedTournament, everyoneIn } from "./director.js";

export const MAX_ANNOUNCEMENT_LENGTH = 4000;

/** Each is a mail to every player. */
export const ANNOUNCEMENTS_MADE: AttemptLimit = { what: "announcements", max: 20, windowMs: DAY };

/** The log publishes a fixed number of events to a transaction, however many recipients each has. */
const RECIPIENTS_AN_EVENT = 10;

export const AnnouncementRequest = z
  .strictObject({ text: text(MAX_ANNOUNCEMENT_LENGTH) })
  .meta({ examples: [{ text: "The prizes will be given at the club evening in May." }] });

interface NewAnnouncement {
  text: string;
  /** Left out for the operator. */
  authorId?: number;
  /** Left out for the whole club. */
  tournamentId?: string;
}

const include = {
  author: { select: { name: true } },
  tournament: { select: { name: true } },
} satisfies Prisma.AnnouncementInclude;

/** Stores an announcement and tells the players in `to`. */
function recordAnnouncement(ctx: Context, made: NewAnnouncement, to: number[]): Promise<Announcement> {
  return transaction(ctx, async (ctx) => {
    const row = await ctx.db.announcement.create({ data: { id: newId(), at: ctx.now, ...made }, include });
    const events = Array.from({ length: Math.ceil(to.length / RECIPIENTS_AN_EVENT) }, (_, index) => ({
      to: to.slice(index * RECIPIENTS_AN_EVENT, (index + 1) * RECIPIENTS_AN_EVENT),
      type: "announcement.made" as const,
      data: { announcementId: row.id },
    }));
    await recordEvents(ctx, events);
    return viewAnnouncement(row);
  });
}

async function announce(ctx: Context, id: string, director: Caller | null, text: string): Promise<Announcement> {
  const tournament = await directedTournament(ctx, id, director, "make an announcement");
  if (director) await countAttempt(ctx, ANNOUNCEMENTS_MADE, String(director.id));
  return recordAnnouncement(ctx, { text, authorId: director?.id, tournamentId: id }, everyoneIn(tournament, director));
}

export async function listAnnouncements(
  ctx: Context,
  where: Prisma.AnnouncementWhereInput,
  page: PageQuery,
): Promise<Page<Announcement>> {
  const rows = await ctx.db.announcement.findMany({ ...pageArgs(page, { ...where, text: { not: null } }), include });
  return toPage(page, rows, viewAnnouncement);
}

export async function viewAnnouncementEvents(ctx: Context, events: AnnouncementEvent[]): Promise<EventBody[]> {
  const where = { id: { in: events.map(({ data }) => data.announcementId) } };
  const find = lookUpBy(await ctx.db.announcement.findMany({ where, include }), "id");
  return events.map(({ type, data }) => {
    const announcement = viewAnnouncement(find(data.announcementId));
    return { type, data: { announcement, tournamentId: announcement.tournamentId ?? undefined } };
  });
}

/** The rows stay, as events name them. */
export async function eraseAnnouncements(ctx: Context, where: Prisma.AnnouncementWhereInput): Promise<void> {
  await ctx.db.announcement.updateMany({ where, data: { text: null } });
}

function viewAnnouncement(row: Prisma.AnnouncementGetPayload<{ include: typeof include }>): Announcement {
  return {
    id: row.id,
    text: row.text,
    author: row.author?.name ?? null,
    tournamentId: row.tournamentId,
    tournamentName: row.tournament?.name ?? null,
    at: row.at.toISOString(),
  };
}

export const announcementRoutes: Route[] = [
  route({
    id: "announce",
    costly: true,
    method: "POST",
    url: "/v1/announcements",
    access: "operator",
    tag: "Directing",
    summary: "Make an announcement to the whole club",
    description: "It is public, and every member gets an event and a mail.",
    body: AnnouncementRequest,
    answers: { 201: { description: "The announcement.", schema: Announcement } },
    handle: async ({ ctx, body }) => recordAnnouncement(ctx, body, await findMemberIds(ctx)),
  }),
  route({
    id: "listAnnouncements",
    method: "GET",
    url: "/v1/announcements",
    access: "anyone",
    tag: "Directing",
    summary: "List the announcements to the whole club",
    query: PageQuery,
    answers: { 200: { description: "A page of them.", schema: pageSchema(Announcement) } },
    handle: ({ ctx, query }) => listAnnouncements(ctx, { tournamentId: null }, query),
  }),
  route({
    id: "announceInTournament",
    method: "POST",
    url: "/v1/tournaments/:id/announcements",
    access: "director",
    tag: "Directing",
    summary: "Make an announcement to a tournament's players",
    description: "For its organiser, and for the operator. It is public, and its players get an event and a mail.",
    params: IdParams,
    body: AnnouncementRequest,
    answers: { 201: { description: "The announcement.", schema: Announcement } },
    handle: ({ ctx, caller, params, body }) => announce(ctx, params.id, caller, body.text),
  }),
  route({
    id: "listTournamentAnnouncements",
    method: "GET",
    url: "/v1/tournaments/:id/announcements",
    access: "anyone",
    tag: "Directing",
    summary: "List a tournament's announcements",
    params: IdParams,
    query: PageQuery,
    answers: { 200: { description: "A page of them.", schema: pageSchema(Announcement) } },
    handle: async ({ ctx, params, query }) =>
      listAnnouncements(ctx, { tournamentId: (await tournamentById(ctx, params.id)).id }, query),
  }),
];
