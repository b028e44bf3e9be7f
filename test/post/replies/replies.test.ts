import { describe, expect, it } from "vitest";
import { countQuietly } from "../../../src/platform/attempts.js";
import { MAILS_TO_A_PLAYER } from "../../../src/post/mail/deliver.js";
import { KEY_LIFE } from "../../../src/post/mail/reply-keys.js";
import {
  DAILY_REFUSALS,
  REFUSALS_TO_PLAYER,
  REPLIES_BY_PLAYER,
  receiveMail,
} from "../../../src/post/replies/receive.js";
import { play, SETUP, startAuction, startGame } from "../../support/play.js";
import { deliverAll } from "../../support/receiver.js";
import { pipe, REPLIES, rawMail, replyTo } from "../../support/reply.js";
import { answer, type Client, PASSWORD, useServer } from "../../support/server.js";
import { addressOf, type Mail, subscriber, useSmtp } from "../../support/smtp.js";

const smtp = useSmtp({ ...REPLIES, RATE_LIMIT: "on" });
const server = useServer(smtp.env);

async function mailTo(player: Client | string) {
  await deliverAll(server);
  return smtp.take(player);
}

/** The mails that follow a message. */
async function send(player: Client, raw: Buffer) {
  expect((await pipe(server, raw)).status).toBe(202);
  return mailTo(player);
}

/** The one answer to a reply, beside any news. */
async function reply(player: Client, mail: Mail, text: string) {
  const answers = (await send(player, replyTo(mail, text))).filter(isAnswer);
  expect(answers).toHaveLength(1);
  return answers[0];
}

const isAnswer = ({ headers }: Mail) => headers.get("auto-submitted") === "auto-replied";
const headline = ({ subject = "" }: Mail) => /^\[(.*)\]/.exec(subject)?.[1] ?? subject;

/** Ben has Black, and the mail of Ann's e4. */
async function game(terms: object = {}) {
  const [ann, ben] = [await server.player(), await subscriber(server)];
  const id = await startGame(ann, ben, terms);
  const path = `/v1/games/${id}`;
  await answer(ann.post(`${path}/moves`, { move: "e4", message: "resign" }), 201);
  const [mail] = await mailTo(ben);
  return {
    ...{ ann, ben, id, path, mail },
    moves: async () => (await answer(ann.get(path))).moves.map(({ san }) => san).join(" "),
    /** Ann moves, and Ben gets the mail. */
    async annPlays(move: string) {
      await play(id, [ann], move);
      return (await mailTo(ben))[0];
    },
  };
}

describe("a reply", () => {
  it("is the move and the message, and gets a receipt with the board in the game's thread", async () => {
    const { ann, ben, id, path, mail, moves, annPlays } = await game();
    expect(mail.replyTo?.text).toMatch(/^moves\+[0-9a-f]{24}@club\.example$/);
    expect(mail.text).toContain("Reply with your move on the first line.");
    await answer(ben.patch("/v1/me", { language: "de" }));
    const [receipt] = await send(
      ben,
      replyTo(mail, "Sf6\nSchöne Grüße\n\nVon meinem iPhone gesendet", { "Message-ID": "<his@home.example>" }),
    );
    expect(await moves()).toBe("e4 Nf6");
    expect((await answer(ann.get(`${path}/messages`))).items).toContainEqual(
      expect.objectContaining({ from: ben.name, text: "Schöne Grüße" }),
    );
    expect(receipt.text).toContain((await ben.get(`${path}/board.txt`, { side: "black" })).text);
    expect(receipt.inReplyTo).toBe("<his@home.example>");

    const next = await annPlays("e5");
    for (const part of [next.text, next.html]) expect(part).toContain("Moves so far: 1. e4 Nf6 2. e5");
    const title = `Game ${id.slice(0, 6)}: ${ann.name} v ${ben.name}`;
    expect([receipt.subject, next.subject]).toEqual([
      `[You played Nf6] ${title}`,
      `[Your move: ${ann.name} played e5] ${title}`,
    ]);
    expect(next.references).toEqual([mail.references, mail.messageId, receipt.messageId]);
    const key = /\+(\w+)@/.exec(next.replyTo?.text ?? "")?.[1];
    expect(JSON.stringify(await server.db.replyKey.findMany())).not.toContain(key);
  });

  it("plays once, though it comes twice at once, again, late or from another address", async () => {
    const { ben, mail, moves, annPlays } = await game();
    expect(await send(ben, replyTo(mail, "d5", { From: "eve@club.example" }))).toEqual([]);
    expect(await mailTo("eve@club.example")).toEqual([]);
    const raw = replyTo(mail, "e5");
    const other = await server.another(smtp.env);
    await Promise.all([pipe(server, raw), pipe(other, raw)]);
    expect((await send(ben, Buffer.concat([Buffer.from("Received: by another way\r\n"), raw]))).map(headline)).toEqual([
      "You played e5",
    ]);
    await annPlays("Nf3");
    let refused = mail;
    for (const text of ["Nc6", "resign"]) {
      refused = await reply(ben, mail, text);
      expect(refused.text).toContain("Nothing was played\nYou answered an older mail");
    }
    expect(await moves()).toBe("e4 e5 Nf3");
    expect(headline(await reply(ben, refused, "Nc6"))).toBe("You played Nc6");
  });

  it("plays nothing of what is unclear or refused, and says why", async () => {
    const { ann, ben, path, mail, moves } = await game();
    for (const [text, why] of [
      ["", "no text of your own"],
      ["e5 or c5", "cannot be read as one move"],
      ["Ke7\nHello", "Your own pawn on e7 is in the way."],
      ["e5\nif Nf3 then Nf3", "Line 1"],
      ["accept\nHello", "no draw on offer"],
      ["bid black 2", "no bidding"],
      [`e5\n${"word ".repeat(500)}`, "Your message: Write at most 2000 characters."],
      [`e5\n${"x".repeat(1_100_000)}`, "A reply may have 1 MB."],
    ]) {
      const refused = await reply(ben, mail, text);
      expect([headline(refused), refused.text]).toEqual(["Nothing was played", expect.stringContaining(why)]);
    }
    expect(await moves()).toBe("e4");
    expect((await answer(ann.get(`${path}/messages`))).items).toHaveLength(1);
  });

  it("from a robot, with a wrong key or with none gets no answer", async () => {
    const { ben, mail, moves } = await game();
    for (const headers of [
      { "Auto-Submitted": "auto-replied" },
      { "Return-Path": "<>" },
      { "List-Id": "<members.club.example>" },
      { To: `moves+${"0".repeat(24)}@club.example` },
      { To: "moves@club.example" },
    ]) {
      expect(await send(ben, replyTo(mail, "e5", headers))).toEqual([]);
    }
    for (const raw of ["", "\0\xff", "\n\n"]) expect(await send(ben, Buffer.from(raw))).toEqual([]);
    expect((await pipe(server, replyTo(mail, "e5"), "wrong")).status).toBe(401);
    expect((await pipe(server, replyTo(mail, "e5"), ben.token)).status).toBe(403);
    expect((await pipe(await server.another(), replyTo(mail, "e5"))).status).toBe(404);
    expect(await moves()).toBe("e4");
  });

  it("is void once the address has changed, and refused from a suspended player", async () => {
    const { ben, mail, moves } = await game();
    const data = { suspendedAt: server.now };
    await server.db.player.update({ where: { id: ben.id }, data });
    expect((await reply(ben, mail, "e5")).text).toContain("suspended");
    await answer(ben.patch("/v1/me", { email: "new@club.example", currentPassword: PASSWORD }));
    await server.db.player.update({ where: { id: ben.id }, data: { suspendedAt: null, emailConfirmedAt: server.now } });
    for (const From of [addressOf(ben), "new@club.example"]) await send(ben, replyTo(mail, "e5", { From }));
    expect(await moves()).toBe("e4");
  });

  it("stores conditional moves, which the opponent is not shown", async () => {
    const { ann, ben, path, mail, moves, annPlays } = await game();
    const receipt = await reply(ben, mail, "e5\nif Nf3 then Nc6");
    expect(receipt.text).toContain("Stored: if Nf3 then Nc6");
    await reply(ben, receipt, "clear");
    expect((await answer(ben.get(`${path}/conditionals`))).lines).toEqual([]);
    await reply(ben, receipt, "if Nf3 then d6 d4 exd4");
    await annPlays("Nf3 d4");
    expect(await moves()).toBe("e4 e5 Nf3 d6 d4 exd4");
    expect((await answer(ann.get(`${path}/messages`))).items).toHaveLength(1);
  });

  it("offers, declines and accepts a draw, resigns, and writes after the end", async () => {
    const { ann, ben, path, mail, annPlays } = await game();
    expect(headline(await reply(ben, mail, "draw"))).toBe("You offered a draw");
    await reply(ben, mail, "e5");
    const offer = await annPlays("Nf3(=)");
    expect(offer.text).toContain('"accept" or "decline" for the draw');
    await reply(ben, offer, "decline");
    expect(await answer(ann.get(path))).toMatchObject({ drawOffer: null, status: "active" });
    await answer(ann.post(`${path}/draw`, { action: "offer" }));
    const end = await reply(ben, offer, "accept");
    expect(end.text).toContain("The result is 1/2-1/2.");
    expect((await reply(ben, end, "Nc6")).text).toContain("This game is over.");
    await reply(ben, end, "say Thank you");
    expect(await server.eventsOf(ann, "game.message")).toMatchObject([{ data: { message: "Thank you" } }]);

    const lost = await game();
    await reply(lost.ben, lost.mail, "Resign.\nWell played");
    expect(await answer(lost.ann.get(lost.path))).toMatchObject({ result: "1-0", termination: "resignation" });
  });

  it("takes a challenge, bids, accepts, and makes the tempi one receipt after another", async () => {
    const [ann, ben] = [await server.player(), await subscriber(server)];
    await answer(ann.post("/v1/auctions", { opponent: ben.name }), 202);
    await reply(ben, (await mailTo(ben))[0], "decline\nNot in May");
    expect(await server.eventsOf(ann, "challenge.declined")).toMatchObject([
      { data: { challenge: { reason: "Not in May" } } },
    ]);
    const { id } = await answer(ann.post("/v1/auctions", { opponent: ben.name, setup: SETUP }), 202);
    const begun = await reply(ben, (await mailTo(ben))[0], "accept");
    expect((await reply(ben, begun, "bid white 9")).text).toContain("The tempi: At most 8.");
    expect(headline(await reply(ben, begun, "bid black 1"))).toBe("You bid 1 tempo for Black");
    await answer(ann.post(`/v1/auctions/${id}/bids`, { side: "white", tempi: 3 }), 201);
    await mailTo(ben);
    const stale = await reply(ben, begun, "accept");
    expect(stale.text).toContain("a bid has been made since");
    let mail = await reply(ben, stale, "accept");
    expect(mail.text).toContain("You have 3 tempi left to make.");
    for (const move of ["a6", "0000"]) mail = await reply(ben, mail, move);
    expect(mail.text).toContain("Moves so far: a6 (tempo) -- (tempo)");
  });

  it("to a list answers each item by its number, or at its own address", async () => {
    const [ann, ben] = [await server.player(), await subscriber(server)];
    const ids: string[] = [];
    for (const days of [4, 5, 6, 7])
      ids.push(await startGame(ann, ben, { color: "black", timeControl: { perMove: `P${days}D` } }));
    const auction = await startAuction(ann, ben);
    const [list, ...others] = await mailTo(ben);
    expect(others).toEqual([]);
    expect(list.text).toContain(`#5 Your auction with ${ann.name} has begun`);
    const firstMoves = () =>
      Promise.all(ids.map(async (id) => (await answer(ann.get(`/v1/games/${id}`))).moves[0]?.san));

    expect((await reply(ben, list, "#1 e4\n#2 soon")).text).toContain('#2: "soon" is neither');
    await answer(ann.post(`/v1/games/${ids[0]}/resign`));
    const again = await reply(ben, list, "e4");
    expect(again.text).toContain('"e4" has no number.');
    expect(await firstMoves()).toEqual([undefined, undefined, undefined, undefined]);
    const raw = replyTo(again, "#2 d4\nEnjoy\n#1 e5\n#4 board\n#5 bid white 1");
    expect((await send(ben, raw)).map(headline)).toEqual([
      "You played d4",
      "Nothing was played",
      "Here is how it stands",
      "You bid 1 tempo for White",
    ]);
    expect(await send(ben, raw)).toEqual([]);
    const third = list.text.match(/moves\+\w+@club\.example/g)?.[2] as string;
    await send(ben, rawMail("c4", { From: addressOf(ben), To: third }));
    expect(await firstMoves()).toEqual([undefined, "d4", "c4", undefined]);
    expect((await answer(ann.get(`/v1/auctions/${auction}`))).bids).toHaveLength(1);
  });

  it("is answered whatever mail is off, and the next move's mail is not held back", async () => {
    const { ben, mail, annPlays } = await game();
    const ctx = server.app.runtime.context();
    for (let sent = 1; sent < MAILS_TO_A_PLAYER.max; sent++) await countQuietly(ctx, MAILS_TO_A_PLAYER, String(ben.id));
    await reply(ben, mail, "e5");
    const next = await annPlays("Nf3");
    await answer(ben.patch("/v1/me/mail", { digest: true, kinds: { move: false } }));
    expect(headline(await reply(ben, next, "Nc6"))).toBe("You played Nc6");
  });

  it("is limited in rate, and a robot that does not say so is soon left unanswered", async () => {
    const { ben, mail, moves } = await game();
    const ctx = server.app.runtime.context();
    const spend = async (limit: typeof REPLIES_BY_PLAYER, count: number) => {
      for (let n = 0; n < count; n++) await countQuietly(ctx, limit, String(ben.id));
    };
    await spend(REFUSALS_TO_PLAYER, REFUSALS_TO_PLAYER.max - 1);
    const last = await reply(ben, mail, "I am away");
    expect(await send(ben, replyTo(last, "I am away"))).toEqual([]);
    await server.pass("PT1H");
    ctx.now = server.now;
    await spend(REPLIES_BY_PLAYER, REPLIES_BY_PLAYER.max);
    expect((await reply(ben, mail, "e5")).text).toContain("Too many replies by mail.");
    expect(await moves()).toBe("e4");
  });

  it("from a robot that answers slowly is left unanswered too", async () => {
    const { ben, mail } = await game();
    const ctx = server.app.runtime.context();
    for (let n = 1; n < DAILY_REFUSALS.max; n++) await countQuietly(ctx, DAILY_REFUSALS, String(ben.id));
    await server.pass("PT2H");
    const last = await reply(ben, mail, "I am away");
    await server.pass("PT2H");
    expect(await send(ben, replyTo(last, "I am away"))).toEqual([]);
    expect(headline(await reply(ben, last, "e5"))).toBe("You played e5");
  });

  it("that waited past the opponent's deadline counts as it would have on arrival", async () => {
    const { ann, ben, path, mail } = await game();
    const receipt = await reply(ben, mail, "e5");
    await answer(ann.post(`${path}/draw`, { action: "offer" }));
    await server.pass("P2DT23H");
    const startsAt = server.now;
    await server.pass("PT2H");
    const wait = [{ startsAt, endsAt: server.now }];
    await receiveMail(server.app.runtime.context(), replyTo(receipt, "accept"), async () => wait);
    expect(await answer(ann.get(path))).toMatchObject({ termination: "agreement" });
  });

  it("after the deadline plays nothing, and its key goes after a year", async () => {
    const { ben, mail, moves } = await game();
    await server.pass("P3D");
    expect((await reply(ben, mail, "e5")).text).toContain("ran out of time");
    expect(await moves()).toBe("e4");
    await server.pass(KEY_LIFE);
    await server.runJobs("old reply keys");
    expect([await server.db.replyKey.count(), await server.db.reply.count()]).toEqual([0, 0]);
  });
});
