import { expect, it } from "vitest";
import { startBot, until } from "../support/bot.js";
import { play, SETUP, startAuction, startGame, startMatch } from "../support/play.js";
import { answer, useServer } from "../support/server.js";

const STOCKFISH = "/usr/games/stockfish";

const server = useServer();

it("accepts what Stockfish can play, declines the rest with a reason, and mates", async () => {
  const [ann, bot] = await server.pair();
  const terms = { opponent: bot.name, color: "white" };
  const { id } = await answer(ann.post("/v1/games", { variant: "standard", ...terms }), 202);
  const other = await answer(ann.post("/v1/games", { variant: "cylinder", ...terms }), 202);
  const mate = await startGame(bot, ann, { fen: "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1" });
  const running = startBot(server, bot, STOCKFISH, "--yes", "--option", "Hash=1", "Skill Level=20");
  await until(server, `/v1/games/${mate}`, { result: "1-0", ply: 1, bots: [bot.name] });
  await until(server, `/v1/games/${id}`, { status: "active" });
  await play(id, [ann], "f3");
  await until(server, `/v1/games/${id}`, { ply: 2 });
  expect((await answer(ann.get(`/v1/challenges/${other.id}`))).reason).toBe("This bot does not play Cylinder.");
  expect(await running.stop()).toMatchObject({ code: 0, err: expect.stringMatching(/^Stockfish .* Ctrl-C stops.\n$/) });
});

it("plays on after transpositions in a Transcendental match, across a restart", async () => {
  const [ann, bot] = await server.pair();
  const [asBlack, asWhite] = (await startMatch(ann, bot, { setup: SETUP })).gameIds;
  await play(asBlack, [ann], "Ba1=Nc1");
  const first = startBot(server, bot, STOCKFISH, "--yes");
  await until(server, `/v1/games/${asWhite}`, { ply: 1 });
  await until(server, `/v1/games/${asBlack}`, { ply: 2 });
  await first.stop();
  await play(asWhite, [ann], "Ka8=Rg8");
  await play(asBlack, [ann], "h3");
  startBot(server, bot, STOCKFISH);
  await until(server, `/v1/games/${asWhite}`, { ply: 3 });
  await until(server, `/v1/games/${asBlack}`, { ply: 4 });
});

it("bids, spends its tempi on pawns, and plays the game out against another Stockfish", async () => {
  const [ann, bot] = await server.pair();
  const id = await startAuction(ann, bot, { setup: SETUP });
  await answer(ann.post(`/v1/auctions/${id}/bids`, { side: "white", tempi: 8 }), 201);
  const running = startBot(server, bot, STOCKFISH, "--yes");
  const { gameId } = await until(server, `/v1/auctions/${id}`, { status: "settled" });
  const { moves } = await until(server, `/v1/games/${gameId}`, { turn: "white" });
  expect(moves.map(({ san }) => san).join(" ")).toMatch(/^([a-h]\S+ ?){8}$/);
  startBot(server, ann, STOCKFISH, "--yes", "--option", "Skill Level=0");
  await until(server, `/v1/games/${gameId}`, { status: "finished" });
  expect(running.said.err.trim().split("\n")).toHaveLength(1);
});
