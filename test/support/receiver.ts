import { once } from "node:events";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { expect, onTestFinished } from "vitest";
import type { TestServer } from "./server.js";

interface Call {
  headers: Record<string, string>;
  body: string;
  response: ServerResponse;
}

/** A webhook's receiver on loopback, for one test. It answers with `status`, or not at all while that is null. */
export async function startReceiver(status: number | null = 204) {
  const http = createServer(async (request, response) => {
    receiver.calls.push({ headers: request.headers as Call["headers"], body: await text(request), response });
    if (receiver.status)
      response.writeHead(receiver.status, { location: `${receiver.url}/elsewhere`, ...receiver.headers }).end();
  });
  await once(http.listen(0, "127.0.0.1"), "listening");
  const { port } = http.address() as AddressInfo;
  const receiver = {
    port,
    status,
    url: `http://127.0.0.1:${port}/hook`,
    headers: {} as Record<string, string>,
    connections: 0,
    calls: [] as Call[],
    types: () => receiver.calls.map(({ body }) => JSON.parse(body).type),
    stop: () => void http.close().closeAllConnections(),
  };
  http.on("connection", () => receiver.connections++);
  onTestFinished(receiver.stop);
  return receiver;
}

/** Runs the servers' queues until every call and mail that is due has been tried. */
export async function deliverAll(...servers: TestServer[]) {
  const { db, now } = servers[0].app.runtime.context();
  await Promise.all(servers.map((server) => server.runJobs("events")));
  async function stillDue() {
    await Promise.all(servers.map(startDeliveries));
    return db.delivery.count({ where: { dueAt: { lte: now } } });
  }
  await expect.poll(stillDue, { interval: 10 }).toBe(0);
}

/** Starts what is due, and does not wait for it. */
export function startDeliveries(server: TestServer) {
  const names = server.app.jobs
    .map(({ name }) => name)
    .filter((name) => /^(events|(failing )?webhooks|mail)$/.test(name));
  return server.runJobs(...names);
}
