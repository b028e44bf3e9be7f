import { setTimeout as pause } from "node:timers/promises";
import type { Player } from "./table.js";
import type { Wire } from "./wire.js";

/** Reads a player's events through every fault, resuming from his cursor. */
export class Follower {
  /** The ids, in the order in which they came. */
  readonly heard: string[] = [];
  private cursor = "";

  constructor(
    private readonly wire: Wire,
    readonly player: Player,
  ) {}

  async catchUp() {
    for (let more = true; more; ) {
      const after = this.cursor && `&after=${this.cursor}`;
      const { items, next } = await this.wire.get(`/v1/me/events?limit=200${after}`, this.player.token);
      this.heard.push(...items.map(({ id }: { id: string }) => id));
      this.cursor = next;
      more = items.length === 200;
    }
  }

  async poll(closing: AbortSignal) {
    for (; !closing.aborted; await pause(200)) await this.catchUp();
  }

  async stream(closing: AbortSignal) {
    await this.catchUp();
    for (; !closing.aborted; await pause(50)) {
      await this.listen(await this.wire.anyServer(), closing).catch(() => {});
    }
  }

  /** As an EventSource does: a message counts once it is whole. */
  private async listen(url: string, signal: AbortSignal) {
    const authorization = `Bearer ${this.player.token}`;
    const headers = { authorization, accept: "text/event-stream", "last-event-id": this.cursor };
    const response = await fetch(`${url}/v1/me/events`, { headers, signal });
    let rest = "";
    for await (const text of (response.body as ReadableStream).pipeThrough(new TextDecoderStream())) {
      const messages = (rest + text).split("\n\n");
      rest = messages.pop() as string;
      for (const message of messages) {
        const data = /^data: (.*)$/m.exec(message)?.[1];
        if (data) this.heard.push(JSON.parse(data).id);
        this.cursor = /^id: (.*)$/m.exec(message)?.[1] ?? this.cursor;
      }
    }
  }
}
