// The client and the bot where they need processes: as a real program, and with real engines.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { startBot, until } from "../support/bot.js";
import { play, startAuction, startGame } from "../support/play.js";
import { runCommand } from "../support/process.js";
import { lossyProxy } from "../support/proxy.js";
import { answer, useServer } from "../support/server.js";
import { terminalOf } from "../support/terminal.js";
import { LIGHT_ONLY } from "./light.js";

const OUR_ENGINE = `"${process.execPath}" --import tsx src/cli.ts uci`;
/** It knows the protocol, and always answers e2e4. */
const STUBBORN = `"${process.execPath}" -e 'readline.createInterface(process.stdin).on("line", (line) =>
  console.log({ uci: "uciok", isready: "readyok", go: "bestmove e2e4" }[line.split(" ")[0]] ?? ""))'`;

const server = useServer();

it("moves without loading the server, and exits with 1 and the server's sentence when it is refused", async () => {
  const [ann, bob] = await server.pair();
  const id = await startGame(ann, bob);
  const program = ["--import", "tsx", "--import", LIGHT_ONLY, "src/cli.ts"];
  const run = (move: string) => runCommand(["move", id, move, "--yes"], terminalOf(server, ann).env, { program });
  expect(await run("e4")).toEqual({ code: 0, output: expect.stringContaining("Played 1. e4.") });
  const { message } = (await ann.post(`/v1/games/${id}/moves`, { move: "d4" })).body;
  expect(await run("d4")).toEqual({ code: 1, output: `${message}\n` });
});

it("plays every variant with our own engine, bids, and starts an engine again that was killed", async () => {
  const [ann, bot] = await server.pair();
  const games = [];
  for (const variant of ["chakra", "cylinder", "wraparound", "standard"])
    games.push(await startGame(bot, ann, { variant }));
  const auction = await startAuction(ann, bot);
  const pidFile = join(terminalOf(server).env.XDG_CONFIG_HOME, "engine.pid");
  const running = startBot(server, bot, `echo $$ > ${pidFile}; exec ${OUR_ENGINE}`, "--yes");
  for (const id of games) await until(server, `/v1/games/${id}`, { ply: 1 });
  await until(server, `/v1/auctions/${auction}`, { turn: ann.name, bids: [{ tempi: 0 }] });

  process.kill(Number(readFileSync(pidFile, "utf8")), "SIGKILL");
  await play(games[3], [ann], "h6");
  await expect.poll(() => server.runJobs().then(() => running.said.err)).toContain("ended before it said");
  await answer(ann.post(`/v1/auctions/${auction}/bids`, { side: "black", tempi: 8 }), 201);
  await until(server, `/v1/games/${games[3]}`, { ply: 3 });
  const { gameId } = await until(server, `/v1/auctions/${auction}`, { status: "settled" });
  await until(server, `/v1/games/${gameId}`, { turn: "black" });
});

it("reports an illegal answer once, and goes on with the other games", async () => {
  const [ann, bot] = await server.pair();
  const bad = await startGame(bot, ann, { fen: "4k3/8/8/8/8/8/8/R3K3 w - - 0 1", timeControl: { perMove: "P1D" } });
  const running = startBot(server, bot, STUBBORN, "--yes");
  for (const _ of [1, 2]) await until(server, `/v1/games/${await startGame(bot, ann)}`, { ply: 1 });
  expect(running.said.err.match(/answered e2e4, which is not a legal move/g)).toHaveLength(1);
  expect((await answer(ann.get(`/v1/games/${bad}`))).ply).toBe(0);
});

it("plays on after the server restarts, and ends when its token is revoked", async () => {
  const [ann, bot] = await server.pair();
  const proxy = await lossyProxy(server);
  const running = startBot(proxy, bot, STUBBORN, "--yes");
  await until(server, `/v1/games/${await startGame(bot, ann)}`, { ply: 1 });
  await server.restart();
  await until(server, `/v1/games/${await startGame(bot, ann)}`, { ply: 1 });
  expect(running.said.err).toContain("The connection is lost");
  await answer(bot.delete("/v1/session"), 204);
  proxy.cut();
  expect(await running.ended).toMatchObject({ code: 1, err: expect.stringContaining("couplet login") });
});

it("does not start without an engine, with an option that it lacks, or for a person", async () => {
  const ann = await server.player();
  const failure = async (engine: string, ...more: string[]) => {
    const { code, err } = await startBot(server, ann, engine, ...more).ended;
    return code === 1 && err;
  };
  expect(await failure("./no-such-engine", "--yes")).toContain("ended before it said uciok");
  expect(await failure(STUBBORN, "--yes", "--option", "Hash=1")).toContain("Write --option as NAME=VALUE");
  expect(await failure(STUBBORN)).toContain(`Mark ${ann.name} as a bot?`);
  expect((await answer(ann.get("/v1/me"))).bot).toBe(false);
});
