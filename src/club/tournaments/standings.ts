import type { AuctionRow as Auction, Context, GameRow as Game } from "../../platform/index.js";
import { pointsFor } from "../../play/index.js";
import { rankPlayers, sum } from "./round-robin.js";
import type { Encounter, Standing } from "./schemas.js";
import { type EntryRow, entrants, entryArgs, type TournamentRow } from "./store.js";

export interface Table {
  standings: (Standing & { playerId: number })[];
  crosstable: (Encounter | null)[][];
}

/** All that two players have in a tournament. */
export interface Pairing {
  auction?: Pick<Auction, "id" | "status">;
  games: Pick<Game, "id" | "whiteId" | "result" | "matchId">[];
}

export interface Play {
  entries: EntryRow[];
  pairings: Map<string, Pairing>;
}

export function pairKey(one: number | null, other: number | null): string {
  return [one, other].sort().join();
}

/** Worked out from the games at each reading, so it is never behind them. */
export async function computeTable(ctx: Context, tournament: TournamentRow): Promise<Table> {
  const { entries, pairings } = tournament.startedAt
    ? await loadPlay(ctx, tournament.id)
    : { entries: entrants(tournament), pairings: new Map<string, Pairing>() };
  const meeting = (own: EntryRow, other: EntryRow): ReturnType<typeof meet> | undefined => {
    const pairing = pairings.get(pairKey(own.playerId, other.playerId));
    return pairing && meet(pairing, own, other);
  };
  const ranked = rankPlayers(entries, (own, other) => meeting(own, other)?.results ?? []);
  return {
    standings: ranked.map(({ player: { playerId, player, rating, withdrawnAt }, ...score }) => ({
      ...score,
      playerId,
      rating,
      player: player.name,
      withdrawn: withdrawnAt !== null,
    })),
    crosstable: ranked.map((own) => ranked.map((other) => meeting(own.player, other.player)?.encounter ?? null)),
  };
}

/** Auctions are read first: whatever ended one, a game or a withdrawal, is then sure to be seen with it. */
export async function loadPlay(ctx: Context, tournamentId: string): Promise<Play> {
  const where = { tournamentId };
  const auctions = await ctx.db.auction.findMany({
    where,
    select: { id: true, status: true, firstId: true, secondId: true },
  });
  const games = await ctx.db.game.findMany({
    where,
    select: { id: true, whiteId: true, blackId: true, result: true, matchId: true },
    orderBy: { seq: "asc" },
  });
  const entries = entrants({ entries: await ctx.db.entry.findMany({ where, ...entryArgs }) });

  const pairings = new Map<string, Pairing>();
  for (const auction of auctions) pairings.set(pairKey(auction.firstId, auction.secondId), { auction, games: [] });
  for (const game of games) {
    const key = pairKey(game.whiteId, game.blackId);
    const pairing = pairings.get(key);
    pairings.set(key, { ...pairing, games: [...(pairing?.games ?? []), game] });
  }
  return { entries, pairings };
}

/** A pairing from one player's side, and what he scored in each part of it that is decided. */
function meet(pairing: Pairing, own: EntryRow, other: EntryRow): { encounter: Encounter; results: number[] } {
  const { auction } = pairing;
  const games = pairing.games.map(({ id, whiteId, result }): Encounter["games"][number] => {
    const color = whiteId === own.playerId ? "white" : "black";
    return { id, color, points: result ? pointsFor(result, color) : null };
  });
  const quitter = auction && [own, other].find((entry) => entry.forfeitedAuctions.includes(auction.id));
  const results = quitter ? [quitter === own ? 0 : 1] : games.flatMap(({ points }) => points ?? []);
  const status = quitter ? "forfeited" : encounterStatus(pairing);
  const encounter: Encounter = {
    opponent: other.player.name,
    status,
    points: results.length > 0 || status === "unplayed" ? sum(results) : null,
    games,
    matchId: pairing.games[0]?.matchId ?? null,
    auctionId: auction?.id ?? null,
  };
  return { encounter, results };
}

function encounterStatus({ auction, games }: Pairing): Encounter["status"] {
  if (games.length === 0) return auction?.status === "expired" ? "unplayed" : "bidding";
  return games.every(({ result }) => result) ? "finished" : "playing";
}
