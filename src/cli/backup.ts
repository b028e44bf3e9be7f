import { parseArgs } from "node:util";
import { backup } from "../admin/index.js";
import { databaseOptions, readSettings } from "../platform/index.js";
import { onlyFile } from "./arguments.js";

export async function run(args: string[]): Promise<void> {
  const file = onlyFile(parseArgs({ args, allowPositionals: true }).positionals, "backup");
  const { rows } = await backup(databaseOptions(readSettings(process.env)), file);
  console.log(`Wrote ${rows} rows to ${file}.`);
}
