import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { UciEngine } from "../../src/cli/bot/engine.js";
import { seeded } from "../rules/random.js";
import { scratchFolder } from "../support/folder.js";

/** An engine that answers each `go` with the next text in a file. */
const PARROT = `
  const answers = require("./answers.json");
  require("node:readline").createInterface({ input: process.stdin }).on("line", (line) => {
    if (line === "uci") console.log("uciokay, starting\\nid \\t name  Parrot\\nuciok");
    if (line === "isready") console.log("readyok");
    if (line.startsWith("go")) process.stdout.write(answers.shift());
  });`;

const WORDS = [
  ..."score cp mate multipv 1 2 -900 pv a2a3 currmove string bestmove readyok NaN __proto__ ♞ \0 \u001b[2J".split(" "),
  "score cp 777",
  "score mate -1",
  "9".repeat(400),
];

test("whatever else an engine says, and however it spaces its words, its move and its score are read", async () => {
  const { below, pick } = seeded(17);
  const babble = () => Array.from({ length: below(8) }, () => pick(WORDS)).join(" ");
  const starts = ["info string", "info depth 3 string", "info depth 9 multipv 2 score cp 5 string", "bestmoves", "#"];
  const noise = () => Array.from({ length: below(4) }, () => `${pick(starts)} ${babble()}`);
  const spaced = (line: string) =>
    ` ${line} `.replaceAll(" ", () => pick([" ", " ", "\t", "  "])) + pick(["\n", "\r\n"]);
  const verdicts = Array.from({ length: 500 }, () => ({
    move: pick(["e2e4", "a7a8q", "0000"]),
    cp: pick([undefined, below(2000) - 1000]),
  }));
  const answers = verdicts.map(({ move, cp }) => {
    const score = cp === undefined ? [] : [`info depth 9 ${pick(["", "multipv 1"])} score cp ${cp} string ${babble()}`];
    return [...noise(), ...score, ...noise(), `bestmove ${move} ${babble()}`].map(spaced).join("");
  });
  const folder = scratchFolder();
  writeFileSync(join(folder, "answers.json"), JSON.stringify(answers));
  writeFileSync(join(folder, "parrot.cjs"), PARROT);

  const engine = await UciEngine.start(`"${process.execPath}" "${join(folder, "parrot.cjs")}"`, []);
  onTestFinished(() => engine.stop());
  expect(engine.name).toBe("Parrot");
  for (const [n, verdict] of verdicts.entries()) {
    expect(await engine.search({ fen: "", moves: [], ms: 1 }), answers[n]).toEqual(verdict);
  }
});
