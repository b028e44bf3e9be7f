// The key in a mail's Reply-To. Like a mailed link, it is made as its mail is sent, and only its digest is stored.
import { hash, randomBytes } from "node:crypto";
import { type Context, DAY, digest, later, type PlayerRow as Player, paced } from "../../platform/index.js";
import type { Turn } from "./letter.js";

export const KEY_LIFE = 365 * DAY;

/** 96 bits, in hexadecimal because mail servers change an address's case. */
const KEY_LENGTH = 24;
const KEY_IN_ADDRESS = new RegExp(`\\+([0-9a-f]{${KEY_LENGTH}})@`, "gi");
const MOST_KEYS_A_REPLY = 10;

/** What a key lets its player answer. */
export interface Grant {
  hash: string;
  player: Player;
  /** Its mail had numbered items, one for each turn. */
  isList: boolean;
  issuedAt: Date;
  turns: Turn[];
}

export interface ReplyAddresses {
  replyTo: string;
  /** In a list, each turn has an address of its own too. */
  items: string[];
}

/** For a mail about these turns, of which there is at least one. `mailbox` is MAIL_REPLY_TO. */
export async function issueKeys(
  ctx: Context,
  { mailbox, playerId, messageId }: { mailbox: string; playerId: number; messageId: string },
  turns: Turn[],
): Promise<ReplyAddresses> {
  const key = randomBytes(KEY_LENGTH / 2).toString("hex");
  const itemKeys = turns.length > 1 ? deriveItemKeys(key, turns.length) : [];
  const row = (key: string, { kind, id, ply }: Omit<Turn, "kind"> & { kind: string }) => ({
    hash: digest(key),
    playerId,
    kind,
    subjectId: id,
    ply,
    createdAt: ctx.now,
  });
  const own =
    turns.length > 1
      ? row(key, { kind: "list", id: "", ply: turns.length })
      : { ...row(key, turns[0] as Turn), messageId };
  await ctx.db.replyKey.createMany({ data: [own, ...itemKeys.map((key, index) => row(key, turns[index] as Turn))] });
  const address = (key: string): string => mailbox.replace("@", `+${key}@`);
  return { replyTo: address(key), items: itemKeys.map(address) };
}

export function findKeys(addresses: string[]): string[] {
  const keys = [...addresses.join(" ").matchAll(KEY_IN_ADDRESS)].map(([, key]) => key as string);
  return [...new Set(keys)].slice(0, MOST_KEYS_A_REPLY);
}

/** So that no key reaches an opponent in a message. */
export function hideKeys(text: string): string {
  return text.replace(KEY_IN_ADDRESS, "@");
}

/** For those of the keys that are known. */
export async function findGrants(ctx: Context, keys: string[]): Promise<Grant[]> {
  const grants: Grant[] = [];
  for (const key of keys) {
    const row = await ctx.db.replyKey.findUnique({ where: { hash: digest(key) }, include: { player: true } });
    if (!row) continue;
    const isList = row.kind === "list";
    const hashes = isList ? deriveItemKeys(key, row.ply).map(digest) : [];
    const items = isList ? await ctx.db.replyKey.findMany({ where: { hash: { in: hashes } } }) : [row];
    const turns = items
      .sort((a, b) => hashes.indexOf(a.hash) - hashes.indexOf(b.hash))
      .map(({ kind, subjectId, ply }) => ({ kind: kind as Turn["kind"], id: subjectId, ply }));
    grants.push({ hash: row.hash, player: row.player, isList, issuedAt: row.createdAt, turns });
  }
  return grants;
}

/** The Message-IDs of the first and the last mail that he got about this alone, but for `except`. */
export async function findThread(ctx: Context, playerId: number, subjectId: string, except: string): Promise<string[]> {
  const where = { playerId, subjectId, messageId: { not: except } };
  const end = (order: "asc" | "desc") =>
    ctx.db.replyKey.findFirst({ where, orderBy: [{ ply: order }, { createdAt: order }] });
  return [...new Set([await end("asc"), await end("desc")].flatMap((row) => row?.messageId ?? []))];
}

/** A reply is younger than its key, so it is remembered for as long as it could play. */
export async function forgetOldKeys(ctx: Context): Promise<void> {
  const where = { createdAt: { lte: later(ctx.now, -KEY_LIFE) } };
  await paced(ctx, () => ctx.db.replyKey.deleteMany({ where }));
  await paced(ctx, () => ctx.db.reply.deleteMany({ where }));
}

/** A list's key leads to its items' keys, and none of them back to it. */
function deriveItemKeys(key: string, count: number): string[] {
  return Array.from({ length: count }, (_, index) => hash("sha256", `${key}#${index + 1}`).slice(0, KEY_LENGTH));
}
