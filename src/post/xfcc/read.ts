// From a request's bytes to a call. Prefixes are ignored, since each client chooses its own.

import { isUtf8 } from "node:buffer";
import { parseXml, XmlElement, XmlError } from "@rgrove/parse-xml";
import { Refusal } from "../../platform/index.js";
import { calls, type XfccCall } from "./protocol.js";

export const MAX_CALL_BYTES = 30_000;
/** A call has about 30. It also bounds the parser's recursion. */
export const MAX_TAGS = 200;

export function readCall(bytes: Buffer): XfccCall {
  const envelope = parseDocument(decode(bytes));
  const body = localName(envelope) === "Envelope" && elements(envelope).find((part) => localName(part) === "Body");
  const [call, another] = body ? elements(body) : [];
  const name = call && localName(call);
  if (!call || another || (name !== "GetMyGames" && name !== "MakeAMove")) {
    throw unreadable("It must be a SOAP envelope that holds one of the two Xfcc calls.");
  }
  const parsed = calls[name].safeParse(readArguments(call));
  if (parsed.success) return { name, ...parsed.data } as XfccCall;
  throw unreadable(`It has no good value for ${parsed.error.issues.map(({ path }) => path[0]).join(", ")}.`);
}

/**
 * Scid declares UTF-8, but sends the low byte of each character: Latin-1 at best, and a control character for a curly
 * quote. XML forbids those, and one in a comment must not cost the move.
 */
function decode(bytes: Buffer): string {
  return bytes.toString(isUtf8(bytes) ? "utf8" : "latin1").replace(/(?![\t\n\r])\p{Cc}/gu, "\ufffd");
}

/** The parser expands XML's own five entities and character references, and refuses any other. */
function parseDocument(text: string): XmlElement {
  if (/<!(DOCTYPE|ENTITY)/i.test(text)) throw unreadable("It must have no document type and declare no entity.");
  if (text.split("<").length - 1 > MAX_TAGS) throw unreadable(`It may have ${MAX_TAGS} tags.`);
  try {
    return parseXml(text.trim()).root as XmlElement;
  } catch (error) {
    if (!(error instanceof XmlError)) throw error;
    // The parser's own message would quote the text, which holds a password.
    throw unreadable(`Its XML is broken at line ${error.line}. If the move has a comment, send it without.`);
  }
}

function readArguments(call: XmlElement): Record<string, string> {
  const given = elements(call);
  const values = new Map(given.map((argument) => [localName(argument), argument.text]));
  if (values.size < given.length || given.some((argument) => elements(argument).length > 0)) {
    throw unreadable("Each argument must come once, and hold only text.");
  }
  return Object.fromEntries(values);
}

function elements({ children }: XmlElement): XmlElement[] {
  return children.filter((child) => child instanceof XmlElement);
}

function localName({ name }: XmlElement): string {
  return name.slice(name.indexOf(":") + 1);
}

function unreadable(cause: string): Refusal {
  return new Refusal("invalid-request", `Your program's request cannot be read. ${cause}`);
}
