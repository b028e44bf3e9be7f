import type { Logger } from "pino";
import type { Context } from "./context.js";
import type { Database } from "./database/open.js";
import type { Caller, Route } from "./http/route.js";
import type { Job } from "./jobs.js";
import type { Metrics } from "./metrics.js";
import type { Settings } from "./settings.js";
import type { Clock } from "./time.js";

/** What lives as long as the server, for the few features that outlast a request: streams and queues. */
export interface Runtime {
  database: Database;
  clock: Clock;
  settings: Settings;
  log: Logger;
  metrics: Metrics;
  /** A context for this moment, outside any transaction. */
  context(): Context;
}

export interface Feature {
  routes?: Route[];
  jobs?: Job[];
  personalData?: PersonalData;
  /** Called when the server begins to stop: end whatever would otherwise keep it waiting. */
  close?(): Promise<void>;
}

/** What a feature keeps of a player. When he closes his account, each step is repeated until it has run to its end. */
export interface PersonalData {
  /** Its parts of his download. A list may be an async iterable, which is read as the download goes on. */
  export?(ctx: Context, caller: Caller): Promise<object>;
  /** Takes him out of what is running. Every feature has done this before any erases. */
  withdraw?(ctx: Context, playerId: number, stopping: AbortSignal): Promise<void>;
  erase(ctx: Context, playerId: number, stopping: AbortSignal): Promise<void>;
}
