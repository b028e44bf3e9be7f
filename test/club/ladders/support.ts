import { answer, type Client, type TestServer } from "../../support/server.js";

/** A ladder that the first of its new players organises. They stand in the order of `players`. */
export async function putUpLadder(server: TestServer, size: number, terms: object = {}) {
  const players: Client[] = [];
  while (players.length < size) players.push(await server.player());
  const plan = { name: "Club ladder", variant: "standard", format: "games", ...terms };
  const { id } = await answer(players[0].post("/v1/ladders", plan), 201);
  const path = `/v1/ladders/${id}`;
  for (const player of players) await answer(player.post(`${path}/join`));
  const send = (by: Client, { name }: Client) => by.post(`${path}/challenges`, { opponent: name });
  return {
    id,
    path,
    players,
    send,
    challenge: async (by: Client, of: Client): Promise<string> => (await answer(send(by, of), 201)).id,
    /** From the top, with a for the first of `players`, b for the second, and ? for anyone else. */
    async order() {
      const { rungs } = await answer(server.nobody.get(path));
      return rungs.map(({ player }) => "abcdefgh"[players.findIndex(({ name }) => name === player)] ?? "?").join("");
    },
  };
}

export const resign = (player: Client, id: string) => answer(player.post(`/v1/games/${id}/resign`));
