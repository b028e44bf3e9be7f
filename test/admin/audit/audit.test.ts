import { beforeAll, expect, test } from "vitest";
import { audit } from "../../../src/admin/audit/audit.js";
import { BATCH } from "../../../src/admin/audit/rows.js";
import type { Context } from "../../../src/platform/context.js";
import { DAY, later } from "../../../src/platform/time.js";
import { startGames } from "../../../src/play/games/start.js";
import { variants } from "../../../src/rules/index.js";
import { auditDamaged } from "../../support/audit.js";
import { useServer } from "../../support/server.js";
import { fillClub } from "./club.js";

const server = useServer();
let ids: Record<string, string>;
beforeAll(async () => {
  ids = await fillClub(server);
  await server.runJobs("events");
});

/** The faults after some damage, which is then undone. `$name` stands for an id and `#name` for a game's seq. */
async function faultsAfter(damage: string | ((ctx: Context) => Promise<unknown>), daysLater = 0) {
  const ctx = { ...server.app.runtime.context(), now: later(server.now, daysLater * DAY) };
  const faults = await auditDamaged(ctx, audit, async (ctx) => {
    if (typeof damage !== "string") await damage(ctx);
    else for (const statement of damage.split(";")) await ctx.db.$executeRawUnsafe(withIds(statement));
  });
  return faults.map((fault) => Object.entries(ids).reduce((line, [name, id]) => line.replaceAll(id, name), fault));
}

function withIds(sql: string) {
  return sql
    .replace(/#(\w+)/g, "(SELECT seq FROM games WHERE id = $$$1)")
    .replace(/\$(\w+)/g, (_, name) => `'${ids[name]}'`);
}

const move = (ply: number, change: string) => `UPDATE moves SET ${change} WHERE "gameSeq" = #running AND ply = ${ply}`;
const state = (name: string, change: string) => `UPDATE game_states SET ${change} WHERE "gameSeq" = #${name}`;
const game = (name: string, change: string) => `UPDATE games SET ${change} WHERE id = $${name}`;
const bid = (change: string) => `UPDATE bids SET ${change} WHERE "auctionId" = $auction AND number = 3`;
const ANN = "(SELECT id FROM players WHERE name = 'Ann')";
const ANNS_THIRD_MOVE = `"playerId" = ${ANN} AND (data ->> 'gameSeq')::int = #running AND data ->> 'ply' = '3'`;

test("sound play of every kind has no fault", async () => {
  expect(await faultsAfter("SELECT")).toEqual([]);
});

test.each([
  [`DELETE FROM moves WHERE "gameSeq" = #running AND ply = 2`, "Game running: ply 2 is missing."],
  [`DELETE FROM moves WHERE "gameSeq" = #running AND ply = 5`, "Game running: its ply is 5, but should be 4."],
  [move(3, "uci = 'g1g3'"), "Game running: ply 3, g1g3, is illegal."],
  [move(3, "san = 'Nh3'"), 'Game running: at ply 3 its san is "Nh3", but should be "Nf3".'],
  [move(3, "color = 'black'"), 'Game running: at ply 3 its color is "black", but should be "white".'],
  [move(3, "tempo = true"), "Game running: at ply 3 its tempo is true, but should be false."],
  [move(5, "uci = 'f1c4', san = 'Bc4'"), "Game running: its fen is "],
  [`INSERT INTO moves VALUES (#mated, 5, 'white', 'a2a3', 'a3', false)`, "Game mated: ply 5 comes after its end."],
  [`DELETE FROM game_states WHERE "gameSeq" = #running`, "Game running: its state is missing."],
  [state("running", "turn = 'white'"), 'Game running: its turn is "white", but should be "black".'],
  [state("running", '"check" = true'), "Game running: its check is true, but should be false."],
  [state("auctioned", '"realPlies" = 3'), "Game auctioned: its realPlies is 3, but should be 1."],
  [state("running", "recurring = 0"), "Game running: its record of repeated positions is wrong."],
  [state("running", "deadline = NULL"), "Game running: it is active, but has no deadline."],
  [state("mated", "deadline = now()"), "Game mated: it is finished, but has a deadline."],
  [state("running", `conditionals = '{"white": [["a7a4", "b5a4"]]}'`), "Game running: it has a conditional move that"],
  [game("running", `"initialFen" = 'rubbish'`), "Game running cannot be read."],
  [game("running", "variant = 'go'"), "Game running cannot be read."],
  [game("mated", '"endedAt" = NULL'), "Game mated: it is finished, but has no end time."],
  [game("mated", "result = '1-0'"), 'Game mated: its result is "1-0", but should be "0-1".'],
  [game("mated", "status = 'active', result = NULL"), 'Game mated: its status is "active", but should be "finished".'],
  [game("late", "result = '0-1'"), 'Game late: its result is "0-1", but should be "1-0".'],
  [game("agreed", "result = '1-0'"), 'Game agreed: its result is "1-0", but should be "1/2-1/2".'],
  [game("claimed", "result = '1-0'"), 'Game claimed: its result is "1-0", but should be "1/2-1/2".'],
  [game("agreed", "termination = 'repetition'"), "Game agreed: it ended by repetition, which its last position"],
  [game("late", "termination = 'checkmate'"), "Game late: it ended by checkmate, which its last position"],
  [game("resigned", "result = '1/2-1/2'"), "Game resigned: it was resigned, but is drawn."],
  [`DELETE FROM game_positions WHERE "gameSeq" = #running AND key < 0`, "Game running: a position of it is missing"],

  [`DELETE FROM moves WHERE "gameSeq" = #imported AND ply = 6`, "Game imported: its ply is 6, but should be 5."],
  ["UPDATE ratings SET rating = rating + 1", "The standard rating of Ann is not what the ledger gives."],
  [game("agreed", '"tournamentId" = $tournament'), "Tournament tournament has game agreed"],

  [`UPDATE matches SET "firstPoints" = 1`, "Match match: its firstPoints is 1, but should be 2."],
  [game("resigned", "result = '0-1'"), "Match match: its secondPoints is 0, but should be 1."],
  ["UPDATE matches SET status = 'active'", 'Match match: its status is "active", but should be "finished".'],
  [game("resigned", '"matchId" = NULL'), "Match match: it should have two games, and has 1."],
  [game("resigned", "status = 'aborted', result = NULL"), "Match match: only one of its games is aborted."],
  [game("resigned", '"whiteId" = "blackId", "blackId" = "whiteId"'), "Match match: its first game's whiteId is"],
  ["UPDATE matches SET setup = 'KQBBRNRN/BRNKRNQB'", "Match match: its second game's initialFen is"],

  ["DELETE FROM bids WHERE number = 2", "Auction auction: bid 2 is missing."],
  ["DELETE FROM bids WHERE number = 3", "Auction auction: its game's whiteId is"],
  ["DELETE FROM bids", "Auction auction: it is settled, but has no bid."],
  [`UPDATE bids SET "bidderId" = ${ANN}`, "Auction auction: bid 2 is out of turn."],
  [bid("tempi = 1"), "Auction auction: bid 3 is no higher than the one before."],
  [bid("tempi = 3"), "Auction auction: its game's initialFen is"],
  [game("auctioned", '"auctionId" = NULL'), "Auction auction: it is settled, but has no game."],
  [game("auctioned", '"auctionId" = $expired'), "Auction expired: it is expired, but has a game."],
  ["UPDATE challenges SET status = 'accepted'", "Challenge open: it is accepted, but its game is missing."],
  ["UPDATE challenges SET status = 'open'", "Challenge match: it is open, but its match has begun."],

  [`DELETE FROM events WHERE ${ANNS_THIRD_MOVE}`, "Game running: Ann's event game.move number 3 is missing."],
  [
    `INSERT INTO event_outbox (recipients, type, at, data) SELECT ARRAY["playerId"], type, at, data FROM events WHERE ${ANNS_THIRD_MOVE}`,
    "Game running: Ann's event game.move number 3 is there 2 times.",
  ],
  [
    "DELETE FROM bids WHERE number = 3",
    "Auction auction: Bob's event auction.bid number 3 tells of what is not stored.",
  ],
  ["UPDATE events SET position = position + 1000000", "events lie beyond its head."],
  ["DELETE FROM event_log", "The event log: its head is missing."],
])("%s is found", async (damage, fault) => {
  expect(await faultsAfter(damage)).toContainEqual(expect.stringContaining(fault));
});

test("each event that play has caused is missed, by one line", async () => {
  const where = { type: { not: { startsWith: "clock." } }, NOT: { type: { startsWith: "game.draw" } } };
  const events = await server.db.event.count({ where });
  expect(events).toBeGreaterThan(100);
  expect(await faultsAfter("DELETE FROM events")).toHaveLength(events);
});

test("events are not missed once they are pruned, nor those of a closed account", async () => {
  const prune = `DELETE FROM events; UPDATE event_log SET "prunedThrough" = 1`;
  expect(await faultsAfter(prune, 91)).toEqual([]);
  expect(await faultsAfter(prune, 80)).not.toEqual([]);
  expect(await faultsAfter("DELETE FROM events", 91)).not.toEqual([]);
  const close = `DELETE FROM events WHERE "playerId" = ${ANN}; UPDATE players SET "closedAt" = now() WHERE name = 'Ann'`;
  expect(await faultsAfter(close)).toEqual([]);
});

test("no game and no fault is lost between two batches", async () => {
  const [white, black] = await server.pair();
  const terms = { variant: "standard", timeControl: { perMove: "P1D" }, rated: false, visibility: "public" } as const;
  const plans = Array.from({ length: BATCH + 1 }, (_, n) => ({
    ...{ ...terms, id: `batch${n}`, fen: variants.standard.startFen as string },
    ...{ whiteId: white.id, blackId: black.id },
  }));
  const faults = await faultsAfter(async (ctx) => {
    await startGames(ctx, plans);
    await ctx.db.gameState.updateMany({ where: { game: { whiteId: white.id } }, data: { check: true } });
    await ctx.db.outboxEvent.updateMany({ where: { recipients: { has: white.id } }, data: { recipients: [black.id] } });
  });
  expect(new Set(faults).size).toBe(2 * plans.length);
  expect(faults).toHaveLength(2 * plans.length);
});
