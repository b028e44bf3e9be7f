// What the mail server may do to a mail: refuse it, or take its time.
import { afterEach, describe, expect, it, onTestFinished, vi } from "vitest";
import { HOUR, MINUTE } from "../../src/platform/time.js";
import { sendLetter } from "../../src/post/mail/smtp.js";
import { LEASE } from "../../src/post/queue.js";
import { startGame } from "../support/play.js";
import { deliverAll, startDeliveries } from "../support/receiver.js";
import { answer, type Client, useServer } from "../support/server.js";
import { smtpError, subscriber, useSmtp } from "../support/smtp.js";

const smtp = useSmtp();
const server = useServer(smtp.env);
afterEach(() => void Object.assign(smtp, { refusal: undefined, words: undefined, afterText: undefined }));

const queued = ({ id }: Client) => server.db.delivery.count({ where: { playerId: id } });

async function playerWithMail() {
  const ann = await subscriber(server);
  await answer(server.nobody.post("/v1/password-resets", { name: ann.name }), 202);
  return ann;
}

/** Makes the mail server hold its answer to each text until `accept` is called. */
function holdTexts() {
  const held = { texts: 0, accept: () => {} };
  const accepted = new Promise<void>((resolve) => {
    held.accept = resolve;
  });
  smtp.afterText = () => {
    held.texts++;
    return accepted;
  };
  return held;
}

describe("a refused mail", () => {
  it.each([
    [451, "4.3.0 Try again later"],
    [530, "5.7.0 Authentication required"],
    [550, "5.4.5 Daily user sending quota exceeded"],
    [550, "5.1.0 <post@chess.example>: Sender address rejected: User unknown"],
    [553, "5.1.8 Domain of the address does not exist"],
    [554, "5.7.1 Relay access denied"],
    [550, "Sender verify failed"],
    [550, "relay not permitted"],
    [553, "sorry, that domain isn't in my list of allowed rcpthosts"],
    [554, "Transaction failed"],
  ])("is kept after %i %s", async (refusal, words) => {
    const ann = await playerWithMail();
    Object.assign(smtp, { refusal, words });
    await deliverAll(server);
    smtp.refusal = undefined;
    await server.pass(MINUTE);
    await deliverAll(server);
    expect(smtp.take(ann)).toHaveLength(1);
  });

  it.each([
    [550, "5.1.1 Recipient address rejected: User unknown in relay recipient table"],
    [550, "5.2.1 The account is disabled"],
    [556, "5.1.10 The domain takes no mail"],
    [550, "No such user: <sender@relay.example>"],
  ])("is given up after %i %s", async (refusal, words) => {
    const ann = await playerWithMail();
    Object.assign(smtp, { refusal, words });
    await deliverAll(server);
    expect([await queued(ann), smtp.take(ann)]).toEqual([0, []]);
  });

  it("outlasts two days of the sender's fault, and goes within an hour of its end", async () => {
    const ann = await playerWithMail();
    smtp.afterText = () => Promise.reject(smtpError(554, "Message rejected: Email address is not verified"));
    for (let attempt = 0; attempt < 13; attempt++) {
      await server.pass(4 * HOUR);
      await deliverAll(server);
    }
    smtp.afterText = undefined;
    await server.pass(HOUR);
    await deliverAll(server);
    expect(smtp.take(ann)).toHaveLength(1);
  });

  it("holds up no later news if its text is never taken", async () => {
    const [ann, ben] = [await server.player(), await subscriber(server)];
    const path = `/v1/games/${await startGame(ann, ben)}/messages`;
    await deliverAll(server);
    smtp.afterText = async ({ text }) => text.includes("Cheap pills") && Promise.reject(smtpError(554, "5.7.1 Spam"));
    for (const text of ["Cheap pills", "Good luck"]) {
      await answer(ann.post(path, { text }), 201);
      await deliverAll(server);
    }
    expect(smtp.take(ben)).toMatchObject([{ text: expect.stringContaining("Good luck") }]);
    expect((await server.db.delivery.deleteMany({ where: { playerId: ben.id } })).count).toBe(1);
  });
});

describe("a slow mail server", () => {
  it("has ten minutes after the final dot", async () => {
    const held = holdTexts();
    vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"], shouldAdvanceTime: true });
    onTestFinished(() => void vi.useRealTimers());
    const envelope = { to: { name: "Ann", address: "slow@club.example" }, id: "slow" };
    const letter = { subject: "Slow", sections: [], footer: "" };
    let outcome = "waiting";
    const sent = sendLetter(server.app.runtime.context(), letter, envelope, new AbortController().signal).catch(
      ({ message }) => {
        outcome = message;
      },
    );
    await expect.poll(() => held.texts).toBe(1);
    await vi.advanceTimersByTimeAsync(9 * MINUTE);
    expect(outcome).toBe("waiting");
    await vi.advanceTimersByTimeAsync(MINUTE);
    await sent;
    expect(outcome).toContain("did not answer in time");
  });

  it("gets no second copy from another server meanwhile", async () => {
    const [ann, other, held] = [await playerWithMail(), await server.another(smtp.env), holdTexts()];
    await startDeliveries(server);
    await expect.poll(() => held.texts).toBe(1);
    for (let renewals = 0; renewals < 4; renewals++) {
      await server.pass(LEASE - 1);
      await server.runJobs("leases of mail");
      await startDeliveries(other);
    }
    held.accept();
    await deliverAll(server, other);
    expect([held.texts, smtp.take(ann).length]).toEqual([1, 1]);
  });

  it("is waited for by a stop, once it has the text", async () => {
    const held = holdTexts();
    const stop = new AbortController();
    const envelope = { to: { name: "Ann", address: "stop@club.example" }, id: "stop" };
    const letter = { subject: "Stop", sections: [], footer: "" };
    const sent = sendLetter(server.app.runtime.context(), letter, envelope, stop.signal);
    await expect.poll(() => held.texts).toBe(1);
    stop.abort();
    setTimeout(held.accept, 20);
    await expect(sent).resolves.toBeUndefined();
  });
});
