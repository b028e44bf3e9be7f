// From one round to the next, and to the end.
// A game's end only marks its tournament as `due`. A job then draws the round in one transaction and starts its
// pairings in several, so that none is long. Each step reads what is stored, so any server may take the next.
import { type NewEvent, recordEvents } from "../../events/index.js";
import { type Context, type Job, newId, paced, SECOND, sweep, transaction } from "../../platform/index.js";
import { lockResults } from "../../play/index.js";
import { loadCourse, startWaiting } from "./pairings.js";
import { MAX_ROUND_ROBIN_PLAYERS } from "./schemas.js";
import { type TournamentRow, tournamentById } from "./store.js";
import { systemOf } from "./systems/index.js";
import { type Course, type Draw, inRound, isPlaying, lastRound, playersIn, playersOf } from "./systems/system.js";

const PAIRINGS_PER_TRANSACTION = 25;
/** Those of the largest round robin. */
const PAIRINGS_WITH_THE_START = (MAX_ROUND_ROBIN_PLAYERS * (MAX_ROUND_ROBIN_PLAYERS - 1)) / 2;

/** Draws the first round. Unless it is very large it starts too, so that whoever started it finds its games. */
export async function beginFirstRound(ctx: Context, id: string): Promise<void> {
  const tournament = await tournamentById(ctx, id);
  const course = await loadCourse(ctx, tournament);
  const draws = systemOf(tournament).draw(course, ctx.randomBelow);
  await storeDraws(ctx, tournament, course, draws);
  if (draws.length <= PAIRINGS_WITH_THE_START) await startWaiting(ctx, id, draws.length);
  else await setDue(ctx, id, true);
}

/**
 * Call it in the transaction that ends a game or an auction. A tournament finishes with its last one.
 * Endings take turns from here, so of several that come together the last sees all the others.
 */
export async function advanceTournaments(ctx: Context, ended: { tournamentId: string | null }[]): Promise<void> {
  for (const id of new Set(ended.map(({ tournamentId }) => tournamentId))) if (id) await advance(ctx, id);
}

async function advance(ctx: Context, id: string): Promise<void> {
  await lockResults(ctx);
  // One statement, or an auction could be settled between the look at the games and the look at the auctions.
  const [running] = await ctx.db.$queryRaw<{ system: string; playing: boolean }[]>`
    SELECT system,
      EXISTS (SELECT FROM games WHERE "tournamentId" = ${id} AND status = 'active')
      OR EXISTS (SELECT FROM auctions WHERE "tournamentId" = ${id} AND status = 'bidding')
      OR EXISTS (SELECT FROM pairings WHERE "tournamentId" = ${id} AND "startedAt" IS NULL) AS playing
    FROM tournaments WHERE id = ${id} AND status = 'running'`;
  if (!running) return;
  const system = systemOf(running);
  if (running.playing) return system.hasReplays ? setDue(ctx, id, true) : undefined;
  const tournament = await tournamentById(ctx, id);
  const course = await loadCourse(ctx, tournament);
  await (system.contenders(course).length > 0 ? setDue(ctx, id, true) : finish(ctx, tournament, course));
}

export const roundSweep: Job = {
  name: "tournament rounds",
  everyMs: SECOND,
  async run(ctx, stopping) {
    const due = await ctx.db.tournament.findMany({ where: { status: "running", due: true }, select: { id: true } });
    await sweep(ctx, stopping, due, async (id) => {
      let more = true;
      while (more && !stopping.aborted) more = await paced(ctx, () => transaction(ctx, (ctx) => takeStep(ctx, id)));
    });
  },
};

/** Starts some pairings, or else draws some, or else finishes. Returns whether there may be more to do. */
export async function takeStep(ctx: Context, id: string): Promise<boolean> {
  if (await startWaiting(ctx, id, PAIRINGS_PER_TRANSACTION)) return true;
  await lockResults(ctx);
  const tournament = await tournamentById(ctx, id);
  if (tournament.status !== "running") return false;
  const course = await loadCourse(ctx, tournament);
  // Another server has drawn them meanwhile, and may not live to start them.
  if (course.pairings.some(({ started }) => !started)) return true;
  const draws = systemOf(tournament).draw(course, ctx.randomBelow);
  if (draws.length > 0) await storeDraws(ctx, tournament, course, draws);
  else if (isPlaying(course)) await setDue(ctx, id, false);
  else await finish(ctx, tournament, course);
  return draws.length > 0;
}

async function setDue(ctx: Context, id: string, due: boolean): Promise<void> {
  await ctx.db.tournament.updateMany({ where: { id, due: !due }, data: { due } });
}

async function storeDraws(ctx: Context, tournament: TournamentRow, course: Course, draws: Draw[]): Promise<void> {
  const tournamentId = tournament.id;
  const number = lastRound(course) + 1;
  if (draws.some(({ round }) => round === number)) {
    await endRound(ctx, tournamentId);
    await ctx.db.round.create({ data: { tournamentId, number, startedAt: ctx.now } });
    await announceRound(ctx, tournament, course, draws);
  }
  // Prisma takes longer to compile thousands of rows than the database takes to store them.
  await ctx.db.$executeRaw`
    INSERT INTO pairings (id, "tournamentId", round, section, board, replay, kind, "firstId", "secondId")
    SELECT id, ${tournamentId}, round, section, board, replay, kind, "firstId", "secondId"
    FROM json_populate_recordset(NULL::pairings, ${JSON.stringify(draws.map((draw) => ({ ...draw, id: newId() })))}::json)`;
}

/** Tells each player of the last round what the new one holds for him. The first is news only to those with a bye. */
async function announceRound(ctx: Context, tournament: TournamentRow, course: Course, draws: Draw[]): Promise<void> {
  const round = lastRound(course) + 1;
  const byes = draws.filter(({ kind }) => kind === "bye").flatMap(playersOf);
  const paired = draws.filter(({ kind }) => kind !== "bye").flatMap(playersOf);
  const before = playersIn(course, inRound(course, round - 1));
  const readers = (round === 1 ? byes : before).filter((id) => !course.gone.has(id));
  const events = readers.map((id): NewEvent => {
    const part = paired.includes(id) ? "paired" : byes.includes(id) ? "bye" : "out";
    return { to: [id], type: "tournament.round", data: { tournamentId: tournament.id, round, part } };
  });
  if (round > 1 && !readers.includes(tournament.organiserId)) {
    const data = { tournamentId: tournament.id, round, part: null };
    events.push({ to: [tournament.organiserId], type: "tournament.round", data });
  }
  await recordEvents(ctx, events);
}

async function endRound(ctx: Context, tournamentId: string): Promise<void> {
  await ctx.db.round.updateMany({ where: { tournamentId, endedAt: null }, data: { endedAt: ctx.now } });
}

/** Each player is told his own result. An organiser who did not play has none. */
async function finish(ctx: Context, tournament: TournamentRow, course: Course): Promise<void> {
  const { id, organiserId } = tournament;
  const data = { status: "finished", endedAt: ctx.now, due: false };
  if ((await ctx.db.tournament.updateMany({ where: { id, status: "running" }, data })).count === 0) return;
  await endRound(ctx, id);
  const places = systemOf(tournament).rank(course);
  const events = [...new Set([...places.map(({ playerId }) => playerId), organiserId])].map((reader): NewEvent => {
    const { rank = null, points = null } = places.find(({ playerId }) => playerId === reader) ?? {};
    return { to: [reader], type: "tournament.finished", data: { tournamentId: id, rank, points } };
  });
  await recordEvents(ctx, events);
}

interface TournamentGame {
  id: string;
  matchId?: string | null;
  auctionId?: string | null;
  tournamentId?: string | null;
}

/** What was drawn from a game's result, in words that begin a sentence. Nothing is drawn until this commits. */
export async function findDependentRound(ctx: Context, game: TournamentGame): Promise<string | null> {
  if (!game.tournamentId) return null;
  await lockResults(ctx);
  const tournament = await tournamentById(ctx, game.tournamentId);
  const course = await loadCourse(ctx, tournament);
  const own = course.pairings.find(({ id }) => id === (game.matchId ?? game.auctionId ?? game.id));
  if (!own) return null;
  const isReplayed =
    !own.replay && inRound(course, own.round).some(({ board, replay }) => replay && board === own.board);
  if (isReplayed) return "The replay";
  if (own.round === lastRound(course)) return null;
  const name = systemOf(tournament).nameRounds(course)[own.round] as string;
  return /\d/.test(name) ? name : `The ${name.toLowerCase().replace(/s$/, " round")}`;
}

/** Call it after correcting a result. A knockout that has finished goes on if it now has a pairing to draw. */
export async function reconsider(ctx: Context, id: string): Promise<void> {
  await lockResults(ctx);
  const tournament = await tournamentById(ctx, id);
  if (tournament.status !== "finished") return advance(ctx, id);
  const course = await loadCourse(ctx, tournament);
  if (!systemOf(tournament).hasReplays || systemOf(tournament).contenders(course).length === 0) return;
  await ctx.db.tournament.updateMany({ where: { id }, data: { status: "running", endedAt: null, due: true } });
  await ctx.db.round.updateMany({ where: { tournamentId: id, number: lastRound(course) }, data: { endedAt: null } });
}
