import { parseArgs } from "node:util";
import { restore } from "../admin/index.js";
import { databaseOptions, readSettings } from "../platform/index.js";
import { onlyFile } from "./arguments.js";

export async function run(args: string[]): Promise<void> {
  const file = onlyFile(parseArgs({ args, allowPositionals: true }).positionals, "restore");
  const { rows, skippedTables } = await restore(databaseOptions(readSettings(process.env)), file);
  if (skippedTables.length > 0) console.log(`Left out, as they are not Couplet's: ${skippedTables.join(", ")}.`);
  console.log(
    `Restored ${rows} rows from ${file}. The time since the backup is added to all deadlines at the next start.`,
  );
}
