import { type Feature, HOUR, type Runtime, SECOND } from "../platform/index.js";
import { forgetOldEvents, type Publish } from "./log.js";
import { eventRoutes } from "./routes.js";
import { Hub } from "./streams.js";

export {
  createPublisher,
  EVENTS_KEPT_FOR,
  eraseEvents,
  type NewEvent,
  type Publish,
  type Published,
  recordEvents,
} from "./log.js";
export { Event, type EventType, eventTypes } from "./schemas.js";

const POLL_EVERY = SECOND / 5;

export function createEvents(runtime: Runtime, publish: Publish): Required<Feature> {
  const hub = new Hub(runtime);
  runtime.metrics.gauge("couplet_streams", "Event streams that are open on this server.", () => hub.size);
  return {
    routes: eventRoutes(publish, hub),
    jobs: [
      { name: "events", everyMs: POLL_EVERY, run: publish },
      { name: "streams", everyMs: POLL_EVERY, run: (ctx) => hub.follow(ctx) },
      { name: "revoked streams", everyMs: 2 * SECOND, run: (ctx) => hub.endRevoked(ctx) },
      { name: "stream pulses", everyMs: 15 * SECOND, run: async () => hub.pulse() },
      { name: "old events", everyMs: HOUR, run: forgetOldEvents },
    ],
    close: () => hub.close(),
  };
}
