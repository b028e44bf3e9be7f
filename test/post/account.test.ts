import { describe, expect, it } from "vitest";
import { RESETS_OF_ACCOUNT } from "../../src/players/recovery.js";
import { CONFIRMATIONS_BY_PLAYER } from "../../src/post/mail/account.js";
import { deliverAll } from "../support/receiver.js";
import { answer, Client, PASSWORD, refusal, useServer } from "../support/server.js";
import { addressOf, mailedLink, subscriber, useSmtp } from "../support/smtp.js";

const ADMIN_TOKEN = "the-operator-knows-this";
const smtp = useSmtp({ RATE_LIMIT: "on", ADMIN_TOKEN });
const server = useServer(smtp.env);
const { nobody } = server;

const NEW_PASSWORD = "ein neues Paßwort & mehr";
const tokenOf = (link: string) => new URLSearchParams(link.split("?")[1]).get("token") as string;
const setEmail = (player: Client, email: string | null) => player.patch("/v1/me", { email, currentPassword: PASSWORD });
const isConfirmed = async (player: Client) => (await answer(player.get("/v1/me"))).emailConfirmed;

async function linksTo(owner: Client | string) {
  await deliverAll(server);
  return smtp.take(owner).map(mailedLink);
}

it("takes no new address without the password, as the address could reset it", async () => {
  await refusal((await server.player()).patch("/v1/me", { email: "thief@example.org" }), 400, "invalid-request");
});

async function resetLink(player: Client) {
  await answer(nobody.post("/v1/password-resets", { name: player.name.toUpperCase() }), 202);
  return (await linksTo(player))[0];
}

describe("an address", () => {
  it("gets nothing but the question until it is confirmed, which looking at the page does not do", async () => {
    const [ann, ben] = await server.pair();
    const challenge = () => answer(ben.post("/v1/matches", { opponent: ann.name }), 202);
    await answer(setEmail(ann, addressOf(ann)));
    await challenge();
    await answer(nobody.post("/v1/password-resets", { name: ann.name }), 202);
    const [link, ...others] = await linksTo(ann);
    expect(others).toEqual([]);
    const stored = [await server.db.mailToken.findMany(), await server.db.delivery.findMany()];
    expect(JSON.stringify(stored)).not.toContain(tokenOf(link));

    const page = await nobody.get(`${link}&utm_source=scanner`);
    expect(page.text).toContain(addressOf(ann));
    expect(page.text).not.toMatch(/<script|<style|style=/);
    expect(page.headers).toMatchObject({ "cache-control": "no-store", "referrer-policy": "no-referrer" });
    expect((await nobody.get("/mail/style.css")).type).toBe("text/css");
    expect(await isConfirmed(ann)).toBe(false);
    await answer(nobody.post(link, ""));
    expect(await isConfirmed(ann)).toBe(true);
    await challenge();
    expect(await linksTo(ann)).toEqual([expect.stringContaining("/mail/unsubscribe")]);
  });

  it("is confirmed only by a fresh link that was sent to it", async () => {
    const email = "first@club.example";
    const { token } = await answer(nobody.post("/v1/players", { name: "newcomer", password: PASSWORD, email }), 201);
    const confirm = (link: string) => nobody.post("/v1/email-confirmations", { token: tokenOf(link) });
    const signedIn = { authorization: `Bearer ${token}` };
    const [first] = await linksTo(email);
    await answer(setEmail(nobody, "second@club.example").set(signedIn));
    await refusal(confirm(first), 422, "invalid-link");
    const [second] = await linksTo("second@club.example");
    await server.pass("P7D");
    expect(await nobody.get(second)).toMatchObject({ status: 422, type: "text/html" });
    await server.runJobs("old mailed links");
    expect(await server.db.mailToken.count({ where: { purpose: "confirm" } })).toBe(0);
    await answer(nobody.post("/v1/me/mail/confirmation").set(signedIn), 202);
    expect(await answer(confirm((await linksTo("second@club.example"))[0]))).toEqual({ name: "newcomer" });
  });

  it("is asked only so often, and not at all once it is removed", async () => {
    const ann = await server.player();
    const resend = () => ann.post("/v1/me/mail/confirmation");
    await refusal(resend(), 400, "invalid-request");
    await answer(setEmail(ann, addressOf(ann)));
    for (let sent = 1; sent < CONFIRMATIONS_BY_PLAYER.max; sent++) await answer(resend(), 202);
    await refusal(resend(), 429, "rate-limited");
    await answer(setEmail(ann, null));
    expect(await linksTo(ann)).toEqual([]);
  });
});

describe("a forgotten password", () => {
  it("is replaced through the mailed page, once, and everyone is signed out", async () => {
    const ann = await subscriber(server);
    const [other, link] = [await resetLink(ann), await resetLink(ann)];
    const submit = (to: string, password: string) => nobody.post(to, String(new URLSearchParams({ password })));
    expect((await nobody.get(link)).text).toContain('type="password"');
    expect(await submit(link, "short")).toMatchObject({ status: 422, text: expect.stringContaining("8 to 200") });
    const twice = await Promise.all([submit(link, NEW_PASSWORD), submit(link, NEW_PASSWORD)]);
    expect(twice.map(({ status }) => status).sort()).toEqual([200, 422]);
    await answer(submit(other, PASSWORD), 422);
    await refusal(ann.get("/v1/me"), 401, "unauthenticated");
    await answer(nobody.post("/v1/tokens", { name: ann.name, password: NEW_PASSWORD }), 201);
  });

  it("is replaced through the API within the hour, and by no other kind of link", async () => {
    const [ann, ben] = [await subscriber(server), await server.player()];
    const complete = (link: string) =>
      nobody.post("/v1/password-resets/complete", { token: tokenOf(link), password: NEW_PASSWORD });
    const old = await resetLink(ann);
    await server.pass("PT1H");
    await refusal(complete(old), 422, "invalid-link");
    await answer(ben.post("/v1/matches", { opponent: ann.name }), 202);
    await refusal(complete((await linksTo(ann))[0]), 422, "invalid-link");
    await answer(nobody.post("/v1/password-resets", { email: addressOf(ann).toUpperCase() }), 202);
    expect(await answer(complete((await linksTo(ann))[0]))).toEqual({ name: ann.name });
  });

  it.each(["mail", "the operator"])("is usable at once after a reset by %s, whatever was guessed", async (by) => {
    const ann = await subscriber(server);
    const signIn = (name: string, password: string) => nobody.post("/v1/tokens", { name, password });
    const names = by === "mail" ? [ann.name, addressOf(ann)] : [ann.name];
    await server.db.attempt.deleteMany();
    for (const name of names) await refusal(signIn(name, "a guess"), 401, "unauthenticated");
    await server.db.attempt.updateMany({ data: { count: 10 } });
    for (const name of names) await refusal(signIn(name, PASSWORD), 429, "rate-limited");

    const password = NEW_PASSWORD;
    await answer(
      by === "mail"
        ? nobody.post("/v1/password-resets/complete", { token: tokenOf(await resetLink(ann)), password })
        : new Client(server, ADMIN_TOKEN).put(`/v1/players/${ann.name}/password`, { password, reason: "Asked for." }),
    );
    for (const name of names) await answer(signIn(name, password), 201);
  });

  it("cannot be taken again through an intruder's address, after the operator's reset", async () => {
    const [confirmed, unconfirmed] = [await subscriber(server), await server.player()];
    await answer(setEmail(unconfirmed, "intruder@club.example"));
    const links = [await resetLink(confirmed), ...(await linksTo("intruder@club.example"))];
    await answer(nobody.post("/v1/password-resets", { name: confirmed.name }), 202);
    for (const { name, id } of [confirmed, unconfirmed]) {
      const reset = { password: NEW_PASSWORD, reason: "Broken into." };
      await answer(new Client(server, ADMIN_TOKEN).put(`/v1/players/${name}/password`, reset));
      expect(await server.db.player.findUnique({ where: { id } })).toMatchObject({
        email: null,
        emailConfirmedAt: null,
      });
    }
    await answer(nobody.post("/v1/password-resets", { email: addressOf(confirmed) }), 202);
    expect(await linksTo(confirmed)).toEqual([]);
    expect(await Promise.all(links.map(async (link) => (await nobody.get(link)).status))).toEqual([422, 422]);
  });

  it("is asked for with the same answers whether or not the account exists", async () => {
    async function answers(email: string) {
      const statuses = [];
      for (let n = 0; n <= RESETS_OF_ACCOUNT.max; n++) {
        const { status, body } = await nobody.post("/v1/password-resets", { email });
        statuses.push([status, body.detail]);
      }
      return statuses;
    }
    const known = await answers(addressOf(await subscriber(server)));
    expect(known.map(([status]) => status)).toEqual([202, 202, 202, 202, 202, 429]);
    expect(await answers("nobody@club.example")).toEqual(known);
  });
});

it("without SMTP_URL, queues no mail and says so", async () => {
  const mute = await server.another();
  const [ann, ben] = [await subscriber(mute, "ann"), await mute.player("ben")];
  await answer(setEmail(ben, addressOf(ben)));
  await answer(ben.post("/v1/matches", { opponent: ann.name }), 202);
  await mute.runJobs("events");
  expect(await server.db.delivery.count({ where: { playerId: { in: [ann.id, ben.id] } } })).toBe(0);
  expect(await answer(ann.get("/v1/me/mail"))).toMatchObject({ available: false });
  await refusal(mute.nobody.post("/v1/password-resets", { name: "ann" }), 409, "mail-off");
  await refusal(ben.post("/v1/me/mail/confirmation"), 409, "mail-off");
});
