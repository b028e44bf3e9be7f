/** Draws the figures of the rules pages into docs/rules/diagrams. With `--check`, only reports those that have drifted. */
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { chakraArt, pieceArt } from "../src/diagrams/art/index.js";
import { element } from "../src/diagrams/markup.js";
import type { Annotations } from "../src/diagrams/svg.js";
import { boardSvg } from "../src/diagrams/svg.js";
import {
  listMoves,
  moveSquares,
  type Position,
  parseFen,
  parseMove,
  play,
  type SquareName,
  type VariantId,
  variants,
} from "../src/rules/index.js";

interface Figure {
  variant: VariantId;
  /** The variant's start by default. */
  fen?: string;
  /** Moves played from there, with spaces between them. The last is marked. */
  moves?: string;
  shift?: number;
  /** The square whose piece or chakra has its legal moves dotted. */
  reach?: SquareName;
  arrows?: Annotations["arrows"];
}

const SETUP = "kqbbrnrn/pppppppp/8/8/8/8/PPPPPPPP/BRNKRNQB w - - 0 1";
const PICCININI = "8/k2N2Kp/8/8/P7/5B2/8/8 w - - 0 1";

export const figures = {
  "fools-mate": { variant: "standard", moves: "f3 e5 g4 Qh4#" },
  "standard-start": { variant: "standard" },
  "transcendental-setup": { variant: "transcendental", fen: SETUP },
  "transcendental-transposed": { variant: "transcendental", fen: SETUP, moves: "Ba1=Nc1" },
  "transcendental-tempi": { variant: "transcendental", fen: `${SETUP} Tt2`, moves: "e4" },
  "cylinder-bishop": { variant: "cylinder", fen: "4k3/3p4/8/8/8/8/4P3/2B1K3 w - - 0 1", reach: "c1" },
  "cylinder-rook": { variant: "cylinder", fen: "4k3/8/8/8/RP6/8/8/4K3 w - - 0 1", reach: "a4" },
  "cylinder-knight": { variant: "cylinder", fen: "4k3/3p4/8/8/7N/8/3P4/4K3 w - - 0 1", reach: "h4" },
  "cylinder-check": {
    variant: "cylinder",
    moves: "d4 g6+",
    arrows: [
      ["f8", "a5'"],
      ["h6'", "e1"],
    ],
  },
  "cylinder-check-turned": { variant: "cylinder", moves: "d4 g6+", shift: 5, arrows: [["f8", "e1"]] },
  "cylinder-two-routes": {
    variant: "cylinder",
    fen: "4k3/8/8/8/1K3r2/8/4N3/8 w - - 0 1",
    arrows: [
      ["f4", "b4"],
      ["f4", "a4'"],
      ["h4'", "b4"],
    ],
  },
  "cylinder-piccinini": { variant: "cylinder", fen: PICCININI },
  "cylinder-piccinini-mate": { variant: "cylinder", fen: PICCININI, moves: "a5 h5 axh6#" },
  "cylinder-castling": { variant: "cylinder", fen: "4k3/8/8/8/b7/8/2P5/R3K2R w KQ - 0 1", arrows: [["a4'", "f1"]] },
  "wraparound-start": { variant: "wraparound" },
  "chakra-start": { variant: "chakra" },
  "chakra-courtesan": { variant: "chakra", fen: "7k/3n4/8/8/3C4/8/8/3K4 w - - 0 1 -", reach: "d4" },
  "chakra-move": { variant: "chakra", fen: "7k/8/8/1p6/8/8/8/6K1 w - - 0 1 Nd4,Kf5", reach: "d4" },
  "chakra-block": { variant: "chakra", fen: "4s2k/8/8/8/8/8/8/4K3 w - - 0 1 Kd3,Nb6", moves: "Oe4" },
  "chakra-transmission": {
    variant: "chakra",
    fen: "7k/8/8/5n2/8/8/8/S5K1 w - - 0 1 Ka4,Kf5",
    arrows: [
      ["a1", "a4"],
      ["a4", "f5"],
    ],
  },
  "chakra-capture": { variant: "chakra", fen: "7k/6p1/8/8/8/8/8/2K5 w - - 0 1 kb2,nf4", arrows: [["c1", "b2"]] },
  "chakra-check": { variant: "chakra", fen: "7k/8/4p3/8/8/8/1K6/8 w - - 0 1 kb2,ke5", arrows: [["e5", "b2"]] },
  "chakra-promotion": {
    variant: "chakra",
    fen: "8/6k1/8/8/8/8/2P5/NC1QKSC1 w - - 0 1 Kc3,Kb8",
    arrows: [
      ["c2", "c3"],
      ["c3", "b8"],
    ],
  },
} satisfies Record<string, Figure>;

/** The position that a figure shows, and the squares of the move that led to it. */
export function setUp({ variant, fen, moves }: Figure): { position: Position; lastMove: SquareName[] } {
  const start = parseFen(variants[variant], fen ?? variants[variant].startFen ?? "");
  if (!start.ok) throw new Error(`${fen} is not a position in ${variant}.`, { cause: start.error });
  let position = start.value;
  let lastMove: SquareName[] = [];
  for (const text of moves?.split(" ") ?? []) {
    const move = parseMove(position, text);
    if (!move.ok) throw new Error(`${text} cannot be played in "${moves}".`, { cause: move.error });
    lastMove = moveSquares(position, move.value);
    position = play(position, move.value);
  }
  return { position, lastMove };
}

function board(figure: Figure): string {
  const { position, lastMove } = setUp(figure);
  const targets = listMoves(position)
    .filter(({ uci }) => uci.slice(0, 2) === figure.reach)
    .map(({ uci }) => uci.slice(2, 4) as SquareName);
  return boardSvg(position, { lastMove, shift: figure.shift }, { targets, arrows: figure.arrows });
}

/** One drawing on a square of its own, which keeps it visible on a dark page. */
function icon(title: string, art: string): string {
  const root = { xmlns: "http://www.w3.org/2000/svg", viewBox: "-4 -4 108 108", width: 48, height: 48, role: "img" };
  const square = element("rect", { x: -4, y: -4, width: 108, height: 108, rx: 10, fill: "#f0e0c0" });
  return `${element("svg", root, element("title", {}, title), square, art)}\n`;
}

/** Every file that the folder should hold, by name. */
function drawAll(): Map<string, string> {
  const files = new Map(Object.entries(figures).map(([name, figure]) => [`${name}.svg`, board(figure)]));
  for (const { name } of variants.chakra.pieces) files.set(`piece-${name}.svg`, icon(name, pieceArt(name, "white")));
  for (const color of ["white", "black"] as const) {
    for (const face of ["K", "N"] as const) {
      files.set(
        `token-${color}-${face.toLowerCase()}.svg`,
        icon(`${color} chakra, face ${face}`, chakraArt(color, face)),
      );
    }
  }
  return files;
}

/** The files in a folder that are missing, out of date or no longer wanted. */
export function drifted(folder: string): string[] {
  const wanted = drawAll();
  const found = new Map(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), "utf8")]));
  const names = new Set([...wanted.keys(), ...found.keys()]);
  // Git may check text out with CRLF.
  return [...names].filter((name) => found.get(name)?.replaceAll("\r\n", "\n") !== wanted.get(name)).sort();
}

export function redraw(folder: string): void {
  const wanted = drawAll();
  mkdirSync(folder, { recursive: true });
  for (const name of drifted(folder)) {
    const svg = wanted.get(name);
    if (svg) writeFileSync(join(folder, name), svg);
    else rmSync(join(folder, name));
  }
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const folder = fileURLToPath(new URL("../docs/rules/diagrams", import.meta.url));
  const { values } = parseArgs({ options: { check: { type: "boolean" } } });
  if (!values.check) redraw(folder);
  const stale = drifted(folder);
  if (stale.length > 0) {
    console.error(`Out of date in docs/rules/diagrams: ${stale.join(", ")}. Run "npm run docs:diagrams".`);
    process.exitCode = 1;
  }
}
