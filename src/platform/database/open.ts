import type pg from "pg";
import { asStartupError } from "../startup-error.js";
import { openEmbedded } from "./embedded/open.js";
import type { PrismaClient } from "./generated/client.js";
import {
  applyMigrations,
  lockMigrations,
  type Migration,
  readMigrations,
  refuseUnfinishedRestore,
} from "./migrations.js";
import type { Backend, ErrorListener } from "./pool.js";
import { openPostgres } from "./postgres.js";
import { createPrisma } from "./prisma.js";

export interface DatabaseOptions {
  /** A PostgreSQL server. Without it, the embedded database in `dataDir` is used. */
  databaseUrl?: string;
  dataDir: string;
  /** Hears of faults that no query was there to report, such as an idle connection being cut. */
  onError?: ErrorListener;
}

export interface Database {
  kind: "embedded" | "postgres";
  /** The embedded database has one connection: inside a transaction, use only the transaction's own client. */
  prisma: PrismaClient;
  pool: pg.Pool;
  /** Keeps the embedded database's folder bounded; call it every few minutes. PostgreSQL looks after itself. */
  maintain(): Promise<void>;
  close(): Promise<void>;
}

/** Opens the database and brings it up to date, or throws a `StartupError`. */
export async function openDatabase(
  options: DatabaseOptions,
  migrations: Migration[] = readMigrations(),
): Promise<Database> {
  const backend = await openBackend(options);
  try {
    await backend.withSession(async (client) => {
      await lockMigrations(client);
      await refuseUnfinishedRestore(client);
      await applyMigrations(client, migrations);
    });
  } catch (error) {
    await backend.close();
    throw asStartupError(error, "Cannot open the database");
  }
  const prisma = createPrisma(backend.pool);
  let closing: Promise<void> | undefined;
  return {
    kind: options.databaseUrl ? "postgres" : "embedded",
    prisma,
    pool: backend.pool,
    maintain: backend.maintain,
    close: () => (closing ??= prisma.$disconnect().finally(backend.close)),
  };
}

async function openBackend({ databaseUrl, dataDir, onError = () => {} }: DatabaseOptions): Promise<Backend> {
  if (databaseUrl) return openPostgres(databaseUrl, onError);
  return openEmbedded(dataDir, onError);
}
