import { execFile } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { appendFile, chown, mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";

const run = promisify(execFile);
const DEBIAN_VERSIONS = "/usr/lib/postgresql";

/** `fast` ends the sessions and shuts down cleanly. `immediate` is a crash: the next start recovers from the log. */
export type StopMode = "fast" | "immediate";

export interface TestPostgres {
  /** The superuser's, with its password. */
  url: string;
  /** Of the running cluster's first process. */
  pid(): number;
  stop(mode?: StopMode): Promise<void>;
  start(): Promise<void>;
  restart(mode?: StopMode): Promise<void>;
  /** Stops the cluster if it runs, and deletes it. */
  remove(): Promise<void>;
}

/**
 * A running, throw-away PostgreSQL cluster on a free loopback port. `settings` go into its postgresql.conf.
 * One that is kept in a folder is only stopped at the end, and found there again.
 */
export async function startPostgres(
  options: { fsync?: boolean; settings?: Record<string, string | number>; keptIn?: string } = {},
): Promise<TestPostgres> {
  const folder = options.keptIn ?? (await mkdtemp(join(tmpdir(), "couplet-postgres-")));
  const data = join(folder, "data");
  const owner = await findOwner();
  const tool = (name: string, ...args: string[]) =>
    run(findProgram(name), ["-D", data, ...args], { ...owner, cwd: folder });
  const isNew = !existsSync(data);
  const password = isNew ? randomBytes(12).toString("hex") : readFileSync(join(folder, "password"), "utf8");
  const port = await freePort();
  const settings = {
    port,
    listen_addresses: "127.0.0.1",
    unix_socket_directories: "",
    fsync: options.fsync === false ? "off" : "on",
    ...options.settings,
  };

  const start = async () => void (await tool("pg_ctl", "start", "--wait", "--log", join(folder, "log")));
  const stop = async (mode: StopMode = "fast") => void (await tool("pg_ctl", "stop", "--wait", "--mode", mode));
  const remove = async () => {
    if (existsSync(join(data, "postmaster.pid"))) await stop(options.keptIn ? "fast" : "immediate");
    if (!options.keptIn) await rm(folder, { recursive: true, force: true });
  };

  try {
    await mkdir(folder, { recursive: true });
    if (owner) await chown(folder, owner.uid, owner.gid);
    await writeFile(join(folder, "password"), password);
    const superuser = ["-U", "postgres", "--pwfile=password", "-A", "scram-sha-256"];
    if (isNew) await tool("initdb", ...superuser, "-E", "UTF8", "--locale=C", "-N");
    const lines = Object.entries(settings).map(([name, value]) => `${name} = '${value}'\n`);
    await appendFile(join(data, "postgresql.conf"), lines.join(""));
    await start();
  } catch (error) {
    await remove();
    throw error;
  }
  return {
    url: `postgresql://postgres:${password}@127.0.0.1:${port}/postgres`,
    pid: () => Number.parseInt(readFileSync(join(data, "postmaster.pid"), "utf8"), 10),
    start,
    stop,
    restart: (mode) => stop(mode).then(start),
    remove,
  };
}

/** Debian keeps the server's programs off the PATH. */
function findProgram(name: string): string {
  const versions = existsSync(DEBIAN_VERSIONS) ? readdirSync(DEBIAN_VERSIONS) : [];
  const newestFirst = versions.sort((a, b) => Number(b) - Number(a));
  return newestFirst.map((version) => join(DEBIAN_VERSIONS, version, "bin", name)).find(existsSync) ?? name;
}

/** PostgreSQL refuses to run as root. */
async function findOwner(): Promise<{ uid: number; gid: number } | undefined> {
  if (process.getuid?.() !== 0) return undefined;
  const id = async (flag: string) => Number((await run("id", [flag, "postgres"])).stdout);
  return { uid: await id("-u"), gid: await id("-g") };
}

/** Below the range that the system hands out, so that nothing takes the port while its server is stopped. */
export async function freePort(): Promise<number> {
  for (let attempt = 1; ; attempt++) {
    const server = createServer().listen(20_000 + (randomBytes(2).readUInt16BE() % 10_000), "127.0.0.1");
    try {
      await once(server, "listening");
    } catch (error) {
      if (attempt < 20) continue;
      throw error;
    }
    const { port } = server.address() as AddressInfo;
    await once(server.close(), "close");
    return port;
  }
}
