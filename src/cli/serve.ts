import type { AddressInfo } from "node:net";
import { type App, createApp } from "../app.js";
import {
  createLogger,
  databaseOptions,
  openDatabase,
  readSettings,
  type Settings,
  StartupError,
} from "../platform/index.js";
import { stopSignal } from "./stop-signal.js";

const WILDCARDS = ["0.0.0.0", "::"];

export interface RunningServer {
  app: App;
  url: string;
  stop(): Promise<void>;
}

export async function serve(): Promise<void> {
  const stopped = stopSignal();
  const server = await startServer(readSettings(process.env));
  console.log(`Couplet is running. Play at ${server.url}/ or read the API at ${server.url}/docs`);
  await stopped;
  await server.stop();
  server.app.runtime.log.info("Stopped");
}

export async function startServer(settings: Settings): Promise<RunningServer> {
  const log = createLogger(settings);
  const onError = (err: Error): void => log.warn({ err }, "A database connection failed");
  const database = await openDatabase({ ...databaseOptions(settings), onError });
  let app: App | undefined;
  const stop = async (): Promise<void> => {
    await app?.close();
    await database.close();
  };
  try {
    app = await createApp({ settings, database, log });
    await listen(app, settings);
  } catch (error) {
    await stop();
    throw error;
  }
  app.startJobs();
  const url = app.runtime.context().publicUrl;
  const { address } = app.server.server.address() as AddressInfo;
  if (!settings.PUBLIC_URL && WILDCARDS.includes(address)) {
    log.warn(`Links in mail and PGN begin with ${url}, which works only on this machine. Set PUBLIC_URL.`);
  }
  return { app, url, stop };
}

async function listen({ server }: App, { HOST: host, PORT: port }: Settings): Promise<void> {
  await server.ready();
  try {
    await server.listen({ host, port });
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === "EADDRINUSE") throw new StartupError(`Port ${port} is in use. Stop what uses it, or set PORT.`);
    throw new StartupError(`Cannot listen on ${host}, port ${port} (${code}). Check HOST and PORT.`);
  }
}
