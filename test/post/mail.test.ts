import { afterEach, describe, expect, it, onTestFinished } from "vitest";
import { extendGame } from "../../src/club/directing/play.js";
import { recordEvents } from "../../src/events/log.js";
import { transaction } from "../../src/platform/context.js";
import { HOUR } from "../../src/platform/time.js";
import { startGames } from "../../src/play/games/start.js";
import { MAILS_TO_A_PLAYER } from "../../src/post/mail/deliver.js";
import { nextDigest } from "../../src/post/mail/preferences.js";
import { RETRY_PAUSES } from "../../src/post/queue.js";
import { marked } from "../events/support.js";
import { FOOLS_MATE, play, startAuction, startGame, startMatch } from "../support/play.js";
import { deliverAll, startDeliveries } from "../support/receiver.js";
import { answer, type Client, refusal, type TestServer, useServer } from "../support/server.js";
import { addressOf, MailServer, mailedLink, subscriber, useSmtp } from "../support/smtp.js";

const SITE = "https://chess.example";
const smtp = useSmtp({ PUBLIC_URL: SITE, MAIL_FROM: "The Club <post@chess.example>" });
const server = useServer(smtp.env);
afterEach(() => {
  smtp.refusal = undefined;
});

async function mailTo(player: Client, ...servers: TestServer[]) {
  await deliverAll(...(servers.length > 0 ? servers : [server]));
  return smtp.take(player);
}

const subjects = async (player: Client, ...servers: TestServer[]) =>
  (await mailTo(player, ...servers)).map(({ subject }) => subject);

/** Only Ben, who has Black, gets mail, and his box is empty. */
async function game(terms: object = {}) {
  const [ann, ben] = [await server.player(), await subscriber(server)];
  const id = await startGame(ann, ben, terms);
  expect(await subjects(ben)).toEqual([]);
  return { ann, ben, id, path: `/v1/games/${id}`, play: (moves: string) => play(id, [ann, ben], moves) };
}

const another = (env: Record<string, string> = {}) => server.another({ ...smtp.env, ...env });

describe("mail", () => {
  it("marks a bot, and tells of a ladder's challenge, its result and its end", async () => {
    const [bot, ben] = [await server.player(), await subscriber(server)];
    await answer(bot.patch("/v1/me", { bot: true }));
    const { id } = await answer(
      bot.post("/v1/ladders", { name: "The Rungs", variant: "chakra", format: "games" }),
      201,
    );
    for (const player of [ben, bot]) await answer(player.post(`/v1/ladders/${id}/join`));
    const news = async () => (await mailTo(ben)).map(({ subject, text }) => `${subject}\n${text}`).join();
    const game = await answer(bot.post(`/v1/ladders/${id}/challenges`, { opponent: ben.name }), 201);
    expect(await news()).toMatch(new RegExp(`${bot.name} challenges you on The Rungs.*${SITE}/ladders/${id}`, "s"));
    await play(game.id, [bot], "e3");
    expect(await subjects(ben)).toEqual([`Your move: ${bot.name} (bot) played e3`]);
    await answer(ben.post(`/v1/games/${game.id}/resign`));
    expect(await news()).toContain(`${bot.name} is now on rung 1 of The Rungs, above you`);
    await answer(bot.post(`/v1/ladders/${id}/cancel`, { reason: "Too few of us." }));
    expect(await news()).toMatch(/The Rungs has been cancelled.*> Too few of us/s);
  });

  it("brings the move, the message, the board, the deadline and a link, once from two servers", async () => {
    const { ann, ben, id, path } = await game({ variant: "cylinder" });
    const message = 'Hello <img src="x">\r\nBcc: & so on';
    await answer(ann.post(`${path}/moves`, { move: "e4", offerDraw: true, message }), 201);
    const [mail, ...others] = await mailTo(ben, server, await another());
    expect(others).toEqual([]);
    expect(mail.subject).toBe(`Your move: ${ann.name} played e4`);
    expect(mail.from?.value).toEqual([{ name: "The Club", address: "post@chess.example" }]);
    for (const part of [mail.text, mail.html]) {
      expect(part).toContain("Move by Thu, 04 Mar 2027 12:00 UTC, in 3 days.");
      expect(part).toContain(`${ann.name} offers a draw.`);
      expect(part).toContain(`${SITE}/games/${id}`);
    }
    expect(mail.text).toContain((await ben.get(`${path}/board.txt`, { side: "black" })).text);
    expect(mail.text).toContain('> Hello <img src="x">\n> Bcc: & so on');
    expect(mail.html).not.toMatch(/<img|<svg/);
    expect(mail.html.match(/[♔-♟]/g)?.join("")).toBe("♖♘♗♔♕♗♘♖♙♙♙♙♙♙♙♙♟♟♟♟♟♟♟♟♜♞♝♚♛♝♞♜");
  });

  it("says nothing of a move that is answered, but passes on what a conditional reply left unread", async () => {
    const { ann, ben, path, play } = await game();
    await play("e4 e5");
    expect(await subjects(ben)).toEqual([]);
    await answer(ben.put(`${path}/conditionals`, { ply: 2, lines: [["Nf3", "Nc6"]] }));
    await answer(ann.post(`${path}/moves`, { move: "Nf3", message: "Greetings" }), 201);
    expect(await subjects(ben)).toEqual([`A message from ${ann.name}`]);
  });

  it("tells of an offer, of time running short, and of the result", async () => {
    const { ann, ben, path, play } = await game();
    await answer(ann.post(`${path}/draw`, { action: "offer" }));
    expect(await subjects(ben)).toEqual([`${ann.name} offers a draw`]);
    await play("e4");
    await mailTo(ben);
    await server.pass("P2DT1H");
    await server.runJobs("game warnings");
    const [warning] = await mailTo(ben);
    expect(warning.subject).toBe(`Time is running short against ${ann.name}`);
    expect(warning.text).toContain("in 23 hours");
    await server.pass("P1D");
    await server.runJobs("game timeouts");
    expect(await subjects(ben)).toEqual([`You lost to ${ann.name} on time`]);
  });

  it("tells each side of a challenge what the other did", async () => {
    const [ann, ben] = [await subscriber(server), await subscriber(server)];
    const terms = { variant: "chakra", color: "black", opponent: ben.name, message: "Shall we?" };
    const challenge = async () => (await answer(ann.post("/v1/games", terms), 202)).id;
    const first = await challenge();
    const [{ subject, text }] = await mailTo(ben);
    expect(subject).toBe(`${ann.name} challenges you to a game`);
    for (const part of ["Chakra, unrated, 3 days a move.", "> Shall we?", `${SITE}/challenges/${first}`]) {
      expect(text).toContain(part);
    }
    await answer(ben.post(`/v1/challenges/${first}/decline`));
    expect(await subjects(ann)).toEqual([`${ben.name} declined your challenge`]);
    await answer(ben.post(`/v1/challenges/${await challenge()}/accept`));
    expect(await subjects(ann)).toEqual([`${ben.name} accepted your challenge`]);
    expect(await subjects(ben)).toEqual([`Your move: a new game against ${ann.name}`]);
  });

  it("follows an auction and a match", async () => {
    const [ann, ben] = [await server.player(), await subscriber(server)];
    const id = await startAuction(ann, ben);
    expect(await subjects(ben)).toEqual([`Your auction with ${ann.name} has begun`]);
    await answer(ann.post(`/v1/auctions/${id}/bids`, { side: "white", tempi: 1 }), 201);
    const [bid] = await mailTo(ben);
    expect(bid.subject).toBe(`Your bid: ${ann.name} bids 1 tempo for White`);
    expect(bid.text).toContain(`${SITE}/auctions/${id}`);
    await answer(ben.post(`/v1/auctions/${id}/bids`, { side: "white", tempi: 2 }), 201);
    await answer(ann.post(`/v1/auctions/${id}/bids/2/accept`));
    expect(await subjects(ben)).toEqual([`Your auction with ${ann.name} is settled`]);

    const match = await startMatch(ann, ben, { variant: "standard" });
    await play(match.gameIds[0], [ann, ben], FOOLS_MATE);
    await answer(ann.post(`/v1/games/${match.gameIds[1]}/resign`));
    const [{ text }] = await mailTo(ben);
    for (const part of ["by checkmate", "by resignation", "You won your match", `${SITE}/matches/${match.id}`]) {
      expect(text).toContain(part);
    }
  });

  it("makes one mail of a tournament's start, though its events span batches", async () => {
    const [ann, ben] = [await server.player(), await subscriber(server)];
    const terms = {
      variant: "standard",
      timeControl: { perMove: "P300D" },
      rated: false,
      visibility: "public",
    } as const;
    const fen = "4k3/p7/8/8/8/8/P7/4K3 w - - 0 1";
    const games = Array.from({ length: 58 }, (_, n) => ({
      ...terms,
      fen,
      id: `g${n}`,
      whiteId: ben.id,
      blackId: ann.id,
    }));
    const cup = await answer(
      ann.post("/v1/tournaments", { name: "Spring <Cup>", variant: "standard", format: "games" }),
      201,
    );
    await transaction(server.app.runtime.context(), async (ctx) => {
      await startGames(ctx, games);
      await recordEvents(ctx, [
        ...Array(1000).fill(marked(ann.id, "PT1S")),
        { to: [ben.id], type: "tournament.started", data: { tournamentId: cup.id } },
      ]);
    });
    const mails = await mailTo(ben);
    expect(mails).toMatchObject([{ subject: "Play has begun in Spring <Cup> (and 58 more)" }]);
    expect(mails[0].text).toContain(`${SITE}/tournaments/${cup.id}`);
    expect(mails[0].html).toContain("And 29 more");
    expect(mails[0].html).not.toContain("<Cup>");
  });

  it("gives a player his place in a tournament", async () => {
    const [ann, ben] = [await server.player(), await subscriber(server)];
    const { id } = await answer(
      ann.post("/v1/tournaments", { name: "Duel", variant: "standard", format: "games" }),
      201,
    );
    for (const player of [ann, ben]) await answer(player.post(`/v1/tournaments/${id}/join`));
    await answer(ann.post(`/v1/tournaments/${id}/start`));
    const games = await server.db.game.findMany({ where: { tournamentId: id } });
    for (const game of games) await answer(ann.post(`/v1/games/${game.id}/resign`));
    expect((await mailTo(ben))[0].text).toContain(
      `Play has ended in Duel\nYour place is 1, with ${games.length} point`,
    );
  });

  it("says who invites, to what and for when, and leaves out an invitation that was revoked", async () => {
    const [ann, ben] = [await server.player(), await subscriber(server)];
    const plan = { variant: "transcendental", format: "auctions", rated: true, maxPlayers: 6, invite: [ben.name] };
    const startsAt = server.inDays(10);
    await answer(ann.post("/v1/tournaments", { ...plan, name: "Spring", description: "Bring tempi", startsAt }), 201);
    const { id } = await answer(ann.post("/v1/tournaments", { ...plan, name: "Revoked" }), 201);
    await answer(ann.delete(`/v1/tournaments/${id}/invitations/${ben.name}`));
    const [{ subject, text }] = await mailTo(ben);
    expect(subject).toBe(`${ann.name} invites you to Spring`);
    expect(text).toContain("A round robin. Transcendental, in auctions, rated, 3 days a move.");
    expect(text).toContain(`Play begins on ${new Date(startsAt).toUTCString().slice(0, 22)} UTC, in 10 days`);
    expect(text).toContain("> Bring tempi");
  });

  it("writes a deadline in the player's time zone", async () => {
    const { ben, play } = await game();
    await refusal(ben.patch("/v1/me/mail", { timeZone: "Mars/Olympus" }), 400, "invalid-request");
    expect(await answer(ben.patch("/v1/me/mail", { timeZone: "Asia/Kathmandu" }))).toMatchObject({
      timeZone: "Asia/Kathmandu",
      digest: false,
    });
    const { deadline } = await play("e4");
    const there = new Date(Date.parse(deadline) + 5.75 * HOUR).toUTCString().slice(0, 22);
    expect((await mailTo(ben))[0].text).toContain(`Move by ${there} Asia/Kathmandu, in 3 days.`);
  });

  it("keeps news for a daily digest, but for what cannot wait", async () => {
    const { ann, ben, path, play } = await game();
    const digestHour = (server.now.getUTCHours() + 9 + 20) % 24;
    await answer(ben.patch("/v1/me/mail", { digest: true, digestHour, timeZone: "Asia/Tokyo" }));
    await play("e4");
    await answer(ann.post("/v1/games", { variant: "chakra", opponent: ben.name }), 202);
    await startGame(ann, ben, { color: "black", timeControl: { perMove: "P1D" } });
    expect(await subjects(ben)).toEqual([`Your move: a new game against ${ann.name}`]);
    await server.pass("PT19H");
    await server.runJobs("game warnings");
    expect(await subjects(ben)).toEqual([`Time is running short against ${ann.name}`]);
    await server.pass("PT1H");
    expect(await subjects(ben)).toEqual([`Daily digest: Your move: ${ann.name} played e4 (and 1 more)`]);

    await answer(ann.post(`${path}/resign`));
    expect(await subjects(ben)).toEqual([]);
    await answer(ben.patch("/v1/me/mail", { digest: false }));
    expect(await subjects(ben)).toEqual([`Daily digest: You beat ${ann.name} by resignation`]);
  });

  it.each([
    ["Europe/Berlin", 7, "2027-03-27T06:00:00Z", "2027-03-28T05:00:00Z"],
    ["Europe/Berlin", 2, "2027-03-27T12:00:00Z", "2027-03-28T01:00:00Z"],
    ["America/Los_Angeles", 20, "2027-11-08T01:00:00Z", "2027-11-08T04:00:00Z"],
    ["Pacific/Kiritimati", 0, "2027-12-31T11:00:00Z", "2028-01-01T10:00:00Z"],
  ])("times a digest in %s at %i o'clock, after %s", (timeZone, digestHour, now, next) => {
    expect(nextDigest({ timeZone, digestHour }, new Date(now))).toEqual(new Date(next));
  });

  it("tells of a ruling and of a long outage, but not of a restart", async () => {
    const { ben, id } = await game();
    await extendGame(server.app.runtime.context(), null, id, { color: "white", duration: "P1D", reason: "A flood" });
    expect((await mailTo(ben))[0].text).toContain(
      `\n\nThe operator writes:\n> A flood\n\nSee the game: ${SITE}/games/${id}`,
    );
    server.passDown("PT5M");
    expect(await subjects(ben)).toEqual([]);
    server.passDown("PT2H30M");
    expect(await subjects(ben)).toEqual(["The server was down for 2 hours 30 minutes"]);
  });

  it("gathers what comes too fast into one later mail", async () => {
    const limited = await another({ RATE_LIMIT: "on" });
    const { ann, ben, path } = await game();
    // A mail that is put off must never be free and still due, or a second sender could take it.
    await server.database.pool.query(`
      CREATE TABLE handed_back (due timestamptz);
      CREATE FUNCTION note_due() RETURNS trigger LANGUAGE plpgsql AS
        'BEGIN INSERT INTO handed_back VALUES (NEW."dueAt"); RETURN NULL; END';
      CREATE TRIGGER noted AFTER UPDATE OF "leasedUntil" ON deliveries
        FOR EACH ROW WHEN (NEW."leasedUntil" IS NULL) EXECUTE FUNCTION note_due()`);
    onTestFinished(() => server.database.pool.query("DROP FUNCTION note_due CASCADE; DROP TABLE handed_back"));
    for (let sent = 0; sent < MAILS_TO_A_PLAYER.max + 2; sent++) {
      await answer(ann.post(`${path}/messages`, { text: `Note ${sent}` }), 201);
      await deliverAll(limited);
    }
    expect(smtp.take(ben)).toHaveLength(MAILS_TO_A_PLAYER.max);
    await server.pass(MAILS_TO_A_PLAYER.windowMs);
    expect(await server.db.$queryRaw`SELECT DISTINCT due FROM handed_back`).toEqual([{ due: server.now }]);
    expect(await mailTo(ben)).toMatchObject([{ text: expect.stringMatching(/Note 10.*Note 11/s) }]);
  });

  it("stops by kind: in the settings, or with one click", async () => {
    const { ann, ben, path, play } = await game();
    await play("e4");
    const [mail] = await mailTo(ben);
    const header = (name: string) => mail.headerLines.find(({ key }) => key === name)?.line;
    expect(header("list-unsubscribe")).toBe(`List-Unsubscribe: <${SITE}${mailedLink(mail)}>`);
    expect(header("list-unsubscribe-post")).toBe("List-Unsubscribe-Post: List-Unsubscribe=One-Click");
    expect((await server.nobody.get(mailedLink(mail))).text).toContain("Stop all mail");
    const settings = { available: true, email: addressOf(ben), kinds: { move: true, result: true } };
    expect(await answer(ben.get("/v1/me/mail"))).toMatchObject(settings);

    await answer(server.nobody.post(mailedLink(mail)).field("List-Unsubscribe", "One-Click"));
    await play("e5 Nf3");
    expect(await subjects(ben)).toEqual([]);
    await answer(ann.post(`${path}/resign`));
    await server.runJobs("events");
    const { kinds } = await answer(ben.patch("/v1/me/mail", { kinds: { result: false } }));
    expect(kinds).toMatchObject({ move: false, result: false, warning: true });
    expect(await subjects(ben)).toEqual([]);

    await answer(server.nobody.post(mailedLink(mail).replace(/&kinds.*/, "")));
    expect(Object.values((await answer(ben.get("/v1/me/mail"))).kinds)).not.toContain(true);
  });

  it.each(["smtps", "starttls"] as const)("is sent over %s, to a server whose certificate is trusted", async (tls) => {
    const secure = await new MailServer(tls).start();
    onTestFinished(() => secure.stop());
    const { ben, play } = await game();
    await play("e4");
    const wary = await another({ ...secure.env, LOG_LEVEL: "silent" });
    await deliverAll(wary);
    await wary.stop();
    expect(secure.attempts).toBe(0);
    await server.pass(RETRY_PAUSES[0]);
    await deliverAll(await another({ SMTP_URL: `${secure.env.SMTP_URL}?tls.rejectUnauthorized=false` }));
    expect(secure.take(ben)).toHaveLength(1);
  });

  it("is handed back by a server that stops while the mail server hangs", async () => {
    const { ben, play } = await game();
    smtp.refusal = "never";
    const before = smtp.attempts;
    await play("e4");
    await startDeliveries(server);
    await expect.poll(() => smtp.attempts).toBe(before + 1);
    await server.restart();
    smtp.refusal = undefined;
    expect(await subjects(ben)).toHaveLength(1);
  });
});
