// The faults. Each falls only on the servers, the network and the database that this run has started.
import assert from "node:assert/strict";
import { setTimeout as pause } from "node:timers/promises";
import { APPLICATION_NAME, withPostgresSession } from "../../src/platform/database/postgres.js";
import { digest } from "../../src/platform/ids.js";
import type { seeded } from "../rules/random.js";
import type { Network } from "../support/network.js";
import type { StopMode, TestPostgres } from "../support/postgres.js";
import { type ServerProcess, spawnProcess, spawnServer } from "../support/process.js";
import type { SprintTable } from "./sprint.js";
import type { Player } from "./table.js";
import type { Wire } from "./wire.js";

const PROMPT_MS = 2000;
const RECOVERY_MS = 10_000;
const STALL_MS = 180_000;
const READINESS = { method: "GET", path: "/readyz" } as const;

export class Saboteur {
  /** In the order of the wire's addresses. A second server reaches the database through a network that can fail. */
  readonly servers: ServerProcess[] = [];
  readonly counts = { kills: 0, killsAtStart: 0, restarts: 0, cuts: 0, cutOffs: 0, blackouts: 0 };
  /** In milliseconds. */
  private readonly times = { start: [] as number[], refusal: [] as number[], recovery: [] as number[] };

  constructor(
    private readonly wire: Wire,
    private readonly envs: Record<string, string>[],
    private readonly random: ReturnType<typeof seeded>,
  ) {}

  async start(n: number) {
    this.servers[n] = await this.timed("start", () => spawnServer(this.envs[n], { built: true }));
  }

  /**
   * Faults are paced by the work done and not by the clock, so that each lands among writes on any machine.
   * Now and then a server lives long enough for its background jobs to catch up.
   */
  async letPlay(sprints: SprintTable[], failed: AbortSignal) {
    const { counts } = this.wire;
    const enough = counts.acknowledged + 16 + this.random.below(this.random.below(10) === 0 ? 150 : 20);
    const isDue = () =>
      counts.acknowledged >= enough && !this.wire.hasOverdue && sprints.every(({ isReady }) => isReady);
    for (const giveUp = Date.now() + STALL_MS; !isDue(); await pause(5)) {
      failed.throwIfAborted();
      assert.ok(Date.now() < giveUp, "Play has stalled");
    }
  }

  /** The servers in turn. Every fifth time, the next one is killed too, somewhere in its start. */
  async kill() {
    const n = ++this.counts.kills % this.servers.length;
    await this.whileDead(n, async () => {
      if (this.counts.kills % 5 > 0) return;
      const starting = spawnProcess(this.envs[n], { built: true });
      await Promise.race([starting.says(" is running"), pause(this.random.below(median(this.times.start)))]);
      assert.equal(await starting.stop("SIGKILL"), null, starting.output());
      this.counts.killsAtStart++;
    });
  }

  async restartDatabase(postgres: TestPostgres, mode: StopMode, { token }: Player) {
    await postgres.stop(mode);
    this.counts.restarts++;
    const probes = [
      READINESS,
      { method: "GET", path: "/v1/me/inbox", token },
      { path: "/v1/games", token, body: { variant: "standard" } },
    ] as const;
    for (const url of this.wire.urls) {
      for (const probe of probes) {
        const { status, body, headers } = await this.timed("refusal", () => this.wire.once(probe, url));
        assert.deepEqual([status, body.code, headers.has("retry-after")], [503, "unavailable", true], probe.path);
      }
      assert.equal((await this.wire.once({ method: "GET", path: "/healthz" }, url)).status, 200);
    }
    await postgres.start();
    await this.recovery();
  }

  async cutConnections(postgres: TestPostgres) {
    const { rowCount } = await withPostgresSession(postgres.url, (client) =>
      client.query(
        "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE application_name = $1 AND pid <> pg_backend_pid()",
        [APPLICATION_NAME],
      ),
    );
    assert.ok(rowCount, "There was no connection to cut");
    this.counts.cuts++;
    await this.recovery();
  }

  /** The second server loses its database at the worst moment: while it holds the lock on a game with a short clock. */
  async cutOff(network: Network, sprint: SprintTable, ms: number) {
    const [, url] = this.wire.urls;
    for (let silent = false; !silent; ) {
      const offer = sprint.drawOffer();
      silent = await Promise.race([
        network.silenceBeforeCommit(digest(offer.key)).then(() => true),
        this.wire.once(offer, url).then(({ status }) => assert.equal(status, 503) ?? false),
      ]);
    }
    const before = sprint.moves;
    const [{ status }] = await Promise.all([this.wire.once(READINESS, url), pause(ms)]);
    assert.equal(status, 503, "A server that was cut off said that it was ready");
    assert.ok(sprint.moves > before, "The other server took no move in the game that was locked");
    network.mend();
    this.counts.cutOffs++;
    await this.recovery();
  }

  /** One server is dead and the other cut off, so the players can only try again. */
  async blackOut(network: Network, ms: number) {
    network.silence();
    await this.whileDead(0, () => pause(ms).then(network.mend));
    this.counts.blackouts++;
    await this.recovery();
  }

  /** Returns the slowest of each kind. Only the medians are judged: a busy machine can make any one of them slow. */
  judgeTimes() {
    const { start, refusal, recovery } = this.times;
    assert.ok(median(refusal) < PROMPT_MS, `A 503 usually took ${median(refusal)} ms`);
    assert.ok(median(recovery) < RECOVERY_MS, `The servers usually took ${median(recovery)} ms to recover`);
    return { start: Math.max(...start), refusal: Math.max(...refusal), recovery: Math.max(...recovery) };
  }

  private async whileDead(n: number, meanwhile: () => Promise<void>) {
    const url = this.wire.urls[n];
    const restart = async () => {
      const server = this.servers[n];
      assert.equal(await server.stop("SIGKILL"), null, `The server had ended by itself:\n${server.output()}`);
      await meanwhile();
      await this.start(n);
    };
    const restarted = restart().finally(() => this.wire.down.delete(url));
    this.wire.down.set(
      url,
      restarted.catch(() => {}),
    );
    await restarted;
  }

  private async recovery() {
    const giveUp = Date.now() + STALL_MS;
    await this.timed("recovery", async () => {
      for (const url of this.wire.urls) {
        for (; (await this.wire.once(READINESS, url)).status !== 200; await pause(50)) {
          assert.ok(Date.now() < giveUp, "A server never recovered");
        }
      }
    });
  }

  private async timed<T>(what: keyof Saboteur["times"], work: () => Promise<T>) {
    const began = performance.now();
    const result = await work();
    this.times[what].push(Math.round(performance.now() - began));
    return result;
  }
}

function median(values: number[]) {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? 0;
}
