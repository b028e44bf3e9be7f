import { setTimeout as pause } from "node:timers/promises";
import type { seeded } from "../rules/random.js";

const GIVE_UP_MS = 180_000;
const EASED_MS = 2000;
const OVERDUE_MS = 30_000;

export interface Request {
  method?: "GET" | "POST";
  path: string;
  token?: string;
  body?: object;
  /** In place of JSON. */
  raw?: Buffer;
  key?: string;
  /** Each try goes to every server at once, and the first success counts. */
  urgent?: boolean;
}

/** HTTP for a client who knows that servers may die: he sends the same request until one gives a real answer. */
export class Wire {
  /** The dead servers, each with the promise of its return. It only spares the machine a storm of refused connections. */
  readonly down = new Map<string, Promise<unknown>>();
  readonly counts = { acknowledged: 0, cut: 0, unavailable: 0, storedUnanswered: 0 };
  private easedUntil: Promise<unknown> | undefined;
  /** When each request that has no answer yet was first sent. */
  private readonly unanswered = new Set<{ since: number }>();

  constructor(
    readonly urls: string[],
    private readonly random?: ReturnType<typeof seeded>,
  ) {}

  /** Play slows down while `work` lasts. At full speed it would take the processor that a server needs to start. */
  async easeDuring(work: Promise<unknown>) {
    this.easedUntil = work.catch(() => {});
    await work.finally(() => {
      this.easedUntil = undefined;
    });
  }

  /** A long read can take more time than a server is left alive, again and again. */
  get hasOverdue() {
    return [...this.unanswered].some(({ since }) => Date.now() - since > OVERDUE_MS);
  }

  /** One of the servers that run, as soon as there is one. */
  async anyServer() {
    const urls = await this.running();
    return this.random?.pick(urls) ?? urls[0];
  }

  async once({ method = "POST", path, token, body, raw, key }: Request, url = this.urls[0]) {
    const headers = { ...(token && { authorization: `Bearer ${token}` }), ...(key && { "idempotency-key": key }) };
    const signal = AbortSignal.timeout(GIVE_UP_MS);
    const response = await fetch(url + path, { method, headers, signal, body: raw ?? (body && JSON.stringify(body)) });
    const repeat = response.headers.get("idempotent-replayed") === "true";
    return {
      status: response.status,
      headers: response.headers,
      repeat,
      body: JSON.parse((await response.text()) || "null"),
    };
  }

  /** The answer, which must be a success. `resent` tells whether an earlier try may have taken effect. */
  async send(request: Request) {
    if (this.easedUntil && !request.urgent) await Promise.race([this.easedUntil, pause(EASED_MS)]);
    const sending = { since: Date.now() };
    this.unanswered.add(sending);
    return this.insist(request).finally(() => this.unanswered.delete(sending));
  }

  async get(path: string, token?: string) {
    return (await this.send({ method: "GET", path, token })).body;
  }

  private async insist(request: Request) {
    const giveUp = Date.now() + GIVE_UP_MS;
    let failures: string[] = [];
    for (let tries = 1; Date.now() < giveUp; tries++, await pause(50)) {
      const urls = request.urgent ? await this.running() : [await this.anyServer()];
      try {
        const answer = await Promise.any(urls.map((url) => this.attempt(request, url)));
        if (request.method !== "GET") this.counts.acknowledged++;
        return { ...answer, resent: tries > 1 };
      } catch (error) {
        failures = (error as AggregateError).errors;
        for (const failure of failures) if (typeof failure !== "string") throw failure;
      }
    }
    throw new Error(`${request.path} got no answer in ${GIVE_UP_MS} ms. ${failures.join(" ")}`);
  }

  /** Rejects with a string where it is worth trying again. */
  private async attempt(request: Request, url: string) {
    const answer = await this.once(request, url).catch(() => null);
    if (answer && answer.status < 300) return answer;
    if (!answer) this.counts.cut++;
    else if (answer.status === 503) this.counts.unavailable++;
    else if (answer.body.code !== "request-in-progress") {
      throw new Error(`${request.path} ${JSON.stringify(request.body)} got ${JSON.stringify(answer.body)}`);
    }
    return Promise.reject(answer?.body.detail ?? "The connection failed.");
  }

  private async running() {
    while (this.down.size === this.urls.length) await Promise.race(this.down.values());
    return this.urls.filter((url) => !this.down.has(url));
  }
}
