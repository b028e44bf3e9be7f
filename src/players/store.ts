import {
  anyOf,
  type Context,
  digest,
  type Interval,
  newId,
  type PlayerRow as Player,
  Refusal,
} from "../platform/index.js";

/** A player as a game or an auction needs him. */
export interface Seat {
  id: number;
  name: string;
  bot?: boolean;
  /** His leave that has not ended yet. */
  leaves: Interval[];
}

export function nameKey(name: string): string {
  return name.toLowerCase();
}

export async function insertPlayer(
  ctx: Context,
  player: Pick<Player, "name" | "passwordHash"> &
    Partial<Pick<Player, "displayName" | "email" | "bot" | "invitationId" | "invitationLabel">>,
): Promise<number> {
  const key = nameKey(player.name);
  const data = { ...player, nameKey: key, nameDigest: digest(key), createdAt: ctx.now };
  return (await ctx.db.player.create({ data })).id;
}

export function findPlayer(ctx: Context, name: string): Promise<Player | null> {
  return ctx.db.player.findUnique({ where: { nameKey: nameKey(name) } });
}

/** For signing in: by the name that he registered with too, as he may not know that it has been cleared. */
export function findAccount(ctx: Context, name: string): Promise<Player | null> {
  const key = nameKey(name);
  return ctx.db.player.findFirst({ where: { OR: [{ nameKey: key }, { nameDigest: digest(key) }] } });
}

/** Those whose name or display name has each word of the text in it, whatever the case and accents. */
export async function findPlayerIdsByPart(ctx: Context, text: string, max: number): Promise<number[]> {
  const rows = await ctx.db.$queryRaw<{ id: number }[]>`
    SELECT id FROM players WHERE name_has(concat_ws(' ', name, "displayName"), ${text.replace(/[\s,]+/g, " ")})
    ORDER BY id LIMIT ${max}`;
  return rows.map(({ id }) => id);
}

/** Those who have confirmed this address, oldest first. Addresses are ASCII, and "C" folds it alike in any locale. */
export function findPlayersByEmail(ctx: Context, email: string, max: number): Promise<Player[]> {
  return ctx.db.$queryRaw<Player[]>`
    SELECT * FROM players WHERE lower(email COLLATE "C") = ${email.toLowerCase()} AND "emailConfirmedAt" IS NOT NULL
    ORDER BY id LIMIT ${max}`;
}

/** `field` is where in the request's body the name was given. */
export async function playerNamed(ctx: Context, name: string, field?: string): Promise<Player> {
  const player = await findPlayer(ctx, name);
  if (!player) throw new Refusal("not-found", `No player is named ${name}. Check the spelling.`, { field });
  return player;
}

/** Makes one player's changes to himself, and the limits on what he may own, take turns. */
export async function lockPlayer(ctx: Context, id: number): Promise<void> {
  await ctx.db.$executeRaw`SELECT FROM players WHERE id = ${id} FOR NO KEY UPDATE`;
}

/** Until the transaction ends, none of these players can change his leave, be suspended or close his account. */
export async function holdPlayers(ctx: Context, ids: number[]): Promise<void> {
  await ctx.db.$executeRaw`SELECT FROM players WHERE id = ANY(${ids}::int[]) ORDER BY id FOR SHARE`;
}

/** For starting clocks: holds the players, and reads their leave. */
export async function holdSeats(ctx: Context, ids: number[]): Promise<(id: number) => Seat> {
  const distinct = [...new Set(ids)];
  await holdPlayers(ctx, distinct);
  const seats = await ctx.db.player.findMany({ where: { id: { in: distinct } }, select: selectSeat(ctx) });
  return (id) => seats.find((seat) => seat.id === id) as Seat;
}

export function selectSeat(ctx: Context): {
  id: true;
  name: true;
  bot: true;
  leaves: { where: { endsAt: { gt: Date } } };
} {
  return { id: true, name: true, bot: true, leaves: { where: { endsAt: { gt: ctx.now } } } };
}

export function readPlayer(ctx: Context, id: number): Promise<Player> {
  return ctx.db.player.findUniqueOrThrow({ where: { id } });
}

/** Null ends the suspension. One with a null `until` lasts until it is ended. */
export async function setSuspension(ctx: Context, id: number, term: { until: Date | null } | null): Promise<void> {
  const data = { suspendedAt: term && ctx.now, suspendedUntil: term?.until ?? null };
  await ctx.db.player.update({ where: { id }, data });
}

/** A name such as `closed-4k2x9qmw7a`. */
export function placeholderName(kind: "closed" | "player"): string {
  return `${kind}-${nameKey(newId()).slice(0, 10)}`;
}

/** The old name's digest stays, so that nobody can register it. */
export async function clearName(ctx: Context, id: number): Promise<void> {
  const name = placeholderName("player");
  await ctx.db.player.update({ where: { id }, data: { name, nameKey: name } });
}

export async function clearDisplayName(ctx: Context, id: number): Promise<void> {
  await ctx.db.player.update({ where: { id }, data: { displayName: null } });
}

/** The address is unconfirmed until `setEmailConfirmed`. */
export async function setEmail(ctx: Context, id: number, email: string | null): Promise<void> {
  await ctx.db.player.update({ where: { id }, data: { email, emailConfirmedAt: null } });
  await ctx.reactions.emailChanged(ctx, id);
}

export async function setEmailConfirmed(ctx: Context, id: number): Promise<void> {
  await ctx.db.player.updateMany({ where: { id, emailConfirmedAt: null }, data: { emailConfirmedAt: ctx.now } });
}

export async function setMutedMail(ctx: Context, id: number, mutedMail: string[]): Promise<void> {
  await ctx.db.player.update({ where: { id }, data: { mutedMail } });
}

/** Those of the players who have a confirmed address. */
export async function findMailReaders(
  ctx: Context,
  ids: number[],
): Promise<Map<number, Pick<Player, "name" | "mutedMail">>> {
  const rows = await ctx.db.$queryRaw<Pick<Player, "id" | "name" | "mutedMail">[]>`
    SELECT id, name, "mutedMail" FROM players WHERE id = ${anyOf(ids, "int")} AND "emailConfirmedAt" IS NOT NULL`;
  return new Map(rows.map((row) => [row.id, row]));
}
