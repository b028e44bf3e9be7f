import { createHash, randomBytes } from "node:crypto";
import { copyFileSync, existsSync, mkdirSync, readdirSync } from "node:fs";
import { mkdir, mkdtemp, rename, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import pg from "pg";
import { DISK_FORMAT } from "../../src/platform/database/embedded/folder.js";
import { type Migration, readMigrations } from "../../src/platform/database/migrations.js";
import { type Database, type DatabaseOptions, openDatabase } from "../../src/platform/database/open.js";

const CACHE = fileURLToPath(new URL("../../node_modules/.cache/couplet", import.meta.url));

export interface TestStorage {
  /** DATA_DIR or DATABASE_URL, for a server that the test spawns. */
  env: Record<string, string>;
  /** The same place, for `openDatabase`. */
  options: DatabaseOptions;
  remove(): Promise<void>;
}

interface StorageChoices {
  /** The PostgreSQL server to use, TEST_DATABASE_URL unless given. Null or none means the embedded database. */
  server?: string | null;
  /** The migrations that it already has, this release's unless given. Null means that nothing was ever there. */
  migrations?: Migration[] | null;
}

/** A migrated database with no data of its own. Closing it removes it. */
export async function createTestDatabase(choices: StorageChoices = {}): Promise<Database> {
  const storage = await createTestStorage(choices);
  const database = await openDatabase(storage.options, choices.migrations ?? undefined);
  return { ...database, close: () => database.close().finally(storage.remove) };
}

interface Spare {
  database: Database;
  shape: string;
  /** Puts back the rows and counters of a new database. */
  reset: string;
}

let spare: Spare | undefined;

/**
 * As `createTestDatabase`, but closing it keeps it for this worker's next file, emptied. Most of a short file's time
 * would otherwise go into starting the database and into Prisma compiling the same queries again.
 */
export async function borrowTestDatabase(): Promise<Database> {
  const waiting = spare;
  spare = undefined;
  const borrowed = waiting ?? (await prepareSpare());
  const { pool, close } = borrowed.database;
  async function giveBack() {
    // A test may have changed the tables, or left a connection busy.
    const isFit = !spare && pool.idleCount === pool.totalCount && (await describeShape(pool)) === borrowed.shape;
    if (!isFit) return close();
    await pool.query(borrowed.reset);
    spare = borrowed;
  }
  let closing: Promise<void> | undefined;
  return { ...borrowed.database, close: () => (closing ??= giveBack()) };
}

async function prepareSpare(): Promise<Spare> {
  const database = await createTestDatabase();
  const { rows: tables } = await database.pool.query("SELECT tablename FROM pg_tables WHERE schemaname = 'public'");
  const steps = ["SET LOCAL session_replication_role = replica"];
  for (const { tablename } of tables) {
    const table = pg.escapeIdentifier(tablename);
    const [{ rows }] = (await database.pool.query(`SELECT json_agg(t)::text AS rows FROM ${table} t`)).rows;
    steps.push(`DELETE FROM ${table}`);
    if (rows)
      steps.push(
        `INSERT INTO ${table} SELECT * FROM json_populate_recordset(NULL::${table}, ${pg.escapeLiteral(rows)})`,
      );
  }
  const { rows: counters } = await database.pool.query(`
    SELECT format('SELECT setval(%L, %s, %L)', quote_ident(sequencename), coalesce(last_value, 1), last_value IS NOT NULL) AS step
    FROM pg_sequences WHERE schemaname = 'public'`);
  const reset = [...steps, ...counters.map(({ step }) => step)].join(";");
  return { database, reset, shape: await describeShape(database.pool) };
}

async function describeShape(pool: pg.Pool): Promise<string> {
  const { rows } = await pool.query(`
    SELECT (SELECT md5(string_agg(concat(attrelid, attname, atttypid, attcollation), '' ORDER BY attrelid, attnum))
        FROM pg_attribute JOIN pg_class c ON c.oid = attrelid WHERE relnamespace = 'public'::regnamespace),
      (SELECT count(*) FROM pg_trigger) AS triggers, (SELECT count(*) FROM pg_constraint) AS constraints,
      current_setting('default_transaction_read_only')`);
  return JSON.stringify(rows);
}

/** A place for a database that a test opens, closes and opens again. It is cloned from a migrated template. */
export function createTestStorage(choices: StorageChoices = {}): Promise<TestStorage> {
  const { server = process.env.TEST_DATABASE_URL, migrations = readMigrations() } = choices;
  return server ? createPostgresStorage(server, migrations) : createEmbeddedStorage(migrations);
}

function fingerprint(migrations: Migration[]): string {
  return createHash("sha256")
    .update(JSON.stringify([DISK_FORMAT, migrations]))
    .digest("hex")
    .slice(0, 16);
}

async function createEmbeddedStorage(migrations: Migration[] | null): Promise<TestStorage> {
  const dataDir = await mkdtemp(join(process.env.TEST_DATA_FOLDER ?? tmpdir(), "couplet-test-"));
  if (migrations) copyTree(await embeddedTemplate(migrations), dataDir);
  return {
    env: { DATA_DIR: dataDir },
    options: { dataDir },
    remove: () => rm(dataDir, { recursive: true, force: true }),
  };
}

async function embeddedTemplate(migrations: Migration[]): Promise<string> {
  const template = join(CACHE, fingerprint(migrations));
  if (existsSync(template)) return template;
  await mkdir(CACHE, { recursive: true });
  const draft = await mkdtemp(`${template}-`);
  try {
    await (await openDatabase({ dataDir: draft }, migrations)).close();
    await rename(draft, template).catch((error) => {
      // Another worker may have been quicker.
      if (!existsSync(template)) throw error;
    });
  } finally {
    await rm(draft, { recursive: true, force: true });
  }
  return template;
}

/** Several times quicker than `fs.cp` on a thousand small files. */
function copyTree(from: string, to: string): void {
  mkdirSync(to, { recursive: true, mode: 0o700 });
  for (const entry of readdirSync(from, { withFileTypes: true })) {
    (entry.isDirectory() ? copyTree : copyFileSync)(join(from, entry.name), join(to, entry.name));
  }
}

async function createPostgresStorage(server: string, migrations: Migration[] | null): Promise<TestStorage> {
  const name = `couplet_test_${randomBytes(8).toString("hex")}`;
  await asAdmin(server, async (admin) => {
    const template = migrations ? await postgresTemplate(admin, server, migrations) : "template0";
    await admin.query(`CREATE DATABASE ${name} TEMPLATE ${template}`);
  });
  const databaseUrl = urlOf(server, name);
  return {
    env: { DATABASE_URL: databaseUrl },
    options: { databaseUrl, dataDir: join(tmpdir(), name) },
    remove: () => asAdmin(server, (admin) => admin.query(`DROP DATABASE IF EXISTS ${name} WITH (FORCE)`)),
  };
}

async function postgresTemplate(admin: pg.Client, server: string, migrations: Migration[]): Promise<string> {
  const template = `couplet_template_${fingerprint(migrations)}`;
  await admin.query("SELECT pg_advisory_lock(hashtext($1))", [template]);
  const { rowCount } = await admin.query("SELECT FROM pg_database WHERE datname = $1", [template]);
  if (rowCount === 0) {
    await admin.query(`CREATE DATABASE ${template} TEMPLATE template0`);
    await (await openDatabase({ databaseUrl: urlOf(server, template), dataDir: "" }, migrations)).close();
  }
  return template;
}

async function asAdmin(server: string, work: (admin: pg.Client) => Promise<unknown>): Promise<void> {
  const admin = new pg.Client(server);
  await admin.connect();
  await work(admin).finally(() => admin.end());
}

function urlOf(server: string, database: string): string {
  return Object.assign(new URL(server), { pathname: `/${database}` }).href;
}
