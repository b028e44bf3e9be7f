import { ADMIN_TOKEN, operatorOf } from "../../club/directing/support.js";
import { FOOLS_MATE, play, startAuction, startGame, startMatch } from "../../support/play.js";
import { startReceiver } from "../../support/receiver.js";
import { answer, type Client, PASSWORD, type TestServer } from "../../support/server.js";

export const SETTINGS = { ADMIN_TOKEN, WEBHOOK_ALLOW_PRIVATE: "true" };

export function close(player: Client) {
  return player.delete("/v1/me", { password: PASSWORD });
}

/** The tables in which any row holds this text, in any case. */
export async function tablesHolding({ db }: TestServer, text: string) {
  const tables = await db.$queryRaw<{ name: string }[]>`
    SELECT tablename::text AS name FROM pg_tables WHERE schemaname = current_schema() ORDER BY 1`;
  const found: string[] = [];
  for (const { name } of tables) {
    const search = `SELECT FROM "${name}" AS line WHERE strpos(lower(line::text), lower($1)) > 0`;
    if ((await db.$executeRawUnsafe(search, text)) > 0) found.push(name);
  }
  return found;
}

/** A player who has done some of everything. His name, and all that he has written, contain `mark`. */
export async function busyPlayer(server: TestServer, mark: string) {
  const player = await server.player(`${mark}-Name`);
  const [friend, pest] = await server.pair();
  const operator = operatorOf(server);
  const pair = [player, friend] as const;
  const { url } = await startReceiver();
  let keys = 0;
  const key = () => ({ "idempotency-key": String(++keys) });

  await answer(friend.post("/v1/me/webhooks", { url }), 201);
  const { secret } = await answer(player.post("/v1/me/webhooks", { url: `${url}/${mark}` }).set(key()), 201);
  await answer(
    player.patch("/v1/me", { displayName: `${mark} in full`, email: `${mark}@example.org`, currentPassword: PASSWORD }),
  );
  await answer(player.post("/v1/tokens", { name: player.name, password: PASSWORD, label: `${mark}'s laptop` }), 201);
  await answer(player.post("/v1/me/leave", { startsAt: "2027-12-01T00:00:00Z", duration: "P2D" }), 201);
  await answer(player.put(`/v1/me/blocks/${pest.name}`), 204);
  await answer(pest.post("/v1/matches", { opponent: player.name }).set(key()), 403);
  await answer(pest.put(`/v1/me/blocks/${player.name}`), 204);
  await answer(player.post("/v1/imports", `[White "${mark}"]\n\n1. e4 {${mark} at home} *`));

  const finished = await startGame(player, friend, { rated: true });
  await play(finished, pair, FOOLS_MATE);
  await answer(player.put(`/v1/games/${finished}/notes`, { pgn: `1. f3 {${mark} regrets}` }));
  await answer(player.post(`/v1/games/${finished}/notes/publish`));
  const running = await startGame(player, friend, { message: `${mark} challenges`, visibility: "private" });
  await answer(player.post(`/v1/games/${running}/moves`, { move: "e4", message: `${mark} moves` }), 201);
  await answer(friend.post(`/v1/games/${running}/moves`, { move: "e5", message: "Your move." }).set(key()), 201);
  await answer(player.post(`/v1/games/${running}/moves`, { move: "Nf3", conditionals: [["Nc6", "Bb5"]] }), 201);
  const message = await answer(player.post(`/v1/games/${running}/messages`, { text: `${mark} writes` }), 201);
  await answer(friend.post("/v1/reports", { messageId: message.id, reason: `${mark} is rude.` }).set(key()), 201);
  await answer(player.post("/v1/reports", { player: pest.name, reason: `${mark} complains` }), 201);
  const extension = { color: "white", duration: "P1D", reason: `${player.name.toLowerCase()} is ill.` };
  await answer(operator.post(`/v1/games/${running}/extend`, extension).set(key()), 201);
  const match = await startMatch(friend, player, { rated: true });
  const auction = await startAuction(friend, player);
  await answer(friend.post(`/v1/auctions/${auction}/bids`, { side: "white", tempi: 0 }), 201);
  await answer(player.post(`/v1/auctions/${auction}/bids`, { side: "white", tempi: 1 }), 201);
  const declined = await answer(player.post("/v1/matches", { opponent: friend.name, message: `${mark} asks` }), 202);
  await answer(friend.post(`/v1/challenges/${declined.id}/decline`).set(key()));
  const { id: challenge } = await answer(player.post("/v1/auctions", { message: `${mark} asks anyone` }), 202);

  async function tournament(organiser: Client, terms: object) {
    const plan = { name: "Open", variant: "standard", format: "games", ...terms };
    const { id } = await answer(organiser.post("/v1/tournaments", plan), 201);
    for (const entrant of pair) await answer(entrant.post(`/v1/tournaments/${id}/join`).set(key()));
    return id as string;
  }
  const tournaments = {
    entered: await tournament(friend, {}),
    organised: await tournament(player, { description: `Ring ${mark} to enter.` }),
    playing: await tournament(player, { maxPlayers: 2 }),
    bidding: await tournament(friend, { maxPlayers: 2, variant: "transcendental", format: "auctions" }),
  };
  const rungs = { name: "Ladder", description: `${mark} climbs`, variant: "transcendental", format: "auctions" };
  const ladder = `/v1/ladders/${(await answer(player.post("/v1/ladders", rungs), 201)).id}`;
  for (const climber of [friend, player]) await answer(climber.post(`${ladder}/join`));
  await answer(player.post(`${ladder}/challenges`, { opponent: friend.name }), 201);
  await answer(player.post(`/v1/tournaments/${tournaments.playing}/announcements`, { text: `${mark} directs` }), 201);
  const [played] = (await answer(player.get("/v1/games", { tournament: tournaments.playing }))).items;
  await answer(player.post(`/v1/games/${played.id}/calls`, { text: `${mark} calls` }), 201);
  // His own opponent's call would go to the operator.
  const directed = await answer(
    player.post("/v1/tournaments", { name: "Directed", variant: "cylinder", format: "games", maxPlayers: 2 }),
    201,
  );
  for (const entrant of [friend, await server.player()])
    await answer(entrant.post(`/v1/tournaments/${directed.id}/join`));
  const [others] = (await answer(player.get("/v1/games", { tournament: directed.id }))).items;
  const call = await answer(friend.post(`/v1/games/${others.id}/calls`, { text: "May I have more time?" }), 201);
  await answer(player.post(`/v1/calls/${call.id}/answer`, { text: `${mark} answers` }));
  await answer(operator.post(`/v1/players/${player.name}/suspend`, { reason: `${mark} was rude.` }).set(key()), 201);
  await server.runJobs("events");
  return { player, friend, pest, secret, finished, running, match, auction, challenge, tournaments };
}
