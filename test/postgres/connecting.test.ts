// What may stand between a server and PostgreSQL: TLS and a pooler.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { readMigrations } from "../../src/platform/database/migrations.js";
import { withPostgresSession } from "../../src/platform/database/postgres.js";
import { MINUTE } from "../../src/platform/time.js";
import { column, open, refusalOf, storage } from "../platform/database/support.js";
import { play, startGame } from "../support/play.js";
import { freePort, startPostgres, type TestPostgres } from "../support/postgres.js";
import { answer, refusal, TestServer } from "../support/server.js";

const asRoot = process.getuid?.() === 0;
const folder = mkdtempSync(join(tmpdir(), "couplet-test-"));
const file = (name: string) => join(folder, name);
let postgres: TestPostgres;

function selfSign(name: string) {
  const request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -subj /CN=localhost".split(" ");
  execFileSync("openssl", [...request, "-keyout", file(`${name}.key`), "-out", file(`${name}.crt`)], { stdio: "pipe" });
}

beforeAll(async () => {
  chmodSync(folder, 0o755);
  for (const name of ["server", "stranger"]) selfSign(name);
  if (asRoot) execFileSync("chown", ["postgres", file("server.key")]);
  const rules = ["hostssl tls_only", "hostnossl plain_only", "host postgres"];
  writeFileSync(file("hba"), rules.map((rule) => `${rule} all all scram-sha-256\n`).join(""));
  postgres = await startPostgres({
    settings: { ssl: "on", ssl_cert_file: file("server.crt"), ssl_key_file: file("server.key"), hba_file: file("hba") },
  });
  await withPostgresSession(postgres.url, async (admin) => {
    for (const name of ["tls_only", "plain_only"]) await admin.query(`CREATE DATABASE ${name}`);
  });
});
afterAll(async () => {
  await postgres.remove();
  rmSync(folder, { recursive: true });
});

describe("sslmode, against a certificate that localhost has signed for itself", () => {
  function connect(target: string) {
    const { password } = new URL(postgres.url);
    const address = target.replace("/", `:${new URL(postgres.url).port}/`).replace(/\w+\.crt/, file);
    return open({ databaseUrl: `postgresql://postgres:${password}@${address}`, dataDir: "" }, []);
  }

  test.for([
    ["127.0.0.1/postgres", false],
    ["127.0.0.1/tls_only", true],
    ["127.0.0.1/postgres?sslmode=prefer", true],
    ["127.0.0.1/plain_only?sslmode=prefer", false],
    ["127.0.0.1/postgres?sslmode=require", true],
    ["127.0.0.1/postgres?sslmode=verify-ca&sslrootcert=server.crt", true],
    ["localhost/postgres?sslmode=verify-full&sslrootcert=server.crt", true],
  ] as const)("%s connects, with TLS %s", async ([target, tls]) => {
    expect(await column(await connect(target), "SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()")).toEqual([
      tls,
    ]);
  });

  test.for([
    ["localhost/postgres?sslmode=verify-full", /cannot be trusted.*sslrootcert/],
    ["localhost/postgres?sslmode=verify-full&sslrootcert=system", /cannot be trusted/],
    ["localhost/postgres?sslmode=verify-ca", /cannot be trusted/],
    ["localhost/postgres?ssl=true", /cannot be trusted/],
    ["localhost/postgres?sslmode=require&sslrootcert=stranger.crt", /cannot be trusted/],
    ["127.0.0.1/postgres?sslmode=verify-full&sslrootcert=server.crt", /certificate for another name/],
    ["127.0.0.1/tls_only?sslmode=disable", /without TLS.*sslmode=require/],
    ["127.0.0.1/plain_only?sslmode=require", /refused the connection: no pg_hba.conf entry/],
  ] as const)("%s is refused", async ([target, advice]) => {
    expect(await refusalOf(connect(target))).toMatch(advice);
  });
});

describe("without TLS", () => {
  let plain: TestPostgres;
  beforeAll(async () => {
    plain = await startPostgres();
  });
  afterAll(() => plain.remove());

  test("prefer connects and require does not", async () => {
    const connect = (mode: string) => open({ databaseUrl: `${plain.url}?sslmode=${mode}`, dataDir: "" }, []);
    expect(await column(await connect("prefer"), "SELECT 1")).toEqual([1]);
    expect(await refusalOf(connect("require"))).toMatch(/does not support SSL\. Turn it on/);
  });

  async function startPgBouncer(databaseUrl: string) {
    const url = new URL(databaseUrl);
    const port = String(await freePort());
    writeFileSync(file("users"), `"postgres" "${url.password}"\n`);
    const settings = [
      `[databases]\n* = host=127.0.0.1 port=${url.port}\n[pgbouncer]`,
      `listen_addr = 127.0.0.1\nlisten_port = ${port}\nunix_socket_dir =\npool_mode = session`,
      `auth_type = scram-sha-256\nauth_file = ${file("users")}\nserver_login_retry = 0.2\nquery_wait_timeout = 1`,
    ];
    writeFileSync(file("pgbouncer.ini"), settings.join("\n"));
    const pooler = spawn("pgbouncer", [...(asRoot ? ["-u", "postgres"] : []), file("pgbouncer.ini")], {
      env: { PATH: `${process.env.PATH}:/usr/sbin` },
      stdio: "ignore",
    });
    await once(pooler, "spawn");
    onTestFinished(() => void pooler.kill("SIGKILL"));
    url.port = port;
    await expect.poll(() => withPostgresSession(url.href, async () => true)).toBe(true);
    return url.href;
  }

  async function serve(through: (databaseUrl: string) => Promise<string> = async (url) => url) {
    const migrations = readMigrations();
    const { databaseUrl = "" } = await storage({ server: plain.url, migrations });
    const database = await open({ databaseUrl: await through(databaseUrl), dataDir: "" }, migrations);
    const server = await new TestServer({ LOG_LEVEL: "silent" }, { database }).start();
    onTestFinished(() => server.stop());
    const players = await server.pair();
    return { server, players, id: await startGame(...players) };
  }

  test("behind PgBouncer an outage gives 503, and play goes on after it", async () => {
    const { server, players, id } = await serve(startPgBouncer);
    await plain.stop("immediate");
    try {
      for (const _ of [1, 2]) {
        await refusal(server.nobody.get("/readyz"), 503, "unavailable");
        await refusal(server.nobody.get(`/v1/games/${id}`), 503, "unavailable");
        await refusal(players[0].post(`/v1/games/${id}/moves`, { move: "e4" }), 503, "unavailable");
      }
    } finally {
      await plain.start();
    }
    server.passDown(MINUTE);
    await expect.poll(async () => (await server.nobody.get("/readyz")).status).toBe(200);
    expect(await answer(server.nobody.get(`/v1/games/${id}`))).toMatchObject({ clock: { white: "P3D" } });
    await play(id, players, "e4 e5 Nf3 Nc6");
  });

  test("no beat is written while the moves are locked, as by VACUUM FULL", async () => {
    const { server, id } = await serve();
    const operator = await server.database.pool.connect();
    await operator.query("BEGIN; LOCK TABLE moves");
    server.passDown(MINUTE);
    const sweeping = server.runJobs("game timeouts");
    await expect.poll(() => column(server.database, "SELECT mode FROM pg_locks WHERE NOT granted")).toHaveLength(1);
    server.passDown(MINUTE);
    await operator.query("COMMIT").finally(() => operator.release());
    await sweeping;
    expect(await answer(server.nobody.get(`/v1/games/${id}`))).toMatchObject({ clock: { white: "P3D" } });
  });
});
