import { chmodSync, existsSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, it } from "vitest";
import { FOOLS_MATE, play, SETUP, startAuction, startGame, startMatch } from "../support/play.js";
import { lossyProxy } from "../support/proxy.js";
import { answer, Client, PASSWORD, useServer } from "../support/server.js";
import { startCouplet, terminalOf } from "../support/terminal.js";

const server = useServer();
const short = (id: string) => id.slice(0, 6);
const read = (player: Client, id: string) => answer(player.get(`/v1/games/${id}`));
const succeeds = (text: string | RegExp) =>
  expect.objectContaining({ code: 0, out: expect.stringMatching(text instanceof RegExp ? text : escaped(text)) });
const fails = (text: string) => expect.objectContaining({ code: 1, err: expect.stringContaining(text) });
const escaped = (text: string) => text.replace(/[.*+?()[\]|]/g, "\\$&");

async function game(terms: object = {}) {
  const [ann, bob] = await server.pair();
  const id = await startGame(ann, bob, terms);
  return { ann, bob, id, white: terminalOf(server, ann), black: terminalOf(server, bob) };
}

describe("login", () => {
  it("keeps a token that only its owner can read, sends it nowhere else, and revokes it", async () => {
    const ann = await server.player();
    const couplet = terminalOf(server);
    const file = join(couplet.env.XDG_CONFIG_HOME, "couplet", "login.json");
    const stored = () => new Client(server, JSON.parse(readFileSync(file, "utf8")).token);
    expect(await couplet("inbox")).toEqual(fails("Run `couplet login`"));
    expect(await couplet(`login ${ann.name} --url ${server.url}`, { input: "wrong\n" })).toEqual(
      fails("password is wrong"),
    );
    expect(existsSync(file)).toBe(false);

    const first = await couplet(`login --url ${server.url}/`, { input: `${ann.name}\r\n${PASSWORD}\r\n` });
    expect(first).toEqual(succeeds(`as ${ann.name}`));
    expect(first.out + first.err).not.toMatch(/cpl_|horse/);
    expect(await couplet("inbox")).toEqual({ code: 0, out: "Nothing waits for you.\n", err: "" });
    const elsewhere = { ...couplet.env, COUPLET_URL: "http://127.0.0.1:1" };
    expect(await startCouplet(elsewhere, "inbox").ended).toEqual(fails(`You are signed in to ${server.url}, and not`));

    const earlier = stored();
    chmodSync(file, 0o644);
    await couplet(`login ${ann.name} --scope read`, { input: PASSWORD });
    expect([file, dirname(file)].map((path) => statSync(path).mode & 0o777)).toEqual([0o600, 0o700]);
    await answer(earlier.get("/v1/me"), 401);
    expect(await couplet("challenge")).toEqual(fails('needs a token with the scope "play"'));

    const last = stored();
    expect(await couplet("logout")).toEqual(succeeds("Signed out"));
    await answer(last.get("/v1/me"), 401);
    expect(await couplet("logout")).toEqual(succeeds("You were not signed in."));
    writeFileSync(file, '{"token":"cpl_secret');
    expect((await couplet("inbox")).err).toBe(`Cannot read ${file}. Run \`couplet login\` to write it again.\n`);
  });

  it("names a server that is not there, and a token that is no good", async () => {
    const gone = await lossyProxy(server);
    gone.close();
    expect(await terminalOf(gone, { token: "x" })("inbox")).toEqual(fails(`Cannot reach ${gone.url}`));
    expect(await terminalOf(server, { token: "x" })("inbox")).toEqual(fails("Run `couplet login`, or check"));
  });
});

it("lists games and auctions together, the most urgent first, and then challenges and messages", async () => {
  const [ann, bob] = [await server.player("ann"), await server.player("bob")];
  await answer(bob.patch("/v1/me", { bot: true }));
  const slow = await startGame(bob, ann, { variant: "cylinder", timeControl: { perMove: "P10D" } });
  await answer(bob.post(`/v1/games/${slow}/moves`, { move: "e4", offerDraw: true, message: "Good\nluck" }), 201);
  const quick = await startGame(ann, bob, { timeControl: { perMove: "PT5H30M" } });
  const auction = await startAuction(ann, bob);
  await answer(bob.post(`/v1/auctions/${auction}/bids`, { side: "black", tempi: 2 }), 201);
  const { id: offer } = await answer(bob.post("/v1/matches", { opponent: "ann", rated: true }), 202);
  const couplet = terminalOf(server, ann);
  expect((await couplet("inbox")).out.split("\n")).toEqual([
    "ID      Opponent   Variant         You    Last move          Time left  Unread",
    `${short(quick)}  bob [bot]  Standard        White  -                  5h 30m`,
    `${short(auction)}  bob [bot]  Transcendental  bid    2 tempi for Black  3d`,
    `${short(slow)}  bob [bot]  Cylinder        Black  1. e4              10d        1       draw offered`,
    "",
    "ID      Challenger  Terms",
    `${short(offer)}  bob [bot]   Transcendental match, 3d a move, rated`,
    "",
    "ID      From  Unread  Latest message",
    `${short(slow)}  bob   1       Good luck`,
    "",
  ]);
  expect(JSON.parse((await couplet("inbox --json")).out)).toEqual(await answer(ann.get("/v1/me/inbox")));
  expect((await terminalOf(server, bob)("games")).out).toMatch(/Cylinder +White +ann +10d/);

  await couplet(`show ${short(slow)} --json`);
  expect((await answer(ann.get("/v1/me/inbox"))).unread).toHaveLength(1);
  expect((await couplet(`show ${short(slow)}`)).out).toMatch(/ {2}\| Good\n {2}\| luck\n.*bob offers a draw/s);
  expect((await answer(ann.get("/v1/me/inbox"))).unread).toEqual([]);
});

describe("show", () => {
  it("draws the board from the player's side, in colour only on a terminal", async () => {
    const { ann, bob, id, white, black } = await game();
    await play(id, [ann, bob], "e4 e5 Nf3");
    const plain = (await black(`show ${short(id)}`)).out;
    expect(plain).toContain((await bob.get(`/v1/games/${id}/board.txt?side=black`)).text);
    expect(plain).toMatch(new RegExp(`White: ${ann.name} +3d\nBlack: ${bob.name} +3d, running\n`));
    expect(plain).toMatch(/1\. e4 e5 2\. Nf3\n\nYour move, by /);
    expect(plain).toMatch(/^[ -~\n]+$/);
    const colored = (await white(`show ${id}`, { color: true })).out;
    expect(colored.split("\n").find((line) => line.includes(" 3\x1b"))).toContain("\x1b[1;38;5;231;48;5;143m ♞ ");
    expect(colored.indexOf(" 8\x1b")).toBeLessThan(colored.indexOf(" 1\x1b"));
  });

  it("draws chakras with letters, and both boards of a match", async () => {
    const { ann, bob, id, white } = await game({ variant: "chakra" });
    expect((await white(`show ${id}`, { color: true })).out).toMatch(/m\(.\)\W.*White's chakras/s);
    const match = await startMatch(ann, bob);
    expect((await white(`show ${match.id}`)).out.match(/White's pieces are capitals/g)).toHaveLength(2);
    expect(await white(`move ${match.id} e4`)).toEqual(fails(`Name one of its games: ${short(match.gameIds[0])} or`));
  });

  it("takes only a start that one id has", async () => {
    const { ann, bob, id, white } = await game();
    const other = await startGame(ann, bob);
    await server.db.game.update({ where: { id: other }, data: { id: `${id.slice(0, 15)}xx` } });
    expect(await white(`resign ${short(id)} --yes`)).toEqual(fails("More than one id starts with"));
    expect(await white("show nothing0")).toEqual(fails("Capitals count"));
    expect(await white(`bid ${id} white 1`)).toEqual(fails("No auction of yours"));
  });
});

describe("move", () => {
  it("shows the result, and sends nothing unless the player agrees", async () => {
    const { ann, bob, id, white } = await game();
    const refused = await white(`move ${id} 5254`, { input: "n\n" });
    expect(refused.out).toContain("4 | .  .  .  .  P* .  .  . |");
    expect(refused).toEqual(fails(`Send 1. e4 to ${bob.name}? [y/N] \nNothing was sent.`));
    expect(await white(`move ${id} e4`)).toEqual(fails("add --yes"));
    const { message } = (await ann.post(`/v1/games/${id}/moves`, { move: "e5" })).body;
    expect(await white(`move ${id} e5 --yes`)).toEqual({ code: 1, out: "", err: `${message}\n` });
    expect(JSON.parse((await white(`move ${id} e5 --json`)).out).code).toBe("illegal-move");
    expect((await read(ann, id)).ply).toBe(0);
    expect(await white(`move ${id} e4 -m Hello`, { input: "Y\n" })).toEqual(succeeds("Played 1. e4."));
    expect((await answer(bob.get(`/v1/games/${id}/messages`))).items).toMatchObject([{ text: "Hello" }]);
  });

  it("is safe to repeat: at once, after a reply, and where the same words are legal again", async () => {
    const { ann, bob, id, white } = await game();
    await answer(bob.put(`/v1/games/${id}/conditionals`, { ply: 0, lines: [["e4", "e5"]] }));
    expect(await white(`move ${id} e4 --yes`)).toEqual(succeeds("had a reply ready: 1... e5."));
    expect(await white(`move ${id} e2e4 --yes`)).toEqual(succeeds("You have already played 1. e4."));
    await play(id, [ann, bob], "Nf3 Nc6 d4 exd4 Bb5 a6");
    await white(`move ${id} Nxd4 --yes`);
    expect(await white(`move ${id} Nxd4 --yes`)).toEqual(succeeds("You have already played 5. Nxd4."));

    const second = await game({ fen: "3rk3/3r4/8/8/3p4/8/3R4/3RK3 w - - 0 1" });
    await second.white(`move ${second.id} Rxd4 --yes`);
    await play(second.id, [second.bob], "Rxd4");
    expect(await second.white(`move ${second.id} Rxd4 --yes`)).toEqual(fails("add --ply 3"));
    expect(await second.white(`move ${second.id} Rxd4 --yes --ply 3`)).toEqual(succeeds("Played 2. Rxd4."));
    expect(await second.white(`move ${second.id} Rxd4 --yes --ply 3`)).toEqual(succeeds("already played 2. Rxd4."));
  });

  it("warns of a move that ends the game, and can repeat that too", async () => {
    const { ann, bob, id, black } = await game();
    await play(id, [ann, bob], FOOLS_MATE.replace(" Qh4#", ""));
    expect(await black(`move ${id} Qh4 --yes`)).toEqual(
      succeeds(`This ends the game: ${bob.name} won by checkmate, 0-1.`),
    );
    expect(await black(`move ${id} Qh4 --yes`)).toEqual(succeeds("already played 2... Qh4#."));
  });

  it("sends a move or a message again when the answer is lost, and it counts once", async () => {
    const { ann, id } = await game();
    const seen = new Set<string>();
    const isFirst = (body: string) => !seen.has(body) && !!seen.add(body);
    const couplet = terminalOf(await lossyProxy(server, (method, body) => method === "POST" && isFirst(body)), ann);
    expect(JSON.parse((await couplet(`move ${id} e4 --yes --json`)).out).game.ply).toBe(1);
    expect(await couplet(`say ${id} Good luck`)).toEqual(succeeds("Sent to"));
    expect((await answer(ann.get(`/v1/games/${id}/messages`))).items).toMatchObject([{ text: "Good luck" }]);
  });
});

it("answers a draw under the id of the game's auction", async () => {
  const [ann, bob] = await server.pair();
  const id = await startAuction(ann, bob, { setup: SETUP });
  await answer(ann.post(`/v1/auctions/${id}/bids`, { side: "white", tempi: 0 }), 201);
  const { gameId } = await answer(bob.post(`/v1/auctions/${id}/bids/1/accept`));
  const couplet = terminalOf(server, bob);
  await answer(ann.post(`/v1/games/${gameId}/moves`, { move: "e4 (=)" }), 201);
  expect(await couplet(`decline ${id} --yes`)).toEqual(succeeds("The offer is declined."));
  await play(gameId, [bob], "e5");
  await answer(ann.post(`/v1/games/${gameId}/moves`, { move: "d4 (=)" }), 201);
  await couplet(`accept ${id} --yes`);
  expect((await read(ann, gameId)).termination).toBe("agreement");
});

it("plays from a challenge through an auction to a resignation, with every command given twice", async () => {
  const [ann, bob] = await server.pair();
  const [anns, bobs] = [terminalOf(server, ann), terminalOf(server, bob)];
  const challenge = `challenge ${bob.name.toUpperCase()} --format auction --bank 50 --add 10 --every 5`;
  const { id } = JSON.parse((await anns(`${challenge} --json`)).out);
  expect(await anns(challenge)).toEqual(succeeds(`Your challenge ${short(id)} on these terms is open.`));
  expect(await bobs(`accept ${id}`, { input: "y" })).toEqual(succeeds("50d for the game, and 10d every 5 moves"));
  expect(await anns(`bid ${id} b 2`, { input: "y" })).toEqual(succeeds("You bid 2 tempi for Black."));
  expect(await anns(`bid ${id} Black 2`)).toEqual(succeeds("You have already bid"));
  expect(await anns(`accept ${id} --yes`)).toEqual(fails("Your own bid stands"));
  expect(await bobs(`bid ${id} white 1 --yes`)).toEqual(fails("The standing bid offers 2"));
  for (const _ of [1, 2]) expect(await bobs(`accept ${id} --yes`)).toEqual(succeeds("You play White with 2 tempi"));
  await bobs(`move ${id} e4 --yes`);
  expect(await bobs(`move ${id} e4 --yes`)).toEqual(succeeds("already played e4 (tempo)."));
  const { gameId } = await answer(ann.get(`/v1/auctions/${id}`));
  expect((await bobs(`show ${gameId}`)).out).toMatch(/gives 2 tempi for Black, accepted.*You have 1 tempo left/s);
  expect(await bobs(`move ${id} 0000 --yes`)).toEqual(succeeds("Played -- (tempo)."));
  expect(await anns(`resign ${id}`, { input: "\n" })).toEqual(fails("Nothing was sent."));
  for (const _ of [1, 2])
    expect(await anns(`resign ${id} -y`)).toEqual(succeeds(`${bob.name} won by resignation, 1-0.`));
  expect(await bobs(`resign ${id} -y`)).toEqual(fails("over"));
});

it("offers, declines and agrees a draw", async () => {
  const { id, white, black } = await game();
  for (const _ of [1, 2]) expect(await white(`draw ${id} -y`)).toEqual(succeeds("Your offer of a draw stands."));
  expect(await black(`decline ${id} -y`)).toEqual(succeeds("The offer is declined."));
  expect(await white(`draw ${id} --claim -y`)).toEqual(fails("not three times"));
  await white(`move ${id} e4 --offer-draw -y`);
  expect(await black(`draw ${id}`)).toEqual(fails("Agree to a draw with"));
  for (const command of ["accept", "accept", "draw"]) {
    expect(await black(`${command} ${id} -y`)).toEqual(succeeds("Drawn by agreement"));
  }
});

it("declines a challenge with a reason, and takes back one's own", async () => {
  const [ann, bob] = await server.pair();
  const [anns, bobs] = [terminalOf(server, ann), terminalOf(server, bob)];
  const { id } = JSON.parse((await anns(`challenge ${bob.name} --variant chakra --color black --json`)).out);
  await bobs(["decline", id, "--reason", "Ask me in May"]);
  expect(await anns(`show ${id}`)).toEqual(succeeds("It is declined.\n  | Ask me in May"));
  const open = JSON.parse((await anns("challenge --no-bots --days 7 --json")).out);
  expect(open).toMatchObject({ kind: "match", opponent: null, excludeBots: true, timeControl: { perMove: "P7D" } });
  for (const _ of [1, 2]) expect(await anns(`decline ${open.id}`)).toEqual(succeeds("is cancelled."));
  expect(await anns(`challenge ${bob.name} --format game`)).toEqual(fails("not played singly"));
});

it("lets no control code through from another player, and keeps his text whole in JSON", async () => {
  const { ann, bob, id, white } = await game();
  const text = "a\x1b]0;title\x07\x1b[2J\x9b31m\x7f\u202eb\rYour move\nc";
  const watching = startCouplet(white.env, "watch");
  await expect.poll(() => watching.said.err).toContain("Watching");
  await answer(bob.post(`/v1/games/${id}/messages`, { text }), 201);
  const offer = await answer(bob.post("/v1/auctions", { opponent: ann.name, message: text, setup: SETUP }), 202);
  await expect.poll(() => server.runJobs().then(() => watching.said.out)).toContain("challenges");
  const outputs = [await watching.stop()];
  for (const line of ["inbox --json", "inbox", `show ${id}`, `show ${offer.id}`]) outputs.push(await white(line));
  for (const { out } of outputs) {
    expect(out).toContain("title");
    expect(out).not.toMatch(/[^\P{Cc}\n]|\u202e/u);
  }
  expect(JSON.parse(outputs[1].out).unread[0].latest.text).toBe(text);
});

it("watches across a broken connection without a gap or a repeat, until its token is revoked", async () => {
  const { ann, bob, id } = await game();
  await answer(ann.patch("/v1/me", { bot: true }));
  const proxy = await lossyProxy(server);
  const watching = startCouplet(terminalOf(proxy, bob).env, "watch");
  const heard = () => server.runJobs().then(() => watching.said.out);
  await expect.poll(() => watching.said.err).toContain("Watching");
  await play(id, [ann], "e4");
  await expect.poll(heard).toContain(`${short(id)}  ${ann.name} [bot] played 1. e4. Your move.`);
  proxy.cut();
  await play(id, [ann, bob], "e5 Nf3");
  await expect.poll(heard).toContain("Nf3");
  expect(watching.said.out.match(/played \S+ \w+/g)).toEqual(["played 1. e4", "played 1... e5", "played 2. Nf3"]);
  await answer(bob.delete("/v1/session"), 204);
  proxy.cut();
  expect(await watching.ended).toEqual(fails("Run `couplet login`"));
});
