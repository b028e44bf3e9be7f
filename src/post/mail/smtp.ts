import { isIP, Socket } from "node:net";
import { createTransport } from "nodemailer";
import { type Context, SECOND } from "../../platform/index.js";
import { type Letter, letterHtml, letterText } from "./letter.js";

/** For the whole exchange, so that it ends within its lease. */
export const SMTP_TIMEOUT = 20 * SECOND;

export interface Envelope {
  to: { name: string; address: string };
  /** The same in every attempt, so that a mailbox can tell a repeat. */
  id: string;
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
  { to, id }: Envelope,
  cutOff: AbortSignal,
): Promise<void> {
  cutOff.throwIfAborted();
  const socket = new Socket();
  const transport = createTransport({ url: ctx.settings.SMTP_URL, socket });
  const domain = senderDomain(ctx.publicUrl);
  const sent = transport.sendMail({
    from: ctx.settings.MAIL_FROM ?? `Couplet <couplet@${domain}>`,
    to,
    subject: letter.subject,
    date: ctx.now,
    messageId: `<${id}@${domain}>`,
    text: letterText(letter),
    html: letterHtml(letter),
    headers: {
      "Auto-Submitted": "auto-generated",
      ...(letter.unsubscribe && {
        "List-Unsubscribe": { prepared: true, value: `<${letter.unsubscribe.url}>` },
        "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
      }),
    },
  });
  let giveUp = (): void => {};
  const abandoned = new Promise<never>((_, reject) => {
    giveUp = () => reject(new Error("The mail server did not answer in time"));
  });
  const timer = setTimeout(giveUp, SMTP_TIMEOUT);
  cutOff.addEventListener("abort", giveUp);
  try {
    await Promise.race([sent, abandoned]);
  } finally {
    clearTimeout(timer);
    cutOff.removeEventListener("abort", giveUp);
    transport.close();
    socket.destroy();
  }
}

/** A 5xx for the recipient or the text is final. One for our login or sender is the operator's to mend, so we wait. */
export function isRejection(error: unknown): boolean {
  const { responseCode = 0, command = "", response = "" } = error as SmtpError;
  // Postfix reports a refusal to relay at the recipient.
  const isAboutUs = responseCode === 530 || /^\d+[ -]5\.7\./.test(response);
  return responseCode >= 500 && !isAboutUs && ["RCPT TO", "DATA"].includes(command);
}

/** For the log. A mail server's own words may quote the recipient. */
export function describeFailure(error: unknown): object {
  const { code, command, responseCode } = error as SmtpError;
  return responseCode ? { code, command, responseCode } : { err: error };
}

function senderDomain(publicUrl: string): string {
  const { hostname } = new URL(publicUrl);
  return isIP(hostname) || hostname.startsWith("[") ? "localhost" : hostname;
}
