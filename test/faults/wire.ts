import { setTimeout as pause } from "node:timers/promises";

const GIVE_UP_MS = 180_000;

export interface Request {
  method?: "GET" | "POST";
  path: string;
  token?: string;
  body?: object;
  /** In place of JSON. */
  raw?: Buffer;
  key?: string;
}

/** HTTP for a client who knows that the server may die: he sends the same request until it has a real answer. */
export class Wire {
  /** Resolves when the server is back. It only spares the machine a storm of refused connections. */
  up: Promise<unknown> = Promise.resolve();
  readonly counts = { acknowledged: 0, cut: 0, unavailable: 0, storedUnanswered: 0 };

  constructor(readonly url: string) {}

  async once({ method = "POST", path, token, body, raw, key }: Request) {
    const headers = { ...(token && { authorization: `Bearer ${token}` }), ...(key && { "idempotency-key": key }) };
    const signal = AbortSignal.timeout(GIVE_UP_MS);
    const response = await fetch(this.url + path, {
      method,
      headers,
      signal,
      body: raw ?? (body && JSON.stringify(body)),
    });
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
    const giveUp = Date.now() + GIVE_UP_MS;
    let last = "";
    for (let tries = 1; Date.now() < giveUp; tries++) {
      await this.up;
      const answer = await this.once(request).catch(() => null);
      if (answer && answer.status < 300) {
        if (request.method !== "GET") this.counts.acknowledged++;
        return { ...answer, resent: tries > 1 };
      }
      if (!answer) this.counts.cut++;
      else if (answer.status === 503) this.counts.unavailable++;
      else if (answer.body.code !== "request-in-progress") {
        throw new Error(`${request.path} ${JSON.stringify(request.body)} got ${JSON.stringify(answer.body)}`);
      }
      last = answer?.body.detail ?? "The connection failed.";
      await pause(50);
    }
    throw new Error(`${request.path} got no answer in ${GIVE_UP_MS} ms. ${last}`);
  }

  async get(path: string, token?: string) {
    return (await this.send({ method: "GET", path, token })).body;
  }
}
