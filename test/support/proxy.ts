import { createServer, request } from "node:http";
import type { AddressInfo } from "node:net";
import { pipeline } from "node:stream";
import { onTestFinished } from "vitest";

/** Passes requests on to wherever the server now listens, and hangs up in place of the answers that `loses` picks. */
export async function lossyProxy(server: { url: string }, loses = (_method: string, _body: string) => false) {
  const proxy = createServer(async (incoming, outgoing) => {
    const body = Buffer.concat(await incoming.toArray().catch(() => []));
    const { method = "", headers } = incoming;
    const passed = request(server.url + incoming.url, { method, headers }, (answer) => {
      if (loses(method, body.toString())) outgoing.destroy();
      else pipeline(answer, outgoing.writeHead(answer.statusCode ?? 0, answer.headers), () => {});
    });
    passed.on("error", () => outgoing.destroy()).end(body);
  });
  await new Promise<void>((resolve) => proxy.listen(0, "127.0.0.1", resolve));
  const close = () => proxy.close().closeAllConnections();
  onTestFinished(close);
  const url = `http://127.0.0.1:${(proxy.address() as AddressInfo).port}`;
  return { url, close, cut: () => proxy.closeAllConnections() };
}
