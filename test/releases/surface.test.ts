// What programs and scripts use of a release besides its API: exports, commands, flags and settings.
import { readFileSync } from "node:fs";
import ts from "typescript";
import { describe, expect, it } from "vitest";
import { createProgram } from "../../src/cli/program.js";
import { readSettings } from "../../src/platform/index.js";
import { FIXTURES, releases } from "./releases.js";

interface Surface {
  bin: Record<string, string>;
  /** The names that each entry of the package exports, types included. */
  exports: Record<string, string[]>;
  /** Command lines that between them use every command and flag. */
  commands: string[];
  defaults: Record<string, unknown>;
  /** A value for every setting, as it is read. */
  settings: Record<string, unknown>;
}

const readJson = (file: string) => JSON.parse(readFileSync(file, "utf8"));
const manifest = readJson("package.json");

function exportedNames(entry: string): string[] {
  const source = manifest.exports[entry].default?.replace(/^\.\/dist(.*)\.js$/, "src$1.ts");
  if (!source) return [];
  const program = ts.createProgram([source], {
    module: ts.ModuleKind.NodeNext,
    noLib: true,
    noResolve: true,
    types: [],
  });
  const checker = program.getTypeChecker();
  const module = checker.getSymbolAtLocation(program.getSourceFile(source) as ts.SourceFile) as ts.Symbol;
  return checker.getExportsOfModule(module).map(({ name }) => name);
}

/** Parses the line as the program does, and runs nothing. */
function isAccepted(line: string): boolean {
  const program = createProgram();
  for (const command of [program, ...program.commands]) command.exitOverride().configureOutput({ writeErr() {} });
  for (const command of program.commands) command.action(() => {});
  try {
    program.parse(line.split(" "), { from: "user" });
    return true;
  } catch {
    return false;
  }
}

function* losses({ bin, exports, commands, defaults, settings }: Surface) {
  for (const [name, file] of Object.entries(bin)) if (manifest.bin[name] !== file) yield `the program ${name}`;
  for (const [entry, names] of Object.entries(exports)) {
    if (!manifest.exports[entry]) yield `the entry ${entry}`;
    else {
      const kept = exportedNames(entry);
      yield* names.filter((name) => !kept.includes(name)).map((name) => `the export ${name}`);
    }
  }
  yield* commands.filter((line) => !isAccepted(line)).map((line) => `couplet ${line}`);
  const unset = readSettings({});
  for (const [name, value] of Object.entries(defaults)) if (unset[name] !== value) yield `the default of ${name}`;
  for (const [name, value] of Object.entries(settings)) {
    if (readSettings({ [name]: String(value) })[name] !== value) yield `the setting ${name}`;
  }
}

it.each(releases)("keeps the exports, commands, flags and settings of %s", (release) => {
  expect([...losses(readJson(`${FIXTURES}/${release}/surface.json`))]).toEqual([]);
});

describe("the comparison", () => {
  const nothing: Surface = { bin: {}, exports: {}, commands: [], defaults: {}, settings: {} };

  it.each<[string, Partial<Surface>]>([
    ["the program couplet", { bin: { couplet: "dist/main.js" } }],
    ["the entry ./draughts", { exports: { "./draughts": [] } }],
    ["the export unplay", { exports: { "./rules": ["play", "Position", "unplay"] } }],
    ["couplet dance", { commands: ["dance"] }],
    ["couplet check --quick", { commands: ["check --quick"] }],
    ["couplet perft --variant chakra", { commands: ["perft --variant chakra"] }],
    ["the default of PORT", { defaults: { PORT: 80 } }],
    ["the setting COLOUR", { settings: { COLOUR: "red" } }],
  ])("misses %s", (loss, surface) => {
    expect([...losses({ ...nothing, ...surface })]).toEqual([loss]);
  });
});
