import iconv from "iconv-lite";
import { chardet } from "jschardet";

/** Allowed more, the detector misreads Western names. Any other encoding has to be named. */
const DETECTED = ["ascii", "utf-8", "utf-16", "utf-16-le", "utf-16-be", "windows-1252"];

/** Where a game starts, in bytes that are read as Latin-1. A byte-order mark before it is its own. */
const GAME_START = /(?=\xef\xbb\xbf\[Event\s|(?<!\xbf)\[Event\s)/;
/** Longer than that can match. */
const OVERLAP = 16;

export interface Decoded {
  text: string;
  charset: string;
}

export function isCharset(name: string): boolean {
  return iconv.encodingExists(name);
}

/** A file's text, part by part. With no charset, each game's is detected alone, since people join files. */
export async function* decodePgn(
  chunks: AsyncIterable<Buffer> | Iterable<Buffer>,
  charset?: string,
): AsyncGenerator<Decoded> {
  if (charset) {
    const decoder = iconv.getDecoder(charset as iconv.Encoding);
    for await (const chunk of chunks) yield { text: decoder.write(chunk), charset };
    yield { text: decoder.end() ?? "", charset };
  } else for await (const bytes of splitGames(chunks)) yield decode(bytes);
}

function decode(bytes: Buffer): Decoded {
  const { encoding } = chardet.detect(bytes, { includeEncodings: DETECTED, maxBytes: bytes.length });
  const charset = encoding?.toLowerCase() ?? "utf-8";
  return { text: iconv.decode(bytes, charset), charset };
}

async function* splitGames(chunks: AsyncIterable<Buffer> | Iterable<Buffer>): AsyncGenerator<Buffer> {
  let game = "";
  let unsearched = "";
  for await (const chunk of chunks) {
    const parts = (unsearched + chunk.toString("latin1")).split(GAME_START);
    const last = parts.pop() ?? "";
    for (const part of parts) {
      yield Buffer.from(game + part, "latin1");
      game = "";
    }
    game += last.slice(0, -OVERLAP);
    unsearched = last.slice(-OVERLAP);
  }
  if (unsearched) yield Buffer.from(game + unsearched, "latin1");
}
