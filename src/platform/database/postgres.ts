import type { Socket } from "node:net";
import pg from "pg";
import { errorMessage, StartupError } from "../startup-error.js";
import { DatabaseAwayError } from "./errors.js";
import { type Backend, createPool, type ErrorListener, SESSION_SETTINGS } from "./pool.js";

export const APPLICATION_NAME = "couplet";

export interface PostgresLimits {
  connections: number;
  /** For a connection, new or free. */
  connectMs: number;
  /** After this the database cancels a statement. */
  statementMs: number;
  /** After this with no answer, not even a cancellation, the connection counts as cut. */
  silenceMs: number;
  /**
   * After this the database frees the locks of a server that vanished in mid-transaction. Until then nobody can move in
   * the games that it locked, while other servers beat on: so it must be less than the heartbeat's longest gap.
   */
  idleTransactionMs: number;
}

export const POSTGRES_LIMITS: PostgresLimits = {
  connections: 10,
  connectMs: 4_000,
  statementMs: 10_000,
  silenceMs: 12_000,
  idleTransactionMs: 12_000,
};

/** A command can wait longer than a request, say for a hosted database to wake. */
const SESSION_CONNECT_MS = 10_000;

const CLIENT = { fallback_application_name: APPLICATION_NAME, keepAlive: true, keepAliveInitialDelayMillis: 30_000 };

const NO_TLS = "does not support SSL";
/** PostgreSQL's, PgBouncer's and pg's words for a connection that might be taken with TLS, or without it. */
const REFUSED_FOR_TLS = /SSL|pg_hba\.conf/;

const NO_TIME_LIMITS = "SET statement_timeout = 0; SET lock_timeout = 0; SET idle_in_transaction_session_timeout = 0;";

export function openPostgres(url: string, onError: ErrorListener, limits: PostgresLimits = POSTGRES_LIMITS): Backend {
  const [first] = connectionStrings(url);
  const config = { ...CLIENT, connectionString: first, connectionTimeoutMillis: limits.connectMs };
  const prepare = (client: pg.Client): Promise<unknown> => {
    cutWhenSilent(client, limits.silenceMs);
    return client.query(`${SESSION_SETTINGS}
      SET statement_timeout = ${limits.statementMs};
      SET idle_in_transaction_session_timeout = ${limits.idleTransactionMs};`);
  };
  const pool = createPool({ ...config, max: limits.connections, idleTimeoutMillis: 60_000 }, prepare, onError);
  return {
    pool,
    async withSession(work) {
      const { client, connectionString } = await connect(url);
      // A session comes before the pool's first use, and has found out whether this server takes TLS.
      pool.options.connectionString = connectionString;
      return runSession(client, work);
    },
    maintain: async () => {},
    close: () => pool.end(),
  };
}

/** Runs long work on a connection of its own, with no time limit. A failure to connect is a `StartupError`. */
export async function withPostgresSession<T>(url: string, work: (client: pg.ClientBase) => Promise<T>): Promise<T> {
  return runSession((await connect(url)).client, work);
}

async function runSession<T>(client: pg.Client, work: (client: pg.ClientBase) => Promise<T>): Promise<T> {
  try {
    await client.query(SESSION_SETTINGS + NO_TIME_LIMITS);
    await requireUtf8(client);
    return await work(client);
  } finally {
    await client.end();
  }
}

/** pg's own `query_timeout` abandons the query but keeps the connection, in whatever state it is. */
function cutWhenSilent(client: pg.Client, ms: number): void {
  const socket = client.connection.stream as Socket;
  socket.setTimeout(ms).on("timeout", () => {
    const waiting = !(client as pg.Client & { readyForQuery: boolean }).readyForQuery;
    if (waiting) socket.destroy(new DatabaseAwayError(`The database gave no answer for ${ms} ms`));
  });
}

/**
 * What to try, in turn, so that `sslmode` means what it means to psql. Left to itself pg takes every mode for
 * `verify-full`, and even with `uselibpqcompat` it never tries a second way. Of a repeated parameter it reads the last.
 */
function connectionStrings(url: string): string[] {
  if (!/^postgres(ql)?:\/\//i.test(url)) {
    throw new StartupError("DATABASE_URL must look like postgresql://USER:PASSWORD@HOST:5432/DATABASE.");
  }
  if (/[?&]schema=(?!public(&|$))/.test(url)) {
    throw new StartupError("DATABASE_URL names a schema, but Couplet uses only `public`. Give it its own database.");
  }
  const query = new URLSearchParams(url.split("?")[1]);
  const as = (mode: string): string => `${url}${url.includes("?") ? "&" : "?"}uselibpqcompat=true&sslmode=${mode}`;
  const asksForTls = [...query.keys()].some((name) => name.startsWith("ssl"));
  const mode = query.get("sslmode") ?? (asksForTls ? "" : process.env.PGSSLMODE || "allow");
  if (query.get("sslrootcert") === "system") return [`${as("verify-full")}&sslrootcert=`];
  if (mode === "allow") return [as("disable"), as("require")];
  if (mode === "prefer") return [as("require"), as("disable")];
  if (mode === "require" || (mode === "verify-ca" && query.has("sslrootcert"))) return [as(mode)];
  // Without a certificate of its own to trust, `verify-ca` would accept any host's from a public authority.
  return [mode === "verify-ca" ? as("verify-full") : url];
}

async function connect(url: string): Promise<{ client: pg.Client; connectionString: string }> {
  let explanation: string | undefined;
  for (const connectionString of connectionStrings(url)) {
    const client = createClient({ ...CLIENT, connectionString, connectionTimeoutMillis: SESSION_CONNECT_MS });
    try {
      await client.on("error", () => {}).connect();
      return { client, connectionString };
    } catch (error) {
      await client.end();
      // That the second way is not offered says less than why the first was refused.
      if (!explanation || !errorMessage(error).includes(NO_TLS)) explanation = explainRefusal(client, error);
      if (!REFUSED_FOR_TLS.test(errorMessage(error))) break;
    }
  }
  throw new StartupError(explanation);
}

function createClient(config: pg.ClientConfig): pg.Client {
  try {
    return new pg.Client(config);
  } catch (error) {
    // No `cause`: a parser's error may quote the URL.
    if (error instanceof TypeError || error instanceof URIError) {
      throw new StartupError("DATABASE_URL is not a valid URL. Percent-encode any / ? # or % in its password.");
    }
    throw new StartupError(`DATABASE_URL cannot be used: ${errorMessage(error)}`);
  }
}

function explainRefusal({ host, port, user, database }: pg.Client, error: unknown): string {
  const server = `PostgreSQL at ${host}:${port}`;
  const reason = errorMessage(error);
  if (reason.includes("client password must be")) return `${server} wants a password. Add it to DATABASE_URL.`;
  if (reason.includes(NO_TLS)) return `${server} ${NO_TLS}. Turn it on there, or take sslmode out of DATABASE_URL.`;
  if (reason.includes("does not match certificate")) {
    return `${server} has a certificate for another name (${reason}). Use that name in DATABASE_URL, or sslmode=verify-ca.`;
  }
  if (!(error instanceof pg.DatabaseError)) {
    if (reason.includes("certificate")) {
      const advice = "Add sslrootcert=FILE to DATABASE_URL, with the certificate of whoever signed it, or renew it.";
      return `${server} has a certificate that cannot be trusted (${reason}). ${advice}`;
    }
    return `Cannot reach ${server} (${reason}). Check that it is running, and DATABASE_URL.`;
  }
  if (error.code === "28P01") return `${server} refused the password of user "${user}". Check DATABASE_URL.`;
  if (error.code === "3D000") return `${server} has no database "${database}". Create it, or check DATABASE_URL.`;
  if (/no encryption|SSL off|SSL required/.test(reason)) {
    return `${server} refused a connection without TLS: ${reason}. Set sslmode=require in DATABASE_URL, or let it in there.`;
  }
  return `${server} refused the connection: ${reason}`;
}

async function requireUtf8(client: pg.Client): Promise<void> {
  const { rows } = await client.query<{ server_encoding: string }>("SHOW server_encoding");
  const encoding = rows[0]?.server_encoding;
  if (encoding !== "UTF8") {
    throw new StartupError(`Database "${client.database}" is encoded in ${encoding}. Create it with ENCODING 'UTF8'.`);
  }
}
