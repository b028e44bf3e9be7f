import { createHash, randomBytes, randomInt } from "node:crypto";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { mkdtemp, readdir, realpath, rm, symlink } from "node:fs/promises";
import { connect, createServer, type Server } from "node:net";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { setTimeout } from "node:timers/promises";

// A lock is a listening socket (a named pipe on Windows). The system closes it when its process dies, so there is no
// process id to go stale, and it is seen from another container that shares the folder.

export type LockName = "server" | "backup";

export interface Lock {
  release(): Promise<void>;
}

const ATTEMPTS = 5;
/** A socket's whole path may have 103 bytes on macOS, and 107 on Linux. This leaves room for the file's name. */
const MAX_FOLDER_BYTES = 78;

/** Takes the lock `name` on `folder`, or gives undefined if it is held. */
export async function tryLock(folder: string, name: LockName): Promise<Lock | undefined> {
  if (process.platform === "win32") return lockPipe(await pipeName(folder, name));
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const lock = await claim(resolve(folder), name);
    if (lock) return lock;
    // Two that claim at the same moment both step back.
    await setTimeout(randomInt(5, 60));
  }
  return undefined;
}

export async function isLocked(folder: string, name: LockName): Promise<boolean> {
  if (process.platform === "win32") return answers(await pipeName(folder, name));
  return viaShortPath(resolve(folder), async (path) => {
    const alive = await Promise.all((await claimsIn(path, name)).map((file) => answers(join(path, file))));
    return alive.includes(true);
  });
}

/**
 * Listens under a name of its own, and only then looks for rivals, so of two claims the later always sees the earlier.
 * (With one shared name, two processes could each replace a dead socket, and both go on.)
 */
function claim(folder: string, name: LockName): Promise<Lock | undefined> {
  return viaShortPath(folder, async (path) => {
    const own = `${name}-${randomBytes(5).toString("hex")}.lock`;
    const server = await listen(join(path, own));
    const release = async (): Promise<void> => {
      await close(server);
      await rm(join(folder, own), { force: true });
    };
    let alone = true;
    for (const rival of await claimsIn(path, name)) {
      if (rival === own) continue;
      if (await answers(join(path, rival))) alone = false;
      else await rm(join(path, rival), { force: true });
    }
    // A rival may have taken our socket for dead in the instant before it listened.
    if (alone && existsSync(join(path, own))) return { release };
    await release();
    return undefined;
  });
}

async function claimsIn(folder: string, name: LockName): Promise<string[]> {
  return (await readdir(folder)).filter((file) => new RegExp(`^${name}-[0-9a-f]{10}\\.lock$`).test(file));
}

/** Lends a path to `folder` that is short enough for a socket in it. */
async function viaShortPath<T>(folder: string, work: (path: string) => Promise<T>): Promise<T> {
  const fits = (path: string): boolean => Buffer.byteLength(path) <= MAX_FOLDER_BYTES;
  if (fits(folder)) return work(folder);
  const base = fits(join(tmpdir(), "couplet-XXXXXX", "d")) ? tmpdir() : "/tmp";
  const scratch = await mkdtemp(join(base, "couplet-"));
  try {
    await symlink(folder, join(scratch, "d"));
    return await work(join(scratch, "d"));
  } finally {
    await rm(scratch, { recursive: true });
  }
}

async function pipeName(folder: string, name: LockName): Promise<string> {
  const path = (await realpath(folder)).toLowerCase();
  return `\\\\.\\pipe\\couplet-${name}-${createHash("sha256").update(path).digest("hex")}`;
}

async function lockPipe(pipe: string): Promise<Lock | undefined> {
  // Windows refuses a second listener on a pipe, but Wine does not.
  if (await answers(pipe)) return undefined;
  try {
    const server = await listen(pipe);
    return { release: () => close(server) };
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "EADDRINUSE") return undefined;
    throw error;
  }
}

async function listen(path: string): Promise<Server> {
  // The socket says nothing, and the folder's owner must be able to probe one that root left behind.
  const server = createServer((socket) => socket.destroy()).listen({ path, writableAll: true });
  await once(server, "listening");
  return server.unref();
}

function close(server: Server): Promise<void> {
  return new Promise((done) => server.close(() => done()));
}

async function answers(path: string): Promise<boolean> {
  const probe = connect(path);
  try {
    await once(probe, "connect");
    return true;
  } catch (error) {
    return !["ECONNREFUSED", "ENOENT", "ENOTSOCK"].includes((error as NodeJS.ErrnoException).code ?? "");
  } finally {
    probe.destroy();
  }
}
