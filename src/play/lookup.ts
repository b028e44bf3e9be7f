// A person types the start of an id. Only the server can say that it is unique among years of his games.
import { z } from "zod";
import { type Context, Id, type Route, route } from "../platform/index.js";
import { pairWith } from "./pairs.js";

/** Of each kind. */
const MAX_FOUND = 10;

export const Found = z
  .object({
    kind: z.enum(["game", "match", "auction", "challenge"]),
    id: Id,
    status: z.string().describe("As in the thing itself."),
    players: z.array(z.string()),
  })
  .meta({ id: "Found" });
export type Found = z.infer<typeof Found>;

type Named = { name: string } | null;

async function lookUp(ctx: Context, playerId: number, start: string): Promise<Found[]> {
  const among = <Where>(own: Where, visible: object = { visibility: "public" }) => ({
    where: {
      OR: [
        { ...own, id: { startsWith: start } },
        { ...visible, id: start },
      ],
    },
    orderBy: { seq: "desc" as const },
    take: MAX_FOUND,
  });
  const name = { select: { name: true } };
  const pair = { ...among(pairWith(playerId)), include: { first: name, second: name } };
  const games = await ctx.db.game.findMany({
    ...among({ OR: [{ whiteId: playerId }, { blackId: playerId }] }),
    include: { white: name, black: name },
  });
  const [matches, auctions] = [await ctx.db.match.findMany(pair), await ctx.db.auction.findMany(pair)];
  const posted = { status: "open", direct: false, visibility: "public" };
  const challenges = await ctx.db.challenge.findMany({
    ...among({ OR: [{ challengerId: playerId }, { opponentId: playerId }, posted] }, { status: "open", direct: false }),
    include: { challenger: name, opponent: name },
  });
  return [
    ...games.map((row) => found("game", row, row.white, row.black)),
    ...matches.map((row) => found("match", row, row.first, row.second)),
    ...auctions.map((row) => found("auction", row, row.first, row.second)),
    // An accepted challenge has handed its id on.
    ...challenges
      .filter(({ status }) => status !== "accepted")
      .map((row) => found("challenge", row, row.challenger, row.opponent)),
  ];
}

function found(kind: Found["kind"], { id, status }: { id: string; status: string }, ...players: Named[]): Found {
  return { kind, id, status, players: players.flatMap((player) => player?.name ?? []) };
}

export const lookupRoute: Route = route({
  id: "lookUpId",
  method: "GET",
  url: "/v1/me/ids",
  access: "player",
  tag: "Players",
  summary: "Find what the start of an id stands for",
  description:
    "Among your games, matches, auctions and challenges, and the challenges that anyone may accept. " +
    "A whole id also finds others' public play.",
  query: z.strictObject({
    start: z
      .string()
      .regex(/^[0-9A-Za-z]{1,64}$/, "An id has only letters and digits")
      .meta({ examples: ["x7Kq"] }),
  }),
  answers: {
    200: { description: `Up to ${MAX_FOUND} of each kind, newest first.`, schema: z.object({ items: z.array(Found) }) },
  },
  handle: async ({ ctx, caller, query }) => ({ items: await lookUp(ctx, caller.id, query.start) }),
});
