import { describe, expect, test } from "vitest";
import { NO_KIND, squareName } from "../../src/rules/board.js";
import {
  boardView,
  describeMove,
  inCheck,
  isIrreversible,
  legalMoves,
  listMoves,
  makeFen,
  type Position,
  parseMove,
  play,
  repetitionKey,
  tempiLeft,
  variantIds,
} from "../../src/rules/index.js";
import { restSquare } from "../../src/rules/move.js";
import { asState, createState } from "../../src/rules/state.js";
import { move, placement, position } from "./helpers.js";
import { randomGame, randomPosition, randomStart, seeded } from "./random.js";

const swapCase = (text: string) => text.replace(/[a-z]/gi, (c) => (c < "a" ? c.toLowerCase() : c.toUpperCase()));
const mirror = (text: string) => text.replace(/[1-8]/g, (rank) => String(9 - Number(rank)));

function withColorsSwapped(from: Position) {
  const [board = "", turn, castling = "", passed = "", , , seventh = ""] = makeFen(from).split(" ");
  const chakras = mirror(seventh).replace(/[KN](?=[a-h])/gi, swapCase);
  const flipped = swapCase(board.split("/").reverse().join("/"));
  const fen = `${flipped} ${turn === "w" ? "b" : "w"} ${swapCase(castling)} ${mirror(passed)} 0 2 ${chakras}`;
  return position(from.variant.id, fen);
}

function turnedByOneFile(from: Position) {
  const [board = "", turn, , passed = ""] = makeFen(from).split(" ");
  const ranks = board.replace(/\d/g, (gap) => ".".repeat(Number(gap))).split("/");
  const turned = placement(ranks.map((rank) => rank.slice(7) + rank.slice(0, 7)));
  return position(
    "wraparound",
    `${turned} ${turn} - ${passed.replace(/[a-h]/, (file) => "bcdefgha"["abcdefgh".indexOf(file)] ?? "")}`,
  );
}

/** Check by its definition: given the move, the other side could take the king. */
function canTakeKing(from: Position, color: string) {
  const state = asState(from);
  const attacking = createState({ ...state, side: color === state.turn ? state.side : state.side ^ 48, extra: 0 });
  const king = boardView(from).pieces.find((piece) => piece.letter === "K" && piece.color !== color)?.square;
  return state.rules.candidates(attacking, NO_KIND).some((capture) => squareName(restSquare(capture)) === king);
}

describe.each(variantIds)("%s", (id) => {
  const random = seeded(2026);
  const games = Array.from({ length: 3 }, () => randomGame(randomStart(id, random), random, 80));
  const strewn = Array.from({ length: 1200 }, () => randomPosition(id, random));
  const positions = [...games.flat(), ...strewn.slice(0, 100)];
  const failing = (holds: (each: Position) => boolean, among = positions) =>
    among.filter((each) => !holds(each)).map(makeFen);

  test("FEN round-trips", () => {
    for (const each of positions) {
      const again = position(id, makeFen(each));
      expect([makeFen(again), repetitionKey(again), legalMoves(again)]).toEqual([
        makeFen(each),
        repetitionKey(each),
        legalMoves(each),
      ]);
    }
  });

  test("UCI, SAN and ICCF round-trip, so each is unique in its position", () => {
    const roundTrips = (each: Position) =>
      listMoves(each).every((text, index) => {
        const found = move(each, text.san);
        const isSame = move(each, text.uci) === found && (!text.iccf || move(each, text.iccf) === found);
        return isSame && found === legalMoves(each)[index] && describeMove(each, found).san === text.san;
      });
    expect(failing(roundTrips)).toEqual([]);
  });

  test("SAN in capitals is that move or is ambiguous, and is never another move", () => {
    const isNeverMisread = (each: Position) =>
      listMoves(each).every(({ san }) => {
        const parsed = parseMove(each, san.toUpperCase());
        return parsed.ok ? describeMove(each, parsed.value).san === san : parsed.error.code === "ambiguous-move";
      });
    expect(failing(isNeverMisread)).toEqual([]);
  });

  test("check means that the king could be taken", () => {
    const agrees = (each: Position) => inCheck(each) === canTakeKing(each, each.turn === "white" ? "black" : "white");
    expect(failing(agrees, strewn)).toEqual([]);
  });

  test("no move leaves its own king in check", () => {
    const isSafe = (each: Position) =>
      legalMoves(each).every((legal) => !canTakeKing(play(each, legal), each.turn === "white" ? "black" : "white"));
    expect(failing(isSafe)).toEqual([]);
  });

  test("the shortcut past unpinned pieces lets no illegal move through", () => {
    const agrees = (each: Position) => {
      const state = asState(each);
      const slowly = state.rules
        .candidates(state, NO_KIND)
        .filter((candidate) => state.rules.isLegal(state, candidate));
      return slowly.join() === legalMoves(each).join();
    };
    expect(failing(agrees, strewn)).toEqual([]);
  });

  test("swapping the colours keeps the move count", () => {
    const pastTheOpening = positions.filter(
      (each) => tempiLeft(each) === 0 && !makeFen(each).match(/ \d+ 1( [Tt-]+)?$/),
    );
    expect(pastTheOpening.length).toBeGreaterThan(150);
    expect(
      failing((each) => legalMoves(withColorsSwapped(each)).length === legalMoves(each).length, pastTheOpening),
    ).toEqual([]);
  });

  test("no position recurs across an irreversible move", () => {
    for (const game of games) {
      const keys = game.map(repetitionKey);
      const cuts = game.flatMap((each, ply) => (ply > 0 && isIrreversible(game[ply - 1] ?? each, each) ? ply : []));
      expect(cuts.flatMap((ply) => keys.slice(ply).filter((key) => keys.indexOf(key) < ply))).toEqual([]);
    }
  });
});

test("on a cylinder without castling, turning the board keeps the move count", () => {
  const random = seeded(1907);
  const strewn = Array.from({ length: 300 }, () => randomPosition("wraparound", random));
  for (const each of [...randomGame(position("wraparound"), random, 150), ...strewn]) {
    expect(legalMoves(turnedByOneFile(each)).length, makeFen(each)).toBe(legalMoves(each).length);
  }
});
