// Answers. Scid cuts them up by regular expressions before it parses them, so it needs exactly these prefixes, no
// attribute on a result, and a result that is never written as an empty tag.
import { element, escapeXml } from "../../diagrams/index.js";
import type { Refusal } from "../../platform/index.js";
import { type MakeAMoveResult, NAMESPACE, XfccGame } from "./protocol.js";

export const XML = "text/xml";
export const XML_DECLARATION = '<?xml version="1.0" encoding="utf-8"?>\n';

/** Scid shows these two in a dialog, and passes over a word that it does not know. */
type Fault = "AuthenticationFailed" | "ServerError";

const GAME_FIELDS = XfccGame.keyof().options;

export function writeGame(game: XfccGame): string {
  return element("XfccGame", {}, ...GAME_FIELDS.map((field) => leaf(field, game[field])));
}

export function writeGames(games: string[]): string {
  return envelope(element("GetMyGamesResponse", { xmlns: NAMESPACE }, element("GetMyGamesResult", {}, games.join(""))));
}

/** The protocol has only a word for a refusal, so the reason goes in a header, for whoever looks. */
export function writeMoveResult(result: MakeAMoveResult, refusal?: Refusal): string {
  const header = refusal ? element("soap:Header", {}, reason(refusal)) : "";
  return envelope(element("MakeAMoveResponse", { xmlns: NAMESPACE }, leaf("MakeAMoveResult", result)), header);
}

export function writeFault(refusal: Refusal, fault: Fault = "ServerError"): string {
  const code = leaf("faultcode", refusal.status < 500 ? "soap:Client" : "soap:Server");
  return envelope(element("soap:Fault", {}, code, leaf("faultstring", fault), element("detail", {}, reason(refusal))));
}

function envelope(body: string, header = ""): string {
  const prefix = { "xmlns:soap": "http://schemas.xmlsoap.org/soap/envelope/" };
  return XML_DECLARATION + element("soap:Envelope", prefix, header, element("soap:Body", {}, body));
}

function reason({ code, detail }: Refusal): string {
  return element("reason", { xmlns: "urn:couplet:problem", code }, escapeText(detail));
}

function leaf(name: string, value: string | number | boolean): string {
  return element(name, {}, escapeText(String(value)));
}

/** One character that XML forbids would cost the reader all his games. In Scid, so would one beyond 16 bits: an emoji. */
function escapeText(text: string): string {
  return escapeXml(
    text.replace(/[\p{Cc}\p{Surrogate}\ufffe\uffff]/gu, " ").replace(/[\u{10000}-\u{10ffff}]/gu, "\ufffd"),
  );
}
