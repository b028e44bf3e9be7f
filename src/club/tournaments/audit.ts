import { type Context, inBatches } from "../../platform/index.js";
import { loadCourse, type StoredCourse, type StoredPairing } from "./pairings.js";
import { entrants, include, type TournamentRow } from "./store.js";
import { systemOf } from "./systems/index.js";
import { countTo, gamesIn, isPlaying, lastRound, type NameOf, playersOf, sum } from "./systems/system.js";

const AUDIT_PAGE = 50;

/** Yields each fault in the tournaments, holding one event's games at a time. `ctx.db` must be one snapshot. */
export async function* auditTournaments(ctx: Context): AsyncIterable<string> {
  const batches = inBatches((seq) =>
    ctx.db.tournament.findMany({ where: { seq: { gt: seq } }, include, orderBy: { seq: "asc" }, take: AUDIT_PAGE }),
  );
  for await (const page of batches) {
    for (const tournament of page) {
      const course = await loadCourse(ctx, tournament);
      const faults = tournament.startedAt ? faultsInPlay(tournament, course) : faultsBeforePlay(tournament, course);
      for (const fault of [...faults, ...(await otherFaults(ctx, tournament, course))]) {
        yield `Tournament ${tournament.id} ${fault}.`;
      }
    }
  }
}

function* faultsBeforePlay(tournament: TournamentRow, { pairings }: StoredCourse): Iterable<string> {
  if (pairings.length > 0) yield "has pairings, but never started";
  if (tournament.status !== "open") return;
  if (entrants(tournament).length >= tournament.maxPlayers) yield "is full, but has not started";
}

function* faultsInPlay(tournament: TournamentRow, course: StoredCourse): Iterable<string> {
  const { status, due, minPlayers, maxPlayers, entries } = tournament;
  const system = systemOf(tournament);
  const name: NameOf = (id) => entries.find(({ playerId }) => playerId === id)?.player.name ?? `player ${id}`;
  const size = course.players.length;
  if (size < minPlayers || size > maxPlayers) yield `has ${size} players, not ${minPlayers} to ${maxPlayers}`;
  const seeds = new Set(entries.map(({ seed }) => seed));
  if (tournament.system !== "round-robin" && !countTo(size).every((seed) => seeds.has(seed))) {
    yield `does not seed its players from 1 to ${size}`;
  }
  if (status === "finished" && isPlaying(course)) yield "is finished with a pairing left to finish";
  if (status === "running" && !due && !isPlaying(course)) yield "is running with no pairing left to finish";
  const isSettled = status === "finished" || (status === "running" && !due);
  if (isSettled && system.draw(course, () => 0).length > 0) yield `is ${status} with pairings left to draw`;
  if (isSettled && course.pairings.some(({ started }) => !started)) yield "has a pairing that nothing will start";

  const withdrawn = entries.flatMap(({ playerId, withdrawnAt }) => (withdrawnAt ? playerId : []));
  for (const pairing of course.pairings) {
    const { round, kind, replay, started, over, forfeitedBy, auctionStatus } = pairing;
    const players = playersOf(pairing);
    const them = `${players.map(name).join(" and ")} in round ${round}`;
    if (!players.every((id) => course.players.includes(id))) yield `pairs ${them}, but not both have entered`;
    if (kind !== "bye" && kind !== (replay ? course.replayKind : course.kind)) yield `pairs ${them} in another format`;
    if (!isWhole(pairing)) yield `does not start the play of ${them} exactly once, as drawn`;
    if (!over && round < lastRound(course)) yield `went on before the end of the play of ${them}`;
    for (const id of players) {
      if (status === "cancelled" || !started || over) continue;
      if (withdrawn.includes(id)) yield `still has play for ${name(id)}, who has withdrawn`;
    }
    if (forfeitedBy.length > 0 && auctionStatus && auctionStatus !== "expired") {
      yield `counts auction ${pairing.id} as forfeited, but it is not an expired one`;
    }
  }
  yield* system.audit(course, name);
}

function isWhole(pairing: StoredPairing): boolean {
  const { kind, started, forfeitedBy, auctionStatus, games, firstId } = pairing;
  const players = playersOf(pairing);
  const seated = games.flatMap(({ whiteId, blackId }) => [whiteId, blackId]);
  if (![...seated, ...forfeitedBy].every((id) => players.some((own) => own === id))) return false;
  if (auctionStatus) return started && kind === "auction" && games.length === (auctionStatus === "settled" ? 1 : 0);
  if (!started || kind === "bye" || forfeitedBy.length > 0) return games.length === 0;
  return kind !== "auction" && games.length === gamesIn(kind) && games[0]?.whiteId === firstId;
}

async function otherFaults(ctx: Context, tournament: TournamentRow, course: StoredCourse): Promise<string[]> {
  const { id: tournamentId, variant, rated, status } = tournament;
  const aborted = status === "cancelled" ? [] : [{ status: "aborted" }];
  const odd = await ctx.db.game.findMany({
    where: { tournamentId, OR: [...aborted, { NOT: { variant, rated, visibility: "public" } }] },
    select: { id: true },
  });
  const where = { tournamentId };
  const stored = (await ctx.db.game.count({ where })) + (await ctx.db.auction.count({ where }));
  const paired = sum(course.pairings.map(({ games, auctionStatus }) => games.length + (auctionStatus ? 1 : 0)));
  const rounds = await ctx.db.round.findMany({ where, orderBy: { number: "asc" } });
  const isAmiss = rounds.some(
    ({ number, endedAt }, at) =>
      number !== at + 1 || Boolean(endedAt) !== (number < rounds.length || status !== "running"),
  );
  return [
    ...(stored > paired ? [`has ${stored - paired} games or auctions outside its pairings`] : []),
    ...(isAmiss || rounds.length !== lastRound(course) ? ["has rounds that do not follow one another"] : []),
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
