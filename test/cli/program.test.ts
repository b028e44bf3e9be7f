import { readFileSync } from "node:fs";
import { satisfies, subset } from "semver";
import { expect, it } from "vitest";
import { createProgram } from "../../src/cli/program.js";
import { version } from "../../src/platform/version.js";
import { runCommand } from "../support/process.js";
import { LIGHT_ONLY, script } from "./light.js";

const readJson = (file: string) => JSON.parse(readFileSync(file, "utf8"));

function runLight(line: string) {
  const program = ["--import", "tsx", "--import", LIGHT_ONLY, "src/cli.ts"];
  return runCommand(line.split(" ").filter(Boolean), {}, { program });
}

it.each([
  ["", 0, /^Usage: couplet .*restore <FILE>/s],
  ["-v", 0, new RegExp(`^${version}\n$`)],
  ["backup -h", 0, /^Usage: couplet backup .*DATABASE_URL/s],
  ["perft --variant cylinder --depth 3", 0, /^9162\n$/],
  ["perft --variant shogi --depth 1", 1, /^Give --variant as one of .*chakra.*\n$/],
  ["solve --variant chakra --fen nonsense --mate 0", 1, /^Give --mate as a whole number/],
  ["uci", 0, /^$/],
  ["move -h", 0, /^Usage: couplet move .*--yes/s],
  ["serv", 1, /unknown command 'serv'.*Did you mean serve/s],
])("answers `couplet %s` without loading the server", async (line, code, output) => {
  expect(await runLight(line)).toEqual({ code, output: expect.stringMatching(output) });
});

it("would notice the server being loaded", async () => {
  expect((await runLight("check")).output).toContain("It loads file:");
});

it.each([
  ["perft --depth 3", "'--variant <ID>' not specified"],
  ["perft --variant chakra --depth 13", "Give a whole number from 0 to 12."],
  ["perft --variant chakra --depth 1e1", "Give a whole number from 0 to 12."],
  ["import games.pgn --tokn x", "Did you mean --token?"],
  ["backup", "missing required argument 'FILE'"],
  ["restore one two", "too many arguments"],
])("refuses `couplet %s`", (line, reason) => {
  const program = createProgram();
  for (const command of program.commands) command.exitOverride().configureOutput({ writeErr() {} });
  expect(() => program.parse(line.split(" "), { from: "user" })).toThrow(
    expect.objectContaining({ exitCode: 1, message: expect.stringContaining(reason) }),
  );
});

it("refuses a Node that it does not run on, in one line", async () => {
  const pretend = script('Object.defineProperty(process.versions, "node", { value: "22.11.0" })');
  expect(await runCommand(["serve"], {}, { program: ["--import", "tsx", "--import", pretend, "src/cli.ts"] })).toEqual({
    code: 1,
    output: expect.stringMatching(/^Couplet needs Node .*, and this is 22\.11\.0\..*\n$/),
  });
});

it("admits the versions of Node that it runs on, and none that Prisma does not", () => {
  const range = readJson("package.json").engines.node;
  const versions = ["18.20.5", "20.18.1", "20.19.0", "21.7.3", "22.11.0", "22.12.0", "23.0.0", "24.0.0", "26.10.0"];
  expect(versions.filter((node) => satisfies(node, range))).toEqual(["20.19.0", "22.12.0", "24.0.0", "26.10.0"]);
  expect(subset(range, readJson("node_modules/@prisma/client/package.json").engines.node)).toBe(true);
});
