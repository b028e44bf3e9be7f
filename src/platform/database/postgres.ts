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
  /** After this the database frees the locks of a server that vanished in mid-transaction. */
  idleTransactionMs: number;
}

export const POSTGRES_LIMITS: PostgresLimits = {
  connections: 10,
  connectMs: 4_000,
  statementMs: 10_000,
  silenceMs: 12_000,
  idleTransactionMs: 30_000,
};

/** A command can wait longer than a request, say for a hosted database to wake. */
const SESSION_CONNECT_MS = 10_000;

const NO_TIME_LIMITS = "SET statement_timeout = 0; SET lock_timeout = 0; SET idle_in_transaction_session_timeout = 0;";

export function openPostgres(url: string, onError: ErrorListener, limits: PostgresLimits = POSTGRES_LIMITS): Backend {
  const config = { ...connectionTo(url), connectionTimeoutMillis: limits.connectMs };
  const prepare = (client: pg.Client): Promise<unknown> => {
    cutWhenSilent(client, limits.silenceMs);
    return client.query(`${SESSION_SETTINGS}
      SET statement_timeout = ${limits.statementMs};
      SET idle_in_transaction_session_timeout = ${limits.idleTransactionMs};`);
  };
  const pool = createPool({ ...config, max: limits.connections, idleTimeoutMillis: 60_000 }, prepare, onError);
  return {
    pool,
    withSession: (work) => withPostgresSession(url, work),
    maintain: async () => {},
    close: () => pool.end(),
  };
}

/** Runs long work on a connection of its own, with no time limit. A failure to connect is a `StartupError`. */
export async function withPostgresSession<T>(url: string, work: (client: pg.ClientBase) => Promise<T>): Promise<T> {
  const client = await connect({ ...connectionTo(url), connectionTimeoutMillis: SESSION_CONNECT_MS });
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

function connectionTo(url: string): pg.ClientConfig {
  if (!/^postgres(ql)?:\/\//i.test(url)) {
    throw new StartupError("DATABASE_URL must look like postgresql://USER:PASSWORD@HOST:5432/DATABASE.");
  }
  if (/[?&]schema=(?!public(&|$))/.test(url)) {
    throw new StartupError("DATABASE_URL names a schema, but Couplet uses only `public`. Give it its own database.");
  }
  return {
    connectionString: url,
    fallback_application_name: APPLICATION_NAME,
    keepAlive: true,
    keepAliveInitialDelayMillis: 30_000,
  };
}

async function connect(config: pg.ClientConfig): Promise<pg.Client> {
  const client = createClient(config).on("error", () => {});
  try {
    await client.connect();
    return client;
  } catch (error) {
    await client.end();
    throw new StartupError(explainRefusal(client, error));
  }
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
  if (!(error instanceof pg.DatabaseError)) {
    return `Cannot reach ${server} (${reason}). Check that it is running, and DATABASE_URL.`;
  }
  if (error.code === "28P01") return `${server} refused the password of user "${user}". Check DATABASE_URL.`;
  if (error.code === "3D000") return `${server} has no database "${database}". Create it, or check DATABASE_URL.`;
  return `${server} refused the connection: ${reason}`;
}

async function requireUtf8(client: pg.Client): Promise<void> {
  const { rows } = await client.query<{ server_encoding: string }>("SHOW server_encoding");
  const encoding = rows[0]?.server_encoding;
  if (encoding !== "UTF8") {
    throw new StartupError(`Database "${client.database}" is encoded in ${encoding}. Create it with ENCODING 'UTF8'.`);
  }
}
