import type { ServerResponse } from "node:http";
import type { FastifyReply } from "fastify";
import { type Caller, type Context, Refusal, type Runtime, SECOND, unavailable } from "../platform/index.js";
import { type Cursor, makeCursor } from "./log.js";
import { headOfLog, playersTold, type Reader, type Reading, readLog } from "./read.js";
import type { Event } from "./schemas.js";
import type { ViewEvents } from "./stored.js";

/** Both are counted by each server on its own. */
export const MAX_STREAMS = 5000;
export const MAX_STREAMS_A_PLAYER = 20;

const STREAMS_A_READ = 50;
const EVENTS_A_READ = 50;

/** Those of the tokens that no longer hold. */
export type FindRevoked = (ctx: Context, tokenIds: string[]) => Promise<Set<string>>;

/** This server's open streams. It asks the log once for all of them, and reads only for those that have news. */
export class Hub {
  private readonly streams = new Set<Stream>();
  /** The head of the log when the streams were last told of news. */
  private seen: Cursor | undefined;
  private feeding: Promise<void> | undefined;
  private closed = false;

  constructor(
    private readonly runtime: Runtime,
    private readonly view: ViewEvents,
    private readonly findRevoked: FindRevoked,
  ) {}

  get size(): number {
    return this.streams.size;
  }

  /** Returns nothing if the client has left already. */
  open(reply: FastifyReply, caller: Caller, cursor: Cursor): Stream | undefined {
    this.refuseTooMany(caller);
    if (reply.request.socket.destroyed) return undefined;
    const onReady = (): void => {
      this.feed().catch((err) => this.runtime.log.debug({ err }, "A stream waits for the next look at the log"));
    };
    const stream: Stream = new Stream(reply, caller, cursor, { onReady, onClose: () => this.streams.delete(stream) });
    this.streams.add(stream);
    onReady();
    return stream;
  }

  /** Passes on whatever any server has published since the last call. */
  async follow(ctx: Context): Promise<void> {
    if (this.streams.size === 0) {
      this.seen = undefined;
      return;
    }
    const head = await headOfLog(ctx);
    const told = this.seen?.epoch === head.epoch ? await playersTold(ctx, this.seen, head) : undefined;
    for (const stream of this.streams) stream.behind ||= !told || told.has(stream.playerId);
    this.seen = head;
    await this.feed();
  }

  async endRevoked(ctx: Context, streams: Stream[] = [...this.streams]): Promise<void> {
    if (streams.length === 0) return;
    const revoked = await this.findRevoked(
      ctx,
      streams.map(({ tokenId }) => tokenId),
    );
    for (const stream of streams) if (revoked.has(stream.tokenId)) this.end(stream);
  }

  pulse(): void {
    for (const stream of this.streams) stream.pulse();
  }

  async close(): Promise<void> {
    this.closed = true;
    for (const stream of this.streams) this.end(stream);
    await this.feeding?.catch(() => {});
  }

  private end(stream: Stream): void {
    this.streams.delete(stream);
    stream.end();
  }

  /** One read at a time, so that streams never take more than one of the pool's connections. */
  private feed(): Promise<void> {
    this.feeding ??= this.feedAll().finally(() => {
      this.feeding = undefined;
    });
    return this.feeding;
  }

  private async feedAll(): Promise<void> {
    for (;;) {
      const hungry = [...this.streams].filter(({ behind, ready }) => behind && ready);
      if (hungry.length === 0) return;
      for (let from = 0; from < hungry.length && !this.closed; from += STREAMS_A_READ) {
        await this.feedSome(hungry.slice(from, from + STREAMS_A_READ));
      }
    }
  }

  private async feedSome(streams: Stream[]): Promise<void> {
    const ctx = this.runtime.context();
    // Cleared before the read, so that news which comes during it is not overlooked.
    for (const stream of streams) stream.behind = false;
    try {
      const readings = await readLog(ctx, this.view, streams, EVENTS_A_READ);
      // Asked after the read, so that nothing which happened after a revocation is sent.
      await this.endRevoked(ctx, streams);
      for (const [index, reading] of readings.entries()) this.pass(streams[index] as Stream, reading);
    } catch (error) {
      for (const stream of streams) stream.behind = true;
      throw error;
    }
  }

  /** A client whose cursor has expired learns so when it reconnects. */
  private pass(stream: Stream, reading: Reading): void {
    if (reading instanceof Refusal) {
      this.end(stream);
    } else {
      stream.behind ||= reading.events.length === EVENTS_A_READ;
      stream.send(reading.events, reading.next);
    }
  }

  private refuseTooMany(caller: Caller): void {
    if (this.closed) throw unavailable("The server is stopping.");
    if (this.streams.size >= MAX_STREAMS) throw unavailable(`This server has ${MAX_STREAMS} streams open.`);
    if (!this.runtime.settings.RATE_LIMIT) return;
    if ([...this.streams].filter(({ playerId }) => playerId === caller.id).length < MAX_STREAMS_A_PLAYER) return;
    const message = `You follow your games in ${MAX_STREAMS_A_PLAYER} tabs or programs at once. Close some.`;
    throw new Refusal("rate-limited", message, { hint: "One stream carries all your events.", retryAfter: 30 });
  }
}

export const EVENT_STREAM = "text/event-stream";

const RECONNECT_AFTER = 3 * SECOND;
/** How long a stream that was ended may take to hand over its last bytes. */
const LINGER = SECOND;

/** One client's connection. It holds one page of events at most: the rest wait in the log until he has read that. */
export class Stream implements Reader {
  readonly playerId: number;
  readonly tokenId: string;
  /** There may be events after the cursor. */
  behind = true;
  private stalled = false;
  private readonly response: ServerResponse;

  constructor(
    reply: FastifyReply,
    caller: Caller,
    public cursor: Cursor,
    listeners: { onReady(): void; onClose(): void },
  ) {
    this.playerId = caller.id;
    this.tokenId = caller.tokenId;
    this.response = reply.hijack().raw;
    this.response.on("close", listeners.onClose).on("drain", () => {
      this.stalled = false;
      listeners.onReady();
    });
    this.response.writeHead(200, {
      "x-request-id": reply.request.id,
      "content-type": EVENT_STREAM,
      "cache-control": "no-store, no-transform",
      // Without it nginx would hold the events back.
      "x-accel-buffering": "no",
      connection: "close",
    });
    this.write(`retry: ${RECONNECT_AFTER}\n\n`);
  }

  get ready(): boolean {
    return !this.response.writableNeedDrain;
  }

  /** An id with no data is no event, but EventSource resumes from it. */
  markPlace(): void {
    this.write(`id: ${makeCursor(this.cursor)}\n\n`);
  }

  /** The events have no `event` field, so that one `onmessage` hears all types, new ones too. */
  send(events: Event[], next: Cursor): void {
    this.cursor = next;
    this.write(events.map((event) => `id: ${event.id}\ndata: ${JSON.stringify(event)}\n\n`).join(""));
  }

  /** Keeps proxies from closing a quiet stream, and drops a client that has read nothing since the last call. */
  pulse(): void {
    if (this.stalled) this.end();
    else if (this.ready) this.write(":\n\n");
    else this.stalled = true;
  }

  end(): void {
    this.response.end();
    setTimeout(() => this.response.destroy(), LINGER).unref();
  }

  private write(text: string): void {
    if (text && !this.response.writableEnded) this.response.write(text);
  }
}
