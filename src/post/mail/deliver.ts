import type { Publish, ViewEvents } from "../../events/index.js";
import {
  type AttemptLimit,
  type Context,
  countAttempt,
  type DeliveryRow as Delivery,
  digest,
  forgiveAttempt,
  later,
  MINUTE,
  type PlayerRow as Player,
  Prisma,
  Refusal,
  type Runtime,
  SECOND,
} from "../../platform/index.js";
import { nextAttempt } from "../queue.js";
import type { Channel } from "../worker.js";
import { CONFIRM_MAIL, RESET_MAIL } from "./account.js";
import { viewNews } from "./choose.js";
import { confirmationLetter, newsLetter, resetLetter } from "./compose.js";
import type { Letter } from "./letter.js";
import { describeFailure, isRejection, sendLetter } from "./smtp.js";
import { writeStories } from "./stories.js";

/** Past this, news waits for the window's end and then comes in one mail. */
export const MAILS_TO_A_PLAYER: AttemptLimit = { what: "mails", max: 10, windowMs: 15 * MINUTE };
const MOST_EVENTS_A_MAIL = 1000;

export function mailChannel(runtime: Runtime, publish: Publish, view: ViewEvents): Channel {
  async function deliver(first: Delivery, cutOff: AbortSignal): Promise<void> {
    const ctx = runtime.context();
    // The rest of a tournament's first events may be in the next batch.
    if (isNews(first)) await publish(ctx);
    const rows = isNews(first) ? [first, ...(await gatherNews(ctx, first))] : [first];
    try {
      await send(ctx, view, first, rows, cutOff);
    } catch (error) {
      if (!isRejection(error)) return retryLater(runtime.context(), first, rows, cutOff.aborted ? undefined : error);
      ctx.log.warn({ ...describeFailure(error), player: first.playerId }, "The mail server refused a mail for good");
    }
    await ctx.db.delivery.deleteMany({ where: { id: { in: rows.map(({ id }) => id) } } });
  }
  return { name: "mail", among: Prisma.sql`"webhookId" IS NULL`, capacity: 4, deliver };
}

function isNews({ payload }: Delivery): boolean {
  return "kind" in (payload as object);
}

/** Leases the player's other news, due or not, to go in the same mail. */
async function gatherNews(ctx: Context, { playerId, leasedUntil }: Delivery): Promise<Delivery[]> {
  const rows = await ctx.db.$queryRaw<Delivery[]>`
    UPDATE deliveries SET "leasedUntil" = ${leasedUntil}
    WHERE seq = ANY(ARRAY(
      SELECT seq FROM deliveries
      WHERE "playerId" = ${playerId} AND "dueAt" IS NOT NULL AND "webhookId" IS NULL AND payload -> 'kind' IS NOT NULL
        AND coalesce("leasedUntil" <= ${ctx.now}, true)
      ORDER BY seq LIMIT ${MOST_EVENTS_A_MAIL} FOR NO KEY UPDATE SKIP LOCKED
    ))
    RETURNING *`;
  return rows.sort((a, b) => a.seq - b.seq);
}

async function send(
  ctx: Context,
  view: ViewEvents,
  first: Delivery,
  rows: Delivery[],
  cutOff: AbortSignal,
): Promise<void> {
  const player = await ctx.db.player.findUniqueOrThrow({ where: { id: first.playerId } });
  if (!player.email || player.closedAt) return;
  const letter = await letterFor(ctx, view, player, first, rows);
  if (!letter) return;
  const to = { name: player.name, address: player.email };
  try {
    await sendLetter(ctx, letter, { to, id: digest(rows.map(({ id }) => id).join()) }, cutOff);
  } catch (error) {
    if (isNews(first)) await forgiveAttempt(ctx, MAILS_TO_A_PLAYER, String(player.id));
    throw error;
  }
}

async function letterFor(
  ctx: Context,
  view: ViewEvents,
  player: Player,
  first: Delivery,
  rows: Delivery[],
): Promise<Letter | null> {
  const { type } = first.payload as { type: string };
  if (!player.emailConfirmedAt) return type === CONFIRM_MAIL ? confirmationLetter(ctx, player) : null;
  if (!isNews(first)) return type === RESET_MAIL ? resetLetter(ctx, player) : null;
  const stories = await writeStories(ctx, player, await viewNews(ctx, view, rows));
  if (stories.length === 0) return null;
  await countAttempt(ctx, MAILS_TO_A_PLAYER, String(player.id));
  return newsLetter(ctx, player, stories);
}

/** With no error, the server is stopping. Only the first row's attempts are counted: the others will have their own. */
async function retryLater(ctx: Context, first: Delivery, rows: Delivery[], error: unknown): Promise<void> {
  const failed = error !== undefined && !(error instanceof Refusal);
  const wait = error instanceof Refusal ? (error.fields.retryAfter ?? 0) * SECOND : 0;
  const dueAt = failed ? nextAttempt(first, ctx.now) : later(ctx.now, wait);
  if (failed) ctx.log.warn({ ...describeFailure(error), player: first.playerId, dueAt }, "A mail could not be sent");
  if (!dueAt) await ctx.db.delivery.deleteMany({ where: { id: first.id } });
  // One statement, so that no row is free before it is put off. A row whose lease ran out may be another's by now.
  await ctx.db.$executeRaw`
    UPDATE deliveries SET "leasedUntil" = NULL, "dueAt" = greatest("dueAt", ${dueAt}::timestamptz),
      attempts = attempts - (id = ${first.id} AND NOT ${failed}::boolean)::int
    WHERE id = ANY(${rows.map(({ id }) => id)}::text[]) AND "leasedUntil" = ${first.leasedUntil}`;
}
