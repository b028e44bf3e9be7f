import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";

export type Network = Awaited<ReturnType<typeof startNetwork>>;

/**
 * A loopback network between a server and its database, which can fail. While it is silent nothing crosses it, not even
 * the end of a connection. What was sent meanwhile arrives when it is mended, as TCP would send it again.
 */
export async function startNetwork(databaseUrl: string) {
  const sockets = new Set<Socket>();
  let held: (() => void)[] | undefined;
  let ambush: { text: string; socket?: Socket; sprung(): void } | undefined;
  const carry = (deliver: () => void) => (held ? held.push(deliver) : deliver());

  function silence() {
    held ??= [];
  }

  function watch(socket: Socket, data: Buffer) {
    if (ambush && data.includes(ambush.text)) ambush.socket = socket;
    if (ambush?.socket !== socket || !data.includes("COMMIT")) return;
    silence();
    ambush.sprung();
    ambush = undefined;
  }

  const server = createServer({ noDelay: true }, (near) => {
    const far = connect({ port: Number(new URL(databaseUrl).port), host: "127.0.0.1", noDelay: true });
    near.on("data", (data: Buffer) => watch(near, data));
    for (const [from, to] of [
      [near, far],
      [far, near],
    ] as const) {
      sockets.add(from);
      from.on("data", (data) => carry(() => to.write(data)));
      from.on("error", () => {});
      from.on("close", () => {
        sockets.delete(from);
        carry(() => to.end());
      });
    }
  }).listen(0, "127.0.0.1");
  await once(server, "listening");

  return {
    url: Object.assign(new URL(databaseUrl), { port: String((server.address() as AddressInfo).port) }).href,
    silence,
    /** Falls silent as the transaction that sends this text is about to commit, and so leaves it holding its locks. */
    silenceBeforeCommit: (text: string) =>
      new Promise<void>((sprung) => {
        ambush = { text, sprung };
      }),
    mend() {
      const late = held ?? [];
      held = undefined;
      for (const deliver of late) deliver();
    },
    reset() {
      for (const socket of sockets) if (!socket.destroyed) socket.resetAndDestroy();
    },
    async close() {
      server.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}
