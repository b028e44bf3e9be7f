import { type EventBody, type MatchEvent, type NewEvent, recordEvents } from "../../events/index.js";
import {
  type Caller,
  type Context,
  type EndedGame,
  iso,
  lookUpBy,
  newId,
  notFound,
  type Page,
  type Prisma,
  pageArgs,
  toPage,
} from "../../platform/index.js";
import { botNames } from "../../players/index.js";
import { drawSetup, type Setup, setupFen, variants } from "../../rules/index.js";
import { type NewGame, startGames, type Terms } from "../games/start.js";
import { visiblePairs } from "../pairs.js";
import { makeSetupText, parseSetupText, pointsFor } from "../positions/reading.js";
import type { Match, MatchQuery } from "./schemas.js";

export interface NewMatch extends Terms {
  id: string;
  firstId: number;
  secondId: number;
  /** Drawn at random, in a variant with setups, unless given. */
  setup?: Setup | null;
  fen?: string | null;
}

const include = {
  first: { select: { name: true, bot: true } },
  second: { select: { name: true, bot: true } },
  games: { select: { id: true, whiteId: true, status: true, result: true }, orderBy: { seq: "asc" } },
} satisfies Prisma.MatchInclude;

type Row = Prisma.MatchGetPayload<{ include: typeof include }>;

/** Starts any number of matches, each with both its games. Call it in a transaction. */
export async function startMatches(ctx: Context, plans: NewMatch[]): Promise<void> {
  const matches = plans.map(({ setup: given, fen, ...match }) => {
    const { hasSetups, startFen } = variants[match.variant];
    const setup = hasSetups ? (given ?? drawSetup(ctx.randomBelow)) : null;
    return { match, setup, fen: setup ? setupFen(setup) : ((fen ?? startFen) as string) };
  });
  const rows = matches.map(({ match, setup }) => ({ ...match, setup: setup && makeSetupText(setup) }));
  // Prisma takes longer to compile a tournament's hundreds of rows than the database takes to store them.
  await ctx.db.$executeRaw`
    INSERT INTO matches (
      id, variant, setup, "firstId", "secondId", "timeControl", rated, visibility, "tournamentId", "ladderId",
      engines, status, "startedAt")
    SELECT id, variant, setup, "firstId", "secondId", "timeControl", rated, visibility, "tournamentId", "ladderId",
      engines IS TRUE, 'active', ${ctx.now}::timestamptz
    FROM json_populate_recordset(NULL::matches, ${JSON.stringify(rows)}::json)`;
  const games = matches.flatMap(({ match: { id: matchId, firstId, secondId, ...terms }, fen }): NewGame[] => [
    { ...terms, id: newId(), matchId, fen, whiteId: firstId, blackId: secondId },
    { ...terms, id: newId(), matchId, fen, whiteId: secondId, blackId: firstId },
  ]);
  await startGames(ctx, games);
}

/** Whoever ends a game of a match holds the locks of both, so the second ending always sees the first. */
export async function scoreMatches(ctx: Context, ended: EndedGame[]): Promise<void> {
  const ids = ended.flatMap(({ matchId }) => matchId ?? []);
  if (ids.length === 0) return;
  const stored = await ctx.db.match.findMany({ where: { id: { in: ids } }, include });
  const matches = stored.map((match) => scored(match, ctx.now));
  await ctx.db.$executeRaw`
    UPDATE matches m SET
      status = s.status, "firstPoints" = s."firstPoints", "secondPoints" = s."secondPoints", "endedAt" = s."endedAt"
    FROM json_populate_recordset(NULL::matches, ${JSON.stringify(matches)}::json) s
    WHERE m.id = s.id AND m.id = ANY(${ids}::text[])`;
  await recordEvents(ctx, matches.filter(({ endedAt }) => endedAt).map(finishedEvent));
}

/** The players hear of it from the ruling. */
export async function rescoreMatch(ctx: Context, { matchId: id }: EndedGame): Promise<void> {
  if (!id) return;
  const { firstPoints, secondPoints } = scored(
    await ctx.db.match.findUniqueOrThrow({ where: { id }, include }),
    ctx.now,
  );
  await ctx.db.match.update({ where: { id }, data: { firstPoints, secondPoints } });
}

function scored(match: Row, now: Date): Row {
  const { games, firstId, secondId } = match;
  const points = (playerId: number): number =>
    games.reduce((sum, game) => sum + pointsFor(game.result, game.whiteId === playerId ? "white" : "black"), 0);
  // In a cancelled tournament one game may be finished and the other aborted.
  const status = games.some(({ status }) => status === "aborted") ? "aborted" : "finished";
  const end = games.every(({ status }) => status !== "active") && { status, endedAt: now };
  return { ...match, firstPoints: points(firstId), secondPoints: points(secondId), ...end };
}

function finishedEvent({ id, firstId, secondId, firstPoints, secondPoints }: Row): NewEvent {
  return { to: [firstId, secondId], type: "match.finished", data: { matchId: id, score: [firstPoints, secondPoints] } };
}

export async function viewMatchEvents(ctx: Context, events: MatchEvent[]): Promise<EventBody[]> {
  const where = { id: { in: events.map(({ data }) => data.matchId) } };
  const find = lookUpBy(await ctx.db.match.findMany({ where, include }), "id");
  return events.map(({ type, data: { matchId, score: then } }) => {
    const match = { ...find(matchId), ...(then && { firstPoints: then[0], secondPoints: then[1] }) };
    const { variant, status, players, gameIds, score, winner } = viewMatch(match);
    return { type, data: { matchId, variant, status, players, gameIds, score, winner } };
  });
}

export async function getMatch(ctx: Context, id: string, caller: Caller | null): Promise<Match> {
  const match = await ctx.db.match.findFirst({ where: { id, ...visiblePairs(caller) }, include });
  if (!match) throw notFound("match");
  return viewMatch(match);
}

export async function listMatches(ctx: Context, query: MatchQuery, caller: Caller | null): Promise<Page<Match>> {
  const { player, variant, status, tournament: tournamentId } = query;
  const where = { variant, status, tournamentId, ...visiblePairs(caller, player) };
  return toPage(query, await ctx.db.match.findMany({ ...pageArgs(query, where), include }), viewMatch);
}

function viewMatch(match: Row): Match {
  const { first, second, firstPoints, secondPoints } = match;
  const decided = match.status === "finished" && firstPoints !== secondPoints;
  return {
    id: match.id,
    variant: match.variant as Match["variant"],
    setup: match.setup ? parseSetupText(match.setup) : null,
    status: match.status as Match["status"],
    players: [first.name, second.name],
    bots: botNames([first, second]),
    gameIds: match.games.map(({ id }) => id),
    score: [firstPoints, secondPoints],
    winner: decided ? (firstPoints > secondPoints ? first : second).name : null,
    timeControl: match.timeControl as Match["timeControl"],
    rated: match.rated,
    engines: match.engines,
    visibility: match.visibility as Match["visibility"],
    tournamentId: match.tournamentId,
    ladderId: match.ladderId,
    startedAt: match.startedAt.toISOString(),
    endedAt: iso(match.endedAt),
  };
}
