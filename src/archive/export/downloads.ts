import { Readable } from "node:stream";
import { type Call, clientAddress, MINUTE, Refusal, unavailable } from "../../platform/index.js";

/** Streamed exports at once, counted by each server on its own. */
export const MAX_EXPORTS = 32;
export const MAX_EXPORTS_PER_CALLER = 4;
/** A reader who takes nothing for so long loses his place. */
export const MAX_EXPORT_STALL = 2 * MINUTE;

type Exchange = Pick<Call, "ctx" | "caller" | "request" | "reply">;

/** The exports that are being streamed. */
export class Downloads {
  readonly #open = new Set<{ owner: string; cut(): void }>();
  #closed = false;

  /** The next chunk is made only when the reader has taken the last. */
  start({ ctx, caller, request, reply }: Exchange, chunks: AsyncIterable<string>): Readable {
    const response = reply.raw;
    if (request.method === "HEAD" || response.destroyed) return Readable.from([]);
    const owner = caller ? `#${caller.id}` : clientAddress(request);
    this.#admit(owner, ctx.settings.RATE_LIMIT);

    // A reset, because to a reader or a proxy that speaks HTTP/1.0 an orderly close is the end of the file.
    const cut = (): void => void response.socket?.resetAndDestroy();
    const download = { owner, cut };
    this.#open.add(download);
    response.setTimeout(MAX_EXPORT_STALL, cut).once("close", () => this.#open.delete(download));
    return Readable.from(chunks, { objectMode: false }).once("error", (err) => {
      // Before the first byte, the fault is answered as any other.
      if (!response.headersSent) return;
      ctx.log.error({ err }, "An export failed in mid-stream");
      cut();
    });
  }

  close(): void {
    this.#closed = true;
    for (const { cut } of this.#open) cut();
  }

  #admit(owner: string, limitCallers: boolean): void {
    if (this.#closed) throw unavailable("The server is stopping.");
    if (limitCallers && [...this.#open].filter((open) => open.owner === owner).length >= MAX_EXPORTS_PER_CALLER) {
      const detail = `You may run ${MAX_EXPORTS_PER_CALLER} exports at once. Let one finish, or stop it.`;
      throw new Refusal("rate-limited", detail, { retryAfter: 10 });
    }
    if (this.#open.size >= MAX_EXPORTS) {
      const detail = `The server is running ${MAX_EXPORTS} exports already. Try again shortly.`;
      throw new Refusal("unavailable", detail, { retryAfter: 10 });
    }
  }
}
