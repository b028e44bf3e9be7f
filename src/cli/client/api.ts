// The public API over node:http. Loading `fetch` would take a good part of the client's start-up time.
import { randomUUID } from "node:crypto";
import type { IncomingMessage } from "node:http";
import { text } from "node:stream/consumers";
import { setTimeout as pause } from "node:timers/promises";
import { errorMessage } from "../../platform/startup-error.js";
import { SECOND } from "../../platform/time.js";
import { version } from "../../platform/version.js";
import { ClientError } from "./terminal.js";

const MAX_TRIES = 4;
/** A longer Retry-After is reported, and not waited for. */
const MAX_WAIT_SECONDS = 5;
/** An event stream has a pulse every 15 seconds. */
const SILENCE_LIMIT = 45 * SECOND;

interface Problem {
  status: number;
  code: string;
  message?: string;
  detail: string;
  retryAfter?: number;
}

/** The server said no, and its sentence is the message. */
export class Refused extends ClientError {
  constructor(
    readonly problem: Problem,
    ...advice: string[]
  ) {
    super(problem.message ?? problem.detail, ...advice);
  }
}

/** No answer came from Couplet, so a change may or may not have been made. */
class Unanswered extends ClientError {}

interface Request {
  method: "GET" | "POST" | "PATCH" | "DELETE";
  path: string;
  body?: object;
  headers?: Record<string, string>;
  signal?: AbortSignal;
}

export class Api {
  /** Once it has, silence is taken for a restart and not for a wrong address. */
  private hasAnswered = false;

  constructor(
    readonly url: string,
    private readonly token?: string,
  ) {}

  get<Answer>(path: string): Promise<Answer> {
    return this.send({ method: "GET", path });
  }

  /** Every item of a list. */
  async getAll<Item>(path: string, query: Record<string, string> = {}): Promise<Item[]> {
    const all: Item[] = [];
    const params = new URLSearchParams({ ...query, limit: "200" });
    for (;;) {
      const { items, next } = await this.get<{ items: Item[]; next: string | null }>(`${path}?${params}`);
      all.push(...items);
      if (!next) return all;
      params.set("cursor", next);
    }
  }

  /** The key makes it safe to send again when an answer is lost. */
  post<Answer>(path: string, body: object = {}): Promise<Answer> {
    return this.send({ method: "POST", path, body, headers: { "idempotency-key": randomUUID() } });
  }

  /** For a request that does no harm if it arrives twice. */
  async send<Answer>(request: Request): Promise<Answer> {
    for (let tries = 1; ; tries++) {
      try {
        return (await this.readJson(await this.open(request))) as Answer;
      } catch (error) {
        const seconds = this.secondsToWait(error, tries);
        if (tries === MAX_TRIES || seconds === undefined || seconds > MAX_WAIT_SECONDS) throw error;
        await pause(seconds * SECOND);
      }
    }
  }

  /** Sends it once, and returns a successful answer unread. */
  async open(request: Request): Promise<IncomingMessage> {
    const response = await this.connect(request).catch((error) => this.unreachable(error));
    const { statusCode = 0, headers } = response;
    if (statusCode < 300) {
      this.hasAnswered = true;
      return response;
    }
    if (headers["content-type"]?.includes("problem+json")) {
      const advice = statusCode === 401 && this.token ? ["Run `couplet login`, or check COUPLET_TOKEN."] : [];
      throw new Refused((await this.readJson(response)) as Problem, ...advice);
    }
    response.resume();
    // A redirect is not followed, as the token would go with it.
    throw this.notCouplet(headers.location ? `a redirect to ${headers.location}` : `status ${statusCode}`);
  }

  private secondsToWait(error: unknown, tries: number): number | undefined {
    if (error instanceof Refused) return error.problem.code === "request-in-progress" ? 1 : error.problem.retryAfter;
    return error instanceof Unanswered && this.hasAnswered ? tries - 1 : undefined;
  }

  private async connect({ method, path, body, headers, signal }: Request): Promise<IncomingMessage> {
    const { request } = await (this.url.startsWith("https:") ? import("node:https") : import("node:http"));
    const all = {
      "user-agent": `couplet/${version}`,
      ...(this.token && { authorization: `Bearer ${this.token}` }),
      ...(body && { "content-type": "application/json" }),
      ...headers,
    };
    return new Promise((resolve, reject) => {
      const sent = request(this.url + path, { method, headers: all, signal, timeout: SILENCE_LIMIT }, resolve);
      sent.on("error", reject).on("timeout", () => sent.destroy(new Error("no answer in time")));
      sent.end(body && JSON.stringify(body));
    });
  }

  private async readJson(response: IncomingMessage): Promise<unknown> {
    const body = await text(response).catch((error) => this.unreachable(error));
    if (response.statusCode === 204) return undefined;
    try {
      return JSON.parse(body);
    } catch {
      throw this.notCouplet("something other than JSON");
    }
  }

  private unreachable(error: unknown): never {
    const advice = this.hasAnswered ? "It is safe to run this again." : "Check the address, and that the server runs.";
    throw new Unanswered(`Cannot reach ${this.url} (${errorMessage(error)}). ${advice}`);
  }

  private notCouplet(answer: string): Unanswered {
    return new Unanswered(`${this.url} answered with ${answer}, and not as Couplet does. Check the address.`);
  }
}

export function isRefusal(error: unknown, ...codes: string[]): error is Refused {
  return error instanceof Refused && codes.includes(error.problem.code);
}
