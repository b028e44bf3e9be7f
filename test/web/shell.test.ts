// Home, Settings, the lists and the forms, as a player meets them on a bad day.
import { describe, expect, test } from "vitest";
import { SESSION_COOKIE } from "../../src/platform/http/access.js";
import { DAY, HOUR, MINUTE, SECOND } from "../../src/platform/time.js";
import { play, SETUP, startGame, startMatch } from "../support/play.js";
import { answer, PASSWORD } from "../support/server.js";
import { subscriber, useSmtp } from "../support/smtp.js";
import { DESKTOP, PHONE, useSite } from "./support/browser.js";
import type { Visitor } from "./support/visitor.js";

const smtp = useSmtp();
const { server, visit, testInZones } = useSite(smtp.env);

const TOURNAMENT = { variant: "cylinder", format: "games" };

function section({ page }: Visitor, title: string) {
  return page.locator("section", { has: page.getByRole("heading", { name: title }) });
}

function tile({ page }: Visitor, path: string) {
  return page.locator(`.tile[href="${path}"]`);
}

/** The refusal that stands beside a field, and is read out with it. */
async function complaint(visitor: Visitor, label: string) {
  const field = visitor.field(label).and(visitor.page.locator("[aria-invalid=true]:focus"));
  const [id] = (await field.getAttribute("aria-describedby"))?.split(" ") ?? [];
  return visitor.page.locator(`[id="${id}"]`).textContent();
}

describe("Home", () => {
  testInZones("shows exact clocks, the last move, a match's score and his tournaments", async (timeZone) => {
    const [me, other] = await server.pair();
    const id = await startGame(other, me, { timeControl: { perMove: "PT36H30M" } });
    const { deadline } = await play(id, [me, other], "e4 e5 Nf3");
    const [waiting, awaited] = [await startMatch(me, other, { setup: SETUP }), await startMatch(other, me)];
    await answer(other.post(`/v1/games/${waiting.gameIds[1]}/resign`));
    await answer(me.post(`/v1/games/${awaited.gameIds[1]}/resign`));
    for (const name of ["Joined Cup", "Foreign Cup"]) {
      const tournament = await answer(other.post("/v1/tournaments", { name, ...TOURNAMENT }), 201);
      if (name === "Joined Cup") await answer(me.post(`/v1/tournaments/${tournament.id}/join`));
    }
    await answer(me.post("/v1/tournaments", { name: "Own Cup", ...TOURNAMENT }), 201);

    const visitor = await visit(PHONE, me);
    await visitor.page.clock.install();
    await visitor.open("/");
    const due = new Date(deadline).toLocaleTimeString("en-GB", { timeZone, hour: "numeric", minute: "2-digit" });
    const day = new Date(deadline).toLocaleDateString("en-GB", { timeZone, weekday: "short" });
    const text = await tile(visitor, `/games/${id}`).innerText();
    expect(text).toContain("Your move, 1 day 12 hours left");
    expect(text).toMatch(new RegExp(`Due ${day}.* ${due}`));
    expect(text).toContain("Last move: 2. Nf3");
    expect(await tile(visitor, `/games/${waiting.gameIds[0]}`).innerText()).toContain("Match: you 1, opponent 0");
    expect(await tile(visitor, `/games/${awaited.gameIds[0]}`).innerText()).toContain("Match: you 0, opponent 1");
    expect(await section(visitor, "Your tournaments").locator("strong").allTextContents()).toEqual([
      "Joined Cup",
      "Own Cup",
    ]);

    // The clock runs on without the server.
    await visitor.setOffline(true);
    await visitor.page.clock.fastForward(36 * HOUR + 10 * MINUTE);
    await visitor.sees("Your move, 19 minutes left");
  });

  testInZones("says that the inbox failed, and that leave has ended with a move", async () => {
    const [me, other] = await server.pair();
    const id = await startGame(me, other);
    await answer(me.post("/v1/me/leave", { duration: "P2D" }), 201);
    const visitor = await visit(DESKTOP, me);
    const mend = await visitor.cutOff("/v1/me/inbox");
    await visitor.page.goto("/");
    await visitor.sees("The server did not answer.");
    expect(await visitor.page.getByText("Nothing waits for you").count()).toBe(0);
    await mend();
    await visitor.comeBack();
    await visitor.sees("Your move, 3 days left");

    const notice = visitor.page.getByText(/You are on leave until .* Sending a move ends it/);
    await notice.waitFor();
    await play(id, [me], "e4");
    await notice.waitFor({ state: "detached" });
  });

  testInZones("tells of messages and results, and a long game just lost is the first finished", async () => {
    const [me, other] = await server.pair();
    const long = await startGame(me, other);
    for (let count = 0; count < 6; count++) await answer(other.post(`/v1/games/${await startGame(me, other)}/resign`));
    const visitor = await visit(DESKTOP, me);
    await visitor.open("/");
    const news = section(visitor, "News");
    expect(await news.getByText("You won by resignation").count()).toBe(6);
    await visitor.press("Mark the results as seen");
    await news.waitFor({ state: "detached" });

    await server.pass(SECOND);
    await answer(other.post(`/v1/games/${long}/messages`, { text: "Mind your queen." }), 201);
    await visitor.sees(`1 unread message from ${other.name}: Mind your queen.`);
    await answer(me.post(`/v1/games/${long}/resign`));
    await visitor.sees(`You lost by resignation against ${other.name}`);
    const first = section(visitor, "Lately finished").locator(".tile").first();
    await expect.poll(() => first.getAttribute("href")).toBe(`/games/${long}`);

    await visitor.open(`/games/${long}`);
    await visitor.open("/");
    expect(await news.getByText(/You (won|lost)/).count()).toBe(0);
  });
});

describe("a stale tab", () => {
  testInZones("does nothing for whoever has signed in since", async () => {
    const [first, second] = await server.pair();
    const visitor = await visit(DESKTOP, first);
    await visitor.open("/new");
    await visitor.page.context().addCookies([{ name: SESSION_COOKIE, value: second.token, url: server.url }]);
    visitor.expectRefusal(403);
    await visitor.press("Create challenge");
    await visitor.sees(`${second.name} has signed in`);
    expect(await server.db.challenge.count({ where: { challengerId: { in: [first.id, second.id] } } })).toBe(0);
    await visitor.press(`Continue as ${second.name}`);
    await visitor.page.getByRole("link", { name: second.name }).waitFor();
  });

  testInZones("saves in Settings only what was changed in it", async () => {
    const player = await subscriber(server);
    const visitor = await visit(DESKTOP, player);
    await visitor.open("/settings");
    await visitor.field("Auctions").uncheck();
    await answer(player.patch("/v1/me/mail", { kinds: { move: false } }));
    await visitor.press("Save mail settings");
    await visitor.sees("Saved.");
    expect((await answer(player.get("/v1/me/mail"))).kinds).toMatchObject({ move: false, bid: false, result: true });
    expect(await visitor.field("Moves and draw offers").isChecked()).toBe(false);

    // A switch that he has touched and saved follows the server again.
    await answer(player.patch("/v1/me/mail", { kinds: { bid: true } }));
    await visitor.comeBack();
    await expect.poll(() => visitor.field("Auctions").isChecked()).toBe(true);

    await visitor.fill({ "Display name": "Ada" });
    await answer(player.patch("/v1/me", { language: "de" }));
    await visitor.press("Save profile");
    await expect.poll(() => visitor.field("Piece letters").inputValue()).toBe("de");
    expect(await answer(player.get("/v1/me"))).toMatchObject({ displayName: "Ada", language: "de" });
  });
});

describe("a bad connection", () => {
  testInZones("doubles no challenge and no tournament, and is told when it is down", async () => {
    const player = await server.player();
    const visitor = await visit(DESKTOP, player);
    async function sendTwice(path: string, button: string) {
      await visitor.loseAnswer(path);
      await visitor.press(button);
      await visitor.sees("The server did not answer. Try again.");
      await visitor.press(button);
    }
    await visitor.open("/new");
    await sendTwice("/v1/matches", "Create challenge");
    await visitor.sees("You challenge anyone");
    expect((await answer(player.get("/v1/challenges", { mine: true }))).items).toHaveLength(1);

    await visitor.open("/tournaments/new");
    await visitor.fill({ Name: "Only Cup", "Invite (optional)": "nobody_at_all" });
    visitor.expectRefusal(404);
    await visitor.press("Create tournament");
    expect(await complaint(visitor, "Invite (optional)")).toContain("No player is named nobody_at_all.");
    await visitor.fill({ "Invite (optional)": "" });
    await sendTwice("/v1/tournaments", "Create tournament");
    await visitor.page.getByRole("heading", { name: "Only Cup" }).waitFor();
    expect((await answer(player.get("/v1/tournaments", { organiser: player.name }))).items).toHaveLength(1);

    await visitor.setOffline(true);
    const notice = visitor.page.getByText("You are offline. This page may be out of date");
    await notice.waitFor();
    await visitor.press("Join");
    await visitor.sees("You are offline. Try again once you are connected.");
    await visitor.setOffline(false);
    await notice.waitFor({ state: "detached" });
  });

  testInZones("strands no registration, and a name that is another's stays refused", async (zone) => {
    const [taken, name] = [(await server.player()).name, zone.replace("/", "_")];
    const visitor = await visit(PHONE);
    visitor.expectRefusal(409);
    visitor.expectRefusal(401);
    await visitor.open("/register");
    await visitor.fill({ Name: taken, Password: "not that player's password" });
    await visitor.press("Register");
    expect(await complaint(visitor, "Name")).toContain(`${taken} is taken`);

    await visitor.fill({ Name: name, Password: PASSWORD });
    const mend = await visitor.cutOff("/v1/session");
    await visitor.loseAnswer("/v1/players");
    await visitor.press("Register");
    await visitor.sees("The server did not answer. Try again.");
    await mend();
    await visitor.press("Register");
    await visitor.sees("Nothing waits for you");
    await visitor.page.getByRole("link", { name }).waitFor();
  });
});

describe("a long list", () => {
  testInZones("keeps its length when somebody moves, and its place on Back", async () => {
    const [me, other] = await server.pair();
    const ids: string[] = [];
    while (ids.length < 15) ids.push(await startGame(other, me));
    const visitor = await visit(PHONE, me);
    await visitor.open(`/players/${me.name}`);
    await visitor.press("Show more");
    const oldest = tile(visitor, `/games/${ids[0]}`);
    await oldest.scrollIntoViewIfNeeded();
    await play(ids[0], [other], "e4");
    await oldest.getByText("Your move").waitFor();
    expect(await visitor.page.locator(".tile").count()).toBe(15);

    const place = async () => Math.round((await oldest.boundingBox())?.y ?? Number.NaN);
    await oldest.scrollIntoViewIfNeeded();
    const before = await place();
    await visitor.touch(oldest);
    await visitor.square("e4").waitFor();
    await visitor.page.goBack();
    await expect.poll(place).toBe(before);
  });
});

describe("a form", () => {
  testInZones("survives a visit to the rules, has refusals beside their fields, and names its clock", async () => {
    const [me, other] = await server.pair();
    await answer(other.post(`/v1/games/${await startGame(me, other, { variant: "chakra", rated: true })}/resign`));
    const visitor = await visit(DESKTOP, me);
    await visitor.open("/new");
    await visitor.field("Chakra").check();
    await visitor.field("Clock").selectOption("ICCF: 10 moves in 50 days");
    await visitor.fill({ Opponent: "nobody_at_all", "Message (optional)": "Good luck" });
    await visitor.field("Rated").check();
    await visitor.page.getByLabel("Private").check();
    await visitor.follow("The rules");
    await visitor.page.locator("article").waitFor();
    await visitor.page.goBack();
    await expect.poll(() => visitor.field("Message (optional)").inputValue()).toBe("Good luck");

    visitor.expectRefusal(400);
    visitor.expectRefusal(404);
    await visitor.press("Create challenge");
    expect(await complaint(visitor, "Rated")).toContain("cannot be rated");
    await visitor.page.getByLabel("Private").uncheck();
    await visitor.press("Create challenge");
    expect(await complaint(visitor, "Opponent")).toBe("No player is named nobody_at_all. Check the spelling.");
    await visitor.fill({ Opponent: "" });
    await visitor.press("Create challenge");
    await visitor.sees("You challenge anyone");
    const [challenge] = (await answer(me.get("/v1/challenges", { mine: true }))).items;
    const timeControl = { bank: "P50D", add: "P50D", every: 10 };
    expect(challenge).toMatchObject({ variant: "chakra", rated: true, message: "Good luck", timeControl });

    const stranger = await visit(DESKTOP);
    await stranger.open("/challenges");
    const listed = await tile(stranger, `/challenges/${challenge.id}`).innerText();
    expect(listed).toContain("Rating: 1662?");
    expect(listed).toContain("10 moves in 50 days");
    expect(listed).toContain("lapses in 13 days 23 hours");
  });

  testInZones("books leave from the player's own midnight, and says in days what is left", async (timeZone) => {
    const player = await server.player();
    const visitor = await visit(PHONE, player);
    const from = new Date(server.now.getTime() + 3 * DAY).toLocaleDateString("en-CA", { timeZone });
    await visitor.open("/settings");
    await visitor.fill({ "From (or now)": from, Days: "70" });
    visitor.expectRefusal(422);
    await visitor.press("Take leave");
    expect(await complaint(visitor, "Days")).toMatch(/^You have 30 days of leave left for \d{4}/);
    await visitor.fill({ Days: "2" });
    await visitor.press("Take leave");
    await visitor.page.getByRole("button", { name: "Cancel" }).waitFor();
    const [{ startsAt }] = (await answer(player.get("/v1/me/leave"))).items;
    expect(new Date(startsAt).toLocaleString("sv", { timeZone })).toBe(`${from} 00:00:00`);
  });

  testInZones("joins once on a double click", async () => {
    const [organiser, me] = await server.pair();
    const { id } = await answer(organiser.post("/v1/tournaments", { name: "Quick Cup", ...TOURNAMENT }), 201);
    const visitor = await visit(DESKTOP, me);
    const sent: string[] = [];
    visitor.page.on("request", (request) => request.method() === "POST" && sent.push(request.url()));
    await visitor.open(`/tournaments/${id}`);
    await visitor.doubleClick("Join");
    await visitor.page.getByRole("button", { name: "Withdraw" }).waitFor();
    expect(sent).toEqual([`${server.url}/v1/tournaments/${id}/join`]);
    expect((await answer(me.get(`/v1/tournaments/${id}`))).players).toEqual([me.name]);
  });
});

testInZones("with mail off, no page promises any", async () => {
  const silent = await server.another();
  const [stranger, member] = [
    await visit(DESKTOP, undefined, silent),
    await visit(DESKTOP, await server.player(), silent),
  ];
  const aboutMail = ({ page }: Visitor) =>
    page
      .locator("main")
      .getByText(/mail|be told/i)
      .allTextContents();
  await stranger.open("/register");
  expect(await aboutMail(stranger)).toEqual([]);
  await stranger.open("/forgot");
  expect(await aboutMail(stranger)).toEqual(["This server sends no mail. Ask whoever runs it to reset your password."]);
  await member.open("/settings");
  expect(await aboutMail(member)).toEqual(["Mail", "This server sends no mail."]);
});

test("Home is drawn in a browser that forbids storage", async () => {
  const visitor = await visit(DESKTOP, await server.player());
  await visitor.page.addInitScript(() => {
    for (const name of ["localStorage", "sessionStorage"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("Access is denied for this document.", "SecurityError");
        },
      });
    }
  });
  await visitor.open("/");
  await visitor.sees("Nothing waits for you");
});
