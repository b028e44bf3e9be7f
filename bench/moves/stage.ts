// The databases and servers of one part of the benchmark, all on loopback and all thrown away after it.
import { readFileSync } from "node:fs";
import { setTimeout as pause } from "node:timers/promises";
import type pg from "pg";
import { withPostgresSession } from "../../src/platform/database/postgres.js";
import { createTestStorage, type TestStorage } from "../../test/support/database.js";
import type { TestPostgres } from "../../test/support/postgres.js";
import { type ServerProcess, spawnServer } from "../../test/support/process.js";
import { Club } from "./club.js";
import { Play, type Round, type Script } from "./load.js";

export interface Site {
  club: Club;
  storage: TestStorage;
}

/** A server with the games that are played on it. */
export interface Runner {
  server: ServerProcess;
  /** Plays so many moves or all, and waits for the server's background work on them. */
  round(moves?: number, connections?: number): Promise<TimedRound>;
}

export interface TimedRound extends Round {
  /** Seconds of CPU. */
  serverCpu: number;
  databaseCpu: number;
}

export class Stage {
  private readonly cleanUps: (() => Promise<unknown>)[] = [];

  constructor(
    readonly postgres: TestPostgres,
    /** A folder for the servers' CPU profiles. */
    private readonly profiles?: string,
  ) {}

  async site(kind: "postgres" | "embedded" = "postgres"): Promise<Site> {
    const storage = await createTestStorage({ server: kind === "postgres" ? this.postgres.url : null });
    this.cleanUps.push(storage.remove);
    const club = await Club.open(storage.options);
    this.cleanUps.push(() => club.close());
    return { club, storage };
  }

  sql<T>({ options }: TestStorage, work: (client: pg.ClientBase) => Promise<T>): Promise<T> {
    return withPostgresSession(options.databaseUrl as string, work);
  }

  /** The built server as a user runs it, but without the limits on request rates. */
  async couplet({ club, storage }: Site, scripts: Script[]): Promise<Runner & { also(scripts: Script[]): Runner }> {
    const { kind, pool } = club.database;
    if (kind === "embedded") await club.close();
    const nodeFlags = this.profiles ? ["--cpu-prof", `--cpu-prof-dir=${this.profiles}`] : [];
    const server = await spawnServer(
      { ...storage.env, RATE_LIMIT: "off", WEBHOOK_ALLOW_PRIVATE: "true" },
      { built: true, nodeFlags },
    );
    this.cleanUps.push(() => server.stop());
    const settle = (): Promise<void> => (kind === "embedded" ? pause(1000) : untilEventsAreLogged(pool));
    await settle();
    if (kind === "postgres") await this.sql(storage, (client) => client.query("VACUUM ANALYZE"));
    const also = (scripts: Script[]): Runner => this.runner(server, scripts, settle);
    return { ...also(scripts), also };
  }

  /** It gets the same moves, and no resignations. */
  async baseline(scripts: Script[]): Promise<Runner> {
    const storage = await createTestStorage({ server: this.postgres.url, migrations: null });
    this.cleanUps.push(storage.remove);
    const server = await spawnServer(storage.env, { program: ["--import", "tsx", "bench/moves/baseline.ts"] });
    this.cleanUps.push(() => server.stop());
    const ids = scripts.map(([first]) => first?.path.split("/")[3]);
    await this.sql(storage, async (client) => {
      await client.query("INSERT INTO games SELECT unnest($1::text[]), repeat('x', 64), 0, now()", [ids]);
      await client.query("VACUUM ANALYZE");
    });
    const moves = scripts.map((script) => script.filter(({ body }) => body));
    return this.runner(server, moves, async () => {});
  }

  async clear(): Promise<void> {
    for (const cleanUp of this.cleanUps.splice(0).reverse()) await cleanUp();
  }

  private runner(server: ServerProcess, scripts: Script[], settle: () => Promise<void>): Runner {
    const play = new Play(server.url, scripts);
    const cpu = (): [number, number] => [cpuSeconds(server.pid), familyCpuSeconds(this.postgres.pid())];
    return {
      server,
      async round(moves, connections) {
        const before = cpu();
        const round = await play.round(moves, connections);
        await settle();
        const after = cpu();
        return { ...round, serverCpu: after[0] - before[0], databaseCpu: after[1] - before[1] };
      },
    };
  }
}

export async function untilEventsAreLogged(pool: pg.Pool): Promise<void> {
  for (let waited = 0; waited < 120_000; waited += 50) {
    if ((await pool.query("SELECT FROM event_outbox LIMIT 1")).rowCount === 0) return;
    await pause(50);
  }
  throw new Error("The server has left events out of the log for two minutes");
}

// Linux's own accounts of a process.

const TICKS_A_SECOND = 100;

/** With that of its children that have ended. */
export function cpuSeconds(pid: number): number {
  const fields = readProc(`${pid}/stat`).split(") ")[1]?.split(" ") ?? [];
  return fields.slice(11, 15).reduce((sum, ticks) => sum + Number(ticks), 0) / TICKS_A_SECOND;
}

function familyCpuSeconds(pid: number): number {
  const pids = [pid, ...readProc(`${pid}/task/${pid}/children`).split(" ").filter(Boolean).map(Number)];
  return pids.reduce((sum, pid) => sum + cpuSeconds(pid), 0);
}

export function residentMegabytes(pid: number, when: "now" | "peak"): number {
  const kilobytes = (when === "now" ? /VmRSS:\s*(\d+)/ : /VmHWM:\s*(\d+)/).exec(readProc(`${pid}/status`))?.[1];
  return (Number(kilobytes) * 1024) / 1e6;
}

/** Empty for a process that has just ended. */
function readProc(path: string): string {
  try {
    return readFileSync(`/proc/${path}`, "utf8");
  } catch {
    return "";
  }
}
