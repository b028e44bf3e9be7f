import { randomUUID } from "node:crypto";
import type { Mail } from "./smtp.js";

export const REPLIES = { MAIL_REPLY_TO: "moves@club.example", INBOUND_MAIL_TOKEN: "token-of-the-mail-server" };

export const quoted = (text: string) => text.replace(/^/gm, "> ");

/** A raw message. A header that is given replaces the one of that name. */
export function rawMail(body: string | Buffer, headers: Record<string, string> = {}) {
  const all = {
    "Message-ID": `<${randomUUID()}@home.example>`,
    "Content-Type": "text/plain; charset=utf-8",
    ...headers,
  };
  const heading = Object.entries(all).map(([name, value]) => `${name}: ${value}\r\n`);
  const bytes = typeof body === "string" ? Buffer.from(body.replace(/\r?\n/g, "\r\n")) : body;
  return Buffer.concat([Buffer.from(`${heading.join("")}\r\n`), bytes]);
}

/** What its recipient's mail program sends when he writes this above the quotation. */
export function replyTo(mail: Mail, text: string, headers: Record<string, string> = {}) {
  return rawMail(`${text}\n\nOn 1 Mar 2027 at 12:00, Couplet <couplet@localhost> wrote:\n${quoted(mail.text)}`, {
    From: `Somebody <${mail.recipient}>`,
    To: mail.replyTo?.text ?? "no Reply-To",
    "In-Reply-To": String(mail.messageId),
    ...headers,
  });
}

/** Hands a message in as a mail server's pipe does. */
export function pipe({ url }: { url: string }, raw: Buffer, token = REPLIES.INBOUND_MAIL_TOKEN) {
  const headers = { authorization: `Bearer ${token}`, "content-type": "message/rfc822" };
  return fetch(`${url}/v1/inbound-mail`, { method: "POST", headers, body: raw });
}
