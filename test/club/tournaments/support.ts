import { expect } from "vitest";
import { auditTournaments } from "../../../src/club/tournaments/audit.js";
import { auditRatings } from "../../../src/play/ratings/audit.js";
import { auditDamaged, collect } from "../../support/audit.js";
import { answer, type Client, type TestServer } from "../../support/server.js";

export const COUPLETS = { variant: "transcendental", format: "matches" };
export const AUCTIONS = { variant: "transcendental", format: "auctions" };

export async function players(server: TestServer, count: number) {
  const made: Client[] = [];
  while (made.length < count) made.push(await server.player());
  return made;
}

export function create(organiser: Client, terms: object = {}) {
  return organiser.post("/v1/tournaments", { name: "Club Cup", variant: "standard", format: "games", ...terms });
}

/** Returns the path of an open tournament that these players have joined. */
export async function organise(organiser: Client, field: Client[], terms: object = {}) {
  const path = `/v1/tournaments/${(await answer(create(organiser, terms), 201)).id}`;
  for (const player of field) await answer(player.post(`${path}/join`));
  return path;
}

/** Returns the path of a running tournament, organised by the first of its players. */
export function running(field: Client[], terms: object = {}) {
  return organise(field[0], field, { maxPlayers: field.length, ...terms });
}

export async function encounter(path: string, player: Client, opponent: Client) {
  const { standings, crosstable } = await answer(player.get(path));
  const [row, column] = [player, opponent].map(({ name }) => standings.findIndex((line) => line.player === name));
  return crosstable[row][column];
}

export async function pointsIn(path: string, field: Client[]) {
  const { standings } = await answer(field[0].get(path));
  return field.map(({ name }) => standings.find(({ player }) => player === name).points);
}

export async function agreeDraw(gameId: string, one: Client, other: Client) {
  await answer(one.post(`/v1/games/${gameId}/draw`, { action: "offer" }));
  await answer(other.post(`/v1/games/${gameId}/draw`, { action: "accept" }));
}

export async function expectSound(server: TestServer) {
  const ctx = server.app.runtime.context();
  expect([...(await collect(auditTournaments(ctx))), ...(await collect(auditRatings(ctx)))]).toEqual([]);
}

export async function faultsAfter(server: TestServer, audit: typeof auditRatings, sql: string) {
  return (await auditDamaged(server.app.runtime.context(), audit, ({ db }) => db.$executeRawUnsafe(sql))).join("\n");
}

/** The winner of a game between two, by name, or null for a draw. */
export type Verdict = (players: string[]) => string | null;

/** Settles and ends all that is being played, or only the pairings that `only` picks. */
export async function playRound(path: string, field: Client[], verdict: Verdict, only = (_pairing) => true) {
  const named = (name: string) => field.find((player) => player.name === name) as Client;
  const { pairings } = await answer(field[0].get(path));
  for (const { status, players, games, auctionId } of pairings.filter(only)) {
    const [first, second] = players.map(named);
    const open = games.filter(({ score }) => !score).map(({ id }) => id);
    if (status === "bidding") {
      await answer(first.post(`/v1/auctions/${auctionId}/bids`, { side: "white", tempi: 0 }), 201);
      open.push((await answer(second.post(`/v1/auctions/${auctionId}/bids/1/accept`))).gameId);
    }
    for (const id of open) {
      const winner = verdict(players);
      if (winner) await answer((winner === first.name ? second : first).post(`/v1/games/${id}/resign`));
      else await agreeDraw(id, first, second);
    }
  }
}

/** Whoever comes earlier in `field` wins. */
export function byOrder(field: Client[]): Verdict {
  return (players) => field.find(({ name }) => players.includes(name))?.name ?? null;
}

/** The field in the order of its seeds. */
export async function bySeed(path: string, field: Client[]) {
  const { standings } = await answer(field[0].get(path));
  const seed = ({ name }: Client) => standings.find(({ player }) => player === name).seed;
  return field.toSorted((a, b) => seed(a) - seed(b));
}
