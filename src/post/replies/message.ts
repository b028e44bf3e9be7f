// A raw message: who sent it, to which keys, and what it says.
import type { HtmlToTextOptions } from "html-to-text";
import type { Email } from "postal-mime";
import { findKeys, hideKeys } from "../mail/reply-keys.js";

export const MAX_REPLY_BYTES = 1 << 20;
/** The parser's time goes by lines. An attachment that fills the size has fewer. */
const MAX_REPLY_LINES = 20_000;
const MAX_HEADER_BYTES = 64 << 10;
/** Several times the longest mail of ours, as a mail program quotes it. */
const MAX_TEXT_LENGTH = 300_000;
const MAX_TAGS = 10_000;

const RECIPIENT_HEADERS = ["to", "cc", "delivered-to", "x-original-to", "envelope-to"];

/** RFC 3834, 2369, 2919 and 6522, and what auto-responders that know none of them send. */
const ROBOT_HEADERS: Record<string, RegExp> = {
  "auto-submitted": /^(?!no\b)/i,
  precedence: /^(bulk|junk|list|auto.reply)/i,
  "return-path": /^<\s*>$|^<?mailer-daemon\b/i,
  "content-type": /^multipart\/report/i,
  subject: /^(auto(matic)?[ -]?(reply|response)|auto:|out of (the )?office)/i,
  "x-auto-response-suppress": /^all$/i,
  "x-autoreply": /^/,
  "x-autorespond": /^/,
  "x-failed-recipients": /^/,
  "list-id": /^/,
  "list-post": /^/,
  "list-unsubscribe": /^/,
  "mailing-list": /^/,
};

/** A quotation comes out as one ">". It and lists get no indentation, whose cost grows with their depth. */
const HTML_AS_TEXT: HtmlToTextOptions = {
  wordwrap: false,
  // All of it, as the only <body> may be that of the quotation.
  baseElements: { selectors: [], returnDomByDefault: true },
  limits: { maxDepth: 100, ellipsis: "" },
  formatters: {
    quotation(_element, _walk, builder) {
      builder.openBlock();
      builder.addInline(">");
      builder.closeBlock();
    },
  },
  selectors: [
    { selector: "a", options: { ignoreHref: true } },
    ...["blockquote", ".yahoo_quoted"].map((selector) => ({ selector, format: "quotation" })),
    ...["tr", "ul", "ol", "li"].map((selector) => ({ selector, format: "block" })),
    ...["img", "title", "s", "del", "strike", ".gmail_signature", ".moz-signature"].map((selector) => ({
      selector,
      format: "skip",
    })),
  ],
};

interface Heading {
  /** In lower case. Undefined unless the message has exactly one author. */
  from: string | undefined;
  keys: string[];
  /** An automatic answer, a bounce or a list's mail. */
  isRobot: boolean;
  messageId: string | undefined;
  date: string | undefined;
}

/** Reads the headers alone, which is all that a stranger's mail gets. */
export async function readHeading(raw: Buffer): Promise<Heading | null> {
  const end = raw.toString("latin1", 0, MAX_HEADER_BYTES).search(/\n\r?\n|$/);
  const email = await parse(raw.subarray(0, end + 1));
  if (!email) return null;
  const { addressParser } = await import("postal-mime");
  const values = (names: string[]): string[] =>
    email.headers.filter(({ key }) => names.includes(key)).map(({ value }) => value.toLowerCase());
  const authors = values(["from"]).flatMap((value) => addressParser(value, { flatten: true }));
  return {
    from: authors.length === 1 ? authors[0]?.address : undefined,
    keys: findKeys(values(RECIPIENT_HEADERS)),
    isRobot: email.headers.some(
      ({ key, value }) => Object.hasOwn(ROBOT_HEADERS, key) && ROBOT_HEADERS[key]?.test(value),
    ),
    // It goes into our answer's headers.
    messageId: /^<[!-;=?-~]{1,250}>$/.exec(email.messageId ?? "")?.[0],
    date: email.date,
  };
}

export function isTooLarge(raw: Buffer): boolean {
  if (raw.length > MAX_REPLY_BYTES) return true;
  let lines = 0;
  for (let at = raw.indexOf(10); at >= 0 && lines <= MAX_REPLY_LINES; at = raw.indexOf(10, at + 1)) lines++;
  return lines > MAX_REPLY_LINES;
}

/** The whole text, quotations included, with no key in it and nothing that the database would refuse. */
export async function readText(raw: Buffer): Promise<string> {
  const { text = "", html = "" } = (await parse(raw)) ?? {};
  const plain = text.trim() ? text.slice(0, MAX_TEXT_LENGTH) : await convertHtml(html.slice(0, MAX_TEXT_LENGTH));
  const { default: iconv } = await import("iconv-lite");
  const tidied = plain
    // Node 20 decodes Windows-1252 as Latin-1, which turns its dashes and quotes into control characters.
    .replace(/[\x80-\x9f]+/g, (bytes) => iconv.decode(Buffer.from(bytes, "latin1"), "windows-1252"))
    .replace(/\r\n?|[\u2028\u2029]/g, "\n")
    .replace(/[^\S\n]/g, (space) => (space === "\uFEFF" ? "" : " "))
    .replace(/(?!\n)[\p{Cc}\p{Surrogate}\p{Bidi_Control}\u200B]/gu, "");
  return hideKeys(tidied);
}

async function convertHtml(html: string): Promise<string> {
  const { convert } = await import("html-to-text");
  return convert(html.split("<", MAX_TAGS).join("<"), HTML_AS_TEXT);
}

/** Null for what is no mail at all. An enclosed message is an attachment, and never part of the text. */
async function parse(raw: Buffer): Promise<Email | null> {
  const { default: PostalMime } = await import("postal-mime");
  const limits = { maxNestingDepth: 20, maxPartCount: 200, maxHeadersSize: 2 * MAX_HEADER_BYTES };
  return PostalMime.parse(raw, { forceRfc822Attachments: true, ...limits }).catch(() => null);
}
