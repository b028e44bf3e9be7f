// What 0.1.0 stored in clear, or without its token.
import { expect, it, onTestFinished } from "vitest";
import { readMigrations } from "../../src/platform/database/migrations.js";
import { openDatabase } from "../../src/platform/database/open.js";
import { digest } from "../../src/platform/ids.js";
import { createTestStorage } from "../support/database.js";
import { answer, Client, refusal, TestServer } from "../support/server.js";

const ADMIN_TOKEN = "the-operator-knows-this";
/** As 0.1.0 read it, with its defaults. */
const CHALLENGE = { variant: "chakra", color: "random", rated: false, visibility: "public", expiresIn: "P14D" };
const HOOK = { url: "https://receiver.example/couplet" };

it("drops the secrets from 0.1.0's kept answers, repeats the others, and finds a webhook's only token", async () => {
  const migrations = readMigrations().slice(0, 2);
  const storage = await createTestStorage({ migrations });
  const old = await openDatabase(storage.options, migrations);
  await old.pool.query(`
    INSERT INTO players (id, name, "nameKey", "nameDigest", "createdAt")
      VALUES (101, 'ann', 'ann', 'a', '2027-01-01'), (102, 'ben', 'ben', 'b', '2027-01-01');
    INSERT INTO tokens (id, "playerId", hash, "createdAt") VALUES ('early', 101, '${digest("cpl_ann")}', '2027-01-01'),
      ('late', 101, 'x', '2027-02-01'), ('one', 102, 'y', '2027-01-01'), ('other', 102, 'z', '2027-01-01');
    INSERT INTO webhooks (id, "playerId", url, secret, "createdAt")
      VALUES ('hookA', 101, '${HOOK.url}', 's', '2027-01-15'), ('hookB', 102, '${HOOK.url}', 's', '2027-01-15')`);
  const kept = [
    [101, "/v1/me/leave", { duration: "P1D" }, 201, { id: "leave1" }],
    [101, "/v1/games", CHALLENGE, 202, { id: "challenge1" }],
    [101, "/v1/me/webhooks", HOOK, 201, { id: "hookA", secret: "whsec_c2VjcmV0" }],
    [0, "/v1/invitations", { uses: 1, expiresIn: "P30D" }, 201, { id: "invitation1", code: "inv_c2VjcmV0" }],
  ] as const;
  for (const [playerId, path, request, status, body] of kept) {
    const row = [
      playerId,
      `key for ${path}`,
      digest(`${path}\n${JSON.stringify(request)}`),
      status,
      JSON.stringify(body),
    ];
    await old.pool.query("INSERT INTO kept_answers VALUES ($1, $2, $3, $4, $5, '2027-03-01T11:00Z')", row);
  }
  await old.close();

  const database = await openDatabase(storage.options);
  const server = await new TestServer({ ADMIN_TOKEN }, { database }).start();
  onTestFinished(() => server.stop().then(database.close).finally(storage.remove));
  expect(JSON.stringify(await server.db.idempotencyRecord.findMany())).not.toMatch(/c2VjcmV0|key for/);
  for (const [playerId, path, request, status, body] of kept) {
    const client = new Client(server, playerId ? "cpl_ann" : ADMIN_TOKEN);
    const repeat = client.post(path, request).set("idempotency-key", `key for ${path}`);
    if (path === "/v1/me/leave" || path === "/v1/games") expect(await answer(repeat, status)).toEqual(body);
    else expect((await refusal(repeat, 422, "idempotency-mismatch")).detail).toContain(body.id);
  }
  const webhooks = await server.db.webhook.findMany({ orderBy: { id: "asc" } });
  expect(webhooks.map(({ tokenId }) => tokenId)).toEqual(["early", null]);
});
