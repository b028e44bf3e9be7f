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
  await benAnswers("2 tempi left", "a6");
  await benAnswers("1 tempo left", "h6");
  const game = await waiting("games");
  expect(await annTypes(`move ${game} a3 -m Enjoy`)).toContain("Played 1. a3");
  await benAnswers("> Enjoy", "Nf6\nMind your king.\nif a4 then Ne4");
  expect(await annTypes("inbox")).toContain("Mind your king.");
  await annTypes(`move ${game} a4`);
  await annTypes(`move ${game} a5`);
  await benAnswers("ann played a5", "Nxf2#");

  const { text } = await benReads("You beat ann by checkmate");
  expect(text).toContain("Moves so far: a6 (tempo) h6 (tempo) 1. a3 Nf6 2. a4 Ne4 3. a5 Nxf2#");
  expect(JSON.parse(await annTypes(`show ${game} --json`))).toMatchObject({ result: "0-1", termination: "checkmate" });
});
