// How a mail looks, as text and as HTML.

import { boardText, element, escapeXml } from "../../diagrams/index.js";
import { boardHtml } from "./board.js";
import type { Letter, Section } from "./letter.js";

const LINE_BREAK = /\r\n|[\n\r\v\f\u0085\u2028\u2029]/;

const STYLES = {
  body: "margin:0;padding:16px;background:#fbf8f1;color:#33302c;font:16px/1.45 Helvetica,Arial,sans-serif",
  headline: "margin:20px 0 8px;font-size:21px;line-height:1.25",
  briefHeadline: "margin:18px 0 2px;font-size:16px",
  line: "margin:2px 0",
  aside: "margin:12px 0;font-size:14px;color:#6b6357",
  quote: "margin:12px 0;padding:2px 12px;border-left:3px solid #c9a67f",
  button: "display:inline-block;padding:10px 18px;border-radius:6px;background:#1f5fa8;color:#fff;text-decoration:none",
  footer: "margin:28px 0 0;padding-top:10px;border-top:1px solid #ddd5c6;font-size:13px;color:#6b6357",
};

export function letterText({ opening, sections, footer, unsubscribe }: Letter): string {
  const signature = ["-- ", footer, unsubscribe && `${unsubscribe.label}: ${unsubscribe.url}`];
  const body = [...sections.map(sectionText), signature.filter(Boolean).join("\n")].join("\n\n\n");
  return `${opening ? `${opening.join("\n")}\n\n` : ""}${body}\n`;
}

/** Every line of a player's text is quoted, so that he cannot pass it off as the server's. */
function sectionText({ headline, lines, quotes = [], board, moves, how, replyTo, link }: Section): string {
  const paragraphs = [
    [headline, ...lines].join("\n"),
    ...quotes.map(({ from, text }) => [`${from} writes:`, ...text.split(LINE_BREAK)].join("\n> ")),
    board && boardText(board.position, board).trimEnd(),
    moves,
    how?.join("\n"),
    replyTo && `To answer this alone, write to ${replyTo}`,
    `${link.label}: ${link.url}`,
  ];
  return paragraphs.filter(Boolean).join("\n\n");
}

export function letterHtml({ subject, opening, sections, brief = false, footer, unsubscribe }: Letter): string {
  const leave = unsubscribe && element("a", { href: unsubscribe.url, style: "color:inherit" }, unsubscribe.label);
  const content = [
    asideHtml(opening),
    ...sections.map((section) => sectionHtml(section, brief)),
    element("p", { style: STYLES.footer }, `${escapeXml(footer)} ${leave ?? ""}`),
  ];
  return `<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<meta name="color-scheme" content="only light"><title>${escapeXml(subject)}</title></head>
<body style="${STYLES.body}"><div style="max-width:540px;margin:auto;overflow-wrap:break-word">
${content.join("\n")}
</div></body></html>`;
}

function sectionHtml(
  { headline, lines, quotes = [], board, moves, how, replyTo, link }: Section,
  brief: boolean,
): string {
  const title = escapeXml(headline);
  const button = element("a", { href: link.url, style: STYLES.button }, link.label);
  return [
    brief
      ? element("h2", { style: STYLES.briefHeadline }, element("a", { href: link.url, style: "color:#1f5fa8" }, title))
      : element("h2", { style: STYLES.headline }, title),
    ...lines.map((line) => element("p", { style: STYLES.line }, escapeXml(line))),
    ...quotes.map(({ from, text }) => {
      const quoted = [`<b>${escapeXml(from)} writes:</b>`, ...text.split(LINE_BREAK).map(escapeXml)];
      return element("blockquote", { style: STYLES.quote }, quoted.join("<br>"));
    }),
    board ? boardHtml(board) : "",
    asideHtml(moves ? [moves] : []),
    asideHtml(how),
    replyTo
      ? element("p", { style: STYLES.line }, element("a", { href: `mailto:${replyTo}` }, "Answer this alone"))
      : "",
    brief ? "" : element("p", { style: "margin:16px 0 28px" }, button),
  ].join("\n");
}

function asideHtml(lines: string[] = []): string {
  return lines.length > 0 ? element("p", { style: STYLES.aside }, lines.map(escapeXml).join("<br>")) : "";
}
