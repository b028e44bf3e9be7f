import { scryptSync } from "node:crypto";
import supertest from "supertest";
import { afterAll, beforeAll, expect, onTestFinished } from "vitest";
import { type App, type AppOptions, createApp } from "../../src/app.js";
import type { Database } from "../../src/platform/database/open.js";
import { readSettings } from "../../src/platform/settings.js";
import { DAY, later, parseDuration } from "../../src/platform/time.js";
import { insertPlayer } from "../../src/players/store.js";
import { issueToken } from "../../src/players/tokens.js";
import { borrowTestDatabase } from "./database.js";
import { jargonInProblem } from "./jargon.js";

export const PASSWORD = "correct horse battery";

/** Sends real HTTP requests, as nobody or with a token. */
export class Client {
  constructor(
    private readonly server: { url: string },
    readonly token = "",
    readonly name = "",
    readonly id = 0,
  ) {}

  get = (path: string, query: object = {}) => this.request("get", path).query(query);
  post = (path: string, body?: object | string) => this.request("post", path).send(body);
  put = (path: string, body?: object) => this.request("put", path).send(body);
  patch = (path: string, body?: object) => this.request("patch", path).send(body);
  delete = (path: string, body?: object) => this.request("delete", path).send(body);

  private request(method: "get" | "post" | "put" | "patch" | "delete", path: string) {
    const request = supertest(this.server.url)[method](path);
    return this.token ? request.auth(this.token, { type: "bearer" }) : request;
  }
}

/** A hash holds its own cost, so this one is checked in no time. */
export function hashCheaply(password: string) {
  const key = scryptSync(password, "salt", 32, { N: 2, r: 1, p: 1 });
  return `scrypt$2$1$1$salt$${key.toString("base64url")}`;
}

/** The whole app on a real database and a loopback port, under a clock that moves only when it is told to. */
export class TestServer {
  app!: App;
  database!: Database;
  url = "";
  now = new Date("2027-03-01T12:00:00Z");
  readonly nobody = new Client(this);
  private players = 0;

  constructor(
    private readonly env: Record<string, string> = {},
    private readonly options: Partial<AppOptions> = {},
  ) {}

  get db() {
    return this.database.prisma;
  }

  async start() {
    this.database ??= this.options.database ?? (await borrowTestDatabase());
    const settings = readSettings({
      LOG_LEVEL: process.env.LOG_LEVEL ?? "error",
      RATE_LIMIT: "off",
      ENGINE_THREADS: "0",
      ...this.env,
    });
    this.app = await createApp({ settings, clock: () => this.now, ...this.options, database: this.database });
    this.url = await this.app.server.listen({ host: "127.0.0.1", port: 0 });
    return this;
  }

  /** A second server on the same database and clock, until the test ends. */
  async another(env: Record<string, string> = {}) {
    const other = await new TestServer(env, { database: this.database, clock: () => this.now }).start();
    onTestFinished(() => other.stop());
    return other;
  }

  /** Forgets all that is not in the database. */
  async restart() {
    await this.app.close();
    await this.start();
  }

  async stop() {
    await this.app.close();
    if (!this.options.database) await this.database.close();
  }

  /** A new player with PASSWORD. He is put straight into the database, as hashing a password for each would be slow. */
  async player(name = `player${++this.players}`) {
    const ctx = this.app.runtime.context();
    const id = await insertPlayer(ctx, { name, passwordHash: hashCheaply(PASSWORD) });
    return new Client(this, (await issueToken(ctx, id, null)).token, name, id);
  }

  async pair() {
    return [await this.player(), await this.player()] as const;
  }

  inDays(days: number) {
    return later(this.now, days * DAY).toISOString();
  }

  /** Time passes with the server up, but no job has run yet. */
  async pass(duration: string | number) {
    this.passDown(duration);
    await this.db.heartbeat.updateMany({ data: { at: this.now } });
  }

  /** Time passes with no heartbeat: an outage. */
  passDown(duration: string | number) {
    this.now = later(this.now, typeof duration === "string" ? parseDuration(duration) : duration);
  }

  /** Runs the named background jobs once, or all but the database's upkeep. */
  async runJobs(...names: string[]) {
    const all = this.app.jobs.map(({ name }) => name).filter((name) => name !== "database upkeep");
    for (const wanted of names.length > 0 ? names : all) {
      const job = this.app.jobs.find(({ name }) => name === wanted);
      if (!job) throw new Error(`No job is named ${wanted}`);
      await this.app.run(job);
    }
  }

  /** A player's events as he reads them, oldest first. */
  async eventsOf(player: Client, type?: string) {
    const events: { type: string; data: Record<string, unknown> }[] = [];
    for (let after: string | undefined; ; ) {
      const { items, next } = await answer(new Client(this, player.token).get("/v1/me/events", { after, limit: 200 }));
      events.push(...items.map(({ type, data }) => ({ type, data })));
      if (items.length < 200) return events.filter((event) => !type || event.type === type);
      after = next;
    }
  }
}

/** One server for all the tests of a file or a `describe`. */
export function useServer(env: Record<string, string> = {}, options: Partial<AppOptions> = {}) {
  const server = new TestServer(env, options);
  beforeAll(async () => void (await server.start()));
  afterAll(() => server.stop());
  return server;
}

/** A new player with PASSWORD, made over HTTP, for a server in another process. */
export async function register(server: { url: string }, name: string, more: object = {}) {
  const { token } = await answer(new Client(server).post("/v1/players", { name, password: PASSWORD, ...more }), 201);
  return new Client(server, token, name);
}

/** The body of an answer that must have this status. */
export async function answer(request: PromiseLike<supertest.Response>, status = 200) {
  const response = await request;
  expect(response.status, response.text).toBe(status);
  return response.body;
}

/** The body of an answer that must be this refusal. */
export async function refusal(request: PromiseLike<supertest.Response>, status: number, code: string) {
  const response = await request;
  expect({ status: response.status, code: response.body.code }, response.text).toEqual({ status, code });
  expect(response.type).toBe("application/problem+json");
  expect(jargonInProblem(response.body)).toEqual([]);
  return response.body;
}
