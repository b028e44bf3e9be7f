import { describe, expect, it } from "vitest";
import { audit } from "../../../src/admin/audit/audit.js";
import { CORRECTIONS_MADE } from "../../../src/club/directing/play.js";
import { auditRulings } from "../../../src/club/index.js";
import { EDITS_MADE } from "../../../src/club/tournaments/edit.js";
import { auditRatings } from "../../../src/play/index.js";
import { auditDamaged } from "../../support/audit.js";
import { play, startGame } from "../../support/play.js";
import { deliverAll } from "../../support/receiver.js";
import { answer, Client, PASSWORD, refusal, useServer } from "../../support/server.js";
import { subscriber, useSmtp } from "../../support/smtp.js";
import { AUCTIONS, create, faultsAfter, organise, players, pointsIn } from "../tournaments/support.js";
import { ADMIN_TOKEN, operatorOf } from "./support.js";

const smtp = useSmtp({ ADMIN_TOKEN, PUBLIC_URL: "https://chess.example", MAIL_FROM: "post@chess.example" });
const server = useServer(smtp.env);

async function mailTo(player: Client) {
  await deliverAll(server);
  return smtp.take(player);
}

const reason = "As the rules of the event say.";
const expectSound = async () =>
  expect(await auditDamaged(server.app.runtime.context(), audit, async () => {})).toEqual([]);

/** A running tournament of two who get mail, and its first game. */
async function duel(terms: object = {}) {
  const [organiser, ...field] = [await subscriber(server), await subscriber(server), await subscriber(server)];
  const path = await organise(organiser, field, { maxPlayers: 2, ...terms });

  const games = (await answer(organiser.get("/v1/games", { tournament: path.split("/").pop() }))).items.reverse();
  const [white, black] = field[0].name === games[0]?.white ? field : field.reverse();
  for (const reader of [organiser, ...field]) await mailTo(reader);
  return { organiser, white, black, path, games, id: games[0]?.id, game: `/v1/games/${games[0]?.id}` };
}

async function ratingOf({ name }: Client) {
  const [line] = (await answer(server.nobody.get(`/v1/players/${name}/ratings`))).items;
  return line && { rating: line.rating, deviation: line.deviation, games: line.games };
}

describe("an open tournament", () => {
  it("is changed field by field, and its entrants are told", async () => {
    const [organiser, ann] = [await server.player(), await subscriber(server)];
    const timeControl = { bank: "P50D", add: "P50D", every: 10 };
    const path = await organise(organiser, [ann], {
      description: "For all.",
      rated: true,
      timeControl,
      maxRating: 1900,
    });
    const change = (terms: object) => answer(organiser.patch(path, terms));
    const before = await answer(organiser.get(path));
    expect(await change({})).toEqual(before);
    expect(await change({ name: "Cup", description: null })).toEqual({ ...before, name: "Cup", description: null });
    expect(await mailTo(ann)).toEqual([]);
    expect(await change({ system: "swiss", rounds: 5, maxRating: 1400 })).toMatchObject({
      maxPlayers: 256,
      players: [ann.name],
    });
    expect(await change({ system: "knockout", maxRating: null })).toMatchObject({
      rounds: null,
      maxRating: null,
      timeControl,
    });
    expect((await server.eventsOf(ann, "tournament.changed")).map(({ data }) => data.changes)).toEqual([
      ["name", "description"],
      ["system", "rounds", "maxRating", "maxPlayers"],
      ["system", "rounds", "maxRating"],
    ]);
    expect((await mailTo(ann))[0].text).toContain("The terms of Cup have changed");

    await answer(organiser.post(`${path}/join`));
    await refusal(organiser.patch(path, { variant: "transcendental" }), 422, "pair-required");
    for (const wrong of [
      { maxPlayers: 2 },
      { minRating: 1600, maxRating: 1500 },
      { startsAt: server.inDays(-1) },
      { rounds: 3 },
    ]) {
      const { errors } = await refusal(organiser.patch(path, wrong), 400, "invalid-request");
      expect(errors[0].path).toBe(Object.keys(wrong)[0]);
    }
    await answer(organiser.post(`${path}/start`));
    await refusal(organiser.patch(path, { rated: false }), 409, "tournament-closed");
  });

  it("admits by rating, up to and with each limit, or by invitation", async () => {
    const [organiser, ann] = await server.pair();
    await organise(organiser, [ann], { minRating: 1500, maxRating: 1500 });
    for (const [limit, words] of [
      [{ minRating: 1501 }, "at least 1501"],
      [{ maxRating: 1499 }, "at most 1499"],
    ]) {
      const path = await organise(organiser, [], limit as object);
      expect((await refusal(ann.post(`${path}/join`), 403, "rating-limit")).message).toContain(
        `${words}, and yours is 1500`,
      );
      await answer(organiser.post(`${path}/invitations`, { players: [ann.name] }));
      await answer(ann.post(`${path}/join`));
    }
    await refusal(create(organiser, { minRating: 2, maxRating: 1 }), 400, "invalid-request");
  });

  it("gives an applicant no place until he is approved, and starts with the last one", async () => {
    const organiser = await subscriber(server);
    const [ann, ben, cat] = await players(server, 3);
    const path = await organise(organiser, [ann, ann, ben, cat], { entry: "approval", maxPlayers: 2 });
    expect(await answer(ann.get(path))).toMatchObject({ players: [], invited: [], applicants: [ann.name] });
    expect((await answer(ann.get("/v1/tournaments", { invited: true }))).items).toEqual([]);
    expect(await server.eventsOf(organiser, "tournament.entry")).toHaveLength(3);
    expect((await mailTo(organiser))[0].text).toContain(`${ben.name} asks to play in Club Cup`);
    expect((await answer(organiser.get(`${path}/entries`))).items[0]).toMatchObject({
      status: "applied",
      rating: 1500,
    });
    await refusal(organiser.post(`${path}/start`), 409, "too-few-players");

    const approve = ({ name }: Client) => organiser.post(`${path}/entries/${name}/approve`);
    await refusal(approve(organiser), 404, "not-found");
    for (const player of [ann, ann, ben]) await answer(approve(player));
    expect(await answer(organiser.get(path))).toMatchObject({
      status: "running",
      players: [ann.name, ben.name],
      applicants: [],
    });
    for (const [player, status] of [
      [ann, "approved"],
      [ben, "approved"],
      [cat, "lapsed"],
    ] as const) {
      expect(await server.eventsOf(player, "tournament.entry")).toMatchObject([
        { data: { status, player: player.name } },
      ]);
    }
    await refusal(approve(cat), 409, "tournament-closed");
  });

  it("keeps out whoever was removed until he is invited, and tells the reason to him alone", async () => {
    const [organiser, ann] = [await server.player(), await subscriber(server)];
    const path = await organise(organiser, [ann]);
    const ruling = await answer(organiser.post(`${path}/entries/${ann.name}/remove`, { reason: "Not a member." }), 201);
    expect((await mailTo(ann))[0].text).toContain("> Not a member.");
    expect((await answer(ann.get("/v1/me/rulings"))).items).toEqual([ruling]);
    expect((await answer(server.nobody.get(`${path}/rulings`))).items).toEqual([]);
    await answer(ann.post(`${path}/withdraw`));
    await answer(ann.delete(`${path}/invitations/${ann.name}`));
    await refusal(ann.post(`${path}/join`), 403, "forbidden");
    await answer(organiser.post(`${path}/invitations`, { players: [ann.name] }));
    expect(await answer(ann.post(`${path}/join`))).toMatchObject({ players: [ann.name] });
  });
});

describe("a silent player", () => {
  const terms = { maxPlayers: 3, format: "matches", timeControl: { perMove: "P30D" } };

  it("heads the list of what is unfinished, and forfeits it all when he is withdrawn", async () => {
    const [organiser, ann, ben] = await players(server, 3);
    const silent = await subscriber(server);
    const path = await organise(organiser, [ann, ben, silent], terms);
    const start = server.now.toISOString();
    await server.pass("P2D");
    for (const player of [ann, ben]) {
      for (const { id, ply } of (await answer(player.get("/v1/me/inbox"))).games) {
        if (ply === 0) await answer(player.post(`/v1/games/${id}/moves`, { move: "e4" }), 201);
      }
    }
    const first = await answer(organiser.get(`${path}/unfinished`, { limit: 2 }));
    const waiting = { waitingFor: [silent.name], since: start, game: { clock: { white: "P28D" } } };
    expect(first.items).toMatchObject([waiting, waiting]);
    const rest = await answer(organiser.get(`${path}/unfinished`, { cursor: first.next }));
    expect(rest).toMatchObject({ items: Array(4).fill({ since: server.now.toISOString() }), next: null });
    await refusal(organiser.get(`${path}/unfinished`, { cursor: "x" }), 400, "invalid-request");

    await mailTo(silent);
    const withdraw = () => organiser.post(`${path}/entries/${silent.name}/withdraw`, { reason });
    await refusal(organiser.post(`${path}/entries/${silent.name}/remove`, { reason }), 409, "tournament-closed");
    const ruling = await answer(withdraw(), 201);
    await refusal(withdraw(), 409, "cannot-withdraw");
    expect(await pointsIn(path, [ann, ben, silent])).toEqual([2, 2, 0]);
    expect((await answer(organiser.get(`${path}/unfinished`, { player: silent.name }))).items).toEqual([]);
    expect((await mailTo(silent))[0].text).toContain("You have been withdrawn from Club Cup");
    expect(await server.eventsOf(ann, "ruling.made")).toMatchObject([{ data: { ruling } }]);
    await answer(silent.delete("/v1/me", { password: PASSWORD }), 204);
    expect(JSON.stringify(await server.eventsOf(ann, "ruling.made"))).not.toContain(silent.name);
  });

  it("is named in the mail about the auction that he forfeits", async () => {
    const { organiser, path, white: silent, black: other } = await duel(AUCTIONS);
    await answer(organiser.post(`${path}/entries/${silent.name}/withdraw`, { reason }), 201);
    expect((await mailTo(other))[0].text).toContain(`No game will be played: ${silent.name} has left`);
    expect((await mailTo(silent))[0].text).toContain("No game will be played: you have left");
  });

  it("is withdrawn by an organiser who plays him only after 14 days", async () => {
    const [organiser, silent] = await server.pair();
    const path = await organise(organiser, [organiser, silent], { ...terms, maxPlayers: 2 });
    const withdraw = () => organiser.post(`${path}/entries/${silent.name}/withdraw`, { reason });
    await server.pass("P13DT23H");
    await refusal(withdraw(), 403, "forbidden");
    await server.pass("PT1H");
    await answer(withdraw(), 201);
  });
});

describe("a call for the director", () => {
  it("reaches the organiser alone, and his answer reaches its maker", async () => {
    const { organiser, white, black, game, path } = await duel();
    const call = await answer(white.post(`${game}/calls`, { text: "He is <b>rude</b>." }), 201);
    expect(call).toMatchObject({ status: "open", from: white.name, players: [white.name, black.name], ply: 0 });
    await refusal(white.post(`${game}/calls`, { text: "Again." }), 409, "limit-reached");
    expect((await answer(organiser.get("/v1/calls", { status: "open" }))).items).toEqual([call]);
    expect((await answer(black.get(`${game}/calls`))).items).toEqual([]);
    expect(JSON.stringify(await server.eventsOf(black))).not.toContain("rude");
    const [mail] = await mailTo(organiser);
    expect([mail.subject, mail.text]).toEqual([
      `${white.name} calls the director`,
      expect.stringContaining(`${path.slice(3)}/desk`),
    ]);

    await answer(organiser.post(`/v1/calls/${call.id}/answer`, { text: "I have warned him." }));
    await refusal(organiser.post(`/v1/calls/${call.id}/answer`, { text: "Twice." }), 409, "call-closed");
    expect((await mailTo(white))[0].text).toContain("> I have warned him.");
    expect((await answer(white.get(`${game}/calls`))).items).toMatchObject([
      { status: "answered", director: organiser.name },
    ]);
  });

  it.each([
    ["games", {}],
    ["auctions", AUCTIONS],
  ])("about the organiser's own %s reaches the operator alone", async (kind, terms) => {
    const [organiser, opponent] = await server.pair();
    const path = await organise(organiser, [organiser, opponent], { maxPlayers: 2, ...terms });
    const [{ id }] = (await answer(organiser.get(`${path}/unfinished`))).items;
    const call = await answer(opponent.post(`/v1/${kind}/${id}/calls`, { text: "My plan wins." }), 201);
    expect((await answer(organiser.get("/v1/calls"))).items).toEqual([]);
    expect(await server.eventsOf(organiser, "call.made")).toEqual([]);
    await refusal(organiser.post(`/v1/calls/${call.id}/close`), 404, "not-found");
    await refusal(organiser.post(`/v1/calls/${call.id}/answer`, { text: "No." }), 404, "not-found");
    const { items } = await answer(operatorOf(server).get("/v1/calls", { tournament: call.tournamentId }));
    expect(items).toEqual([call]);
  });

  it("is no news once it is taken back, and has nobody to go to outside a tournament", async () => {
    const { organiser, white, black, game } = await duel();
    const { id } = await answer(white.post(`${game}/calls`, { text: "Never mind." }), 201);
    expect(await answer(white.post(`/v1/calls/${id}/close`))).toMatchObject({ status: "withdrawn" });
    expect(await mailTo(organiser)).toEqual([]);
    await refusal(white.post(`/v1/games/${await startGame(white, black)}/calls`, { text: "Help." }), 403, "forbidden");
  });
});

describe("a double forfeit", () => {
  it("is a loss for both, with no result and no rating", async () => {
    const { organiser, white, black, game, path } = await duel({ rated: true });
    const ruling = await answer(organiser.post(`${game}/adjudicate`, { result: "0-0", reason }), 201);
    expect(ruling).toMatchObject({ action: "double-forfeit", players: [white.name, black.name] });
    expect(await answer(white.get(game))).toMatchObject({ status: "finished", result: null, termination: "forfeit" });
    const lost = { points: 0, losses: 1 };
    expect(await answer(white.get(path))).toMatchObject({ status: "finished", standings: [lost, lost] });
    expect(await ratingOf(white)).toBeUndefined();
    expect((await white.get(`${game}/pgn`)).text).toMatch(/\[Result "\*"\].*\[ResultText "0-0"\]/s);
    expect((await mailTo(white))[0].text).toContain(`You and ${black.name} have both forfeited your game`);
    await expectSound();
  });

  it("ends an auction too", async () => {
    const { organiser, path } = await duel(AUCTIONS);
    const [{ id, waitingFor }] = (await answer(organiser.get(`${path}/unfinished`))).items;
    const ruling = await answer(organiser.post(`/v1/auctions/${id}/double-forfeit`, { reason }), 201);
    expect([waitingFor.length, ruling.players]).toEqual([2, waitingFor]);
    const lost = { points: 0, losses: 1 };
    expect(await answer(organiser.get(path))).toMatchObject({ status: "finished", standings: [lost, lost] });
    await expectSound();
  });
});

describe("a correction", () => {
  it("leaves the ratings that the right result would have, and keeps what was on record", async () => {
    /** The verdict, and then a later game that is rated on top of it. */
    async function season(result: string) {
      const event = await duel({ rated: true });
      await answer(event.organiser.post(`${event.game}/adjudicate`, { result, reason }), 201);
      const newcomer = await server.player();
      await answer(newcomer.post(`/v1/games/${await startGame(event.white, newcomer, { rated: true })}/resign`));
      return event;
    }
    const right = await season("0-1");
    const { organiser, white, black, game, path, id } = await season("1-0");
    const history = async () => (await answer(white.get(`/v1/players/${white.name}/ratings/standard/history`))).items;
    const [linesBefore, eventsBefore] = [await history(), await server.eventsOf(white, "game.finished")];
    await mailTo(black);

    const ruling = await answer(organiser.post(`${game}/correct`, { result: "0-1", from: "1-0", reason }), 201);
    expect(ruling).toMatchObject({ action: "correct", correction: { from: "1-0", to: "0-1" } });
    expect(await pointsIn(path, [white, black])).toEqual([0, 1]);
    expect([await ratingOf(white), await ratingOf(black)]).toEqual([
      await ratingOf(right.white),
      await ratingOf(right.black),
    ]);
    expect(await history()).toEqual([
      expect.objectContaining({ gameId: id, correction: true, score: 0 }),
      ...linesBefore,
    ]);
    expect(await server.eventsOf(white, "game.finished")).toEqual(eventsBefore);
    expect((await answer(white.get(`${game}/rulings`))).items).toMatchObject([ruling, { result: "1-0" }]);
    expect((await mailTo(black))[0].text).toContain("It is a win for Black, and not a win for White.");
    await expectSound();

    expect(await faultsAfter(server, auditRulings, `UPDATE games SET result = '1-0' WHERE id = '${id}'`)).toMatch(
      /its result was 1-0, then 1-0, but its rulings give 1-0, then 0-1/,
    );
    const tamper = "UPDATE rating_changes SET rating = rating + 1 WHERE correction = 1";
    expect(await faultsAfter(server, auditRatings, tamper)).toContain(`Correction 1 of game ${id} left White rated`);
  });

  it("goes to and from a double forfeit, and takes a match's score and the explorer along", async () => {
    const { organiser, white, black, games, game, id } = await duel({ rated: true, format: "matches" });
    await play(id, [white, black], "a3 h6");
    for (const each of games)
      await answer(organiser.post(`/v1/games/${each.id}/adjudicate`, { result: "0-0", reason }), 201);
    for (const [result, score, rated, won] of [
      ["1-0", [1, 0], 1, 1],
      ["0-0", [0, 0], undefined, 0],
      ["1/2-1/2", [0.5, 0.5], 1, 0],
    ]) {
      await server.runJobs("explorer tallies");
      await answer(organiser.post(`${game}/correct`, { result, reason }), 201);
      expect((await answer(white.get(`/v1/matches/${games[0].matchId}`))).score).toEqual(score);
      expect((await ratingOf(white))?.games).toBe(rated);
      const { moves } = await answer(white.get("/v1/explorer", { variant: "standard" }));
      expect(moves.find(({ san }) => san === "a3")).toMatchObject({ games: 1, white: won });
      await expectSound();
    }
  });

  it("sends the right player on in a knockout, until the next round is drawn", async () => {
    const [organiser, ...field] = await players(server, 5);
    const path = await organise(organiser, field, { system: "knockout", maxPlayers: 4 });
    const unfinished = async () => (await answer(organiser.get(`${path}/unfinished`))).items;
    const rule = (verb: string, { id }: { id: string }, result: string) =>
      organiser.post(`/v1/games/${id}/${verb}`, { result, reason });
    const [one, other] = await unfinished();
    await answer(rule("adjudicate", one, "1-0"), 201);
    await answer(rule("correct", one, "0-1"), 201);
    await answer(rule("adjudicate", other, "1-0"), 201);
    await server.runJobs("tournament rounds");
    const [final] = await unfinished();
    expect(final.players.toSorted()).toEqual([one.players[1], other.players[0]].sort());
    const { message } = await refusal(rule("correct", one, "1-0"), 409, "later-round");
    expect(message).toMatch(/^The final.* has been drawn from this result/);

    await answer(rule("adjudicate", final, "1-0"), 201);
    await answer(rule("correct", final, "0-1"), 201);
    expect(await answer(organiser.get(path))).toMatchObject({ status: "finished", winners: [final.players[1]] });
    await answer(rule("correct", final, "1/2-1/2"), 201);
    await server.runJobs("tournament rounds");
    expect(await unfinished()).toMatchObject([{ players: final.players.toReversed() }]);
    await expectSound();
  });

  it("is only of a ruling, and of the one that was meant", async () => {
    const { organiser, white, games, game } = await duel({ format: "matches" });
    const correct = (path: string, more = {}) => organiser.post(`${path}/correct`, { result: "1-0", reason, ...more });
    await refusal(correct(game), 409, "cannot-correct");
    await answer(white.post(`${game}/resign`));
    await refusal(correct(game), 409, "cannot-correct");
    const other = `/v1/games/${games[1].id}`;
    await answer(organiser.post(`${other}/adjudicate`, { result: "0-1", reason }), 201);
    await refusal(correct(other, { from: "1/2-1/2" }), 409, "cannot-correct");
    const twice = await Promise.all([correct(other), correct(other)]);
    expect(twice.map(({ status }) => status).sort()).toEqual([201, 409]);
    await answer(operatorOf(server).post(`${other}/correct`, { result: "0-1", reason }), 201);
    await refusal(correct(other), 403, "forbidden");
  });
});

describe("a closing date", () => {
  it("stops the games and their clocks, until they are adjudicated or it is put off", async () => {
    const { organiser, white, game, path } = await duel();
    const close = (closesAt: string | null) => organiser.put(`${path}/closing-date`, { closesAt, reason });
    await refusal(close(server.inDays(-1)), 400, "invalid-request");
    await answer(close(server.inDays(2)));
    await server.runJobs("closing dates");
    expect((await mailTo(white))[0].subject).toBe("Club Cup has a closing date");
    expect(await answer(white.get(game))).toMatchObject({ stopped: false });

    await server.pass("P2D");
    await server.runJobs("closing dates");
    expect((await mailTo(white))[0].subject).toMatch(/waits to be adjudicated/);
    await server.pass("P30D");
    await server.runJobs("game timeouts");
    const stopped = { status: "active", stopped: true, deadline: null, legalMoves: [], clock: { white: "P1D" } };
    expect(await answer(white.get(game))).toMatchObject(stopped);
    expect((await answer(white.get("/v1/me/inbox"))).games).toEqual([]);
    await refusal(white.post(`${game}/moves`, { move: "e4" }), 409, "game-stopped");
    await expectSound();

    await answer(close(server.inDays(1)));
    await server.runJobs("closing dates");
    expect(await answer(white.get(game))).toMatchObject({ stopped: false, deadline: server.inDays(3) });
    await answer(white.post(`${game}/moves`, { move: "e4" }), 201);
    await server.pass("P1D");
    await server.runJobs("closing dates");
    await answer(organiser.post(`${game}/adjudicate`, { result: "1-0", reason }), 201);
    await refusal(close(null), 409, "tournament-closed");
  });

  it("holds before the job has reached a game, but saves nobody whose time ran out first", async () => {
    const [early, late] = [await duel(), await duel()];
    await answer(early.organiser.put(`${early.path}/closing-date`, { closesAt: server.inDays(2), reason }));
    await answer(late.organiser.put(`${late.path}/closing-date`, { closesAt: server.inDays(4), reason }));
    await server.pass("P2D");
    await refusal(early.white.post(`${early.game}/moves`, { move: "e4" }), 409, "game-stopped");
    await server.pass("P3D");
    await server.runJobs("game timeouts");
    await server.runJobs("closing dates");
    expect(await answer(early.white.get(early.game))).toMatchObject({ status: "active", stopped: true });
    expect(await answer(late.white.get(late.game))).toMatchObject({ result: "0-1", termination: "timeout" });
  });
});

it("closing dates and corrections, which mail every player, are limited by the day", async () => {
  const { organiser, path, game } = await duel({ format: "matches" });
  await answer(organiser.post(`${game}/adjudicate`, { result: "0-0", reason }), 201);
  const limited = new Client(await server.another({ RATE_LIMIT: "on" }), organiser.token);
  const useUp = ({ max }) => server.db.attempt.updateMany({ data: { count: max } });
  const close = () => limited.put(`${path}/closing-date`, { closesAt: null, reason });
  await answer(close());
  await useUp(EDITS_MADE);
  await refusal(close(), 429, "rate-limited");
  await answer(limited.post(`${game}/correct`, { result: "1-0", reason }), 201);
  await useUp(CORRECTIONS_MADE);
  await refusal(limited.post(`${game}/correct`, { result: "0-1", reason }), 429, "rate-limited");
});

describe("an announcement", () => {
  it("reaches each entrant once, as an event and a mail, and nobody else", async () => {
    const [organiser, invited] = await server.pair();
    const ann = await subscriber(server);
    const path = await organise(organiser, [ann, organiser], { invite: [invited.name] });
    const text = "Play begins on <b>Monday</b>.\nGood luck!";
    const announcement = await answer(organiser.post(`${path}/announcements`, { text }), 201);
    expect(announcement).toMatchObject({ text, author: organiser.name, tournamentName: "Club Cup" });
    expect((await answer(server.nobody.get(`${path}/announcements`))).items).toEqual([announcement]);
    expect(await server.eventsOf(ann, "announcement.made")).toMatchObject([{ data: { announcement } }]);
    for (const other of [organiser, invited]) expect(await server.eventsOf(other, "announcement.made")).toEqual([]);

    const [mail, ...more] = await mailTo(ann);
    expect([mail.subject, more]).toEqual(["An announcement in Club Cup", []]);
    expect(mail.text).toContain("> Play begins on <b>Monday</b>.\n> Good luck!");
    expect(mail.text).toContain(`https://chess.example${path.slice(3)}`);
    expect(mail.html).not.toContain("<b>Monday");
    await refusal(ann.post(`${path}/announcements`, { text }), 403, "forbidden");
  });

  it("goes with its author's account, even from a mail that waits, and the operator's stays", async () => {
    const [organiser, ann, ben] = [await server.player(), await subscriber(server), await server.player()];
    const path = await organise(organiser, [ann, ben], { maxPlayers: 2 });
    await mailTo(ann);
    await answer(organiser.post(`${path}/announcements`, { text: "Write to me at home." }), 201);
    await answer(organiser.delete("/v1/me", { password: PASSWORD }), 204);
    expect(await mailTo(ann)).toEqual([]);
    await answer(operatorOf(server).post(`${path}/announcements`, { text: "I direct from now on." }), 201);
    expect((await answer(ann.get(`${path}/announcements`))).items).toMatchObject([{ author: null }]);
    expect(JSON.stringify(await server.eventsOf(ann))).not.toContain("at home");
  });
});
