// All that the server keeps of a player. It is read a page at a time, so a slow reader holds no connection.

import { setImmediate as nextTurn } from "node:timers/promises";
import { exportGamesOf } from "../../archive/index.js";
import { listRulings, rulingsConcerning, include as tournamentParts, viewTournament } from "../../club/index.js";
import { type Caller, type Context, type Page, PageQuery, Prisma, pageArgs, toPage } from "../../platform/index.js";
import {
  activeGamesOf,
  listAuctions,
  listChallenges,
  listMatches,
  listRatingHistory,
  listRatings,
  playerColor,
  selectGames,
  storedPosition,
  writeLines,
} from "../../play/index.js";
import { listBlocks, listTokens, viewLeave, viewMe } from "../../players/index.js";
import { exportNotificationsOf } from "../../post/index.js";
import type { Color } from "../../rules/index.js";
import type { AccountExport } from "./schemas.js";

type Item<List extends keyof AccountExport> = AccountExport[List] extends (infer T)[] ? T : never;
type Lists = {
  [List in Exclude<keyof AccountExport, "exportedAt" | "player" | "mail" | "webhooks">]:
    | Iterable<Item<List>>
    | AsyncIterable<Item<List>>;
};

/** The pieces of one JSON document. What is read before it returns can still fail as a proper refusal. */
export async function exportAccount(ctx: Context, caller: Caller): Promise<AsyncIterable<string>> {
  const { id, name } = caller;
  const head = { exportedAt: ctx.now, player: await viewMe(ctx, id), ...(await exportNotificationsOf(ctx, id)) };
  const leave = await ctx.db.leave.findMany({ where: { playerId: id }, orderBy: { startsAt: "desc" } });
  const ratings = await listRatings(ctx, name);
  const rulings = { OR: [{ directorId: id }, await rulingsConcerning(ctx, id)] };
  return writeDocument(head, {
    tokens: everyPage((page) => listTokens(ctx, caller, page)),
    leave: leave.map(viewLeave),
    blocks: everyPage((page) => listBlocks(ctx, id, page)),
    challenges: everyPage((page) => listChallenges(ctx, { ...page, status: "any", mine: true }, caller)),
    matches: everyPage((page) => listMatches(ctx, { ...page, player: name }, caller)),
    auctions: everyPage((page) => listAuctions(ctx, { ...page, player: name }, caller)),
    tournaments: everyPage((page) => listOwnTournaments(ctx, id, page)),
    ratings,
    ratingChanges: everyRatingChange(ctx, name, ratings),
    rulings: everyPage((page) => listRulings(ctx, rulings, page)),
    messages: everyPage((page) => listOwnMessages(ctx, id, page)),
    conditionals: everyConditional(ctx, id),
    games: exportGamesOf(ctx, id) as Lists["games"],
  });
}

/** One item to a line, so that a person can read it too. */
async function* writeDocument(head: object, lists: Lists): AsyncIterable<string> {
  yield JSON.stringify(head).slice(0, -1);
  for (const [name, items] of Object.entries(lists)) {
    yield `,\n"${name}":[`;
    let separator = "\n";
    for await (const item of items) {
      yield separator + JSON.stringify(item);
      separator = ",\n";
    }
    yield "]";
  }
  yield "}\n";
}

async function* everyPage<T>(read: (page: PageQuery) => Promise<Page<T>>): AsyncIterable<T> {
  let cursor: string | undefined;
  do {
    const { items, next } = await read(PageQuery.parse({ limit: 200, cursor }));
    yield* items;
    cursor = next ?? undefined;
    await nextTurn();
  } while (cursor);
}

async function listOwnTournaments(ctx: Context, playerId: number, page: PageQuery): Promise<Page<Item<"tournaments">>> {
  const his = { OR: [{ organiserId: playerId }, { entries: { some: { playerId } } }] };
  const rows = await ctx.db.tournament.findMany({ ...pageArgs(page, his), include: tournamentParts });
  return toPage(page, rows, (row) => viewTournament(row, playerId));
}

async function* everyRatingChange(
  ctx: Context,
  name: string,
  ratings: Item<"ratings">[],
): AsyncIterable<Item<"ratingChanges">> {
  for (const { variant } of ratings) {
    for await (const change of everyPage((page) => listRatingHistory(ctx, name, variant, page)))
      yield { variant, ...change };
  }
}

async function listOwnMessages(ctx: Context, playerId: number, page: PageQuery): Promise<Page<Item<"messages">>> {
  const rows = await ctx.db.message.findMany({
    ...pageArgs(page, { game: { OR: [{ whiteId: playerId }, { blackId: playerId }] } }),
    include: { game: { select: { id: true } }, author: { select: { name: true } } },
  });
  return toPage(page, rows, ({ id, game, author, text, ply, at }) => ({
    ...{ id, text, ply, gameId: game.id },
    from: author.name,
    at: at.toISOString(),
  }));
}

/** His own lines only: the opponent's are stored beside them. */
async function* everyConditional(ctx: Context, playerId: number): AsyncIterable<Item<"conditionals">> {
  const withLines = Prisma.sql`WHERE ${activeGamesOf(playerId)} AND s.conditionals <> '{}' ORDER BY g.seq DESC`;
  for (const game of await selectGames(ctx, withLines)) {
    const lines = game.conditionals[playerColor(game, playerId) as Color];
    if (!lines?.length) continue;
    yield { gameId: game.id, ply: game.ply, lines: writeLines(storedPosition(game.variant, game.fen), lines) };
    await nextTurn();
  }
}
