import { Webhook } from "standardwebhooks";
import { beforeEach, describe, expect, it } from "vitest";
import type { Caller } from "../../src/platform/http/route.js";
import { DAY, later, MINUTE, SECOND } from "../../src/platform/time.js";
import { findCaller, issueToken } from "../../src/players/tokens.js";
import { LEASE } from "../../src/post/queue.js";
import { createWebhook, MAX_WEBHOOKS, PINGS } from "../../src/post/webhooks/service.js";
import { play, startGame } from "../support/play.js";
import { deliverAll, startDeliveries, startReceiver } from "../support/receiver.js";
import { answer, Client, PASSWORD, refusal, useServer } from "../support/server.js";

const OPEN = { WEBHOOK_ALLOW_PRIVATE: "true" };
const server = useServer(OPEN);
beforeEach(async () => void (await server.db.webhook.deleteMany()));

async function hook(player: Client, status: number | null = 204, more: object = {}) {
  const receiver = await startReceiver(status);
  const { id, secret } = await answer(player.post("/v1/me/webhooks", { url: receiver.url, ...more }), 201);
  const path = `/v1/me/webhooks/${id}`;
  return {
    ...{ receiver, secret, path },
    log: async () => (await answer(player.get(`${path}/deliveries`))).items,
    status: async () => (await answer(player.get("/v1/me/webhooks"))).items.find((each) => each.id === id).status,
  };
}

const causeEvent = (player: Client) => answer(player.post("/v1/games", { variant: "standard" }), 202);

/** Lets the newest delivery use up its attempts. */
async function retryToTheEnd(log: () => Promise<{ nextAttemptAt: string | null }[]>) {
  await deliverAll(server);
  for (let [last] = await log(); last.nextAttemptAt; [last] = await log()) {
    await server.pass(Date.parse(last.nextAttemptAt) - +server.now);
    await deliverAll(server);
  }
}

describe("a webhook", () => {
  it("gets each event once, in order and signed, from two servers", async () => {
    const [ann, ben] = await server.pair();
    const { receiver, secret, log } = await hook(ben);
    const moves = await hook(ben, 200, { types: ["game.move"] });
    await play(await startGame(ann, ben), [ann, ben], "e4 e5");
    await deliverAll(server, await server.another(OPEN));

    const { items } = await answer(ben.get("/v1/me/events"));
    const bodies = receiver.calls.map(({ body }) => JSON.parse(body));
    expect(bodies).toEqual(items.map((event) => ({ ...event, timestamp: event.at })));
    expect(moves.receiver.types()).toEqual(["game.move", "game.move"]);
    for (const { headers, body } of receiver.calls) {
      expect(Number(headers["webhook-timestamp"])).toBe(+server.now / 1000);
      expect(headers["webhook-signature"]).toBe(new Webhook(secret).sign(headers["webhook-id"], server.now, body));
    }
    expect((await log())[0]).toMatchObject({ eventId: items[4].id, status: "delivered", responseStatus: 204 });
  });

  it("is retried for a day under one id, and turned off after five days of failure", async () => {
    const ann = await server.player();
    const { receiver, log, status } = await hook(ann, 500);
    await causeEvent(ann);
    await retryToTheEnd(log);
    const sent = (name: string) => receiver.calls.map(({ headers }) => headers[`webhook-${name}`]);
    expect([new Set(sent("id")).size, new Set(sent("signature")).size]).toEqual([1, 11]);
    expect(Number(sent("timestamp")[10]) - Number(sent("timestamp")[0])).toBeGreaterThan(DAY / 1000);
    expect(await log()).toMatchObject([{ status: "failed", attempts: 11, responseStatus: 500 }]);
    expect(await status()).toBe("failing");

    await server.pass("P3D");
    await causeEvent(ann);
    await retryToTheEnd(log);
    expect(await status()).toBe("disabled");
    await server.pass("P31D");
    await server.runJobs("old deliveries");
    expect(await log()).toEqual([]);
  });

  it("follows no redirect, and recovers with its receiver", async () => {
    const ann = await server.player();
    const { receiver, log, status } = await hook(ann, 307);
    await causeEvent(ann);
    await deliverAll(server);
    expect(await log()).toMatchObject([{ status: "pending", error: expect.stringContaining("Redirects") }]);
    expect(await server.app.runtime.metrics.registry.metrics()).toContain("couplet_queue_depth 1\n");
    receiver.status = 200;
    await retryToTheEnd(log);
    expect(receiver.calls).toHaveLength(2);
    expect(await log()).toMatchObject([{ status: "delivered", error: null }]);
    expect(await status()).toBe("active");
  });

  it.each([
    ["seconds", () => "120", 2 * MINUTE],
    ["a date", () => later(server.now, 10 * MINUTE).toUTCString(), 10 * MINUTE],
    ["more than a day", () => "9".repeat(30), DAY],
    ["less than its own pause", () => "1", 5 * SECOND],
    ["a date that has passed", () => "Sun Nov  6 08:49:37 1994", 5 * SECOND],
    ["nonsense", () => "soon", 5 * SECOND],
  ])("is retried as Retry-After says, within bounds: %s", async (_, header, wait) => {
    const ann = await server.player();
    const { receiver, log } = await hook(ann, 503);
    receiver.headers["retry-after"] = header();
    await causeEvent(ann);
    await deliverAll(server);
    expect(await log()).toMatchObject([{ attempts: 1, nextAttemptAt: later(server.now, wait).toISOString() }]);
  });

  it("gets no call at all until Retry-After, and then all in order", async () => {
    const ann = await server.player();
    const { receiver } = await hook(ann, 429);
    receiver.headers["retry-after"] = "60";
    const ids = [(await causeEvent(ann)).id, (await causeEvent(ann)).id];
    await deliverAll(server);
    receiver.status = 204;
    await server.pass(59 * SECOND);
    ids.push((await causeEvent(ann)).id);
    await deliverAll(server);
    expect(receiver.calls).toHaveLength(1);
    await server.pass(SECOND);
    await deliverAll(server);
    expect(receiver.calls.map(({ body }) => JSON.parse(body).data.challengeId)).toEqual([ids[0], ...ids]);
  });

  it("is turned off by a 410, and on again by a ping", async () => {
    const ann = await server.player();
    const { receiver, path, log, status } = await hook(ann, 410);
    await Promise.all([causeEvent(ann), causeEvent(ann)]);
    await deliverAll(server);
    await causeEvent(ann);
    await deliverAll(server);
    expect(await status()).toBe("disabled");
    expect(await log()).toMatchObject([{ status: "failed", attempts: 0 }, { responseStatus: 410 }]);

    receiver.status = 204;
    expect(await answer(ann.post(`${path}/ping`), 202)).toMatchObject({ status: "pending", eventId: null });
    await deliverAll(server);
    expect(await status()).toBe("active");
    expect(receiver.types()).toEqual(["challenge.created", "webhook.ping"]);
  });

  it("holds up no move and no other receiver when it hangs, and nor a stop", async () => {
    const [ann, ben] = await server.pair();
    const [slow, quick] = [await hook(ben, null), await hook(ben)];
    const gameId = await startGame(ann, ben);
    await startDeliveries(server);
    await play(gameId, [ann, ben], "e4");
    await expect.poll(() => startDeliveries(server).then(() => quick.receiver.calls.length)).toBe(4);
    expect(slow.receiver.calls).toHaveLength(1);

    await server.restart();
    slow.receiver.status = 204;
    await deliverAll(server);
    expect(slow.receiver.types()).toEqual(["challenge.created", ...quick.receiver.types()]);
    expect((await slow.log()).map(({ attempts }) => attempts)).toEqual([1, 1, 1, 1]);
  });

  it("is taken over when a lease runs out, and the late server's word does not count", async () => {
    const ann = await server.player();
    const { receiver, log } = await hook(ann, null);
    const late = await server.another(OPEN);
    await causeEvent(ann);
    await startDeliveries(late);
    await expect.poll(() => receiver.calls.length).toBe(1);
    receiver.status = 204;
    await server.pass(LEASE);
    await deliverAll(server);
    receiver.calls[0].response.writeHead(500).end();
    await late.stop();
    expect(await log()).toMatchObject([{ status: "delivered", attempts: 2 }]);
  });

  it("reaches no private address unless the operator allows it", async () => {
    const ann = await server.player();
    const { receiver, log } = await hook(ann);
    const strict = await server.another({});
    const stranger = await strict.player("stranger");
    for (const host of ["127.0.0.1", "localhost", "0x7f.1", "2130706433", "[::ffff:127.0.0.1]"]) {
      const url = `http://${host}:${receiver.port}/`;
      expect((await refusal(stranger.post("/v1/me/webhooks", { url }), 422, "invalid-webhook")).detail).toContain(
        "WEBHOOK_ALLOW_PRIVATE",
      );
    }
    await causeEvent(ann);
    await deliverAll(strict);
    expect(await log()).toMatchObject([{ error: expect.stringContaining("loopback") }]);
    expect(receiver.connections).toBe(0);
  });

  it("is its owner's alone, within limits", async () => {
    const [ann, ben] = await server.pair();
    const { receiver, path, secret } = await hook(ann);
    for (const request of [ben.delete(path), ben.post(`${path}/ping`), ben.get(`${path}/deliveries`)]) {
      await refusal(request, 404, "not-found");
    }
    for (const url of ["no address", receiver.url.replace("http", "ftp"), receiver.url.replace("//", "//a:b@")]) {
      await refusal(ann.post("/v1/me/webhooks", { url }), 422, "invalid-webhook");
    }
    const more = Array.from({ length: MAX_WEBHOOKS }, () => ann.post("/v1/me/webhooks", { url: receiver.url }));
    expect((await Promise.all(more)).flatMap(({ body }) => body.code ?? [])).toEqual(["limit-reached"]);
    expect((await ann.get("/v1/me/webhooks")).text).not.toContain(secret);
    await answer(ann.delete(path), 204);
    await refusal(ann.get(`${path}/deliveries`), 404, "not-found");

    const pinger = await (await server.another({ ...OPEN, RATE_LIMIT: "on" })).player("pinger");
    const ping = `${(await hook(pinger)).path}/ping`;
    for (let sent = 0; sent < PINGS.max; sent++) await answer(pinger.post(ping), 202);
    await refusal(pinger.post(ping), 429, "rate-limited");
  });

  it("is exported without its secret, and erased with the player's events", async () => {
    const [ann, ben] = await server.pair();
    const { receiver, secret } = await hook(ann);
    await startGame(ann, ben);
    await deliverAll(server);
    const exported = await answer(ann.get("/v1/me/export"));
    expect(exported).toMatchObject({ webhooks: [{ url: receiver.url }], mail: { kinds: { move: true } } });
    expect(JSON.stringify(exported)).not.toContain(secret);
    await answer(ann.delete("/v1/me", { password: PASSWORD }), 204);
    const where = { where: { playerId: ann.id } };
    const { event, webhook, delivery } = server.db;
    expect([await event.count(where), await webhook.count(where), await delivery.count(where)]).toEqual([0, 0, 0]);
    expect(await server.eventsOf(ben)).toHaveLength(4);
  });
});

describe("a change of password", () => {
  const secondToken = async ({ id }: Client) =>
    new Client(server, (await issueToken(server.app.runtime.context(), id, null)).token);
  const changePassword = (player: Client) =>
    answer(player.patch("/v1/me", { password: PASSWORD, currentPassword: PASSWORD }));
  const statuses = async (player: Client) =>
    (await answer(player.get("/v1/me/webhooks"))).items.map(({ status }) => status);

  it.each([204, 500])("turns off another token's webhook, though its ping in hand gets %i", async (status) => {
    const ann = await server.player();
    const thief = await secondToken(ann);
    const [own, stolen] = [await hook(ann), await hook(thief, null)];
    await server.db.webhook.updateMany({ data: { failingSince: server.now } });
    for (const _ of [1, 2]) await answer(thief.post(`${stolen.path}/ping`), 202);
    await causeEvent(ann);
    const worker = await server.another(OPEN);
    await startDeliveries(worker);
    await expect.poll(() => stolen.receiver.calls.length).toBe(1);

    await changePassword(ann);
    stolen.receiver.status = 204;
    stolen.receiver.calls[0].response.writeHead(status).end();
    await worker.stop();
    await causeEvent(ann);
    await server.pass(MINUTE);
    await deliverAll(server);
    expect(stolen.receiver.types()).toEqual(["webhook.ping"]);
    expect(own.receiver.types()).toEqual(["challenge.created", "challenge.created"]);
    expect(await statuses(ann)).toEqual(["disabled", "active"]);
  });

  it("leaves it to a ping to turn the webhook on again, for good", async () => {
    const ann = await server.player();
    const { path } = await hook(await secondToken(ann));
    await changePassword(ann);
    await answer(ann.post(`${path}/ping`), 202);
    await deliverAll(server);
    await changePassword(ann);
    expect(await statuses(ann)).toEqual(["active"]);
  });

  it("refuses a webhook that another token was just making", async () => {
    const ann = await server.player();
    const ctx = server.app.runtime.context();
    const thief = (await findCaller(ctx, (await secondToken(ann)).token)) as Caller;
    await changePassword(ann);
    const making = createWebhook(ctx, thief, { url: "https://receiver.example/couplet" });
    await expect(making).rejects.toMatchObject({ code: "unauthenticated" });
  });
});
