import { isIP, Socket } from "node:net";
import { createTransport } from "nodemailer";
import { type Context, MINUTE, SECOND } from "../../platform/index.js";
import type { Letter } from "./letter.js";
import { letterHtml, letterText } from "./render.js";

// RFC 5321, 4.5.3.2. A server that has the whole text will probably send it, so hanging up then makes a second copy.
const WAIT_BEFORE_TEXT = 5 * MINUTE;
const WAIT_AFTER_TEXT = 10 * MINUTE;
/** What a stop adds to its grace for that answer. Together they stay below the ten seconds that Docker allows. */
const STOP_WAIT_AFTER_TEXT = 5 * SECOND;

const ENHANCED_STATUS = /^\d{3}[ -]#?(5\.\d+\.\d+)/;
/** RFC 3463 and 7505: no such mailbox or domain, a bad or ambiguous address, moved, disabled, takes no mail. */
const RECIPIENT_STATUSES = ["5.1.1", "5.1.2", "5.1.3", "5.1.4", "5.1.6", "5.1.10", "5.2.1"];
const VAGUE_STATUSES = ["5.0.0", "5.1.0"];
/** Postfix and Exim report faults of the sender only once they have a recipient, and Exim with no enhanced status. */
const SENDERS_FAULT =
  /send|from|relay|rcpthosts|auth|log ?in|verif|quota|limit|exceed|too many|denied|permit|allow|prohibit|polic|spam|block|listed|suspend|helo|tls/i;

export interface Envelope {
  to: { name: string; address: string };
  /** The same in every attempt, so that a mailbox can tell a repeat. */
  messageId: string;
}

interface SmtpError extends Error {
  code?: string;
  command?: string;
  responseCode?: number;
  response?: string;
}

/** On a socket of our own, which `cutOff` can close. */
export async function sendLetter(
  ctx: Context,
  letter: Letter,
  { to, messageId }: Envelope,
  cutOff: AbortSignal,
): Promise<void> {
  cutOff.throwIfAborted();
  const socket = new Socket();
  const transport = createTransport({ url: ctx.settings.SMTP_URL, socket, greetingTimeout: WAIT_BEFORE_TEXT });
  const patience = createPatience(cutOff);
  transport.use("stream", (mail, done) => {
    mail.message.processFunc((text) => text.once("end", patience.textSent));
    done();
  });
  const sent = transport.sendMail({
    from: ctx.settings.MAIL_FROM ?? `Couplet <couplet@${senderDomain(ctx.publicUrl)}>`,
    to,
    subject: letter.subject,
    date: ctx.now,
    messageId,
    replyTo: letter.replyTo,
    references: letter.references,
    inReplyTo: letter.references?.at(-1),
    text: letterText(letter),
    html: letterHtml(letter),
    headers: {
      "Auto-Submitted": letter.isAnswer ? "auto-replied" : "auto-generated",
      // Exchange heeds only this.
      "X-Auto-Response-Suppress": "All",
      ...(letter.unsubscribe && {
        "List-Unsubscribe": { prepared: true, value: `<${letter.unsubscribe.url}>` },
        "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
      }),
    },
  });
  try {
    await Promise.race([sent, patience.ended]);
  } finally {
    patience.cancel();
    transport.close();
    socket.destroy();
  }
}

export function makeMessageId(ctx: Context, id: string): string {
  return `<${id}@${senderDomain(ctx.publicUrl)}>`;
}

/** `ended` rejects when the mail server has had its time. */
function createPatience(cutOff: AbortSignal): { ended: Promise<never>; textSent(): void; cancel(): void } {
  let giveUp = (): void => {};
  const ended = new Promise<never>((_, reject) => {
    giveUp = () => reject(new Error("The mail server did not answer in time"));
  });
  let timer = setTimeout(giveUp, WAIT_BEFORE_TEXT);
  let stopWait = 0;
  let cancelled = false;
  function waitFor(ms: number): void {
    clearTimeout(timer);
    if (!cancelled) timer = setTimeout(giveUp, ms);
  }
  const onStop = (): void => waitFor(stopWait);
  cutOff.addEventListener("abort", onStop);
  return {
    ended,
    textSent() {
      stopWait = STOP_WAIT_AFTER_TEXT;
      waitFor(cutOff.aborted ? stopWait : WAIT_AFTER_TEXT);
    },
    cancel() {
      cancelled = true;
      clearTimeout(timer);
      cutOff.removeEventListener("abort", onStop);
    },
  };
}

/** The only failure that is final. Any other may be the operator's to mend. */
export function isRecipientRefused(error: unknown): boolean {
  const { responseCode = 0, command, response = "" } = error as SmtpError;
  if (command !== "RCPT TO" || responseCode < 500) return false;
  const status = ENHANCED_STATUS.exec(response)?.[1];
  const words = hideAddresses(response);
  if (status && !VAGUE_STATUSES.includes(status)) return RECIPIENT_STATUSES.includes(status) && !/sender/i.test(words);
  return [550, 551, 553].includes(responseCode) && !SENDERS_FAULT.test(words);
}

export function isTextRefused(error: unknown): boolean {
  const { responseCode = 0, command } = error as SmtpError;
  return command === "DATA" && responseCode >= 500;
}

/** For the log. */
export function describeFailure(error: unknown): object {
  const { code, command, responseCode, response = "" } = error as SmtpError;
  return responseCode ? { code, command, responseCode, response: hideAddresses(response) } : { err: error };
}

function hideAddresses(response: string): string {
  return response.slice(0, 500).replace(/\S*@\S*/g, "…");
}

function senderDomain(publicUrl: string): string {
  const { hostname } = new URL(publicUrl);
  return isIP(hostname) || hostname.startsWith("[") ? "localhost" : hostname;
}
