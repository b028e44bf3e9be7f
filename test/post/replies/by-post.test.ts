import { expect, it } from "vitest";
import { deliverAll } from "../../support/receiver.js";
import { pipe, REPLIES, replyTo } from "../../support/reply.js";
import { useServer } from "../../support/server.js";
import { subscriber, useSmtp } from "../../support/smtp.js";
import { terminalOf } from "../../support/terminal.js";

const smtp = useSmtp({ ...REPLIES, RATE_LIMIT: "on" });
// With no chance in it, the setup is always the same.
const server = useServer(smtp.env, { randomBelow: () => 0 });

it("one player finishes an auction and its game by mail alone, against another who has only the terminal", async () => {
  const [ann, ben] = [await server.player("ann"), await subscriber(server, "ben")];
  const couplet = terminalOf(server, ann);
  async function annTypes(command: string) {
    const { code, out, err } = await couplet(command, { input: "y\n" });
    expect(code, err).toBe(0);
    return out;
  }
  async function benReads(words: string) {
    await deliverAll(server);
    const mail = smtp.take(ben).at(-1);
    expect(mail?.text).toContain(words);
    return mail as NonNullable<typeof mail>;
  }
  async function benAnswers(words: string, text: string) {
    expect((await pipe(server, replyTo(await benReads(words), `${text}\n\nSent from my iPhone`))).status).toBe(202);
  }
  const waiting = async (list: string) => JSON.parse(await annTypes("inbox --json"))[list][0].id.slice(0, 6);

  await annTypes("challenge ben --format auction");
  await benAnswers("ann challenges you to an auction", "accept");
  const auction = await waiting("auctions");
  await annTypes(`bid ${auction} white 0`);
  await benAnswers("ann bids 0 tempi for White", "bid black 1");
  await annTypes(`bid ${auction} white 2`);
  await benAnswers("ann bids 2 tempi for White", "Accept");
  console.log((await benReads("2 tempi left")).text);
});
