import { strictEqual } from "node:assert";
import { setTimeout as pause } from "node:timers/promises";
import { type ServerProcess, spawnServer } from "../../test/support/process.js";

const PROGRAM = ["--expose-gc", "--import", "tsx", "--import", "./bench/archive/probe.ts", "dist/cli.js"];
const PASSWORD = "a long enough password";

/** A server in a process of its own, and a client of it. */
export class Site {
  private constructor(readonly server: ServerProcess) {}

  static async start(env: Record<string, string>): Promise<Site> {
    return new Site(await spawnServer({ RATE_LIMIT: "off", LOG_LEVEL: "error", ...env }, { program: PROGRAM }));
  }

  /** A POST if there is a body. Any answer but a success throws. */
  async send(path: string, token?: string, body?: string | object): Promise<Response> {
    const response = await fetch(this.server.url + path, {
      method: body === undefined ? "GET" : "POST",
      headers: token ? { authorization: `Bearer ${token}` } : {},
      body: typeof body === "object" ? JSON.stringify(body) : body,
    });
    if (!response.ok) throw new Error(`${path}: ${await response.text()}\n${this.server.output()}`);
    return response;
  }

  async json<T>(path: string, token?: string, body?: string | object): Promise<T> {
    return (await this.send(path, token, body)).json() as T;
  }

  /** Returns the new player's token. */
  async register(name: string): Promise<string> {
    return (await this.json<{ token: string }>("/v1/players", undefined, { name, password: PASSWORD })).token;
  }

  async signIn(name: string): Promise<string> {
    return (await this.json<{ token: string }>("/v1/tokens", undefined, { name, password: PASSWORD })).token;
  }

  /** In bytes, after a full garbage collection. */
  async memoryInUse(): Promise<number> {
    const seen = this.server.output().length;
    process.kill(this.server.pid, "SIGUSR2");
    for (let tries = 0; tries < 3000; tries++) {
      const told = /memory in use: (\d+)\n/.exec(this.server.output().slice(seen));
      if (told) return Number(told[1]);
      await pause(10);
    }
    throw new Error("The server did not tell its memory");
  }

  async stop(): Promise<void> {
    strictEqual(await this.server.stop(), 0, this.server.output());
  }
}
