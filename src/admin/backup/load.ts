import type pg from "pg";
import { inTransaction } from "../../platform/index.js";
import { listRowChecks, listSequences, listTables, quote, type Table, TEXT_SETTINGS } from "./catalog.js";
import type { Entry, Row } from "./file.js";

const BATCH_LENGTH = 1 << 20;

export interface Loaded {
  tables: number;
  rows: number;
  /** Tables in the backup that no migration makes: someone added them to that database by hand. */
  skippedTables: string[];
}

/**
 * Replaces the contents of the tables with `entries`, in one transaction. Foreign keys may form a cycle, so no order of
 * tables or rows need suit them: they are dropped for the load, and checked in full as they are put back.
 */
export async function load(client: pg.ClientBase, entries: AsyncIterable<Entry>): Promise<Loaded> {
  await client.query(TEXT_SETTINGS);
  const tables = await listTables(client);
  const names = tables.map(({ name }) => quote(name)).join();
  const checks = await listRowChecks(client);
  return inTransaction(client, async () => {
    for (const { off } of checks) await client.query(off);
    // The backup has its own copy of any row that a migration inserts.
    await client.query(`TRUNCATE ${names}`);
    const loaded = await insertAll(client, tables, entries);
    await client.query(`ANALYZE ${names}`);
    for (const { on } of checks) await client.query(on);
    return loaded;
  });
}

async function insertAll(client: pg.ClientBase, tables: Table[], entries: AsyncIterable<Entry>): Promise<Loaded> {
  const sequences = await listSequences(client);
  const loaded: Loaded = { tables: 0, rows: 0, skippedTables: [] };
  let batch: Batch | undefined;
  for await (const entry of entries) {
    if (Array.isArray(entry)) {
      if (!batch) continue;
      await batch.add(entry);
      loaded.rows++;
    } else if ("table" in entry) {
      await batch?.flush();
      const table = tables.find(({ name }) => name === entry.table);
      batch = table && createBatch(client, insertStatement(table, entry.columns));
      if (table) loaded.tables++;
      else loaded.skippedTables.push(entry.table);
    } else if (sequences.includes(entry.sequence)) {
      await client.query("SELECT setval($1, $2, $3)", [quote(entry.sequence), entry.lastValue, entry.isCalled]);
    }
  }
  await batch?.flush();
  return loaded;
}

/** Inserts a JSON array of rows. Names and types come from the catalog, so nothing in a file ever runs as SQL. */
function insertStatement(table: Table, columns: string[]): string {
  const values = columns.map((name, index) => {
    const column = table.columns.find((candidate) => candidate.name === name);
    if (!column) throw new Error(`no migration gives table "${table.name}" the column "${name}"`);
    return `(value ->> ${index})::${column.type}`;
  });
  return `INSERT INTO ${quote(table.name)} (${columns.map(quote).join()}) OVERRIDING SYSTEM VALUE
    SELECT ${values.join()} FROM jsonb_array_elements($1)`;
}

interface Batch {
  add(row: Row): Promise<void>;
  flush(): Promise<void>;
}

function createBatch(client: pg.ClientBase, insert: string): Batch {
  let rows = "";
  const flush = async (): Promise<void> => {
    if (rows) await client.query(insert, [`[${rows}]`]);
    rows = "";
  };
  return {
    flush,
    async add(row) {
      rows += (rows ? "," : "") + JSON.stringify(row);
      if (rows.length >= BATCH_LENGTH) await flush();
    },
  };
}
