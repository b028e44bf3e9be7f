// How users' text goes into PGN and comes out again. Each `escape…` is undone by its `unescape…`, up to `cleanText`.

/** Invisible. Before a line break it joins the halves of a word; after one it hides a leading `%` or `[`. */
export const JOINER = "\u200b";

const DIGIT_NAMES = ["Zero", "One", "Two", "Three", "Four", "Five", "Six", "Seven", "Eight", "Nine"];
const SPELT_SIGN = new RegExp(`Underscore|Digit(${DIGIT_NAMES.join("|")})`, "g");
const PLAIN_WORDS = /^[!-~]+(?: [!-~]+){0,40}$/;

/** One line of well-formed text with single spaces, fit for a database and a terminal. */
export function cleanText(text: string): string {
  if (PLAIN_WORDS.test(text)) return text;
  return text
    .replace(/\u200b\n|[\0\u200b\ufeff]/g, "")
    .replace(/\p{Surrogate}/gu, "\ufffd")
    .replace(/\p{Control}/gu, " ")
    .replace(/\s{2,}|[^\S ]/g, " ")
    .trim();
}

/** A quote becomes its full-width twin, because chess.js refuses a whole game for the standard's `\"`. */
export function escapeTagValue(value: string): string {
  return cleanText(value).replaceAll("\\", "\\\\").replaceAll('"', "＂");
}

/** A backslash that escapes nothing stays, as in `C:\games`. */
export function unescapeTagValue(text: string): string {
  return cleanText(text.replace(/\\[\\"“”„]|＂/g, (sign) => (sign === "\\\\" ? "\\" : '"')));
}

/** PGN has no escape for a brace, so full-width twins stand in. */
export function escapeComment(comment: string): string {
  return cleanText(comment).replaceAll("{", "｛").replaceAll("}", "｝");
}

export function unescapeComment(text: string): string {
  return cleanText(text).replaceAll("｛", "{").replaceAll("｝", "}");
}

/** Spells out digits and underscores, because chess.js takes only letters in a tag's name. */
export function escapeTagName(name: string): string {
  return name.replace(/[^A-Za-z]/g, (sign) => (/\d/.test(sign) ? `Digit${DIGIT_NAMES[Number(sign)]}` : "Underscore"));
}

export function unescapeTagName(text: string): string {
  return text
    .replace(SPELT_SIGN, (_, digit?: string) => (digit ? String(DIGIT_NAMES.indexOf(digit)) : "_"))
    .replace(/\W/g, "_");
}

/** Enough of a user's text to find it by, for an error message. */
export function excerpt(text: string): string {
  return cleanText(text.length > 40 ? `${text.slice(0, 40)}…` : text);
}

export function sentence(reason: string): string {
  return /[.?!]$/.test(reason) ? reason : `${reason}.`;
}
