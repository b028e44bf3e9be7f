import { existsSync } from "node:fs";
import { mkdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { asStartupError, StartupError } from "../../startup-error.js";
import { syncFolder, syncTree } from "../disk.js";
import { type Lock, tryLock } from "./lock.js";

/** PGlite changes its files with each minor version. */
export const DISK_FORMAT = "0.6";
const FORMAT_FILE = "PGLITE_VERSION";

/** The build makes it, since PGlite needs 700 MB of memory to create a database itself. */
export const EMPTY_CLUSTER = fileURLToPath(new URL("../../../../dist/empty-cluster.tar.gz", import.meta.url));

/** Where in DATA_DIR PostgreSQL's own files are. The folder exists only once it is complete. */
export function clusterIn(dataDir: string): string {
  return resolve(dataDir, "postgres");
}

export function hasCluster(dataDir: string): boolean {
  return existsSync(clusterIn(dataDir));
}

/** Makes DATA_DIR if need be, and keeps every other server and restore out of it. */
export async function lockDataDir(dataDir: string): Promise<Lock> {
  const lock = await mkdir(dataDir, { recursive: true, mode: 0o700 })
    .then(() => tryLock(dataDir, "server"))
    .catch((error: unknown) => {
      throw asStartupError(error, `DATA_DIR ${resolve(dataDir)} must be a writable folder on a local disk`);
    });
  if (lock) return lock;
  throw new StartupError(`${resolve(dataDir)} is in use by another Couplet process. Stop it, or set another DATA_DIR.`);
}

/** Builds the database aside, lets `fill` work on its folder, and moves it into place. The caller holds the lock. */
export async function createCluster<T>(dataDir: string, fill: (folder: string) => Promise<T>): Promise<T> {
  const draft = `${clusterIn(dataDir)}.new`;
  await rm(draft, { recursive: true, force: true });
  try {
    await mkdir(draft, { mode: 0o700 });
    (await import("tar")).extract({ file: EMPTY_CLUSTER, cwd: draft, sync: true, strict: true });
    const result = await fill(draft);
    await writeFile(join(draft, FORMAT_FILE), `${DISK_FORMAT}\n`);
    syncTree(draft);
    await rename(draft, clusterIn(dataDir));
    syncFolder(dirname(draft));
    return result;
  } finally {
    await rm(draft, { recursive: true, force: true });
  }
}

export async function checkDiskFormat(dataDir: string): Promise<void> {
  const cluster = clusterIn(dataDir);
  // Given a folder without PG_VERSION, PGlite would write a new database over whatever is there.
  const missing = [FORMAT_FILE, "PG_VERSION"].find((file) => !existsSync(join(cluster, file)));
  if (missing) {
    throw new StartupError(`${cluster} is unreadable, damaged or not Couplet's: it shows no ${missing} file.`);
  }
  const format = (await readFile(join(cluster, FORMAT_FILE), "utf8")).trim();
  if (format !== DISK_FORMAT) {
    throw new StartupError(
      `${cluster} is in the disk format of PGlite ${format}, and this release reads ${DISK_FORMAT}. ` +
        "Run `couplet backup` with the release that wrote it, then `couplet restore` into a new DATA_DIR with this one.",
    );
  }
}
