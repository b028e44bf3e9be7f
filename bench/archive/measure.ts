import { deepStrictEqual, ok, strictEqual } from "node:assert";
import { setTimeout as pause } from "node:timers/promises";
import type { ImportReport } from "../../src/archive/index.js";
import { newId } from "../../src/platform/ids.js";
import type { GameView as Game } from "../../src/play/index.js";
import { makeFen, type Position } from "../../src/rules/index.js";
import { generateGame, generateName, generatePgn, THEME } from "./games.js";
import type { Site } from "./site.js";

const WARM_UP_ROUNDS = 15;
const ROUNDS = 41;
const PAUSE_BETWEEN_MOVES_MS = 25;

/** A site with so many games. */
export interface Archive {
  site: Site;
  size: number;
  /** Its database's. */
  url: string;
}

export function percentile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1] ?? Number.NaN;
}

async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** Each request's address, in an archive of a given size. */
export async function reads(site: Site): Promise<Record<string, (size: number) => string>> {
  const mostPlayed = async (fen: string): Promise<string> =>
    (await site.json<{ moves: [{ fen: string }] }>(`/v1/explorer?fen=${fen}`)).moves[0].fen;
  const { positions } = generateGame(500);
  const [start, rare] = [positions[0], positions.at(-2)].map((position) => makeFen(position as Position));
  const opening = await mostPlayed(await mostPlayed(await mostPlayed(start as string)));
  const deep = (size: number): string => Buffer.from(`before:${Math.floor(size / 10)}`).toString("base64url");
  const [oldGame] = (await site.json<{ items: Game[] }>(`/v1/games?limit=1&cursor=${deep(5000)}`)).items;
  const [day, name] = [oldGame?.startedAt?.slice(0, 10), generateName(7)];
  return {
    "Page by player": () => "/v1/games?player=player2",
    "Page by setup": () => `/v1/games?setup=${THEME.white}/${THEME.black}`,
    "Page by position: the start": () => `/v1/games?fen=${start}`,
    "Page by position: a common opening": () => `/v1/games?fen=${opening}`,
    "Page by position: in one game": () => `/v1/games?fen=${rare}`,
    "Page by variant and result": () => "/v1/games?variant=cylinder&result=1/2-1/2",
    "Page nine tenths deep": (size) => `/v1/games?cursor=${deep(size)}`,
    "Page by end date": () => "/v1/games?sort=ended",
    "Page by player and end date": () => "/v1/games?player=player2&sort=ended",
    "Page of one day's games": () => `/v1/games?since=${day}&until=${day}`,
    "Page by an imported name": () => `/v1/games?imported=true&player=${name}`,
    "Page by a part of an imported name": () => `/v1/games?imported=true&names=part&player=${name.slice(2, 10)}`,
    "Page by a part of a member's name": () => "/v1/games?names=part&player=yer2",
    Inbox: () => "/v1/me/inbox",
    "Explorer: the start": () => "/v1/explorer",
    "Explorer: a common opening": () => `/v1/explorer?fen=${opening}`,
    "Explorer: in one game": () => `/v1/explorer?fen=${rare}`,
  };
}

/** The median milliseconds in each archive. They take turns, so that other load on the machine falls on all alike. */
export async function timeRead(
  archives: Archive[],
  tokens: string[],
  path: (size: number) => string,
): Promise<number[]> {
  const times = archives.map((): number[] => []);
  for (let round = -WARM_UP_ROUNDS; round < ROUNDS; round++) {
    for (const [index, { site, size }] of archives.entries()) {
      const time = await timed(async () => {
        const { items, games, moves } = await site.json<Record<string, unknown[]>>(path(size), tokens[index]);
        ok((items ?? games ?? moves)?.length, `${path(size)} found nothing`);
      });
      if (round >= 0) times[index]?.push(time);
    }
  }
  return times.map((values) => percentile(values, 0.5));
}

/** As `timeRead`, for a move. */
export async function timeMoves(archives: Archive[]): Promise<number[]> {
  const players = await Promise.all(archives.map(({ site }) => startPlaying(site)));
  const times = archives.map((): number[] => []);
  for (let round = 0; round < WARM_UP_ROUNDS + 2 * ROUNDS; round++) {
    for (const [index, nextMove] of players.entries()) times[index]?.push(await nextMove());
  }
  return times.map((values) => percentile(values.slice(WARM_UP_ROUNDS), 0.5));
}

/** Games a second, over the first `wanted` games. The server's memory is measured half-way. */
export async function timeExport(
  { site }: Archive,
  format: "pgn" | "ndjson",
  wanted: number,
): Promise<{ rate: number; memory: number }> {
  const mark = format === "pgn" ? "\n[Result " : "\n";
  const start = performance.now();
  let [games, carried] = [0, Buffer.alloc(0)];
  let probing: Promise<number> | undefined;
  for await (const chunk of (await site.send(`/v1/archive.${format}`)).body ?? []) {
    const bytes = Buffer.concat([carried, chunk]);
    for (let at = bytes.indexOf(mark); at >= 0; at = bytes.indexOf(mark, at + 1)) games++;
    carried = bytes.subarray(bytes.length - mark.length + 1);
    if (games >= wanted / 2) probing ??= site.memoryInUse();
    if (games >= wanted) break;
  }
  const rate = (1000 * games) / (performance.now() - start);
  const memory = (await probing) ?? Number.NaN;
  ok(games >= wanted, `The export had ${games} games`);
  return { rate, memory };
}

/** How long some work took, and the moves that two other players made before it and during it, in milliseconds. */
export interface Beside {
  time: number;
  idle: number[];
  busy: number[];
}

export async function timeBeside(nextMove: () => Promise<number>, work: () => Promise<unknown>): Promise<Beside> {
  const [idle, busy]: [number[], number[]] = [[], []];
  for (let round = -WARM_UP_ROUNDS; round < ROUNDS; round++) idle[Math.max(0, round)] = await nextMove();
  let running = true;
  const working = timed(work).finally(() => {
    running = false;
  });
  const moving = async (): Promise<void> => {
    while (running) busy.push(await nextMove());
  };
  const [time] = await Promise.all([working, moving()]);
  return { time, idle, busy };
}

/** Returns the import's id. All of the file's games must be new. */
export async function importGames(site: Site, token: string, file: string, count: number): Promise<string> {
  const { id, games, errors } = await site.json<ImportReport>("/v1/imports", token, file);
  deepStrictEqual(errors, []);
  strictEqual(games.filter(({ duplicate }) => !duplicate).length, count);
  return id;
}

/** Games a second: with the server to itself, and then while two players move. */
export async function timeImport(site: Site, count: number): Promise<Beside & { alone: number; rate: number }> {
  const importer = await site.register(newId());
  const nextMove = await startPlaying(site);
  // Games that a kept database has not seen.
  const first = 10_000_000 + (Date.now() % 1_000_000_000);
  const [quiet, file] = [generatePgn(first, count), generatePgn(first + count, count)];
  await site.send("/v1/imports", importer, generatePgn(first + 2 * count, 200));
  const alone = await timed(() => importGames(site, importer, quiet, count));
  const times = await timeBeside(nextMove, () => importGames(site, importer, file, count));
  return { ...times, alone: (1000 * count) / alone, rate: (1000 * count) / times.time };
}

/** Returns a function that plays the next move, in a new game if need be, and tells how long it took. */
export async function startPlaying(site: Site): Promise<() => Promise<number>> {
  const opponent = newId();
  const tokens = { white: await site.register(newId()), black: await site.register(opponent) };
  const { moves } = generateGame(10);
  let [id, ply] = ["", 0];
  return async () => {
    const { color, uci } = moves[ply] as (typeof moves)[number];
    if (ply === 0) {
      const challenge = { variant: "standard", opponent, color: "white" };
      ({ id } = await site.json<{ id: string }>("/v1/games", tokens.white, challenge));
      await site.json(`/v1/challenges/${id}/accept`, tokens.black, {});
    }
    ply = (ply + 1) % moves.length;
    await pause(PAUSE_BETWEEN_MOVES_MS);
    return timed(() => site.json(`/v1/games/${id}/moves`, tokens[color], { move: uci }));
  };
}
