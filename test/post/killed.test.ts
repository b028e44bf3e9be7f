import { Webhook } from "standardwebhooks";
import { expect, it, onTestFinished } from "vitest";
import { openDatabase } from "../../src/platform/database/open.js";
import { later } from "../../src/platform/time.js";
import { LEASE } from "../../src/post/queue.js";
import { createTestStorage } from "../support/database.js";
import { spawnServer } from "../support/process.js";
import { deliverAll, startReceiver } from "../support/receiver.js";
import { answer, register, TestServer } from "../support/server.js";
import { MailServer } from "../support/smtp.js";
import { listen } from "../support/stream.js";

it("makes after a restart the call and the mail that a killed server had in hand", async () => {
  const [storage, smtp, receiver] = [
    await createTestStorage(),
    await new MailServer().start(),
    await startReceiver(null),
  ];
  onTestFinished(() => smtp.stop().then(storage.remove));
  const env = { ...smtp.env, WEBHOOK_ALLOW_PRIVATE: "true" };
  smtp.refusal = "never";

  const doomed = await spawnServer({ ...env, ...storage.env });
  onTestFinished(async () => void (await doomed.stop("SIGKILL")));
  const ann = await register(doomed, "ann", { email: "ann@club.example" });
  const { secret } = await answer(ann.post("/v1/me/webhooks", { url: receiver.url }), 201);
  const stream = await listen(doomed, ann.token, { query: "?after=now" });
  const { id } = await answer(ann.post("/v1/matches"), 202);
  await stream.hears("challenge.created");
  await expect.poll(() => [receiver.calls.length, smtp.attempts]).toEqual([1, 1]);
  await answer(ann.post(`/v1/challenges/${id}/cancel`));
  await doomed.stop("SIGKILL");

  receiver.status = 204;
  smtp.refusal = undefined;
  const database = await openDatabase(storage.options);
  const heir = await new TestServer(env, { database }).start();
  onTestFinished(() => heir.stop().then(database.close));
  heir.now = later(new Date(), LEASE);
  await deliverAll(heir);

  expect(receiver.types()).toEqual(["challenge.created", "challenge.created", "challenge.cancelled"]);
  const [cut, again] = receiver.calls;
  expect(again.headers["webhook-id"]).toBe(cut.headers["webhook-id"]);
  expect(new Webhook(secret).verify(again.body, again.headers)).toMatchObject({ data: { challengeId: id } });
  expect(smtp.take("ann@club.example")).toHaveLength(1);
});
