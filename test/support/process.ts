import { execSync, spawn } from "node:child_process";
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { freePort } from "./postgres.js";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const START_LIMIT_MS = 120_000;
const KEPT_OUTPUT = 1_000_000;

export interface ProcessOptions {
  /** Runs `dist/cli.js` and not the source through tsx, which is slower. The default is whether the build is current. */
  built?: boolean;
  /** What Node runs in place of `couplet`. */
  program?: string[];
  /** The command, `serve` unless given. */
  args?: string[];
  nodeFlags?: string[];
}

export interface RunningProcess {
  pid: number;
  /** The end of what it has written to both streams. */
  output(): string;
  /** Resolves with the exit code, or with null if a signal ended it. */
  exited: Promise<number | null>;
  /** Sends the signal, SIGTERM unless given, and waits for the end. */
  stop(signal?: NodeJS.Signals): Promise<number | null>;
}

export interface ServerProcess extends RunningProcess {
  url: string;
}

/** A real `couplet serve` on a loopback port, once it answers. If it ends first, the error has its output. */
export async function spawnServer(env: Record<string, string>, options: ProcessOptions = {}): Promise<ServerProcess> {
  const port = env.PORT ?? String(await freePort());
  const server = spawnProcess({ ...env, PORT: port }, options);
  const limit = setTimeout(() => server.stop("SIGKILL"), START_LIMIT_MS);
  const running = await Promise.race([server.says(" is running"), server.exited.then(() => false)]);
  clearTimeout(limit);
  if (running) return { ...server, url: `http://127.0.0.1:${port}` };
  throw new Error(`The server did not start (exit code ${await server.exited}):\n${server.output()}`);
}

/** Makes `dist/cli.js`, unless it is current. */
export function buildServer(): void {
  if (!isBuilt()) execSync("npm run build:server", { cwd: ROOT, stdio: "pipe", encoding: "utf8" });
}

/** Whether `dist/cli.js` is newer than all of its source. */
function isBuilt(): boolean {
  const changed = (path: string) => statSync(join(ROOT, path), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  const sources = ["src", "prisma"].flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true, encoding: "utf8" }).map((file) => join(folder, file)),
  );
  const built = changed("dist/cli.js");
  return sources.every((path) => path.startsWith(join("src", "web")) || changed(path) < built);
}

/** Runs a command of `couplet` to its end. */
export async function runCommand(args: string[], env: Record<string, string> = {}, options: ProcessOptions = {}) {
  const command = spawnProcess(env, { ...options, args });
  return { code: await command.exited, output: command.output() };
}

/** It sees none of the caller's own settings, and does not outlive him. */
export function spawnProcess(env: Record<string, string>, options: ProcessOptions = {}) {
  const { built = isBuilt(), args = ["serve"], nodeFlags = [] } = options;
  const { program = built ? ["dist/cli.js"] : ["--import", "tsx", "src/cli.ts"] } = options;
  const { PATH, HOME, TMPDIR } = process.env;
  const child = spawn(process.execPath, [...nodeFlags, ...program, ...args], {
    cwd: ROOT,
    env: { PATH, HOME, TMPDIR, ...env },
    stdio: ["ignore", "pipe", "pipe"],
  });
  const kill = () => child.kill("SIGKILL");
  process.setMaxListeners(0).on("exit", kill);
  const exited = new Promise<number | null>((resolve) => child.on("close", resolve));
  void exited.then(() => process.off("exit", kill));

  let output = "";
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding("utf8").on("data", (text: string) => {
      output = (output.length > 2 * KEPT_OUTPUT ? output.slice(-KEPT_OUTPUT) : output) + text;
    });
  }

  return {
    pid: child.pid as number,
    output: () => output,
    exited,
    stop(signal: NodeJS.Signals = "SIGTERM") {
      child.kill(signal);
      return exited;
    },
    says: (text: string) =>
      new Promise<true>((resolve) => {
        child.stdout.on("data", function look() {
          if (!output.includes(text)) return;
          child.stdout.off("data", look);
          resolve(true);
        });
      }),
  };
}
