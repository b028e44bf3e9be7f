import { type Route, route } from "../platform/index.js";
import type { Publish } from "./log.js";
import { readPage, startReading } from "./read.js";
import { EventHeaders, EventPage, EventQuery } from "./schemas.js";
import type { ViewEvents } from "./stored.js";
import { EVENT_STREAM, type Hub } from "./streams.js";

export function eventRoutes(publish: Publish, view: ViewEvents, hub: Hub): Route[] {
  return [
    route({
      id: "listEvents",
      method: "GET",
      url: "/v1/me/events",
      access: "player",
      tag: "Notifications",
      summary: "Read or stream your events",
      description:
        "Oldest first. With `Accept: text/event-stream` they come as server-sent events, each with its `id` and, as " +
        "`data`, the Event in JSON. A client that resumes from its last `id`, on any server, misses nothing.",
      query: EventQuery,
      headers: EventHeaders,
      answers: {
        200: { description: "A page, or a stream.", schema: EventPage, mediaTypes: [EVENT_STREAM], streamed: true },
      },
      refusals: ["cursor-expired"],
      async handle({ ctx, caller, query, request, reply }) {
        const after = request.headers["last-event-id"]?.toString() || query.after;
        const reader = await startReading(ctx, publish, caller.id, after);
        if (request.method !== "GET" || !request.headers.accept?.toLowerCase().includes(EVENT_STREAM)) {
          reply.header("cache-control", "no-store");
          return readPage(ctx, view, reader, query.limit);
        }
        const stream = hub.open(reply, caller, reader.cursor);
        if (after === "now") stream?.markPlace();
        return undefined;
      },
    }),
  ];
}
