import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { drifted, figures, redraw, setUp } from "../../scripts/diagrams.js";
import {
  boardView,
  ending,
  inCheck,
  listMoves,
  parseMove,
  setupOf,
  tempiLeft,
  variants,
} from "../../src/rules/index.js";
import { codeSpans, FOLDER, pages, table } from "./pages.js";

type Name = keyof typeof figures;

/** What the caption under each figure says of it. Moves are in exact SAN, with spaces between them. */
const claims: Record<Name, { legal?: string; illegal?: string; count?: number; check?: true; other?: string[] }> = {
  "fools-mate": { check: true, count: 0 },
  "standard-start": { legal: "a3 Nh3", count: 20 },
  "transcendental-setup": {},
  "transcendental-transposed": { legal: "Ka8=Rg8", illegal: "Qb8=Bc8" },
  "transcendental-tempi": { legal: "e5 d4 Kd1=Qg1 --", illegal: "Nb3" },
  "cylinder-bishop": { legal: "Bh4 Bg5" },
  "cylinder-rook": { legal: "Rc4" },
  "cylinder-knight": { legal: "Na2 Nb3 Nb5 Na6" },
  "cylinder-check": { check: true, legal: "c3 Bd2", illegal: "e4" },
  "cylinder-check-turned": { check: true },
  "cylinder-two-routes": { check: true, legal: "Nxf4 Kb5", illegal: "Nd4" },
  "cylinder-piccinini": { legal: "a5", other: ["h6", "axh6#"] },
  "cylinder-piccinini-mate": { check: true, count: 0 },
  "cylinder-castling": { legal: "O-O-O", illegal: "O-O" },
  "wraparound-start": { legal: "Nb3 Ne3" },
  "chakra-start": { legal: "Ca2:h2", count: 18 },
  "chakra-courtesan": { legal: "Cd2 Cxd7 Ce4", illegal: "Cf4" },
  "chakra-move": { legal: "Oc6 Oc6=K" },
  "chakra-block": { legal: "Se4+", illegal: "Se3" },
  "chakra-transmission": { legal: "Sa4:xf5 Sa6" },
  "chakra-capture": { legal: "Kxb2" },
  "chakra-check": { check: true, legal: "Kb3" },
  "chakra-promotion": { legal: "c3:b8=M c3:b8=N", illegal: "c3:b8=Q" },
};

const words = (text?: string) => text?.split(" ") ?? [];
const after = (name: Name, moves?: string) => setUp({ ...figures[name], ...(moves && { moves }) }).position;
const sans = (name: Name, moves?: string) => listMoves(after(name, moves)).map(({ san }) => san);

describe.each(Object.keys(figures) as Name[])("the figure %s", (name) => {
  const { legal, illegal, count, check = false, other = [] } = claims[name];

  test("is as its caption claims", () => {
    const position = after(name);
    expect(inCheck(position)).toBe(check);
    expect(sans(name)).toEqual(expect.arrayContaining(words(legal)));
    for (const move of words(illegal)) {
      expect(parseMove(position, move), move).toMatchObject({ ok: false, error: { code: "illegal-move" } });
    }
    if (count !== undefined) expect(sans(name)).toHaveLength(count);
  });

  test("has a caption that names the moves checked here, and no others", () => {
    const caption = Object.values(pages).join("\n").split(`(diagrams/${name}.svg)\n\n`)[1]?.split("\n")[0];
    const played = words((figures[name] as { moves?: string }).moves);
    const unplayed = (moves: string[]) => moves.filter((move) => !played.includes(move)).sort();
    expect(caption).toBeTruthy();
    expect(unplayed(codeSpans(caption))).toEqual(unplayed([...words(legal), ...words(illegal), ...other]));
  });
});

test("Piccinini's key mates against both replies", () => {
  expect(sans("cylinder-piccinini", "a5").sort()).toEqual(["h5", "h6"]);
  for (const reply of ["h5", "h6"]) {
    expect(ending(after("cylinder-piccinini", `a5 ${reply} axh6#`))?.termination).toBe("checkmate");
  }
});

test("the Transcendental setup is written as the page says, and offers 19 transpositions a side", () => {
  const written = codeSpans(pages["transcendental.md"]).find((span) => span.startsWith("{"));
  expect(setupOf(after("transcendental-setup"))).toEqual(JSON.parse(written ?? ""));
  for (const name of ["transcendental-setup", "transcendental-transposed"] as const) {
    expect(sans(name).filter((san) => san.includes("="))).toHaveLength(19);
  }
  expect(tempiLeft(after("transcendental-tempi"))).toBe(1);
});

test("the Chakra examples have the effects that the page describes", () => {
  expect(sans("chakra-move").filter((san) => /^Od?[bf]5/.test(san))).toEqual([]);
  expect(inCheck(setUp({ ...figures["chakra-block"], moves: undefined }).position)).toBe(true);
  expect(boardView(after("chakra-transmission", "Sa4:xf5")).pieces).toContainEqual({
    square: "f5",
    color: "white",
    letter: "S",
  });
  expect(boardView(after("chakra-capture", "Kxb2")).chakras).toEqual([]);
  const listed = table("chakra.md", "The pieces").map(([, name, letter]) => `${letter} ${name}`);
  expect(listed.sort()).toEqual(variants.chakra.pieces.map(({ letter, name }) => `${letter} ${name}`).sort());
});

test.each(Object.keys(pages))("%s has no HTML", (page) => {
  expect(pages[page]?.replace(/`[^`]+`/g, "")).not.toContain("<");
});

test("the committed figures are what the product draws today", () => {
  expect(drifted(join(FOLDER, "diagrams")), 'run "npm run docs:diagrams"').toEqual([]);
});

test("a changed, missing or stray figure counts as drift, and redrawing mends it", () => {
  const folder = mkdtempSync(join(tmpdir(), "couplet-figures-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  redraw(folder);
  writeFileSync(join(folder, "chakra-start.svg"), "<svg/>");
  rmSync(join(folder, "fools-mate.svg"));
  writeFileSync(join(folder, "stray.svg"), "<svg/>");
  expect(drifted(folder)).toEqual(["chakra-start.svg", "fools-mate.svg", "stray.svg"]);
  redraw(folder);
  expect(drifted(folder)).toEqual([]);
});
