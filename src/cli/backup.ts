import { backup, restore } from "../admin/index.js";
import { databaseOptions, readSettings } from "../platform/index.js";

export async function writeBackup(file: string): Promise<void> {
  const { rows } = await backup(databaseOptions(readSettings(process.env)), file);
  console.log(`Wrote ${rows} rows to ${file}.`);
}

export async function restoreBackup(file: string): Promise<void> {
  const { rows, skippedTables } = await restore(databaseOptions(readSettings(process.env)), file);
  if (skippedTables.length > 0) console.log(`Left out, as they are not Couplet's: ${skippedTables.join(", ")}.`);
  console.log(
    `Restored ${rows} rows from ${file}. The time since the backup is added to all deadlines at the next start.`,
  );
}
