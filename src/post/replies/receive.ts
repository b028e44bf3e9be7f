// One message's way in, from the mailbox or from the route. Its effect, its answer and the note that it has been dealt
// with are one transaction, so a message may come any number of times, to any server.
import {
  type AttemptLimit,
  type Context,
  countAttempt,
  countQuietly,
  DAY,
  digest,
  forgiveAttempt,
  HOUR,
  type Interval,
  isUnavailable,
  type PlayerRow as Player,
  paced,
  Refusal,
  storageFault,
  transaction,
} from "../../platform/index.js";
import { actAs, lockPlayer, tokenlessCaller } from "../../players/index.js";
import { type Answer, queueAnswer } from "../mail/answer.js";
import { MAILS_TO_A_PLAYER } from "../mail/deliver.js";
import type { Turn } from "../mail/letter.js";
import { findGrants, type Grant } from "../mail/reply-keys.js";
import { carryOut } from "./act.js";
import { isTooLarge, MAX_REPLY_BYTES, readHeading, readText } from "./message.js";
import { type Order, readOrder, splitItems, unclear } from "./orders.js";
import { findOwnLines } from "./own-text.js";

export const REPLIES_BY_PLAYER: AttemptLimit = { what: "replies by mail", max: 300, windowMs: HOUR };
/** Past this a refusal is silent, which ends an exchange with a robot that does not say what it is. */
export const REFUSALS_TO_PLAYER: AttemptLimit = { what: "refusals by mail", max: 20, windowMs: HOUR };
/** For one that takes minutes to answer. */
export const DAILY_REFUSALS: AttemptLimit = { what: "refusals by mail in a day", max: 50, windowMs: DAY };

type Verdict = "not a reply" | "robot" | "unknown key" | "other sender" | "read";

/** A player's reply, or the part of it that answers one item of a list. */
interface Part {
  player: Player;
  /** The same for every copy of it. */
  hash: string;
  turns: Turn[];
  messageId: string | undefined;
}

/** `findWait` gives the time that it spent in a mailbox. Throws only if it should be given again later. */
export async function receiveMail(
  ctx: Context,
  raw: Buffer,
  findWait?: (grant: Grant) => Promise<Interval[]>,
): Promise<Verdict> {
  const heading = await readHeading(raw);
  if (!heading?.keys.length) return "not a reply";
  if (heading.isRobot) return ignore(ctx, "robot");
  const known = await findGrants(ctx, heading.keys);
  if (known.length === 0) return ignore(ctx, "unknown key");
  const [grant, second] = known.filter(({ player }) => isFrom(player, heading.from));
  if (!grant) return ignore(ctx, "other sender", known[0]?.player.id);

  const text = isTooLarge(raw) ? null : await readText(raw);
  const { player, turns } = grant;
  const { messageId, date } = heading;
  const whole = { player, turns, messageId, hash: digest(JSON.stringify([grant.hash, messageId, date, text])) };
  if (await ctx.db.reply.findUnique({ where: { hash: whole.hash } })) return "read";

  await answerFailure(ctx, whole, async () => {
    await countAttempt(ctx, REPLIES_BY_PLAYER, String(player.id));
    if (second) throw unclear("Your reply went to the addresses of several mails. Answer each mail by itself.");
    if (text === null) {
      throw new Refusal("too-large", `A reply may have ${MAX_REPLY_BYTES >> 20} MB. Send it without attachments.`);
    }
    await actAs(ctx, tokenlessCaller(player));
    const wait = (await findWait?.(grant)) ?? [];
    for (const [index, [part, order]] of readParts(whole, grant, findOwnLines(text)).entries()) {
      const act = (): Promise<void> => answerFailure(ctx, part, () => obey(ctx, part, order, wait));
      await (index === 0 ? act() : paced(ctx, act));
    }
  });
  return "read";
}

function isFrom({ email, emailConfirmedAt, closedAt }: Player, address: string | undefined): boolean {
  return emailConfirmedAt !== null && closedAt === null && email?.toLowerCase() === address;
}

function ignore(ctx: Context, verdict: Verdict, player?: number): Verdict {
  ctx.log.info({ cause: verdict, player }, "A reply was ignored");
  return verdict;
}

/** All of a reply is understood before any of it is done. */
function readParts(whole: Part, { isList, turns }: Grant, lines: string[]): [Part, Order][] {
  if (!isList) return [[whole, readOrder(lines)]];
  return [...splitItems(lines, turns.length)].map(([number, lines]) => {
    const part = { ...whole, hash: `${whole.hash}#${number}`, turns: turns.slice(number - 1, number) };
    try {
      return [part, readOrder(lines)];
    } catch (error) {
      throw error instanceof Refusal ? unclear(`#${number}: ${error.message}`) : error;
    }
  });
}

function obey(ctx: Context, part: Part, order: Order, wait: Interval[]): Promise<void> {
  const { player, turns } = part;
  // Replies are read in order, so this one cannot wait for another. Its own wait is given back to the clock instead.
  const reactions = { ...ctx.reactions, findUnheard: async () => [] };
  return answerOnce({ ...ctx, reactions }, part, async (ctx) => {
    // Players are locked before games, and a move may end his leave.
    await lockPlayer(ctx, player.id);
    const reply = { caller: tokenlessCaller(player), turn: turns[0] as Turn, order, wait };
    const [headline, ...lines] = await carryOut(ctx, reply);
    // One who plays by mail needs a mail for each move, however fast they come.
    await forgiveAttempt(ctx, MAILS_TO_A_PLAYER, String(player.id));
    return { headline, lines };
  });
}

/** A fault of ours is answered too: a mail that failed for ever would block the mailbox. */
async function answerFailure(ctx: Context, part: Part, work: () => Promise<void>): Promise<void> {
  try {
    await work();
  } catch (err) {
    if (err instanceof Refusal ? err.code === "unavailable" : isUnavailable(err) || storageFault(err)) throw err;
    if (!(err instanceof Refusal)) ctx.log.error({ err, player: part.player.id }, "A reply failed");
    const cause = err instanceof Refusal ? err.message : "The server failed on your reply. Send it again.";
    await answerOnce(ctx, part, async (ctx) => {
      for (const limit of [REFUSALS_TO_PLAYER, DAILY_REFUSALS]) {
        if ((await countQuietly(ctx, limit, String(part.player.id))) > 0) return null;
      }
      return { headline: "Nothing was played", lines: [cause] };
    });
  }
}

/** A server that has a second copy waits at the insert until the first has committed. */
function answerOnce(
  ctx: Context,
  { hash, player, turns, messageId }: Part,
  work: (ctx: Context) => Promise<Pick<Answer, "headline" | "lines"> | null>,
): Promise<void> {
  return transaction(ctx, async (ctx) => {
    const data = { hash, playerId: player.id, createdAt: ctx.now };
    if ((await ctx.db.reply.createMany({ data, skipDuplicates: true })).count === 0) return;
    const said = await work(ctx);
    if (said) await queueAnswer(ctx, player.id, { ...said, turns, inReplyTo: messageId });
  });
}
