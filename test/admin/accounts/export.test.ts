import { expect, it } from "vitest";
import { AccountExport } from "../../../src/admin/accounts/schemas.js";
import { play, startGame } from "../../support/play.js";
import { answer, useServer } from "../../support/server.js";
import { busyPlayer, SETTINGS } from "./support.js";

const server = useServer(SETTINGS);

it("a player's download has something of everything that he has done, and no secret", async () => {
  const { player, friend, pest, secret, finished, running } = await busyPlayer(server, "Quill");
  const response = await player.get("/v1/me/export");
  expect(response.headers).toMatchObject({
    "content-disposition": `attachment; filename="couplet-${player.name}.json"`,
    "transfer-encoding": "chunked",
  });
  const file = AccountExport.parse(response.body);
  expect(Object.keys(file).filter((part) => file[part].length === 0)).toEqual([]);
  expect(file).toMatchObject({
    player: { name: player.name, email: "Quill@example.org", status: "suspended" },
    blocks: [{ name: pest.name }],
    tokens: [{ label: "Quill's laptop" }, { current: true }],
    ratingChanges: [{ variant: "standard", gameId: finished, score: 0 }],
    rulings: [{ action: "suspend" }, { action: "give-time" }],
    messages: [{ text: "Quill writes" }, { from: friend.name, gameId: running }, { text: "Quill moves" }],
    notes: [{ gameId: finished, pgn: expect.stringContaining("Quill regrets"), published: { version: 1 } }],
    conditionals: [{ gameId: running, lines: [["Nc6", "Bb5"]] }],
  });
  expect(file.tournaments).toHaveLength(5);
  expect(file.games.map(({ moves }) => (moves as unknown[]).length).sort()).toEqual([0, 0, 0, 1, 3, 4]);
  for (const hidden of [secret, player.token, "scrypt$"]) expect(response.text).not.toContain(hidden);
});

it("it has none of the opponent's conditional moves", async () => {
  const [ann, ben] = await server.pair();
  const gameId = await startGame(ann, ben);
  await play(gameId, [ann, ben], "e4");
  await answer(ann.put(`/v1/games/${gameId}/conditionals`, { ply: 1, lines: [["e5", "Qh5"]] }));
  expect((await ben.get("/v1/me/export")).text).not.toMatch(/Qh5|d1h5/);
  expect((await ann.get("/v1/me/export")).text).toMatch(/Qh5/);
});

it("it goes on past the first page of a list", async () => {
  const [ann, ben] = await server.pair();
  const { seq: gameSeq } = await server.db.game.findUniqueOrThrow({ where: { id: await startGame(ann, ben) } });
  const texts = Array.from({ length: 450 }, (_, index) => `Message ${index}`);
  await server.db.message.createMany({
    data: texts.map((text) => ({ id: text, gameSeq, authorId: ann.id, ply: 0, text, at: server.now })),
  });
  const { messages } = await answer(ann.get("/v1/me/export"));
  expect(messages.map(({ text }) => text)).toEqual(texts.toReversed());
});
