import fs from "node:fs";
import { join } from "node:path";
import { PGlite } from "@electric-sql/pglite";
import { afterEach, expect, test, vi } from "vitest";
import manifest from "../../../package.json" with { type: "json" };
import { syncTree } from "../../../src/platform/database/disk.js";
import { connectEmbedded } from "../../../src/platform/database/embedded/connect.js";
import { clusterIn, DISK_FORMAT } from "../../../src/platform/database/embedded/folder.js";
import { tryLock } from "../../../src/platform/database/embedded/lock.js";
import { isUnavailable, storageFault } from "../../../src/platform/database/errors.js";
import { scratchFolder } from "../../support/folder.js";
import { column, failureOf, open, refusalOf, startWriter, storage } from "./support.js";

const embedded = () => storage({ server: null });

function bytesIn(folder: string): number {
  const files = fs.readdirSync(folder, { recursive: true, encoding: "utf8" });
  return files.reduce((sum, file) => sum + fs.statSync(join(folder, file)).size, 0);
}

/** The descriptors that are opened from now on, for as long as they stay open. */
function watchOpenFiles() {
  const files = new Map<number, { writable: boolean }>();
  const { openSync, closeSync } = fs;
  vi.spyOn(fs, "openSync").mockImplementation((path, flags, mode) => {
    const descriptor = openSync(path, flags, mode);
    const { O_WRONLY, O_RDWR } = fs.constants;
    files.set(descriptor, { writable: typeof flags === "number" ? (flags & (O_WRONLY | O_RDWR)) > 0 : flags !== "r" });
    return descriptor;
  });
  vi.spyOn(fs, "closeSync").mockImplementation((descriptor) => {
    files.delete(descriptor);
    closeSync(descriptor);
  });
  return files;
}

afterEach(() => vi.restoreAllMocks().useRealTimers());

test("every commit syncs the log before it is acknowledged, over the one connection", async () => {
  const options = await embedded();
  const { prisma, pool } = await open(options);
  const log = join(clusterIn(options.dataDir), "pg_wal");
  const fsync = fs.fsyncSync;
  let synced: bigint[] = [];
  vi.spyOn(fs, "fsyncSync").mockImplementation((descriptor) => {
    synced.push(fs.fstatSync(descriptor, { bigint: true }).ino);
    fsync(descriptor);
  });
  for (const note of ["a", "b", "c"]) {
    synced = [];
    await prisma.$executeRaw`INSERT INTO entries (note) VALUES (${note})`;
    const segments = fs.readdirSync(log).map((file) => fs.statSync(join(log, file), { bigint: true }).ino);
    expect(segments).toContain(synced.at(-1));
  }
  await Promise.all([1, 2, 3].map(() => pool.query("SELECT 1")));
  expect(pool.totalCount).toBe(1);
});

test.for(["fsyncSync", "writeSync"] as const)(
  "when %s fails nothing is acknowledged, and it recovers",
  async (call) => {
    const onError = vi.fn();
    const database = await open({ ...(await embedded()), onError });
    const add = (note: string) => database.prisma.$executeRaw`INSERT INTO entries (note) VALUES (${note})`;
    await add("before");

    vi.spyOn(fs, call).mockImplementation(() => {
      throw Object.assign(new Error("no space left on device"), { code: "ENOSPC" });
    });
    expect(await failureOf(add("during"))).toSatisfy(isUnavailable);
    vi.restoreAllMocks();

    await add("after");
    expect(await column(database, "SELECT note FROM entries WHERE note <> 'during' ORDER BY id")).toEqual([
      "before",
      "after",
    ]);
    expect(onError).toHaveBeenCalled();
  },
);

test("while the disk stays broken it restarts seldom, keeps no file open, and says why, at a start too", async () => {
  const options = await embedded();
  const database = await open(options);
  const add = () => database.pool.query("INSERT INTO entries DEFAULT VALUES");
  // The next row fits the table's first page, so the first write to fail is the log's, which stops the engine.
  await add();
  const files = watchOpenFiles();
  const starts = vi.spyOn(PGlite, "create");
  vi.useFakeTimers({ toFake: ["performance"] });
  const write = vi.spyOn(fs, "writeSync").mockImplementation(() => {
    throw Object.assign(new Error("EIO: i/o error, write"), { code: "EIO" });
  });
  for (let tenth = 0; tenth < 10; tenth++) {
    expect(storageFault(await failureOf(add()))).toBe("its disk has failed");
    vi.advanceTimersByTime(100);
  }
  expect([starts.mock.calls.length, files.size]).toEqual([2, 0]);

  await database.close();
  expect(await refusalOf(open(options))).toMatch(/does not start: its disk has failed \(EIO/);
  expect(files.size).toBe(0);
  write.mockRestore();
  expect(await column(await open(options), "SELECT id FROM entries")).toEqual([1]);
});

test("by Windows' rule it syncs no folder and no file opened for reading, and closes all before a folder moves", async () => {
  const folder = clusterIn((await embedded()).dataDir);
  const files = watchOpenFiles();
  const synced = vi.spyOn(fs, "fsyncSync").mockImplementation((descriptor) => {
    if (!files.get(descriptor)?.writable) throw Object.assign(new Error("EPERM: fsync"), { code: "EPERM" });
  });
  vi.spyOn(process, "platform", "get").mockReturnValue("win32");
  const engine = await connectEmbedded(folder, "durable");
  await engine.pool.query("CREATE TABLE more AS SELECT 1");
  await engine.pool.query("CHECKPOINT");
  await engine.close();
  syncTree(folder);
  expect(synced).toHaveBeenCalled();
  expect(files.size).toBe(0);
});

test("killed while it is created and while it writes, it loses nothing, and keeps others out meanwhile", async () => {
  const options = { dataDir: join(scratchFolder(), "deep".repeat(30), "data") };
  const creator = startWriter(options);
  const isHalfMade = () => fs.existsSync(join(`${clusterIn(options.dataDir)}.new`, "PG_VERSION"));
  await expect.poll(isHalfMade, { interval: 5, timeout: 90_000 }).toBe(true);
  await creator.kill();

  const writer = startWriter(options);
  await writer.reach(30);
  expect(await refusalOf(open(options))).toMatch(/is in use by another Couplet process/);
  await writer.kill();

  const database = await open(options);
  const ids = await column(database, "SELECT id FROM entries");
  expect(ids).toEqual(expect.arrayContaining(writer.acknowledged));
  expect(await column(database, "SELECT entries FROM totals")).toEqual([ids.length]);
  await database.close();
  expect(fs.readdirSync(options.dataDir)).toEqual(["postgres"]);
});

test("maintenance keeps the folder bounded under updates, and waits with its checkpoint for a backup", async () => {
  const options = await embedded();
  const database = await open(options);
  await database.pool.query("INSERT INTO entries (note) SELECT n || repeat('x', 500) FROM generate_series(1, 2000) n");
  const sizes = [];
  for (let round = 0; round < 12; round++) {
    await database.pool.query("UPDATE entries SET id = -id");
    await database.maintain();
    sizes.push(bytesIn(options.dataDir));
  }
  // Each round leaves over 1 MB of dead rows, and more of log. The log comes and goes in segments of 4 MB.
  expect(Math.min(...sizes.slice(-3)) - Math.min(...sizes.slice(1, 4))).toBeLessThan(1e6);

  const checkpoint = () => column(database, "SELECT checkpoint_lsn FROM pg_control_checkpoint()");
  const before = await checkpoint();
  const backup = await tryLock(options.dataDir, "backup");
  await database.maintain();
  expect(await checkpoint()).toEqual(before);
  await backup?.release();
  await database.maintain();
  expect(await checkpoint()).not.toEqual(before);
});

test("the disk format is that of the pinned PGlite", () => {
  expect(manifest.dependencies["@electric-sql/pglite"].replace(/\.\d+$/, "")).toBe(DISK_FORMAT);
});

test("a folder that it cannot use is refused in one line", async () => {
  const options = await embedded();
  const file = (name: string) => join(clusterIn(options.dataDir), name);

  fs.writeFileSync(file("global/pg_control"), "garbage");
  expect(await refusalOf(open(options))).toMatch(/does not start/);
  fs.writeFileSync(file("PGLITE_VERSION"), "0.5\n");
  expect(await refusalOf(open(options))).toMatch(/disk format of PGlite 0\.5.*couplet backup/);
  fs.rmSync(file("PG_VERSION"));
  expect(await refusalOf(open(options))).toMatch(/no PG_VERSION/);
  expect(await refusalOf(open({ dataDir: file("PGLITE_VERSION") }))).toMatch(/must be a writable folder/);
});
