// A tournament's results as its readers see them.
import { type Context, iso, paced } from "../../platform/index.js";
import { isDecided, loadCourse, pointsIn, type StoredCourse, type StoredPairing } from "./pairings.js";
import {
  type Encounter,
  MAX_ROUND_ROBIN_PLAYERS,
  type PairingView,
  type Results,
  type Round,
  type Standing,
} from "./schemas.js";
import type { EntryRow, TournamentRow } from "./store.js";
import { systemOf } from "./systems/index.js";
import { goesOn } from "./systems/knockout.js";
import { rankSections } from "./systems/sections.js";
import { gamesIn, lastRound, type NameOf, type Place, playersOf, roundsReached, sum } from "./systems/system.js";

/** A large field's thousands of games take their turn behind moves. */
export function computeTable(ctx: Context, tournament: TournamentRow): Promise<Results> {
  const isLarge = tournament.startedAt && tournament.entries.length > MAX_ROUND_ROBIN_PLAYERS;
  return isLarge ? paced(ctx, () => readResults(ctx, tournament)) : readResults(ctx, tournament);
}

async function readResults(ctx: Context, tournament: TournamentRow): Promise<Results> {
  const system = systemOf(tournament);
  const stored = await loadCourse(ctx, tournament);
  // It may have started since its row was read, with other players.
  const course = tournament.startedAt ? stored : { ...stored, pairings: [] };
  const entries = new Map(tournament.entries.map((entry) => [entry.playerId, entry]));
  const name: NameOf = (id) => (entries.get(id) as EntryRow).player.name;
  const reached = roundsReached(course);
  const viewPlace = ({ playerId, ...score }: Place): Standing => {
    const { rating, seed, withdrawnAt } = entries.get(playerId) as EntryRow;
    const round = reached.get(playerId) ?? null;
    return { ...score, player: name(playerId), rating, seed, round, withdrawn: withdrawnAt !== null };
  };

  const places = system.rank(course);
  const rounds = await ctx.db.round.findMany({ where: { tournamentId: tournament.id }, orderBy: { number: "asc" } });
  const names = system.nameRounds(course).slice(0, tournament.status === "running" ? undefined : lastRound(course));
  return {
    standings: places.map(viewPlace),
    crosstable: makeCrosstable(course, places, name),
    winners: tournament.status === "finished" ? system.winners(course).map(name) : [],
    schedule: names.map(
      (name, index): Round => ({
        number: index + 1,
        name,
        startedAt: iso(rounds[index]?.startedAt ?? null),
        endedAt: iso(rounds[index]?.endedAt ?? null),
        sections: rankSections(course, index + 1).map((places, at) => ({
          number: at + 1,
          standings: places.map(viewPlace),
        })),
      }),
    ),
    pairings: course.pairings.map((pairing) => viewPairing(tournament, course, pairing, name)),
  };
}

function viewPairing(
  { system, endedAt }: TournamentRow,
  course: StoredCourse,
  pairing: StoredPairing,
  name: NameOf,
): PairingView {
  const { id, round, section, board, replay, kind, scores, games, forfeitedBy } = pairing;
  const status = pairingStatus(pairing, endedAt !== null);
  const players = playersOf(pairing);
  const byePoints = status === "bye" && system === "swiss" ? [gamesIn(course.kind)] : null;
  const totals = [sum(scores.map(([first]) => first)), sum(scores.map(([, second]) => second))];
  const forfeits = games.filter(({ termination }) => termination === "forfeit");
  const through = system === "knockout" ? goesOn(course, pairing) : undefined;
  return {
    round,
    section,
    board,
    replay,
    kind,
    status,
    players: players.map(name),
    score: scores.length > 0 || status === "unplayed" ? totals : byePoints,
    forfeitedBy: players
      .filter((id) => forfeitedBy.includes(id) || forfeits.some((game) => pointsIn(game, id) === 0))
      .map(name),
    goesOn: through === undefined ? null : name(through),
    games: games.map((game) => ({
      id: game.id,
      white: name(game.whiteId as number),
      score: isDecided(game) ? players.map((id) => pointsIn(game, id)) : null,
      forfeit: forfeits.includes(game),
    })),
    matchId: kind === "match" && games.length > 0 ? id : null,
    auctionId: pairing.auctionStatus ? id : null,
  };
}

function pairingStatus(pairing: StoredPairing, hasEnded: boolean): PairingView["status"] {
  if (!pairing.started) return hasEnded ? "unplayed" : "waiting";
  return pairing.kind === "bye" && pairing.forfeitedBy.length === 0 ? "bye" : playStatus(pairing);
}

function playStatus({ forfeitedBy, auctionStatus, games }: StoredPairing): Encounter["status"] {
  if (forfeitedBy.length > 0) return "forfeited";
  if (games.length === 0) return auctionStatus === "expired" ? "unplayed" : "bidding";
  return games.some(({ status }) => status === "active") ? "playing" : "finished";
}

/** Two who meet more than once have one encounter, with all their games and the state of their last pairing. */
function makeCrosstable({ pairings }: StoredCourse, places: Place[], name: NameOf): Results["crosstable"] {
  const indexes = new Map(places.map(({ playerId }, index) => [playerId, index]));
  const table = places.map(() => places.map((): Encounter | null => null));
  for (const pairing of pairings.filter(({ started, kind }) => started && kind !== "bye")) {
    const players = playersOf(pairing);
    const status = playStatus(pairing);
    for (const [side, own] of players.entries()) {
      const other = players[1 - side] as number;
      const [row, column] = [table[indexes.get(own) as number] ?? [], indexes.get(other) as number];
      const earlier = row[column];
      const scores = [earlier?.points ?? [], pairing.scores.map((score) => score[side] as number)].flat();
      const games = pairing.games.map((game): Encounter["games"][number] => ({
        id: game.id,
        color: game.whiteId === own ? "white" : "black",
        points: isDecided(game) ? pointsIn(game, own) : null,
      }));
      row[column] = {
        opponent: name(other),
        status,
        points: scores.length > 0 || status === "unplayed" ? sum(scores) : null,
        games: [...(earlier?.games ?? []), ...games],
        matchId: pairing.kind === "match" && games.length > 0 ? pairing.id : null,
        auctionId: pairing.auctionStatus ? pairing.id : null,
      };
    }
  }
  return table;
}
