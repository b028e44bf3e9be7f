import { createInterface } from "node:readline";
import { setTimeout as pause } from "node:timers/promises";
import type { Event } from "../../events/index.js";
import { errorMessage } from "../../platform/startup-error.js";
import { SECOND } from "../../platform/time.js";
import { type Api, isRefusal, Refused } from "./api.js";

const FIRST_WAIT = SECOND / 4;
const LONGEST_WAIT = 15 * SECOND;

export interface Listener {
  onEvent(event: Event): void;
  /** Each time that the stream opens. */
  onOpen(): void;
  /** Once for each break, and when events were missed. */
  onTrouble(sentence: string): void;
}

/** Follows the player's events from now until `signal`, and resumes after any break. A revoked token ends it. */
export async function followEvents(api: Api, listener: Listener, signal: AbortSignal): Promise<void> {
  let after = "now";
  for (let wait = FIRST_WAIT; !signal.aborted; wait = Math.min(2 * wait, LONGEST_WAIT)) {
    try {
      const headers = { accept: "text/event-stream", "last-event-id": after };
      const input = await api.open({ method: "GET", path: "/v1/me/events", headers, signal });
      wait = FIRST_WAIT;
      listener.onOpen();
      let id = after;
      let data = "";
      // The empty line ends an event. One that a break cuts off before it is sent again.
      for await (const line of createInterface({ input })) {
        if (line.startsWith("id: ")) id = line.slice(4);
        else if (line.startsWith("data: ")) data = line.slice(6);
        else if (line === "") {
          if (data) listener.onEvent(JSON.parse(data));
          [after, data] = [id, ""];
        }
      }
      throw new Error("The server closed the connection");
    } catch (error) {
      if (signal.aborted) return;
      if (isRefusal(error, "cursor-expired")) {
        after = "now";
        listener.onTrouble("Some events were missed. `couplet inbox` shows what waits for you.");
      } else if (error instanceof Refused && error.problem.status < 429) throw error;
      else if (wait === FIRST_WAIT)
        listener.onTrouble(`The connection is lost (${errorMessage(error)}). Trying again.`);
    }
    await pause(wait, undefined, { signal }).catch(() => {});
  }
}
