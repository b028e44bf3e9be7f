import { createHash, randomBytes } from "node:crypto";
import { createReadStream } from "node:fs";
import { open, rename, rm } from "node:fs/promises";
import { dirname } from "node:path";
import { pipeline } from "node:stream";
import { promisify } from "node:util";
import { createGunzip, gzip } from "node:zlib";
import { z } from "zod";
import { asStartupError, StartupError, syncFolder } from "../../platform/index.js";

// A backup is gzipped text with one JSON value on each line:
//   the header; each table's heading and then its rows; the sequences; the SHA-256 of all the lines before it.
// Values are in PostgreSQL's text form, which every version of either database reads.

export const FORMAT = "couplet-backup";
export const FORMAT_VERSION = 1;

/** How the first line of every version begins. */
export const signatureSchema = z.object({ format: z.literal(FORMAT), version: z.int().positive() });

export const headerSchema = signatureSchema.extend({
  createdAt: z.iso.datetime(),
  migrations: z.array(z.object({ name: z.string(), checksum: z.string() })).min(1),
});

export const entrySchema = z.union([
  z.object({ table: z.string(), columns: z.array(z.string()) }),
  z.object({ sequence: z.string(), lastValue: z.string(), isCalled: z.boolean() }),
]);

export const trailerSchema = z.object({ sha256: z.string() });

export type Header = z.infer<typeof headerSchema>;
export type Entry = z.infer<typeof entrySchema> | Rows;
/** Lines that each hold a row, as a JSON array of strings and nulls. Only the database writes and parses them. */
export type Rows = string[];

export interface BackupSummary {
  /** The moment that the backup shows. */
  createdAt: Date;
  tables: number;
  rows: number;
}

const MAX_LINE_LENGTH = 64 << 20;

/** Reads all of `file` and gives its header, or throws if any of it is wrong. */
export async function verifyBackupFile(file: string): Promise<Header> {
  const entries = readEntries(file);
  for (;;) {
    const step = await entries.next();
    if (step.done) return step.value;
  }
}

/** What is between the header and the checksum. No entry is to be trusted until the last has been read. */
export async function* readEntries(file: string): AsyncGenerator<Entry, Header> {
  const hash = createHash("sha256");
  let header: Header | undefined;
  let checksum: string | undefined;
  try {
    for await (const lines of readLines(file)) {
      if (header && checksum === undefined && lines.every(isRow)) {
        hash.update(`${lines.join("\n")}\n`);
        yield lines;
        continue;
      }
      for (const line of lines) {
        if (checksum !== undefined) throw new RangeError("A line follows the checksum");
        if (line.startsWith('{"sha256"')) {
          checksum = trailerSchema.parse(JSON.parse(line)).sha256;
          continue;
        }
        hash.update(`${line}\n`);
        if (header) yield isRow(line) ? [line] : entrySchema.parse(JSON.parse(line));
        else header = parseHeader(file, line);
      }
    }
    if (header && checksum === hash.digest("hex")) return header;
  } catch (error) {
    const unreadable = error instanceof Error && "syscall" in error;
    if (unreadable || error instanceof StartupError) throw asStartupError(error, `Cannot read ${file}`);
  }
  throw new StartupError(`${file} is damaged, cut short or not a Couplet backup. Use another copy.`);
}

function isRow(line: string): boolean {
  return line.startsWith("[");
}

function parseHeader(file: string, line: string): Header {
  const value: unknown = JSON.parse(line);
  const { version } = signatureSchema.parse(value);
  if (version > FORMAT_VERSION) {
    throw new StartupError(`${file} is newer than this release (it is in backup format ${version}). Upgrade Couplet.`);
  }
  return headerSchema.parse(value);
}

/** Many at a time. Not `readline`, which has no limit, and in some versions of Node also ends a line at U+2028. */
async function* readLines(file: string): AsyncGenerator<string[]> {
  // An error of either stream comes out of the loop.
  const text = pipeline(createReadStream(file), createGunzip({ chunkSize: 1 << 16 }), () => {}).setEncoding("utf8");
  let unfinished = "";
  for await (const chunk of text as AsyncIterable<string>) {
    const lines = chunk.split("\n");
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop() ?? "";
    if (unfinished.length > MAX_LINE_LENGTH) throw new RangeError("A line is too long");
    if (lines.length > 0) yield lines;
  }
  if (unfinished) throw new RangeError("The last line has no end");
}

export type Append = (entry: Header | Entry) => Promise<void>;

const compress = promisify(gzip);
/** The default, 6, takes nearly twice as long for a file that is a tenth smaller. */
const GZIP_LEVEL = 3;
/** Each block is a gzip member of its own. Members in a row are one gzip file to any reader. */
const BLOCK_LENGTH = 1 << 20;

/** Writes what `produce` appends, and the checksum. `file` appears only when it is whole and on disk. */
export async function writeBackupFile<T>(file: string, produce: (append: Append) => Promise<T>): Promise<T> {
  const draft = `${file}.${randomBytes(4).toString("hex")}.partial`;
  const handle = await open(draft, "wx", 0o600);
  const hash = createHash("sha256");
  let block = "";

  async function flush(): Promise<void> {
    await handle.appendFile(await compress(block, { level: GZIP_LEVEL }));
    block = "";
  }

  try {
    const result = await produce(async (entry) => {
      const text = (Array.isArray(entry) ? entry : [JSON.stringify(entry)]).map((line) => `${line}\n`).join("");
      hash.update(text);
      block += text;
      if (block.length >= BLOCK_LENGTH) await flush();
    });
    block += `${JSON.stringify({ sha256: hash.digest("hex") })}\n`;
    await flush();
    await handle.sync();
    await handle.close();
    await rename(draft, file);
    syncFolder(dirname(file));
    return result;
  } finally {
    await handle.close();
    await rm(draft, { force: true });
  }
}
