// A few days of a small club, played over HTTP, in which every type and form of event occurs.
import { FOOLS_MATE, play, startAuction, startGame, startMatch } from "../support/play.js";
import { deliverAll } from "../support/receiver.js";
import { answer, Client, PASSWORD, register, type TestServer } from "../support/server.js";
import { addressOf, type MailServer, mailedLink } from "../support/smtp.js";

export const ADMIN_TOKEN = "the-sample-club's-operator";

const SLOW = { timeControl: { bank: "P50D", add: "P50D", every: 10 } };
const QUICK = { timeControl: { perMove: "P3D" } };
const BRIEF = { timeControl: { perMove: "P1D" } };
const MIRRORED = "e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7";

type Members = Record<"keeper" | "rival" | "third" | "leaver" | "operator", Client>;

/** Leaves calls and mails in the queue, and the last events without a position. */
export async function playSeason(server: TestServer, smtp: MailServer, receiverUrl: string) {
  const club = await enrol(server, smtp);
  const { keeper, rival, third } = club;
  await answer(keeper.post("/v1/me/webhooks", { url: receiverUrl }), 201);
  const long = await startGame(keeper, rival, { variant: "cylinder", rated: true, ...SLOW });
  await playQuietly(long, [keeper, rival], 70);
  await deliverAll(server);

  for (const chapter of [
    challenges,
    games,
    auctions,
    tournaments,
    knockout,
    closingDate,
    ladders,
    desk,
    clocks,
    rulings,
  ]) {
    await server.pass("PT10M");
    await chapter(server, club);
  }
  await leave(server, club);
  const fourth = await resetPassword(server, club);
  await server.runJobs("events");
  const head: string = (await answer(keeper.get("/v1/me/events", { after: "now" }))).next;

  await server.pass("PT1M");
  await playQuietly(long, [keeper, rival], 1);
  await answer(rival.post(`/v1/games/${long}/messages`, { text: "I shall think about that one." }), 201);
  await play(await startGame(third, keeper), [third, keeper], FOOLS_MATE);
  await answer(third.post("/v1/games", { variant: "chakra", opponent: keeper.name, message: "Revenge?" }), 202);
  return { players: [keeper, rival, third, fourth], head };
}

async function enrol(server: TestServer, smtp: MailServer): Promise<Members> {
  async function member(name: string) {
    const player = await register(server, name, { email: addressOf({ name }) });
    await deliverAll(server);
    const token = new URL(mailedLink(smtp.take(player)[0]), server.url).searchParams.get("token");
    await answer(server.nobody.post("/v1/email-confirmations", { token }));
    return player;
  }
  return {
    keeper: await member("sample-keeper"),
    rival: await member("sample-rival"),
    third: await member("sample-third"),
    leaver: await member("sample-leaver"),
    operator: new Client(server, ADMIN_TOKEN),
  };
}

/** Plays moves that neither capture nor check, where there are any. */
async function playQuietly(id: string, players: Client[], plies: number) {
  for (let played = 0; played < plies; played++) {
    const { legalMoves, ply } = await answer(players[0].get(`/v1/games/${id}`));
    const all: string[] = legalMoves.map(({ san }: { san: string }) => san);
    const quiet = all.filter((san) => !/[x+#]/.test(san));
    await play(id, players, quiet[(ply * 7) % quiet.length] ?? all[0]);
  }
}

async function challenges(_server: TestServer, { keeper, rival, third }: Members) {
  const send = async (from: Client, terms: object) =>
    (await answer(from.post("/v1/games", { variant: "chakra", ...SLOW, ...terms }), 202)).id;
  const open = await send(keeper, { message: "Anyone for Chakra?", ratingRange: { min: 1000 } });
  await answer(third.post(`/v1/challenges/${open}/accept`));
  await playQuietly(open, [keeper, third], 6);
  await answer(rival.post(`/v1/challenges/${await send(keeper, { opponent: rival.name })}/decline`));
  await answer(rival.post(`/v1/challenges/${await send(rival, { opponent: keeper.name })}/cancel`));
  await answer(keeper.post(`/v1/challenges/${await send(keeper, {})}/cancel`));
  await send(keeper, { opponent: third.name, expiresIn: "P1D" });
  await send(keeper, { expiresIn: "P1D" });
}

async function games(_server: TestServer, { keeper, rival, third }: Members) {
  const pair = [keeper, rival];
  const id = await startGame(keeper, rival, { visibility: "private", ...SLOW });
  const move = (player: Client, body: object) => answer(player.post(`/v1/games/${id}/moves`, body), 201);
  await move(keeper, { move: "d4", message: "Good luck! Grüße <aus> Köln ♞", conditionals: [["d5", "c4"]] });
  await move(rival, { move: "d5" });
  await move(rival, { move: "e6", offerDraw: true });
  await move(keeper, { move: "Nc3" });
  await move(rival, { move: "Nf6" });
  await move(keeper, { move: "Bg5", offerDraw: true, message: "Shall we?" });
  await answer(rival.post(`/v1/games/${id}/draw`, { action: "decline" }));
  await move(rival, { move: "Be7" });
  await answer(rival.post(`/v1/games/${id}/draw`, { action: "offer" }));
  await answer(rival.post(`/v1/games/${id}/messages`, { text: "On second thoughts." }), 201);
  await answer(keeper.post(`/v1/games/${id}/time`, { duration: "P2D" }));

  await play(await startGame(rival, keeper, { rated: true }), pair, FOOLS_MATE);
  await answer(third.post(`/v1/games/${await startGame(third, keeper)}/abort`));

  const match = await startMatch(keeper, rival, { variant: "standard", rated: true, ...SLOW });
  const [first, second] = match.gameIds;
  for (const game of [first, second]) await play(game, pair, MIRRORED);
  await answer(rival.post(`/v1/games/${first}/resign`));
  await answer(keeper.post(`/v1/games/${second}/draw`, { action: "offer" }));
  await answer(rival.post(`/v1/games/${second}/draw`, { action: "accept" }));
  await startMatch(keeper, third, SLOW);
}

async function auctions(_server: TestServer, { keeper, rival, third }: Members) {
  const id = await startAuction(keeper, rival, SLOW);
  await answer(keeper.post(`/v1/auctions/${id}/bids`, { side: "white", tempi: 0 }), 201);
  await answer(rival.post(`/v1/auctions/${id}/bids`, { side: "white", tempi: 2 }), 201);
  await answer(keeper.post(`/v1/auctions/${id}/bids/2/accept`));
  await playQuietly((await answer(keeper.get(`/v1/auctions/${id}`))).gameId, [keeper, rival], 4);
  // Left to run out: one with no bid, and one whose bid is not answered.
  await startAuction(keeper, third, BRIEF);
  const unanswered = await startAuction(third, keeper, BRIEF);
  await answer(third.post(`/v1/auctions/${unanswered}/bids`, { side: "black", tempi: 1 }), 201);
}

async function tournaments(_server: TestServer, { keeper, rival, third }: Members) {
  async function hold(name: string, terms: object = {}) {
    const body = { name, variant: "standard", format: "games", invite: [keeper.name, rival.name], ...SLOW, ...terms };
    const { id } = await answer(third.post("/v1/tournaments", body), 201);
    for (const player of [keeper, rival]) await answer(player.post(`/v1/tournaments/${id}/join`));
    return id;
  }
  await answer(third.post(`/v1/tournaments/${await hold("Winter Cup")}/cancel`));
  await answer(third.post(`/v1/tournaments/${await hold("Summer Cup", { variant: "cylinder" })}/start`));
  const id = await hold("Spring Cup");
  await answer(third.post(`/v1/tournaments/${id}/start`));
  for (const game of (await answer(keeper.get("/v1/games", { tournament: id }))).items) {
    await play(game.id, [keeper, rival], "e4 c5");
    await answer(
      third.post(`/v1/games/${game.id}/adjudicate`, { result: "1-0", reason: "The closing date has come." }),
      201,
    );
  }
}

/** The keeper is the top seed, and waits for the final. */
async function knockout(server: TestServer, { keeper, rival, third }: Members) {
  const terms = { variant: "standard", format: "games", system: "knockout", entry: "approval", ...SLOW };
  const { id } = await answer(keeper.post("/v1/tournaments", { name: "Autumn Cup", ...terms }), 201);
  const path = `/v1/tournaments/${id}`;
  for (const player of [keeper, rival, third]) await answer(player.post(`${path}/join`));
  for (const { name } of [rival, third]) await answer(keeper.post(`${path}/entries/${name}/approve`));
  await answer(keeper.post(`${path}/start`));
  const [game] = (await answer(keeper.get("/v1/games", { tournament: id }))).items;
  await answer(rival.post(`/v1/games/${game.id}/calls`, { text: "My opponent is silent." }), 201);
  await answer(third.post(`/v1/games/${await opened(game.id, [rival, third])}/resign`));
  await server.runJobs("tournament rounds");
}

/** A Swiss whose closing date comes, and is put off. */
async function closingDate(server: TestServer, { keeper, rival, third }: Members) {
  const body = { name: "Long Cup", variant: "standard", format: "games", system: "swiss", rounds: 1, ...SLOW };
  const { id } = await answer(third.post("/v1/tournaments", body), 201);
  const swiss = `/v1/tournaments/${id}`;
  for (const player of [keeper, rival]) await answer(player.post(`${swiss}/join`));
  await answer(third.patch(swiss, { description: "One round will do." }));
  await answer(third.post(`${swiss}/start`));
  await answer(third.post(`${swiss}/announcements`, { text: "Please keep moving." }), 201);
  const [{ id: gameId }] = (await answer(keeper.get("/v1/games", { tournament: id }))).items;
  const call = async (text: string) => (await answer(keeper.post(`/v1/games/${gameId}/calls`, { text }), 201)).id;
  await answer(third.post(`/v1/calls/${await call("When is the closing date?")}/answer`, { text: "Tonight." }));
  await answer(third.post(`/v1/calls/${await call("Really?")}/close`));
  await answer(third.put(`${swiss}/closing-date`, { closesAt: server.inDays(1 / 24), reason: "As announced." }));
  await server.pass("PT2H");
  await server.runJobs("closing dates");
  await answer(third.put(`${swiss}/closing-date`, { closesAt: server.inDays(300), reason: "That was too soon." }));
  await server.runJobs("closing dates");
}

async function opened(id: string, players: Client[]) {
  await play(id, players, "e4 e5");
  return id;
}

async function ladders(_server: TestServer, { keeper, rival, third }: Members) {
  async function hold(name: string) {
    const { id } = await answer(
      third.post("/v1/ladders", { name, variant: "standard", format: "games", ...SLOW }),
      201,
    );
    for (const player of [rival, third, keeper]) await answer(player.post(`/v1/ladders/${id}/join`));
    return `/v1/ladders/${id}`;
  }
  await answer(third.post(`${await hold("Old ladder")}/cancel`));
  const path = await hold("Club ladder");
  const { id } = await answer(keeper.post(`${path}/challenges`, { opponent: rival.name }), 201);
  await answer(rival.post(`/v1/games/${await opened(id, [keeper, rival])}/resign`));
  await answer(third.post(`${path}/challenges`, { opponent: keeper.name }), 201);
}

/** What raises few events: notes, an annotated import, a correction, a report, and a turn that the computer owes. */
async function desk(_server: TestServer, { keeper, rival, third, operator }: Members) {
  const id = await opened(await startGame(keeper, rival, { rated: true, ...SLOW }), [keeper, rival]);
  const pgn = "1. e4! {[%cal Ge2e4] Best by test} (1. d4 d5) e5 *";
  for (const player of [keeper, rival]) await answer(player.put(`/v1/games/${id}/notes`, { pgn }));
  await answer(operator.post(`/v1/games/${id}/adjudicate`, { result: "0-1", reason: "He has gone." }), 201);
  await answer(operator.post(`/v1/games/${id}/correct`, { result: "1-0", reason: "It was the other one." }), 201);
  await answer(keeper.post(`/v1/games/${id}/notes/publish`));
  await answer(keeper.post("/v1/imports", pgn));
  await answer(keeper.post("/v1/reports", { player: third.name, reason: "Rude messages." }), 201);
  await answer(third.post("/v1/games", { variant: "chakra", color: "black", computer: 1, ...SLOW }), 202);
}

async function clocks(server: TestServer, { keeper, rival, third, operator }: Members) {
  await play(await startGame(keeper, third, BRIEF), [keeper, third], "e4 e5");
  await play(await startGame(keeper, rival, QUICK), [keeper, rival], "c4 c5");
  const auction = await startAuction(keeper, rival, QUICK);
  await answer(rival.post(`/v1/auctions/${auction}/bids`, { side: "white", tempi: 1 }), 201);
  for (const stretch of ["PT20H", "PT20H", "PT20H"]) {
    await server.pass(stretch);
    await server.runJobs("game timeouts", "game warnings", "auction timeouts", "challenge expiry");
  }
  await answer(keeper.post("/v1/me/leave", { startsAt: server.inDays(0.25), duration: "P2D" }), 201);
  await answer(
    operator.post(`/v1/auctions/${auction}/extend`, { duration: "P7D", reason: "A storm cut the lines." }),
    201,
  );
  server.passDown("PT3H");
  // As a restore leaves it.
  await server.db.heartbeat.updateMany({ data: { restored: true } });
  await server.runJobs("game timeouts");
}

async function rulings(_server: TestServer, { keeper, rival, third, operator }: Members) {
  const id = await startGame(rival, keeper, SLOW);
  await play(id, [rival, keeper], "Nf3 d5");
  await answer(
    operator.post(`/v1/games/${id}/extend`, { color: "white", duration: "P7D", reason: "In hospital." }),
    201,
  );
  await answer(operator.post(`/v1/games/${id}/adjudicate`, { result: "1/2-1/2", reason: "Both asked for it." }), 201);
  await answer(operator.post(`/v1/players/${third.name}/suspend`, { reason: "Rude messages." }), 201);
  await answer(operator.post(`/v1/players/${third.name}/reinstate`, { reason: "He has apologised." }), 201);
}

async function leave(server: TestServer, { keeper, leaver }: Members) {
  const id = await startGame(leaver, keeper, { message: "One game before I go.", ...SLOW });
  await answer(leaver.post(`/v1/games/${id}/moves`, { move: "b3", message: "My address is 1 Rook Lane." }), 201);
  await answer(keeper.post(`/v1/games/${id}/moves`, { move: "e5", message: "Thank you." }), 201);
  await answer(leaver.post(`/v1/games/${id}/messages`, { text: "I am leaving the club." }), 201);
  await startAuction(leaver, keeper, SLOW);
  await server.runJobs("events");
  await answer(leaver.delete("/v1/me", { password: PASSWORD }), 204);
}

/** His address is not confirmed, so the mail that asks him to stays in the queue. */
async function resetPassword(server: TestServer, { rival, operator }: Members) {
  const name = "sample-fourth";
  await register(server, name, { email: addressOf({ name }) });
  await answer(operator.put(`/v1/players/${name}/password`, { password: PASSWORD, reason: "He forgot it." }));
  await answer(operator.put("/v1/registration", { mode: "invitation", reason: "For members only." }));
  await answer(server.nobody.post("/v1/password-resets", { name: rival.name }), 202);
  const { token } = await answer(server.nobody.post("/v1/tokens", { name, password: PASSWORD }), 201);
  return new Client(server, token, name);
}
