// Vitest's global setup. A worker is ended without warning, so the databases that it kept are removed from here.
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";

export default async function setup() {
  const folder = await mkdtemp(join(tmpdir(), "couplet-"));
  process.env.TEST_DATA_FOLDER = folder;
  return () => rm(folder, { recursive: true, force: true, maxRetries: 3 });
}
