import { beforeEach, expect, it, onTestFinished } from "vitest";
import { hashPassword } from "../../src/players/passwords.js";
import { findPlayersByEmail } from "../../src/players/store.js";
import { createTestDatabase } from "../support/database.js";
import { answer, Client, PASSWORD, refusal, TestServer, useServer } from "../support/server.js";

const server = useServer({ RATE_LIMIT: "on" });
beforeEach(async () => void (await server.db.attempt.deleteMany()));

const signIn = (name: string, password = PASSWORD) => server.nobody.post("/v1/tokens", { name, password });

async function playerAt(email: string, more: object = {}) {
  const player = await server.player();
  await server.db.player.update({ where: { id: player.id }, data: { email, emailConfirmedAt: server.now, ...more } });
  return player;
}

async function signedInAs(name: string, password = PASSWORD) {
  const { token } = await answer(signIn(name, password), 201);
  return (await answer(new Client(server, token).get("/v1/me"))).name;
}

/** One wrong guess, counted as ten. */
async function guessTenTimes(name: string) {
  await refusal(signIn(name, "a guess"), 401, "unauthenticated");
  await server.db.attempt.updateMany({ data: { count: 10 } });
}

// It has its own database, as a prepared statement does not survive a change of its column's type.
it("finds an address under a Turkish collation, where I is not the capital of i", async ({ skip }) => {
  const database = await createTestDatabase();
  const server = await new TestServer({}, { database }).start();
  onTestFinished(() => server.stop().then(database.close));
  const { id } = await server.player();
  await server.db.player.update({ where: { id }, data: { email: "IRIS@club.example", emailConfirmedAt: server.now } });
  const { pool } = database;
  const { rowCount } = await pool.query("SELECT FROM pg_collation WHERE collname = 'tr-x-icu'");
  if (rowCount === 0) skip("This database has no Turkish collation");
  await pool.query('ALTER TABLE players ALTER email TYPE text COLLATE "tr-x-icu"');
  const { rows } = await pool.query("SELECT lower(email) FROM players WHERE id = $1", [id]);
  expect(rows).toEqual([{ lower: "ırıs@club.example" }]);
  expect(await findPlayersByEmail(server.app.runtime.context(), "Iris@club.example", 1)).toMatchObject([{ id }]);
});

it("tells the accounts at one address apart by their passwords, however it is typed", async () => {
  const ann = await playerAt("Family@club.example");
  const ben = await playerAt("family@club.example", { passwordHash: await hashPassword("another password") });
  expect(await signedInAs(" FAMILY@club.example ")).toBe(ann.name);
  expect(await signedInAs("family@club.example", "another password")).toBe(ben.name);
});

it("answers alike for a wrong password, an unconfirmed address and an unknown one", async () => {
  await playerAt("known@club.example");
  await playerAt("unconfirmed@club.example", { emailConfirmedAt: null });
  const tries = [["known@club.example", "a guess"], ["unconfirmed@club.example"], ["unknown@club.example"]];
  const answers = () =>
    Promise.all(tries.map(([name, password]) => signIn(name, password).then(({ body }) => [body.code, body.detail])));
  for (const code of ["unauthenticated", "rate-limited"]) {
    const [known, ...others] = await answers();
    expect(known[0]).toBe(code);
    expect(others).toEqual([known, known]);
    await server.db.attempt.updateMany({ data: { count: 10 } });
  }
});

it.each(["name", "address"])("counts guesses by %s against the other too, and does not say so", async (guessed) => {
  const email = `${guessed}@club.example`;
  const { name } = await playerAt(email);
  const [first, other] = guessed === "name" ? [name, email] : [email, name];
  await guessTenTimes(first);
  await refusal(signIn(other), 401, "unauthenticated");
  await server.pass("PT15M");
  expect(await signedInAs(other)).toBe(name);
});
