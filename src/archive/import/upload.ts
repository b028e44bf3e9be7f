import { Readable } from "node:stream";
import { buffer } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import { Busboy } from "@fastify/busboy";
import { type Context, invalidField, Refusal } from "../../platform/index.js";
import { type Decoded, decodePgn } from "../pgn/decode.js";
import { pacedItems } from "../steps.js";
import { type ImportReport, MAX_IMPORT_GAMES } from "./schemas.js";

export const MAX_FORM_PARTS = 100;
const CHUNK_BYTES = 64 * 1024;
/** Far more than would be read. Each is decoded alone, which is not worth doing for them all. */
const MAX_DECODED_GAMES = 2 * MAX_IMPORT_GAMES;

/** The text of a body that is a file, or a form with files, whatever its content type claims. */
export async function readUpload(ctx: Context, body: unknown, contentType = "", named?: string): Promise<Decoded> {
  if (!Buffer.isBuffer(body) || body.length === 0) {
    throw invalidField(
      "",
      "There is nothing to import. Choose a PGN file, or paste a game",
      "The body is empty. Send the file as with curl --data-binary @games.pgn",
    );
  }
  const isForm = /^multipart\/form-data\s*;.*boundary=/i.test(contentType);
  const texts: string[] = [];
  const charsets = new Set<string>();
  for (const file of isForm ? await readForm(ctx, body, contentType) : [body]) {
    if (texts.length > 0) texts.push("\n");
    for await (const { text, charset } of pacedItems(ctx, decodePgn(cutIntoChunks(file), named))) {
      if (named || charset !== "ascii") charsets.add(charset);
      if (texts.push(text) <= MAX_DECODED_GAMES) continue;
      throw new Refusal("too-large", `You may import ${MAX_IMPORT_GAMES} games at once. Split the file.`, {
        hint: "`couplet import` sends a file of any size in parts.",
      });
    }
  }
  return { text: texts.join(""), charset: [...charsets].join(", ") || "utf-8" };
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

/**
 * A form's files or, if it has none, its fields, into which the games may have been pasted. This is the parser of
 * @fastify/multipart without the plugin, which would take the body from the size limit and the Idempotency-Key.
 */
async function readForm(ctx: Context, body: Buffer, contentType: string): Promise<Buffer[]> {
  const parts: Promise<{ isFile: boolean; bytes: Buffer }>[] = [];
  const broken = invalidField(
    "",
    "The upload is broken or cut short. Send it again",
    "The file itself may be the body, in place of a form",
  );
  try {
    const limits = { parts: MAX_FORM_PARTS };
    const form = new Busboy({ headers: { "content-type": contentType }, isPartAFile: () => true, limits });
    form.on("partsLimit", () =>
      form.destroy(invalidField("", `You may send ${MAX_FORM_PARTS} files at once. Join them, or send fewer`)),
    );
    form.on("file", (_field, stream, name) => {
      const part = buffer(stream).then((bytes) => ({ isFile: Boolean(name) && bytes.length > 0, bytes }));
      part.catch(() => form.destroy(broken));
      parts.push(part);
    });
    await pipeline(Readable.from(pacedItems(ctx, cutIntoChunks(body))), form);
    const read = await Promise.all(parts);
    const files = read.filter(({ isFile }) => isFile);
    return (files.length > 0 ? files : read).map(({ bytes }) => bytes);
  } catch (error) {
    throw error instanceof Refusal ? error : broken;
  }
}

function* cutIntoChunks(bytes: Buffer): Generator<Buffer> {
  for (let start = 0; start < bytes.length; start += CHUNK_BYTES) yield bytes.subarray(start, start + CHUNK_BYTES);
}
