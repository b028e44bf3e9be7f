import type { NewEvent } from "../../src/events/stored.js";

const TIME = "2027-01-01T00:00:00.000Z";

/** An event that needs no game. `mark` tells it from others, as its `added`. */
export function marked(playerId: number, mark: number | string): NewEvent {
  return { to: [playerId], type: "clock.outage", data: { startsAt: TIME, endsAt: TIME, added: String(mark) } };
}
