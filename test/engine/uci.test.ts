import { PassThrough, Readable } from "node:stream";
import { expect, test } from "vitest";
import { uci } from "../../src/cli/uci.js";
import { seeded } from "../rules/random.js";
import { PICCININI, tickingClock } from "./helpers.js";

async function talk(...commands: string[]) {
  const lines: string[] = [];
  await uci(Readable.from(commands.join("\r\n")), (line) => lines.push(line), tickingClock());
  return lines;
}

test("it introduces itself, and solves a problem in the variant that is set", async () => {
  const lines = await talk(
    "uci",
    "setoption name UCI_Variant value cylinder",
    "isready",
    `position fen ${PICCININI}`,
    "go mate 2",
  );
  expect(lines).toContainEqual(expect.stringMatching(/^option name UCI_Variant .* var chakra$/));
  expect(lines.slice(5, 7)).toEqual(["uciok", "readyok"]);
  expect(lines.at(-2)).toMatch(/score mate 2 .* pv a4a5 h7h[56] a5h6$/);
  expect(lines.at(-1)).toBe("bestmove a4a5");
});

test("scores are the mover's, one line for each of MultiPV", async () => {
  const lines = await talk("setoption name MultiPV value 2", "position startpos moves f2f3 e7e5 g2g4", "go depth 1");
  expect(lines).toEqual([
    expect.stringMatching(/multipv 1 score mate 1 /),
    expect.stringMatching(/multipv 2 score cp /),
    "bestmove d8h4",
  ]);
});

test("it answers isready while it searches, and moves only at stop", async () => {
  const input = new PassThrough();
  const lines: string[] = [];
  const answer = (line: string) => {
    lines.push(line);
    if (line.startsWith("info depth 2 ")) input.write("isready\n");
    if (line === "readyok") input.write("stop\n");
    if (line.startsWith("bestmove")) input.write("quit\n");
  };
  input.write("go infinite searchmoves h2h3\n");
  await uci(input, answer, tickingClock());
  expect(lines.filter((line) => !line.startsWith("info"))).toEqual(["readyok", "bestmove h2h3"]);
});

test("it spends a share of its own clock, and moves with none left", async () => {
  const lines = await talk("position startpos moves e2e4", "go wtime 9000000 btime 800", "go wtime 9000000 btime -5");
  const times = lines.flatMap((line) => / time (\d+)/.exec(line)?.[1] ?? []).map(Number);
  expect(Math.max(...times)).toBeGreaterThan(8);
  expect(Math.max(...times)).toBeLessThan(40);
  expect(lines.filter((line) => /^bestmove [a-h][78]/.test(line))).toHaveLength(2);
});

test("after a refused position it gives the reason, and no move for the one before", async () => {
  expect(await talk("position startpos", "position startpos moves e2e5", "go depth 1")).toEqual([
    expect.stringMatching(/^info string e2e5: /),
    expect.stringMatching(/^info string There is no position/),
    "bestmove (none)",
  ]);
});

test("no input crashes it, and every go has its bestmove", async () => {
  const { below, pick } = seeded(9);
  const starts = [
    "go",
    "go depth 1",
    "position",
    "position startpos moves",
    `position fen ${PICCININI}`,
    "setoption name MultiPV value",
    "setoption name UCI_Variant value",
    "ucinewgame",
    "stop",
    "",
  ];
  const words = [
    ..."depth nodes movetime wtime btime movestogo mate searchmoves infinite ponder moves fen e2e4 a4a5 0000 chakra transcendental chess 0 1 2 -1 1e9 NaN __proto__ ♞".split(
      " ",
    ),
    "\u001b[2J",
    "9".repeat(400),
  ];
  const commands = Array.from({ length: 400 }, () =>
    [pick(starts), ...Array.from({ length: below(4) }, () => pick(words))].join(" "),
  );
  const lines = await talk(...commands, "quit");
  expect(lines.filter((line) => !/^(info|bestmove) \P{Cc}+$/u.test(line))).toEqual([]);
  expect(lines.filter((line) => line.startsWith("bestmove"))).toHaveLength(
    commands.filter((line) => line.startsWith("go")).length,
  );
  expect(lines.filter((line) => /^bestmove [a-h]/.test(line)).length).toBeGreaterThan(3);
});
