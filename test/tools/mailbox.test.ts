// Replies read from Debian's Dovecot, into a PostgreSQL, so that two servers really run side by side.
import { exec } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { afterAll, beforeAll, expect, it, onTestFinished } from "vitest";
import { openDatabase } from "../../src/platform/database/open.js";
import { HOUR, later, parseDuration } from "../../src/platform/time.js";
import { DELIVERY_TIME, PAUSE_AFTER_FAILURES } from "../../src/post/replies/mailbox.js";
import { createTestStorage } from "../support/database.js";
import { startDovecot } from "../support/dovecot.js";
import { play, startAuction, startGame } from "../support/play.js";
import { startPostgres } from "../support/postgres.js";
import { spawnServer } from "../support/process.js";
import { deliverAll } from "../support/receiver.js";
import { REPLIES, rawMail, replyTo } from "../support/reply.js";
import { answer, type Client, refusal, TestServer } from "../support/server.js";
import { subscriber, useSmtp } from "../support/smtp.js";

const smtp = useSmtp();
let dovecot: Awaited<ReturnType<typeof startDovecot>>;
let postgres: Awaited<ReturnType<typeof startPostgres>>;
beforeAll(async () => {
  postgres = await startPostgres({ fsync: false });
  dovecot = await startDovecot();
});
afterAll(() => Promise.all([dovecot?.stop(), postgres?.remove()]));

let clubs = 0;

/** A database and a mailbox of its own. Its clock is a month behind the real one, by which Dovecot goes. */
async function startClub(imapUrl = (user: string) => dovecot.url(user)) {
  const user = `moves${++clubs}`;
  const storage = await createTestStorage({ server: postgres.url });
  const database = await openDatabase(storage.options);
  const env = { ...smtp.env, ...REPLIES, IMAP_URL: imapUrl(user) };
  const server = new TestServer(env, { database });
  server.now = new Date(Math.floor(Date.now() / HOUR - 30 * 24) * HOUR);
  await server.start();
  onTestFinished(() => server.stop().then(database.close));
  const [ann, ben] = [await server.player(`ann${clubs}`), await subscriber(server, `ben${clubs}`)];
  async function mails() {
    await deliverAll(server);
    return smtp.take(ben);
  }
  return {
    ...{ server, env, storage, user, ann, ben, mails },
    deliver: (raw: Buffer, flags?: string[]) => dovecot.deliver(user, raw, server.now, flags),
    unread: () => dovecot.inMailbox(user, (client) => client.search({ seen: false })),
    /** Ben has Black, and the mail of Ann's e4. */
    async game(terms: object = {}) {
      const id = await startGame(ann, ben, terms);
      await play(id, [ann], "e4");
      return { id, mail: (await mails())[0] };
    },
  };
}

const read = (player: Client, id: string) => answer(player.get(`/v1/games/${id}`));

/** Stands before Dovecot, and hides its STARTTLS so as to see the commands. One that `holds` picks goes no further. */
async function startProxy() {
  const sockets = new Set<Socket>();
  const listener = createServer((client) => {
    proxy.connections++;
    if (proxy.down) return client.destroy();
    const upstream = connect(dovecot.port, "127.0.0.1");
    for (const socket of [client, upstream]) {
      sockets.add(socket.on("error", () => {}).on("close", () => [client, upstream].map((each) => each.destroy())));
    }
    client.on("data", (data) => proxy.holds(String(data)) || upstream.write(data));
    upstream.on("data", (data) => client.write(data.toString("latin1").replace(" STARTTLS", ""), "latin1"));
  });
  await once(listener.listen(0, "127.0.0.1"), "listening");
  const proxy = {
    url: (user: string) => dovecot.url(user, (listener.address() as AddressInfo).port),
    connections: 0,
    down: false,
    holds: (_command: string) => false,
    cut: () => [...sockets].map((socket) => socket.destroy()),
  };
  onTestFinished(() => void (proxy.cut() && listener.close()));
  return proxy;
}

it("two servers play each reply once, also one that somebody has opened, and leave other mail unread", async () => {
  const { server, env, user, ann, game, deliver, mails, unread } = await startClub();
  const other = await server.another({ ...env, IMAP_URL: dovecot.url(user, dovecot.tlsPort, "imaps") });
  const readTogether = () => Promise.all([server, other].map((each) => each.runJobs("mailbox")));
  await readTogether();
  const games = [await game(), await game(), await game()];
  await deliver(rawMail("When does the club meet?", { From: "eve@club.example", To: REPLIES.MAIL_REPLY_TO }));
  await deliver(replyTo(games[0].mail, `e5\n${"x".repeat(2_000_000)}`));
  for (const [n, { mail }] of games.entries()) await deliver(replyTo(mail, "c5\nHello"), n === 1 ? ["\\Seen"] : []);
  await readTogether();
  for (const { id } of games) {
    expect((await read(ann, id)).moves).toMatchObject([{ san: "e4" }, { san: "c5" }]);
    expect((await answer(ann.get(`/v1/games/${id}/messages`))).items).toHaveLength(1);
  }
  const subjects = (await mails()).map(({ subject }) => subject?.replace(/ Game .*/, ""));
  expect(subjects).toEqual(["[Nothing was played]", ...Array(3).fill("[You played c5]")]);
  expect(await unread()).toEqual([1]);

  // As when the mailbox has been moved, and its UIDs are new.
  await server.db.mailbox.deleteMany();
  await readTogether();
  expect(await mails()).toEqual([]);
});

it("a server that is killed between reading and marking plays no second move, and loses no receipt", async () => {
  const proxy = await startProxy();
  const { server, env, storage, ann, game, deliver, mails, unread } = await startClub(proxy.url);
  server.passDown(Date.now() - +server.now);
  const { id, mail } = await game();
  await deliver(replyTo(mail, "e5"));
  let marking = false;
  proxy.holds = (command) => (marking ||= / STORE /.test(command));
  const doomed = await spawnServer({ ...env, ...storage.env, SMTP_URL: "", ENGINE_THREADS: "0" });
  onTestFinished(async () => void (await doomed.stop("SIGKILL")));
  await expect.poll(() => marking).toBe(true);
  await doomed.stop("SIGKILL");
  expect(await unread()).toEqual([1]);

  proxy.holds = () => false;
  server.now = new Date();
  await play(id, [ann], "Nf3");
  await server.runJobs("mailbox");
  expect((await read(ann, id)).ply).toBe(3);
  const subjects = (await mails()).map(({ subject }) => subject?.replace(/ Game .*/, ""));
  expect(subjects).toEqual(["[You played e5]", `[Your move: ${ann.name} played Nf3]`]);
  expect(await unread()).toEqual([]);
});

it("nobody loses on time whose reply waits in the mailbox, and the wait costs neither player any", async () => {
  const proxy = await startProxy();
  const { server, ann, ben, game, deliver, mails } = await startClub(proxy.url);
  const terms = { timeControl: { bank: "P3D" } };
  const [inTime, late, silent] = [await game(terms), await game(terms), await game(terms)];
  const unmailed = await startGame(ann, ben, terms);
  const auction = await startAuction(ann, ben);
  await answer(ann.post(`/v1/auctions/${auction}/bids`, { side: "white", tempi: 0 }), 201);
  const [bid] = await mails();
  await server.runJobs("mailbox");

  proxy.down = true;
  proxy.cut();
  await server.pass("P2D");
  await deliver(replyTo(inTime.mail, "e5"));
  await deliver(replyTo(bid, "bid white 1"));
  await server.pass("P1DT1S");
  await deliver(replyTo(late.mail, "e5"));
  await server.pass("P4D");
  const before = proxy.connections;
  for (let tries = 0; tries < 5; tries++) await expect(server.runJobs("mailbox")).rejects.toThrow("cannot be read");
  expect(proxy.connections - before).toBeLessThanOrEqual(2);
  const sweep = () => server.runJobs("game timeouts", "auction timeouts");
  const endings = () =>
    Promise.all([inTime.id, late.id, silent.id, unmailed].map(async (id) => (await read(ann, id)).termination));
  await sweep();
  await refusal(ann.post(`/v1/games/${inTime.id}/draw`, { action: "offer" }), 503, "unavailable");
  await refusal(ben.post(`/v1/games/${silent.id}/moves`, { move: "e5" }), 503, "unavailable");
  expect(await endings()).toEqual([null, null, null, "timeout"]);

  proxy.down = false;
  await server.pass(PAUSE_AFTER_FAILURES);
  await server.runJobs("mailbox");
  await sweep();
  expect(await endings()).toEqual([null, "timeout", "timeout", "timeout"]);
  expect(await read(ann, inTime.id)).toMatchObject({ ply: 2, clock: { white: "P3D", black: "P1D" } });
  expect(await answer(ann.get(`/v1/auctions/${auction}`))).toMatchObject({
    status: "bidding",
    turn: ann.name,
    deadline: server.inDays(3),
  });
});

it("an outage in which a reply came is given back once, and a clock that runs out waits for the next reading", async () => {
  const { server, user, ann, game, deliver } = await startClub();
  const terms = { timeControl: { bank: "P3D" } };
  const [answered, misdated, silent] = [await game(terms), await game(terms), await game(terms)];
  await server.pass("P1D");
  server.passDown("PT1H");
  await deliver(replyTo(answered.mail, "e5"));
  await dovecot.deliver(user, replyTo(misdated.mail, "e5"), later(server.now, -36 * HOUR));
  server.passDown("PT5H");
  await server.runJobs("mailbox");
  expect(await read(ann, answered.id)).toMatchObject({ ply: 2, clock: { black: "P2D" } });
  expect(await read(ann, misdated.id)).toMatchObject({ ply: 2, clock: { black: "P3D" } });

  await server.pass(parseDuration("P2D") + DELIVERY_TIME);
  expect(later(new Date((await read(ann, silent.id)).deadline), DELIVERY_TIME)).toEqual(server.now);
  await server.runJobs("game timeouts");
  expect((await read(ann, silent.id)).status).toBe("active");
  await server.runJobs("mailbox", "game timeouts");
  expect((await read(ann, silent.id)).termination).toBe("timeout");
});

it("says why a mailbox cannot be read, and never with its password", async () => {
  const { server, user } = await startClub();
  const proxy = await startProxy();
  for (const [IMAP_URL, why] of [
    [dovecot.url(user).replace("p%40ss", "secret"), /Authentication failed/],
    [dovecot.url(user).replace(/\?.*/, ""), /self.signed certificate/],
    [dovecot.url(user).replace("?", "/Moves?"), /Mailbox doesn't exist/],
    [`${proxy.url(user)}&requireTLS=true`, /STARTTLS/],
  ] as const) {
    const error = await (await server.another({ ...smtp.env, IMAP_URL })).runJobs("mailbox").catch(String);
    expect(error).toMatch(why);
    expect(error).not.toMatch(/secret|word/);
  }
});

it("the manual's command pipes a message in, and asks for another try when it cannot", async () => {
  const { server, ann, game } = await startClub();
  const { id, mail } = await game();
  const command = /pipe\n.*?```sh\n(.*?)```/s.exec(readFileSync("docs/operating.md", "utf8"))?.[1] ?? "";
  async function run(INBOUND_MAIL_TOKEN: string) {
    const env = { PATH: process.env.PATH, INBOUND_MAIL_TOKEN };
    const child = exec(command.replace("http://127.0.0.1:3000", server.url), { env });
    // A mail server puts this line before the headers.
    child.stdin?.end(`From ${mail.recipient}  Mon Mar  1 12:00:00 2027\n${replyTo(mail, "e5")}`.replaceAll("\r", ""));
    return (await once(child, "exit"))[0];
  }
  expect([await run("wrong"), await run(REPLIES.INBOUND_MAIL_TOKEN)]).toEqual([75, 0]);
  expect((await read(ann, id)).ply).toBe(2);
});
