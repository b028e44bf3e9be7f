// The clients. They share the machine with the server, so they speak HTTP on bare sockets.
import { once } from "node:events";
import { connect } from "node:net";

export const CONNECTIONS = 32;
const SILENCE_LIMIT_MS = 30_000;

/** What is left to send in one game. A resignation takes its time like any request, but counts as no move. */
export type Script = { path: string; token: string; body?: object; idempotencyKey?: string }[];

export interface Round {
  seconds: number;
  /** Milliseconds, one for each move. */
  latencies: number[];
}

/** Plays games side by side, in turn. When one is over, the next of the stock takes its place. */
export class Play {
  private readonly stock: Script[];
  private readonly waiting: Script[];

  constructor(
    private readonly url: string,
    scripts: Script[],
  ) {
    this.stock = scripts.map((script) => [...script]);
    this.waiting = this.stock.splice(0, 2 * CONNECTIONS);
  }

  /** Sends so many moves, or all that is left. Any answer but success ends the benchmark. */
  async round(moves = Number.POSITIVE_INFINITY, connections = CONNECTIONS): Promise<Round> {
    const clients = await Promise.all(Array.from({ length: connections }, () => openClient(this.url)));
    const latencies: number[] = [];
    let unsent = moves;
    const work = async ({ send }: Client): Promise<void> => {
      while (unsent > 0 && this.waiting.length > 0) {
        const script = this.waiting.shift() as Script;
        const request = script.shift() as Script[number];
        if (request.body) unsent--;
        const sent = performance.now();
        await send(request);
        if (request.body) latencies.push(performance.now() - sent);
        this.waiting.push(...(script.length > 0 ? [script] : this.stock.splice(0, 1)));
      }
    };
    const start = performance.now();
    await Promise.all(clients.map((client) => work(client).finally(client.close)));
    if (Number.isFinite(unsent) && unsent > 0) throw new Error("The stock of games ran out");
    return { seconds: (performance.now() - start) / 1000, latencies };
  }
}

interface Client {
  send(request: Script[number]): Promise<void>;
  close(): void;
}

export async function openClient(url: string): Promise<Client> {
  const { host, hostname, port } = new URL(url);
  const socket = connect({ host: hostname, port: Number(port), noDelay: true }).setEncoding("latin1");
  await once(socket, "connect");
  let answer = "";
  let pending: { resolve(answer: string): void; reject(error: Error): void } | undefined;
  socket.setTimeout(SILENCE_LIMIT_MS, () => socket.destroy());
  socket.on("error", () => {}).on("close", () => pending?.reject(new Error("The server did not answer")));
  socket.on("data", (text: string) => {
    answer += text;
    const head = answer.indexOf("\r\n\r\n");
    if (head < 0 || answer.length < head + 4 + Number(/content-length: (\d+)/i.exec(answer)?.[1])) return;
    pending?.resolve(answer);
    answer = "";
  });
  return {
    async send({ path, token, body, idempotencyKey }) {
      const key = idempotencyKey ? `\r\nidempotency-key: ${idempotencyKey}` : "";
      const json = JSON.stringify(body ?? {});
      const headers = `host: ${host}\r\nauthorization: Bearer ${token}\r\ncontent-type: application/json${key}`;
      socket.write(`POST ${path} HTTP/1.1\r\n${headers}\r\ncontent-length: ${Buffer.byteLength(json)}\r\n\r\n${json}`);
      const text = await new Promise<string>((resolve, reject) => {
        pending = { resolve, reject };
      });
      if (!text.startsWith(body ? "HTTP/1.1 201" : "HTTP/1.1 200")) throw new Error(`${path} ${json}\n${text}`);
    },
    close: () => socket.destroy(),
  };
}
