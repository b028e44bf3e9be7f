import { type Context, inBatches } from "../../platform/index.js";
import { loadPlay, type Pairing, type Play, pairKey } from "./standings.js";
import { type EntryRow, entrants, include, type TournamentRow } from "./store.js";

const AUDIT_PAGE = 50;

/** Yields each fault in the tournaments, holding one event's games at a time. `ctx.db` must be one snapshot. */
export async function* auditTournaments(ctx: Context): AsyncIterable<string> {
  const batches = inBatches((seq) =>
    ctx.db.tournament.findMany({ where: { seq: { gt: seq } }, include, orderBy: { seq: "asc" }, take: AUDIT_PAGE }),
  );
  for await (const page of batches) {
    for (const tournament of page) {
      const play = await loadPlay(ctx, tournament.id);
      const faults = tournament.startedAt ? faultsInPlay(tournament, play) : faultsBeforePlay(tournament, play);
      for (const fault of [...faults, ...(await otherFaults(ctx, tournament, play))]) {
        yield `Tournament ${tournament.id} ${fault}.`;
      }
    }
  }
}

function* faultsBeforePlay(tournament: TournamentRow, { pairings }: Play): Iterable<string> {
  if (pairings.size > 0) yield "has pairings, but never started";
  if (tournament.status !== "open") return;
  if (entrants(tournament).length >= tournament.maxPlayers) yield "is full, but has not started";
}

function* faultsInPlay(tournament: TournamentRow, { entries, pairings }: Play): Iterable<string> {
  const { format, status, minPlayers, maxPlayers } = tournament;
  const size = entries.length;
  if (size < minPlayers || size > maxPlayers) yield `has ${size} players, not ${minPlayers} to ${maxPlayers}`;
  if (pairings.size !== (size * (size - 1)) / 2) yield `has ${pairings.size} pairings for ${size} players`;
  const live = [...pairings.values()].some(isLive);
  if (live !== (status === "running")) yield `is ${status} with ${live ? "a" : "no"} pairing left to finish`;

  for (const [place, entry] of entries.entries()) {
    for (const other of entries.slice(place + 1)) {
      if (isWhole(pairings.get(pairKey(entry.playerId, other.playerId)), format)) continue;
      yield `does not pair ${entry.player.name} and ${other.player.name} exactly once`;
    }
    const own = entries.flatMap((other) => pairings.get(pairKey(entry.playerId, other.playerId)) ?? []);
    yield* faultsOfPlayer(entry, own, format);
  }
}

function* faultsOfPlayer(entry: EntryRow, pairings: Pairing[], format: string): Iterable<string> {
  const { name } = entry.player;
  const games = pairings.flatMap((pairing) => pairing.games);
  const whites = games.filter(({ whiteId }) => whiteId === entry.playerId).length;
  if (format !== "auctions" && Math.abs(2 * whites - games.length) > 1) {
    yield `gives ${name} White in ${whites} of ${games.length} games`;
  }
  if (entry.withdrawnAt && pairings.some(isLive)) yield `still has play for ${name}, who has withdrawn`;
  for (const id of entry.forfeitedAuctions) {
    if (pairings.some(({ auction }) => auction?.id === id && auction.status === "expired")) continue;
    yield `counts auction ${id} as forfeited by ${name}, but it is not an expired one of his`;
  }
}

async function otherFaults(ctx: Context, tournament: TournamentRow, { pairings }: Play): Promise<string[]> {
  const { id: tournamentId, variant, rated, status } = tournament;
  const odd = await ctx.db.game.findMany({
    where: { tournamentId, OR: [{ status: "aborted" }, { NOT: { variant, rated, visibility: "public" } }] },
    select: { id: true },
  });
  const auctions = await ctx.db.auction.count({ where: { tournamentId } });
  return [
    ...(auctions > pairings.size ? [`has ${auctions} auctions for ${pairings.size} pairings`] : []),
    ...odd.map(({ id }) => `has game ${id}, which is aborted or not under its terms`),
    ...(status === "open" ? await faultsOfClosedAccounts(ctx, tournament) : []),
  ];
}

/** An account whose closure is still under way has yet to be withdrawn, which is no fault. */
async function faultsOfClosedAccounts(ctx: Context, { organiserId, entries }: TournamentRow): Promise<string[]> {
  const ids = [organiserId, ...entries.map(({ playerId }) => playerId)];
  const closed = await ctx.db.player.findMany({ where: { id: { in: ids }, closedAt: { not: null }, closure: null } });
  return closed.map(({ id, name }) =>
    id === organiserId
      ? "is open, but its organiser's account is closed"
      : `keeps a place for the closed account ${name}`,
  );
}

function isLive({ auction, games }: Pairing): boolean {
  return auction?.status === "bidding" || games.some(({ result }) => !result);
}

function isWhole(pairing: Pairing | undefined, format: string): boolean {
  if (!pairing || (format === "auctions") !== Boolean(pairing.auction)) return false;
  if (pairing.auction) return pairing.games.length === (pairing.auction.status === "settled" ? 1 : 0);
  return pairing.games.length === (format === "matches" ? 2 : 1);
}
