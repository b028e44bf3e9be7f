import { expect, test } from "vitest";
import { FOOLS_MATE, play, startGame } from "../support/play.js";
import { answer, PASSWORD, refusal } from "../support/server.js";
import { addressOf, subscriber, useSmtp } from "../support/smtp.js";
import { DESKTOP, PHONE, useSite } from "./support/browser.js";

const smtp = useSmtp({ WEBHOOK_ALLOW_PRIVATE: "true" });
const { server, visit } = useSite(smtp.env);

test("the home page has the most urgent first, whatever its kind", async () => {
  const [me, other] = await server.pair();
  const slow = await startGame(me, other, { timeControl: { perMove: "P9D" } });
  const quick = await startGame(me, other, { timeControl: { perMove: "P1D" } });
  const visitor = await visit(PHONE, me);
  await visitor.open("/");
  const { id } = await answer(other.post("/v1/matches", { opponent: me.name, expiresIn: "P5D" }), 202);
  await visitor.sees("3 things to answer");
  const links = await visitor.page
    .locator(".tile.urgent")
    .evaluateAll((all) => all.map((tile) => tile.getAttribute("href")));
  expect(links).toEqual([`/games/${quick}`, `/challenges/${id}`, `/games/${slow}`]);
  await expect.poll(() => visitor.page.title()).toBe("(3) Waiting for you · Couplet");
});

test("an organiser runs a tournament from entries to crosstable", async () => {
  const [first, second] = await server.pair();
  const [organiser, entrant] = await Promise.all([
    visit(DESKTOP, await server.player("organiser")),
    visit(PHONE, first),
  ]);
  await organiser.open("/tournaments/new");
  await organiser.fill({ Name: "Club Cup", "Invite (optional)": `${first.name}, ${second.name}` });
  await organiser.field("Variant").selectOption("standard");
  await organiser.press("Create tournament");
  await organiser.sees("Nobody has joined yet.");
  const path = new URL(organiser.page.url()).pathname;
  await entrant.open("/");
  await entrant.follow("Club Cup");
  await entrant.press("Join");
  await entrant.sees("Withdraw");
  await answer(second.post(`/v1${path}/join`));
  await organiser.confirm("Start");

  await organiser.follow(/as White against/);
  await organiser.page.getByText("As the organiser").click();
  await organiser.fill({ "Reason for the time": "A flood" });
  await organiser.press("Add time");
  await organiser.sees(/organiser gave player\d+ 7 days more/);
  await organiser.fill({ "Reason for the result": "The closing date has passed" });
  await organiser.field("Result").selectOption("A draw");
  await organiser.confirm("Adjudicate, and end the game");
  await organiser.sees("Drawn by adjudication");
  await entrant.sees("The closing date has passed");
  await entrant.sees("Finished");
  expect(await entrant.page.locator(".encounter a").allTextContents()).toEqual(["½", "½"]);
});

test("with the engine off, no page promises it", async () => {
  const players = await server.pair();
  const id = await startGame(...players);
  await play(id, players, FOOLS_MATE);
  const visitor = await visit(DESKTOP, players[0]);
  const stranger = await visit(DESKTOP);
  const paths = ["/", "/new", "/challenges", "/tournaments/new", "/rules/chakra", "/analysis", `/games/${id}`];
  for (const [reader, path] of [[stranger, "/"] as const, ...paths.map((path) => [visitor, path] as const)]) {
    await reader.open(path);
    expect(await reader.page.getByText(/computer|puzzle|engine|review/i).allTextContents(), path).toEqual([]);
  }
  await stranger.open("/computer");
  await stranger.sees("The operator has turned this server's engine off.");
});

test("a player takes leave, makes a token and a webhook, and closes his account", async () => {
  const player = await server.player();
  const visitor = await visit(PHONE, player);
  await visitor.open("/settings");
  await visitor.press("Take leave");
  await visitor.sees("Come back now");
  expect((await answer(player.get("/v1/me"))).onLeaveUntil).not.toBeNull();
  await visitor.press("Come back now");
  await visitor.sees("30 days left for 2");

  await visitor.fill({ Label: "laptop", "Your password": PASSWORD });
  await visitor.press("Make a token");
  const token = await visitor.field("Your new token").inputValue();
  const useToken = () => server.nobody.get("/v1/me").auth(token, { type: "bearer" });
  await answer(useToken());
  await visitor.confirm("Revoke");
  await expect.poll(async () => (await useToken()).status).toBe(401);

  await visitor.fill({ "Address to post to": `${server.url}/v1/no-receiver` });
  await visitor.press("Add webhook");
  expect(await visitor.field("Its secret").inputValue()).toMatch(/^whsec_/);
  await visitor.press("Ping");
  await visitor.sees("webhook.ping");
  expect(await visitor.faults()).toEqual([]);

  await visitor.touch(visitor.page.getByText("Close your account"));
  await visitor.fill({ "Your password, to confirm": PASSWORD });
  // The page may ask once more before it is left.
  visitor.expectRefusal(401);
  await visitor.confirm("Close my account for good");
  await visitor.sees("Register to play");
  await refusal(player.get("/v1/me"), 401, "unauthenticated");
});

test("users' text stays text", async () => {
  const text = `<img id="live" src="x"><b id="live">'"&amp;`;
  const [author, reader] = await server.pair();
  await answer(author.patch("/v1/me", { displayName: text }));
  const game = await startGame(author, reader);
  await answer(author.post(`/v1/games/${game}/messages`, { text }), 201);
  const challenge = await answer(author.post("/v1/matches", { message: text }), 202);
  const event = await answer(
    author.post("/v1/tournaments", { name: text, description: text, variant: "chakra", format: "games" }),
    201,
  );
  const pgn = `[White "${text.replaceAll('"', '\\"')}"]\n\n1. e4 {${text}} *`;
  const { games } = await answer(author.post("/v1/imports", pgn).type("text/plain"));

  const visitor = await visit(DESKTOP, reader);
  const paths = [
    `/players/${author.name}`,
    `/games/${game}`,
    `/challenges/${challenge.id}`,
    `/tournaments/${event.id}`,
  ];
  for (const path of [...paths, `/games/${games[0].id}`, "/games?imported=true"]) {
    await visitor.open(path);
    await visitor.sees(text);
    expect(await visitor.page.locator("#live").count(), path).toBe(0);
  }
});

test("signing in by address leads back only to this site, and signing out ends the session", async () => {
  const name = addressOf(await subscriber(server));
  const visitor = await visit(DESKTOP);
  visitor.expectRefusal(401);
  await visitor.open("/login?next=//elsewhere.invalid");
  await visitor.fill({ "Name or e-mail address": name, Password: "not the password" });
  await visitor.press("Sign in");
  await visitor.page.getByRole("alert").waitFor();
  await visitor.fill({ Password: PASSWORD });
  await visitor.press("Sign in");
  await visitor.page.waitForURL(`${server.url}/`);
  await visitor.page.getByRole("link", { name: "Settings" }).click();
  await visitor.press("Sign out");
  await visitor.sees("Register to play");
});

test("a player chooses his mail, and is mailed a link when he forgets his password", async () => {
  const player = await subscriber(server);
  const visitor = await visit(PHONE, player);
  await visitor.open("/settings");
  await visitor.field("Auctions").uncheck();
  await visitor.press("Save mail settings");
  await visitor.sees("Saved.");
  expect((await answer(player.get("/v1/me/mail"))).kinds).toMatchObject({ bid: false, move: true });
  await visitor.field("Send my mail").selectOption("Once a day, at 18:00");
  await visitor.field("Time zone").selectOption("Pacific/Auckland");
  await visitor.press("Save times");
  const times = { digest: true, digestHour: 18, timeZone: "Pacific/Auckland" };
  await expect.poll(() => answer(player.get("/v1/me/mail"))).toMatchObject(times);

  await visitor.open("/forgot");
  await visitor.fill({ "Name or e-mail address": addressOf(player) });
  await visitor.press("Send the link");
  await visitor.sees("a link is on its way");
  await expect.poll(() => server.db.delivery.count({ where: { playerId: player.id } })).toBe(0);
  expect(smtp.take(player)[0].text).toContain(`${server.url}/mail/`);
});

test("a player changes his confirmed address only with his password", async () => {
  const player = await subscriber(server);
  const visitor = await visit(PHONE, player);
  await visitor.open("/settings");
  await visitor.fill({ "E-mail": "moved@club.example" });
  visitor.expectRefusal(400);
  await visitor.press("Save profile");
  await visitor.sees("Give your present password");
  await visitor.fill({ Password: PASSWORD });
  await visitor.press("Save profile");
  await visitor.sees("Saved.");
  expect((await answer(player.get("/v1/me"))).email).toBe("moved@club.example");
});
