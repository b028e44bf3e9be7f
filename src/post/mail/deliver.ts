import type { Publish, ViewEvents } from "../../events/index.js";
import {
  type AttemptLimit,
  anyOf,
  type Context,
  countAttempt,
  type DeliveryRow as Delivery,
  digest,
  forgiveAttempt,
  HOUR,
  later,
  MINUTE,
  Refusal,
  type Runtime,
  SECOND,
  transaction,
} from "../../platform/index.js";
import { readPlayer } from "../../players/index.js";
import { gatherNews, RETRY_PAUSES, release, stillHeld } from "../queue.js";
import type { Channel, Step } from "../worker.js";
import { CONFIRM_MAIL, RESET_MAIL } from "./account.js";
import { ANSWER_MAIL, type Answer } from "./answer.js";
import { isForDigest, viewNews } from "./choose.js";
import { type Addressing, answerLetter, confirmationLetter, newsLetter, resetLetter } from "./compose.js";
import type { Letter } from "./letter.js";
import { readPreferences } from "./preferences.js";
import { describeFailure, isRecipientRefused, isTextRefused, makeMessageId, sendLetter } from "./smtp.js";
import { writeStories } from "./stories.js";

/** Past this, news waits for the window's end and then comes in one mail. */
export const MAILS_TO_A_PLAYER: AttemptLimit = { what: "mails", max: 10, windowMs: 15 * MINUTE };

/** A mail is tried for as long as the queue keeps it, so that it goes soon after the operator has mended a fault. */
const LONGEST_PAUSE = HOUR;

/** The rows that one mail is made of. The first is leased, and only its attempts are counted. */
type Batch = [first: Delivery, ...others: Delivery[]];

export function mailChannel(runtime: Runtime, publish: Publish, view: ViewEvents): Channel {
  async function deliver(first: Delivery, step: Step, cutOff: AbortSignal): Promise<void> {
    // The rest of a tournament's first events may not be queued yet.
    if (isNews(first)) await publish(runtime.context());
    const others = isNews(first) ? await step((ctx) => gatherNews(ctx, first)) : [];
    const batch: Batch = [first, ...others.filter((other) => isForDigest(other) === isForDigest(first))];
    try {
      await send(batch, step, cutOff);
    } catch (error) {
      if (!isRecipientRefused(error)) return step((ctx) => retryLater(ctx, batch, error, cutOff.aborted));
      runtime.log.warn({ ...describeFailure(error), player: first.playerId }, "The mail server refused a recipient");
    }
    await step((ctx) => ctx.db.$executeRaw`DELETE FROM deliveries WHERE id = ${anyOf(listIds(batch))}`);
  }

  async function send(batch: Batch, step: Step, cutOff: AbortSignal): Promise<void> {
    const [first] = batch;
    const player = await step((ctx) => readPlayer(ctx, first.playerId));
    if (!player.email || player.closedAt) return;
    const messageId = makeMessageId(runtime.context(), digest(listIds(batch).join()));
    const letter = await (isNews(first)
      ? writeNews({ player, messageId }, batch, step)
      : step((ctx) => writeAsked(ctx, { player, messageId }, first)));
    if (!letter) return;
    const to = { name: player.name, address: player.email };
    try {
      await sendLetter(runtime.context(), letter, { to, messageId }, cutOff);
    } catch (error) {
      if (isNews(first)) await step((ctx) => forgiveAttempt(ctx, MAILS_TO_A_PLAYER, String(player.id)));
      throw error;
    }
  }

  async function writeNews(to: Addressing, batch: Batch, step: Step): Promise<Letter | null> {
    const { player } = to;
    if (!player.emailConfirmedAt) return null;
    const news = await step((ctx) => viewNews(ctx, view, batch));
    const { timeZone } = await step((ctx) => readPreferences(ctx, player.id));
    const stories = await step((ctx) => writeStories({ ...ctx, timeZone }, player, news));
    if (stories.length === 0) return null;
    return step(async (ctx) => {
      await countAttempt(ctx, MAILS_TO_A_PLAYER, String(player.id));
      return newsLetter(ctx, to, stories, isForDigest(batch[0]));
    });
  }

  return { name: "mail", capacity: 4, deliver };
}

function isNews({ payload }: Delivery): boolean {
  return "kind" in (payload as object);
}

function listIds(batch: Batch): string[] {
  return batch.map(({ id }) => id);
}

/** A mail that he has asked for, by a request or by a reply. */
async function writeAsked(ctx: Context, to: Addressing, { payload }: Delivery): Promise<Letter | null> {
  const { player } = to;
  const { type, ...answer } = payload as object as Answer & { type: string };
  if (!player.emailConfirmedAt) return type === CONFIRM_MAIL ? confirmationLetter(ctx, player) : null;
  if (type !== ANSWER_MAIL) return type === RESET_MAIL ? resetLetter(ctx, player) : null;
  const { timeZone } = await readPreferences(ctx, player.id);
  return answerLetter({ ...ctx, timeZone }, to, answer);
}

/** A stop, or the limit on mails to a player, is no failed attempt. */
async function retryLater(ctx: Context, batch: Batch, error: unknown, stopping: boolean): Promise<void> {
  const [first] = batch;
  if (stopping) return release(ctx, first);
  const limited = error instanceof Refusal;
  const pause = Math.min(RETRY_PAUSES[first.attempts - 1] ?? LONGEST_PAUSE, LONGEST_PAUSE);
  const dueAt = later(ctx.now, limited ? (error.fields.retryAfter ?? 1) * SECOND : pause);
  if (!limited) ctx.log.warn({ ...describeFailure(error), player: first.playerId, dueAt }, "A mail could not be sent");
  // One transaction, so that no row is free before it is put off.
  await transaction(ctx, async (ctx) => {
    const data = { dueAt, leasedUntil: null, attempts: first.attempts - Number(limited) };
    if ((await ctx.db.delivery.updateMany({ where: stillHeld(first), data })).count === 0) return;
    await ctx.db.$executeRaw`
      UPDATE deliveries SET "dueAt" = greatest("dueAt", ${dueAt}::timestamptz),
        error = coalesce(${isTextRefused(error) ? "The text was refused." : null}, error)
      WHERE id = ${anyOf(listIds(batch))}`;
  });
}
