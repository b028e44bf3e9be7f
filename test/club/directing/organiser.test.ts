import { describe, expect, it } from "vitest";
import { startGame } from "../../support/play.js";
import { answer, type Client, refusal, useServer } from "../../support/server.js";

const server = useServer();
const reason = "As the rules of the event say.";
const verdict = { result: "1-0", reason };

async function hold(organiser: Client, players: readonly Client[], terms: object = {}) {
  const plan = { name: "Open", variant: "standard", format: "games", maxPlayers: players.length, ...terms };
  const { id } = await answer(organiser.post("/v1/tournaments", plan), 201);
  for (const player of players) await answer(player.post(`/v1/tournaments/${id}/join`));
  const [game] = (await answer(organiser.get("/v1/games", { tournament: id }))).items;
  const [auction] = (await answer(organiser.get("/v1/auctions", { tournament: id }))).items;
  return { id, game, auction };
}

describe("an organiser", () => {
  it("adjudicates the last game, which finishes his tournament, on a server with no operator", async () => {
    const organiser = await server.player();
    const { id, game } = await hold(organiser, await server.pair(), { rated: true });
    const ruling = await answer(organiser.post(`/v1/games/${game.id}/adjudicate`, verdict), 201);
    expect(ruling).toMatchObject({ director: organiser.name, tournamentId: id, gameId: game.id });
    const { status, standings } = await answer(server.nobody.get(`/v1/tournaments/${id}`));
    expect([status, standings[0]]).toMatchObject(["finished", { player: game.white, points: 1 }]);
    expect((await answer(server.nobody.get(`/v1/tournaments/${id}/rulings`))).items).toEqual([ruling]);
    expect((await answer(organiser.get(`/v1/players/${game.white}/ratings`))).items).toMatchObject([{ games: 1 }]);
  });

  it("has no say in another's tournament, nor in his entrants' other games", async () => {
    const [organiser, other] = await server.pair();
    const players = await server.pair();
    await hold(organiser, players);
    for (const gameId of [(await hold(other, players)).game.id, await startGame(...players)]) {
      await refusal(organiser.post(`/v1/games/${gameId}/adjudicate`, verdict), 403, "forbidden");
    }
  });

  it("in his own game can give the opponent time, and nothing more", async () => {
    const players = await server.pair();
    const [organiser] = players;
    const { game } = await hold(organiser, players);
    const [own, other] = game.white === organiser.name ? ["white", "black"] : ["black", "white"];
    const extend = (color: string) => organiser.post(`/v1/games/${game.id}/extend`, { color, duration: "P1D", reason });
    await refusal(organiser.post(`/v1/games/${game.id}/adjudicate`, verdict), 403, "forbidden");
    await refusal(extend(own), 403, "forbidden");
    await answer(extend(other), 201);
  });

  it("in his own auction can give time only while the opponent alone is awaited", async () => {
    const players = await server.pair();
    const [organiser, opponent] = players;
    const { auction } = await hold(organiser, players, { variant: "transcendental", format: "auctions" });
    const path = `/v1/auctions/${auction.id}`;
    const extend = () => organiser.post(`${path}/extend`, { duration: "P1D", reason });
    await refusal(extend(), 403, "forbidden");
    await answer(organiser.post(`${path}/bids`, { side: "white", tempi: 0 }), 201);
    await answer(extend(), 201);
    await answer(opponent.post(`${path}/bids`, { side: "white", tempi: 1 }), 201);
    await refusal(extend(), 403, "forbidden");
  });
});
