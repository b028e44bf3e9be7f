// What the sender wrote himself: a reply without its quotation and its signature. Quotations are known by their shape
// and not by their words, so that the language of the mail program does not matter.
import { FIRST_LINE, FOOTER_START } from "../mail/words.js";

const QUOTED = /^\s*>/;
const SIGNATURE_RULE = /^(-- ?|—|_{2,4})$/;
/** "-----Original Message-----", or Outlook's bare rule. */
const SEPARATOR = /^(-{3,}[^-]{3,60}-{3,}|[-_]{10,})$/;
/** "From: …", "Gesendet: …", "*De :* …" or "发件人：…". */
const HEADER = /^\*?\p{L}[\p{L}\p{M} -]{0,24}[:：]/u;
const ADDRESS = /\S@\S/;
const TIME = /\d[:.h]\d\d/;
const WHEN = /\d[:.h]\d\d|\b20\d\d/;
/** No line that a mail program adds is longer. */
const LONGEST_LABEL = 300;
const MOST_LABEL_LINES = 8;
/** No mail program breaks a line that is shorter. */
const NARROWEST_WRAP = 64;

const SENT =
  /^sent |^get |gesendet|herunterladen|envoy|télécharger|obtenir|enviad|obtener|obter|inviat|scarica|verzonden|verstuurd|downloaden|skicka|sendt|lähetetty|wysłan|odeslán|küld|trimis|gönder|отправлено|надіслано|στάλθηκε|送信|发自|發送|傳送|보냄/i;
const DEVICE =
  /iphone|ipad|android|galaxy|samsung|huawei|xperia|blackberry|smartphone|outlook|windows|\bios\b|(yahoo|proton|aol|gmx|web\.de) ?mail|mail app/i;
/** "I sent it from my iPad, sorry" is the player's. */
const SENTENCE = /^(i|ich|je|j')\b|[?!]$/i;

export function findOwnLines(text: string): string[] {
  const lines = text.split("\n");
  const start = findBareQuotation(lines);
  if (start < 0) return withoutQuotations(lines);
  const above = withoutQuotations(lines.slice(0, start));
  return above.length > 0 ? above : withoutQuotations(linesBelow(lines.slice(start)));
}

/** Where a quotation begins that has no ">" before its lines, as Outlook's and Yahoo's. */
function findBareQuotation(lines: string[]): number {
  for (const [at, untrimmed] of lines.entries()) {
    if (QUOTED.test(untrimmed)) continue;
    const line = untrimmed.trim();
    const isAttribution = /[:：]$/.test(line) && ADDRESS.test(line) && WHEN.test(line);
    const isBare = isAttribution ? !isAboveQuotation(lines, at) : line.includes(FIRST_LINE) || startsHeaders(lines, at);
    if (isBare) return startOfLabel(lines, at);
  }
  return -1;
}

/** Sender, time, recipient and subject, which HTML may set apart by empty lines. */
function startsHeaders(lines: string[], at: number): boolean {
  if (!HEADER.test(lines[at]?.trim() ?? "")) return false;
  const next = lines.slice(at, at + 7).map((line) => line.trim());
  const shape = next.map((line) => (HEADER.test(line) ? "H" : line ? "x" : " ")).join("");
  const [block = ""] = /^(H(x?H){2,}|H( H){3})/.exec(shape) ?? [];
  const text = next.slice(0, block.length).join();
  return TIME.test(text) && (block.length > 3 || ADDRESS.test(text));
}

/** Steps back over the separator or the attribution above a quotation. */
function startOfLabel(lines: string[], at: number): number {
  let above = at - 1;
  while (above >= 0 && !lines[above]?.trim()) above--;
  const line = lines[above]?.trim() ?? "";
  if (SEPARATOR.test(line)) return above;
  // A block that opens with dashes and the sender's address. It may go on to the player's own.
  for (let top = above; top >= 0 && top > above - MOST_LABEL_LINES && lines[top]?.trim(); top--) {
    const [first = "", second = ""] = lines.slice(top, Math.min(top + 2, above + 1));
    if (/^\s*-{4,} ?\p{L}/u.test(first) && ADDRESS.test(first + second)) return top;
  }
  return endsAttribution(line) ? startOfAttribution(lines, above) : at;
}

/** "On 1 March 2027 at 12:00, The Club <post@club.example> wrote:", in any language. */
function endsAttribution(line: string): boolean {
  return line.length <= LONGEST_LABEL && (/[:：]$/.test(line) || (line.endsWith(">") && WHEN.test(line)));
}

/** An attribution may be broken over three lines, of which the first has the date. */
function startOfAttribution(lines: string[], end: number): number {
  for (let at = end; at >= Math.max(0, end - 2); at--) {
    const line = lines[at] as string;
    if (QUOTED.test(line) || (at < end && line.trim().length < NARROWEST_WRAP / 3)) break;
    if (WHEN.test(line)) return at;
  }
  return end;
}

function isAboveQuotation(lines: string[], at: number): boolean {
  let below = at + 1;
  while (lines[below]?.trim() === "") below++;
  return QUOTED.test(lines[below] ?? "");
}

/** A bare quotation has no end but our own footer. A player's message could copy that, but never comes after it. */
function linesBelow(quotation: string[]): string[] {
  const footer = quotation.findLastIndex((line) => !QUOTED.test(line) && line.includes(FOOTER_START));
  const end = quotation.findIndex((line, at) => at > footer && !line.trim());
  return footer < 0 || end < 0 ? [] : quotation.slice(end).filter((line) => !/^\s*Unsubscribe\b/.test(line));
}

/** Each run of unquoted lines is his, up to its signature or to the label of the next quotation. */
function withoutQuotations(lines: string[]): string[] {
  const own: string[] = [];
  for (let start = 0, end = 0; start < lines.length; start = ++end) {
    while (end < lines.length && !QUOTED.test(lines[end] as string)) end++;
    const run = lines.slice(start, end);
    const isAboveQuoted = end < lines.length;
    if (run.length === 0 || (isAboveQuoted && isOverflow(lines[start - 1], run))) continue;
    const unlabelled = isAboveQuoted ? run.slice(0, startOfLabel(run, run.length)) : run;
    own.push(...withoutSignature(unlabelled), "");
  }
  const text = own.join("\n").trim();
  return text ? text.replace(/\n{3,}/g, "\n\n").split("\n") : [];
}

/** The end of a long quoted line, which a mail program has broken off and given no ">". */
function isOverflow(quoted: string | undefined, run: string[]): boolean {
  if (quoted === undefined || run.some((line) => !line.trim())) return false;
  const [word = ""] = (run[0] as string).trim().split(" ");
  return quoted.length + word.length >= NARROWEST_WRAP;
}

function withoutSignature(run: string[]): string[] {
  const lines = run.filter((line) => !isPhoneSignature(line.trim()));
  const rule = lines.findIndex((line) => SIGNATURE_RULE.test(line.trimStart()));
  // A "--" with nothing around it is the move that waives the tempi.
  const isWaiver = run.filter((line) => line.trim()).length === 1 && !run.includes("-- ");
  return (rule < 0 || isWaiver ? lines : lines.slice(0, rule)).map((line) => line.trim());
}

function isPhoneSignature(line: string): boolean {
  if (line.length > LONGEST_LABEL / 2 || SENTENCE.test(line)) return false;
  return /^sent from my /i.test(line) || (SENT.test(line) && DEVICE.test(line));
}
