import { stringify } from "csv-stringify/sync";
import type { EventBody, TournamentEvent } from "../../events/index.js";
import {
  type Caller,
  type Context,
  iso,
  lookUpBy,
  type Page,
  type PageQuery,
  type Prisma,
  pageArgs,
  Refusal,
  toPage,
} from "../../platform/index.js";
import { parseSetupText } from "../../play/index.js";
import { nameKey } from "../../players/index.js";
import type { Tournament, TournamentDetail, TournamentQuery } from "./schemas.js";
import { computeTable } from "./standings.js";
import {
  type EntryStatus,
  entrants,
  entryStatus,
  include,
  JOINED,
  type TournamentRow,
  tournamentById,
} from "./store.js";

const TOTALS = ["points", "played", "wins", "draws", "losses", "sonnebornBerger", "directEncounter"] as const;

/**
 * A spreadsheet takes a name that begins with "-" for a formula, so such a name gets a leading apostrophe.
 * Results are plain numbers, as it would take "1-0" or "1/2" for a date.
 */
export function standingsCsv({ system, standings, crosstable }: TournamentDetail): string {
  const more = system === "round-robin" ? [] : (["seed", "round", "buchholz"] as const);
  const numbers = standings.map((_, index) => index + 1);
  const rows = standings.map((standing, row) => [
    ...[numbers[row], standing.rank, standing.player, standing.rating],
    ...(crosstable[row] ?? []).map((encounter, column) => (column === row ? "x" : encounter?.points)),
    ...TOTALS.map((total) => standing[total]),
    standing.withdrawn ? "yes" : "no",
    ...more.map((column) => standing[column]),
  ]);
  const header = ["number", "rank", "player", "rating", ...numbers, ...TOTALS, "withdrawn", ...more];
  return stringify([header, ...rows], { escape_formulas: true, record_delimiter: "windows" });
}

export async function getTournament(ctx: Context, id: string, caller: Caller | null): Promise<TournamentDetail> {
  const row = await tournamentById(ctx, id);
  return { ...viewTournament(row, caller?.id), ...(await computeTable(ctx, row)) };
}

export async function listTournaments(
  ctx: Context,
  query: TournamentQuery,
  caller: Caller | null,
): Promise<Page<Tournament>> {
  const { status, variant, format, player, organiser, invited } = query;
  const AND: Prisma.TournamentWhereInput[] = [{ status, variant, format }];
  if (player) AND.push({ entries: { some: { ...JOINED, player: { nameKey: nameKey(player) } } } });
  if (organiser) AND.push({ organiser: { nameKey: nameKey(organiser) } });
  if (invited !== undefined) {
    if (!caller) throw new Refusal("unauthenticated", "Sign in to see your invitations.", { hint: "Send your token." });
    const waiting = { status: "open", entries: { some: { playerId: caller.id, invited: true, joinedAt: null } } };
    AND.push(invited ? waiting : { NOT: waiting });
  }
  const rows = await ctx.db.tournament.findMany({ ...pageArgs(query, { AND }), include });
  return toPage(query, rows, (row) => viewTournament(row, caller?.id));
}

export function viewTournament(row: TournamentRow, viewerId?: number): Tournament {
  const { id, name, description, rated, fen, minPlayers, maxPlayers } = row;
  const seen = row.entries.filter(({ playerId }) => viewerId === row.organiserId || viewerId === playerId);
  const namesOf = (status: EntryStatus): string[] =>
    seen.filter((entry) => entryStatus(entry) === status).map(({ player }) => player.name);
  return {
    id,
    name,
    description,
    rated,
    fen,
    minPlayers,
    maxPlayers,
    minRating: row.minRating,
    maxRating: row.maxRating,
    system: row.system as Tournament["system"],
    sectionSize: row.sectionSize,
    advance: row.advance,
    rounds: row.roundCount,
    engines: row.engines,
    organiser: row.organiser.name,
    status: row.status as Tournament["status"],
    variant: row.variant as Tournament["variant"],
    format: row.format as Tournament["format"],
    entry: row.entry as Tournament["entry"],
    timeControl: row.timeControl as Tournament["timeControl"],
    setup: row.setup ? parseSetupText(row.setup) : null,
    players: entrants(row).map(({ player }) => player.name),
    invited: namesOf("invited"),
    applicants: namesOf("applied"),
    createdAt: row.createdAt.toISOString(),
    startsAt: iso(row.startsAt),
    closesAt: iso(row.closesAt),
    startedAt: iso(row.startedAt),
    endedAt: iso(row.endedAt),
    cancellation: row.cancellation as Tournament["cancellation"],
  };
}

/** Those that he organises, plays in, has applied for or is invited to. */
export async function listOwnTournaments(ctx: Context, playerId: number, page: PageQuery): Promise<Page<Tournament>> {
  const his = { OR: [{ organiserId: playerId }, { entries: { some: { playerId } } }] };
  const rows = await ctx.db.tournament.findMany({ ...pageArgs(page, his), include });
  return toPage(page, rows, (row) => viewTournament(row, playerId));
}

export async function viewTournamentEvents(ctx: Context, events: TournamentEvent[]): Promise<EventBody[]> {
  const where = { id: { in: events.map(({ data }) => data.tournamentId) } };
  const find = lookUpBy(await ctx.db.tournament.findMany({ where, select: { id: true, name: true } }), "id");
  const ids = events.flatMap(({ data }) => ("playerId" in data ? data.playerId : []));
  const players = ids.length > 0 ? await ctx.db.player.findMany({ where: { id: { in: ids } } }) : [];
  const findPlayer = lookUpBy(players, "id");
  return events.map(({ type, data }) => {
    const { name } = find(data.tournamentId);
    if (type !== "tournament.entry") return { type, data: { ...data, name } } as EventBody;
    const { playerId, ...entry } = data;
    return { type, data: { ...entry, name, player: findPlayer(playerId).name } };
  });
}
