import { setImmediate as nextTurn } from "node:timers/promises";
import { invalidField } from "../../platform/index.js";
import { PgnDecoder } from "../pgn/decode.js";
import type { ImportReport } from "./schemas.js";

export const MAX_FORM_PARTS = 100;
const CHUNK_BYTES = 64 * 1024;

/** The text of a body that is a file, or a form with files, whatever its content type and charset claim. */
export async function readUpload(body: unknown, contentType = ""): Promise<string> {
  if (!Buffer.isBuffer(body) || body.length === 0) {
    throw invalidField("", "The body is empty. Send a PGN file, as with curl --data-binary @games.pgn");
  }
  const boundary = /^multipart\/form-data\s*;.*?\bboundary="?([^";]+)/i.exec(contentType)?.[1];
  const parts = boundary ? countParts(body, `--${boundary}`) : 0;
  if (parts > MAX_FORM_PARTS) throw invalidField("", `A form may have ${MAX_FORM_PARTS} parts. Join the files`);
  const texts: string[] = [];
  for (const file of parts > 0 ? await filesOf(body, contentType) : [body]) texts.push(await decode(file));
  return texts.join("\n");
}

/** `curl -d @file` drops a file's line breaks, which runs its moves together. */
export function explainLostLines(report: ImportReport, text: string, contentType = ""): ImportReport {
  if (!contentType.includes("x-www-form-urlencoded") || /[\r\n]/.test(text)) return report;
  const hint = "The file came with no line breaks: if you sent it with curl -d, use --data-binary.";
  const errors = report.errors.map((error) =>
    error.code === "invalid-game" ? { ...error, detail: `${error.detail} ${hint}` } : error,
  );
  return { ...report, errors };
}

/** It stops once there are too many, since the parser cannot be interrupted. */
function countParts(body: Buffer, delimiter: string): number {
  let delimiters = 0;
  for (let at = body.indexOf(delimiter); at >= 0; at = body.indexOf(delimiter, at + delimiter.length)) {
    if (++delimiters > MAX_FORM_PARTS + 1) break;
  }
  return delimiters > 1 ? delimiters - 1 : delimiters;
}

/** A form with no file may have the games pasted into a field. */
async function filesOf(body: Buffer, contentType: string): Promise<Uint8Array[]> {
  const form = await new Response(body, { headers: { "content-type": contentType } }).formData().catch(() => {
    throw invalidField("", "The form is broken or cut short. Send it again, or send the file itself as the body");
  });
  const values = [...form.values()];
  const files = values.filter((value) => typeof value !== "string" && value.size > 0);
  const blobs = (files.length > 0 ? files : values).map((value) => new Blob([value]));
  return Promise.all(blobs.map(async (blob) => new Uint8Array(await blob.arrayBuffer())));
}

async function decode(bytes: Uint8Array): Promise<string> {
  const decoder = new PgnDecoder();
  let text = "";
  for (let start = 0; start < bytes.length; start += CHUNK_BYTES) {
    text += decoder.write(bytes.subarray(start, start + CHUNK_BYTES));
    await nextTurn();
  }
  return text + decoder.end();
}
