import pg from "pg";
import { HISTORY_TABLE, RESTORE_MARKER } from "../../platform/index.js";

export interface Table {
  name: string;
  /** Those that are stored: a generated column follows from the others. */
  columns: { name: string; type: string }[];
}

export const quote = pg.escapeIdentifier;

/** With these, the text form of a value is exact, and the same from every server. */
export const TEXT_SETTINGS = `
  SET extra_float_digits = 3; SET bytea_output = 'hex'; SET IntervalStyle = 'postgres'; SET row_security = off;`;

/** Whatever was created in the schema, but not by an extension: a hosted database may come with some. */
const OWN_OBJECTS = `
  SELECT classid, objid FROM pg_depend
  WHERE refclassid = 'pg_namespace'::regclass AND refobjid = 'public'::regnamespace
    AND classid IN ('pg_class'::regclass, 'pg_type'::regclass, 'pg_proc'::regclass)
  EXCEPT SELECT classid, objid FROM pg_depend WHERE deptype = 'e'`;

const OWN_RELATIONS = `SELECT objid FROM (${OWN_OBJECTS}) own WHERE classid = 'pg_class'::regclass`;

/** The tables that hold data. The history of migrations is not data: a restore makes it anew. */
export async function listTables(client: pg.ClientBase): Promise<Table[]> {
  const { rows } = await client.query<Table>(
    `SELECT relname AS name,
       json_agg(json_build_object('name', attname, 'type', format_type(atttypid, atttypmod)) ORDER BY attnum) AS columns
     FROM pg_class JOIN pg_attribute ON attrelid = pg_class.oid
     WHERE pg_class.oid IN (${OWN_RELATIONS}) AND relkind = 'r' AND relname <> ALL ($1)
       AND attnum > 0 AND NOT attisdropped AND attgenerated = ''
     GROUP BY relname ORDER BY relname`,
    [[HISTORY_TABLE, RESTORE_MARKER]],
  );
  return rows;
}

export async function listSequences(client: pg.ClientBase): Promise<string[]> {
  const { rows } = await client.query<{ relname: string }>(
    `SELECT relname FROM pg_class WHERE oid IN (${OWN_RELATIONS}) AND relkind = 'S' ORDER BY relname`,
  );
  return rows.map((row) => row.relname);
}

/**
 * For each foreign key, trigger and index, the statement that takes it out of action and the one that puts it back.
 * They are taken out in this order, and put back in the reverse.
 */
export async function listRowChecks(client: pg.ClientBase): Promise<{ off: string; on: string }[]> {
  const { rows } = await client.query<{ off: string; on: string }>(
    `SELECT format('ALTER TABLE %s DROP CONSTRAINT %I', conrelid::regclass, conname) AS "off",
       format('ALTER TABLE %s ADD CONSTRAINT %I %s', conrelid::regclass, conname, pg_get_constraintdef(oid)) AS "on",
       contype <> 'f' AS later
     FROM pg_constraint WHERE contype IN ('f', 'p', 'u') AND conparentid = 0 AND conrelid IN (${OWN_RELATIONS})
     UNION ALL
     SELECT format('DROP INDEX %s', indexrelid::regclass), pg_get_indexdef(indexrelid), true
     FROM pg_index WHERE indrelid IN (${OWN_RELATIONS})
       AND indexrelid NOT IN (SELECT conindid FROM pg_constraint WHERE contype <> 'f')
     UNION ALL
     SELECT format('ALTER TABLE %s DISABLE TRIGGER %I', tgrelid::regclass, tgname),
       format('ALTER TABLE %s ENABLE TRIGGER %I', tgrelid::regclass, tgname), false
     FROM pg_trigger WHERE NOT tgisinternal AND tgenabled = 'O' AND tgrelid IN (${OWN_RELATIONS})
     ORDER BY later`,
  );
  return rows;
}

/** Every table, view, sequence, type and function, as DROP names it. An empty database has none. */
export async function listObjects(client: pg.ClientBase): Promise<{ type: string; identity: string }[]> {
  const { rows } = await client.query<{ type: string; identity: string }>(
    `SELECT type, identity FROM (${OWN_OBJECTS}) own, pg_identify_object(classid, objid, 0)
     ORDER BY type <> 'table', identity DESC`,
  );
  return rows;
}
