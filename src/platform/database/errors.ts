/** The database is away, as found by our own code. */
export class DatabaseAwayError extends Error {
  override readonly name = "DatabaseAwayError";
}

const NETWORK_CODES = /^(E(CONN(REFUSED|RESET|ABORTED)|PIPE|TIMEDOUT|NOTFOUND|AI_AGAIN|(HOST|NET)(UNREACH|DOWN)))$/;

/** Unreachable, timed out, closed by the server, no free connection, too many connections. */
const PRISMA_CODES = /^P(1001|1002|1008|1017|2024|2037)$/;

/**
 * Classes 08 (connection, but for a protocol violation), 53 (resources), 57 (shutdown, start-up, statement timeout) and
 * 58 (disk); a transaction idle for too long; a lock timeout; a standby after a failover; a database that is gone or
 * that no longer lets us in.
 */
const SQL_STATES = /^(080..|53...|57...|58...|25P03|55P03|25006|3D000|28...)$/;

/** By PostgreSQL's codes, and by the system's for the embedded database. */
const STORAGE_FAULTS: Record<string, string> = {
  53100: "its disk is full",
  ENOSPC: "its disk is full",
  EDQUOT: "its disk is full",
  25006: "it is read-only",
  EROFS: "it is read-only",
  58030: "its disk has failed",
  EIO: "its disk has failed",
};

/** A new session may have to write PostgreSQL's cache of its catalog. That failure has only the general code. */
const NO_ROOM_FOR_SESSION = /^could not write init file/;

/** pg gives these no code. */
const MESSAGES = [
  /^The server does not support SSL connections$/,
  /^Connection terminated/,
  /^timeout (expired|exceeded when trying to connect)$/,
  /^Client (has encountered a connection error|was closed) and is not queryable$/,
  /^Cannot use a pool after calling end on the pool$/,
];

/** Prisma's P2028 is any fault of a transaction, and only these are not the caller's. */
const TRANSACTION_TIMEOUT = /Unable to start a transaction in the given time|on an expired transaction/;

/** The database is away or overloaded, and the same request may succeed later. A write may or may not have happened. */
export function isUnavailable(error: unknown): boolean {
  return unwrap(error).some(
    (layer) =>
      layer instanceof DatabaseAwayError ||
      isMissingSocket(layer) ||
      endsSession(layer) ||
      (layer.code === "P2028" && TRANSACTION_TIMEOUT.test(String(layer.message))) ||
      /^(DatabaseNotReachable|ConnectionClosed|SocketTimeout|TlsConnectionError)$/.test(String(layer.kind)) ||
      [NETWORK_CODES, PRISMA_CODES, SQL_STATES].some((pattern) => pattern.test(errorCode(layer))) ||
      MESSAGES.some((pattern) => pattern.test(String(layer.message))),
  );
}

/** Why the database cannot store anything, if that is what the error says. */
export function storageFault(error: unknown): string | undefined {
  return unwrap(error)
    .map((layer) => STORAGE_FAULTS[NO_ROOM_FOR_SESSION.test(String(layer.message)) ? "ENOSPC" : errorCode(layer)])
    .find(Boolean);
}

/** A deadlock or a serialization failure undid the transaction, which can be run again at once. */
export function isRetryable(error: unknown): boolean {
  return hasCode(error, ["40001", "40P01", "P2034"]);
}

export function isUniqueViolation(error: unknown): boolean {
  return hasCode(error, ["23505", "P2002"]);
}

interface Layer {
  code?: unknown;
  originalCode?: unknown;
  kind?: unknown;
  message?: unknown;
  severity?: unknown;
  syscall?: unknown;
  cause?: unknown;
  meta?: { driverAdapterError?: unknown };
}

/** An error and all that it wraps: Prisma's holds the adapter's, whose cause holds PostgreSQL's code. */
function unwrap(error: unknown, depth = 0): Layer[] {
  if (typeof error !== "object" || error === null || depth > 5) return [];
  const layer: Layer = error;
  return [layer, ...[layer.cause, layer.meta?.driverAdapterError].flatMap((inner) => unwrap(inner, depth + 1))];
}

function errorCode(layer: Layer): string {
  return String(layer.originalCode ?? layer.code);
}

function hasCode(error: unknown, codes: string[]): boolean {
  return unwrap(error).some((layer) => codes.includes(errorCode(layer)));
}

/** A server that stops removes its Unix socket. */
function isMissingSocket(layer: Layer): boolean {
  return layer.code === "ENOENT" && layer.syscall === "connect";
}

/** Whatever its code: PgBouncer always gives 08P01, and PostgreSQL often XX000. A fault of our query is a mere ERROR. */
function endsSession(layer: Layer): boolean {
  return layer.severity === "FATAL" || layer.severity === "PANIC";
}
