import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { PassThrough } from "node:stream";
import { onTestFinished } from "vitest";
import { createProgram } from "../../src/cli/program.js";
import { StartupError } from "../../src/platform/startup-error.js";

export interface Typing {
  /** What the player answers to questions. */
  input?: string;
  color?: boolean;
}

/** Starts `couplet ARGS` in this process, with streams of its own. A string is split at its spaces. */
export function startCouplet(env: Record<string, string>, args: string | string[], { input = "", color }: Typing = {}) {
  const said = { out: "", err: "" };
  const stream = (name: keyof typeof said) =>
    Object.assign(new PassThrough().setEncoding("utf8"), color && { hasColors: () => true }).on("data", (text) => {
      said[name] += text;
    });
  let interrupt = () => {};
  const stopped = new Promise<void>((resolve) => {
    interrupt = resolve;
  });
  const io = { stdin: new PassThrough().end(input), stdout: stream("out"), stderr: stream("err"), env };
  const program = createProgram(io, () => stopped);
  for (const command of program.commands) command.exitOverride();
  const ended = program.parseAsync(typeof args === "string" ? args.split(" ") : args, { from: "user" }).then(
    () => ({ code: 0, ...said }),
    (error) => {
      if (!(error instanceof StartupError)) throw error;
      return { code: 1, out: said.out, err: `${said.err}${error.message}\n` };
    },
  );
  const stop = () => {
    interrupt();
    return ended;
  };
  return { said, ended, stop };
}

/** A player's terminal: it runs a command to its end. Its settings folder lasts until the test ends. */
export function terminalOf(server: { url: string }, player?: { token: string }) {
  const XDG_CONFIG_HOME = mkdtempSync(join(tmpdir(), "couplet-terminal-"));
  onTestFinished(() => rmSync(XDG_CONFIG_HOME, { recursive: true }));
  const env = { XDG_CONFIG_HOME, ...(player && { COUPLET_URL: server.url, COUPLET_TOKEN: player.token }) };
  return Object.assign((args: string | string[], typing?: Typing) => startCouplet(env, args, typing).ended, { env });
}
