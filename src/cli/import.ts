import { open } from "node:fs/promises";
import { setTimeout as pause } from "node:timers/promises";
import { decodePgn, type ImportReport, isCharset, splitPgn } from "../archive/index.js";
import { errorMessage, SECOND, StartupError } from "../platform/index.js";
import { languages } from "../rules/index.js";
import { findLogin } from "./client/login.js";
import { printable } from "./client/terminal.js";

/** A few hundred games: the progress keeps moving, and each request is under a proxy's usual limit of 1 MB. */
const PIECE_LENGTH = 200_000;
/** Enough, at the server's Retry-After, to outlast a restart and the lease of an import that it cut off. */
const MAX_TRIES = 20;
const DEFAULT_WAIT_SECONDS = 5;

interface Server {
  url: URL;
  token: string;
  /** Once it has, silence is taken for a restart and not for a wrong address. */
  hasAnswered: boolean;
}

export interface ImportOptions {
  /** The server's address. By default COUPLET_URL, else that of `couplet login`. */
  url?: string;
  /** By default COUPLET_TOKEN, else that of `couplet login`. */
  token?: string;
  /** The file's encoding, if it is not UTF-8, UTF-16 or Windows-1252. */
  charset?: string;
  /** Whose piece letters the moves use. By default each game is read in the language that fits it. */
  language?: string;
}

/** Sends a PGN file of any size to a server in pieces, and prints what became of its games. */
export async function importFile(file: string, options: ImportOptions): Promise<void> {
  checkReading(options);
  const server = findServer(options);
  const charsets = new Set<string>();
  const abroad = new Map<string, number>();
  const done = { added: 0, duplicates: 0, refused: 0 };
  const skipped = { variations: 0, annotations: 0, textLines: 0 };
  const counts = (): string => `${done.added} imported, ${done.duplicates} there already, ${done.refused} refused`;

  for await (const { text, line, index, percent } of readPieces(file, options.charset, charsets)) {
    const report = await send(server, text);
    // The pieces make one import, which can be deleted as one.
    server.url.searchParams.set("into", report.id);
    for (const { duplicate, language } of report.games) {
      done[duplicate ? "duplicates" : "added"]++;
      if (language !== "en") abroad.set(language, (abroad.get(language) ?? 0) + 1);
    }
    for (const kind of ["variations", "annotations", "textLines"] as const) skipped[kind] += report.skipped[kind];
    const locate = (fault: { line: number; index: number }): string =>
      `${file}:${line + fault.line - 1}: game ${index + fault.index + 1}`;
    for (const error of report.errors) {
      const place = locate(error);
      if (error.code === "limit-reached") throw stopped(`${place} and the rest are over your quota. ${error.detail}`);
      done.refused++;
      showProgress("");
      console.log(printable(`${place}: ${error.detail}`));
    }
    for (const cut of report.cuts) {
      showProgress("");
      console.log(`${locate(cut)} is kept, but a variation is cut: ${cut.detail}`);
    }
    showProgress(percent === null ? counts() : `${percent}%: ${counts()}`);
  }
  showProgress("");
  console.log(`Games: ${counts()}.`);
  const { variations, annotations, textLines } = skipped;
  if (variations + annotations + textLines > 0) {
    console.log(
      `Not kept: variations ${variations}, annotation signs ${annotations}, lines outside games ${textLines}.`,
    );
  }
  if (abroad.size > 0) {
    console.log(`Not in English: ${[...abroad].map(([language, games]) => `${games} in ${language}`).join(", ")}.`);
  }
  if (!options.charset && charsets.has("windows-1252")) {
    console.log("Read as windows-1252. If names look wrong, delete the import and name the encoding with --charset.");
  }
  if (done.added > 0) console.log(`To delete these games: DELETE /v1/imports/${server.url.searchParams.get("into")}`);
  if (done.refused > 0) process.exitCode = 1;
}

function checkReading({ charset, language }: ImportOptions): void {
  if (charset !== undefined && !isCharset(charset)) {
    throw new StartupError("--charset must name an encoding, such as windows-1250, windows-1251 or koi8-r.");
  }
  if (language !== undefined && !languages.some((known) => known === language)) {
    throw new StartupError(`--language must be one of ${languages.join(", ")}.`);
  }
}

function findServer(options: ImportOptions): Server {
  const { url, token } = findLogin(process.env, options);
  const target = new URL("/v1/imports?charset=utf-8", url);
  if (options.language) target.searchParams.set("language", options.language);
  return { url: target, token, hasAnswered: false };
}

/** `percent` is of the file that has been read, and null for a pipe. The encodings met are added to `used`. */
async function* readPieces(
  file: string,
  charset: string | undefined,
  used: Set<string>,
): AsyncGenerator<{ text: string; line: number; index: number; percent: number | null }> {
  try {
    const handle = await open(file);
    const { size } = await handle.stat();
    const bytes = handle.createReadStream();
    async function* texts(): AsyncGenerator<string> {
      for await (const decoded of decodePgn(bytes, charset)) {
        used.add(decoded.charset);
        yield decoded.text;
      }
    }
    for await (const piece of splitPgn(texts(), PIECE_LENGTH)) {
      if (!piece.text) throw new Error("it is empty");
      yield { ...piece, percent: size > 0 ? Math.floor((100 * bytes.bytesRead) / size) : null };
    }
  } catch (error) {
    throw stopped(`Cannot read ${file}: ${errorMessage(error)}`);
  }
}

/** Sending a piece again is safe, since no game is added twice. */
async function send(server: Server, text: string): Promise<ImportReport> {
  for (let tries = 1; ; tries++) {
    const answer = await post(server, text);
    if ("games" in answer) return answer;
    if (answer.wait === null) throw stopped(answer.cause);
    if (tries === MAX_TRIES) throw stopped(`${answer.cause} Run this command again later: no game is added twice.`);
    showProgress(`Trying again in ${answer.wait} s. ${answer.cause.split(". ")[0]}`);
    await pause(answer.wait * SECOND);
  }
}

async function post(server: Server, body: string): Promise<ImportReport | { cause: string; wait: number | null }> {
  const { url, token } = server;
  const headers = { authorization: `Bearer ${token}`, "content-type": "application/x-chess-pgn" };
  const waitIfKnown = server.hasAnswered ? DEFAULT_WAIT_SECONDS : null;
  try {
    const response = await fetch(url, { method: "POST", headers, body, redirect: "manual" });
    const json = response.headers.get("content-type")?.includes("json") ? await response.json() : null;
    const answer = (json ?? {}) as Partial<ImportReport> & { detail?: string; retryAfter?: number };
    server.hasAnswered = true;
    if (response.ok && answer.games) return answer as ImportReport;
    if (answer.detail) return { cause: answer.detail, wait: answer.retryAfter ?? null };
    const cause = `${url.origin} answered ${response.status}, and not as Couplet does. Check --url or COUPLET_URL.`;
    return { cause, wait: response.status >= 502 ? waitIfKnown : null };
  } catch (error) {
    const reason = errorMessage((error as Error).cause ?? error);
    return { cause: `Cannot reach ${url.origin} (${reason}). Check that it runs, and --url.`, wait: waitIfKnown };
  }
}

function stopped(message: string): StartupError {
  showProgress("");
  return new StartupError(printable(message));
}

/** A terminal has one line that is written over; a log gets a line each time. */
function showProgress(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${text}`);
  else if (text) console.error(text);
}
