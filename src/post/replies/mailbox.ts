// Reads replies from an IMAP mailbox. Every server reads it. How far is kept in the database, and not in the messages'
// flags, so somebody who opens the mailbox loses no move.
import type { ImapFlow, MailboxObject } from "imapflow";
import type { Publish } from "../../events/index.js";
import {
  between,
  type Context,
  DAY,
  digest,
  type Feature,
  later,
  MINUTE,
  paced,
  type Runtime,
  SECOND,
} from "../../platform/index.js";
import { MAX_REPLY_BYTES } from "./message.js";
import { receiveMail } from "./receive.js";
import { findWait, readThrough } from "./waiting.js";

const READ_EVERY = 3 * SECOND;
/** A message bears the time when its delivery began, and shows a little later. */
export const DELIVERY_TIME = 2 * SECOND;
/** A wrong password, tried more often, gets an address banned. */
export const PAUSE_AFTER_FAILURES = 30 * SECOND;

interface Connection {
  client: ImapFlow;
  /** Of its row in `mailboxes`. */
  id: string;
}

export function createMailbox(runtime: Runtime, publish: Publish, url: URL): Required<Pick<Feature, "jobs" | "close">> {
  let client: ImapFlow | undefined;
  let connection: Connection | undefined;
  let failure: { error: Error; retryAt: Date } | undefined;

  runtime.metrics.gauge(
    "couplet_mailbox_lag_seconds",
    "How long ago the IMAP mailbox was last read to its end.",
    async () => {
      const ctx = runtime.context();
      const through = await readThrough(ctx);
      return through ? between(through, ctx.now) / SECOND : Number.POSITIVE_INFINITY;
    },
  );

  async function connect(stopping: AbortSignal): Promise<Connection> {
    const opened = await createClient(url);
    stopping.throwIfAborted();
    client = opened;
    await client.connect();
    const box = await client.mailboxOpen(decodeURIComponent(url.pathname.slice(1)) || "INBOX");
    return { client, id: identify(url, box) };
  }

  async function read(ctx: Context, stopping: AbortSignal): Promise<void> {
    if (failure && ctx.now < failure.retryAt) throw failure.error;
    try {
      if (!connection?.client.usable) connection = await connect(stopping);
      await readNewMail(runtime, publish, connection, stopping);
      if (failure) ctx.log.warn("The mailbox is read again");
      failure = undefined;
    } catch (cause) {
      client?.close();
      connection = undefined;
      if (stopping.aborted) return;
      const { responseText, message } = cause as Error & { responseText?: string };
      const reason = (responseText ?? message).trim().split("\n").at(-1);
      const error = new Error(`The mailbox cannot be read, so nobody who may have replied loses on time: ${reason}`);
      // A connection that was merely dropped is opened again at once.
      failure = { error, retryAt: later(runtime.clock(), failure ? PAUSE_AFTER_FAILURES : 0) };
      throw error;
    }
  }

  return { jobs: [{ name: "mailbox", everyMs: READ_EVERY, run: read }], close: async () => client?.close() };
}

/** The URL's query is that of SMTP_URL. */
async function createClient({ protocol, hostname, port, username, password, searchParams }: URL): Promise<ImapFlow> {
  const { ImapFlow } = await import("imapflow");
  const secure = protocol === "imaps:";
  const client = new ImapFlow({
    host: hostname.replace(/^\[|\]$/g, ""),
    port: Number(port) || (secure ? 993 : 143),
    secure,
    doSTARTTLS: (!secure && searchParams.get("requireTLS") === "true") || undefined,
    servername: searchParams.get("tls.servername") ?? undefined,
    tls: { rejectUnauthorized: searchParams.get("tls.rejectUnauthorized") !== "false" },
    auth: { user: decodeURIComponent(username), pass: decodeURIComponent(password) },
    logger: false,
    disableAutoIdle: true,
    disableCompression: true,
    socketTimeout: MINUTE,
  });
  // The command in hand fails with it too, and an unheard error would end the process.
  return client.on("error", () => {});
}

function identify({ hostname, username }: URL, { path, uidValidity }: MailboxObject): string {
  return digest(JSON.stringify([hostname, username, path, String(uidValidity)]));
}

async function readNewMail(
  runtime: Runtime,
  publish: Publish,
  { client, id }: Connection,
  stopping: AbortSignal,
): Promise<void> {
  const ctx = runtime.context();
  const lastUid = Number((await ctx.db.mailbox.findUnique({ where: { id } }))?.lastUid ?? 0);
  // Some servers show new mail to a search only after this.
  await client.noop();
  const wanted = lastUid > 0 ? { uid: `${lastUid + 1}:*` } : { since: await firstReplyDay(ctx) };
  const uids = await client.search(wanted, { uid: true });
  if (!uids) throw new Error("Its server refused a search.");

  // "n:*" has the last message even if its UID is lower.
  for (const uid of uids.filter((uid) => uid > lastUid)) {
    if (stopping.aborted) return;
    const query = { internalDate: true, source: { maxLength: MAX_REPLY_BYTES + 1 } };
    const message = await client.fetchOne(String(uid), query, { uid: true });
    // If it has been deleted, the next search passes over it.
    const { source, internalDate } = message || {};
    if (!source) return;
    const verdict = await paced(ctx, async () => {
      const ctx = runtime.context();
      await ctx.keepTime(ctx);
      return receiveMail(ctx, source, (grant) => findWait(ctx, publish, grant, new Date(internalDate ?? ctx.now)));
    });
    if (verdict !== "not a reply") await client.messageFlagsAdd(String(uid), ["\\Seen"], { uid: true });
    await noteProgress(ctx, id, uid, null);
  }
  await noteProgress(ctx, id, lastUid, later(ctx.now, -DELIVERY_TIME));
}

/** A mailbox may hold years of other mail, and no reply is older than its key. IMAP's days are in no known zone. */
async function firstReplyDay(ctx: Context): Promise<Date> {
  const { _min } = await ctx.db.replyKey.aggregate({ _min: { createdAt: true } });
  return later(_min.createdAt ?? ctx.now, -2 * DAY);
}

/** Never backwards, as another server may be further on. */
async function noteProgress(ctx: Context, id: string, uid: number, through: Date | null): Promise<void> {
  await ctx.db.$executeRaw`
    INSERT INTO mailboxes AS m (id, "lastUid", "readThrough") VALUES (${id}, ${uid}::bigint, ${through}::timestamptz)
    ON CONFLICT (id) DO UPDATE SET
      "lastUid" = greatest(m."lastUid", excluded."lastUid"), "readThrough" = greatest(m."readThrough", excluded."readThrough")`;
}
