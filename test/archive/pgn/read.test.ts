import { describe, expect, test } from "vitest";
import { writePgn } from "../../../src/archive/pgn/write.js";
import { makeFen, searchKey } from "../../../src/rules/index.js";
import { club, essence, games, onlyError, onlyGame, sans } from "./helpers.js";

test("reads a clean file", () => {
  const [first, second, third] = games(club);
  expect(first).toMatchObject({ index: 0, line: 1, variant: "standard", result: "1-0", termination: "checkmate" });
  expect(first?.comment).toBe("A short game.");
  expect(first?.moves[5]).toMatchObject({ uci: "g8f6", san: "Nf6", color: "black", tempo: false, comment: "Déjà vu." });
  expect(first?.tags).toEqual({
    Event: "Coupe d'été",
    Site: "Besançon",
    Date: "2019.07.23",
    Round: "1",
    White: "Blanc, Zoë",
    Black: "Noir, Šimon",
  });
  expect(second).toMatchObject({ index: 1, line: 11, result: "1/2-1/2", termination: "agreement" });
  expect(third).toMatchObject({ index: 2, line: 23, variant: "cylinder", result: "0-1", termination: null });
});

test("gives the position after each move", () => {
  const game = onlyGame("1. Nf3 Nf6 2. Ng1 Ng8 3. e4");
  expect(makeFen(game.finalPosition)).toBe("rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 3");
  expect(game.moves.map(({ position }) => searchKey(position))[3]).toEqual(searchKey(game.initialPosition));
  expect(game.moves[4]?.position).toBe(game.finalPosition);
});

describe("files as people have them", () => {
  const swap = (from: string | RegExp, to: string) => club.replaceAll(from, to);
  const MAIL = "From: Zoë <zoe@club.example>\nDate: 25 Dec 2020\nSubject: [club] 1. e4 e5 2. Nf3 1-0\n\nHello,\n\n";

  test.each([
    ["a BOM", `\ufeff${club}`],
    ["CRLF", swap("\n", "\r\n")],
    ["CR", swap("\n", "\r")],
    ["a title", `Club games (2019–2021)\n=====\n1. Team against 2. Team\n25.12.2021\n1851\ne4 openings\n${club}`],
    ["a title that names an opening", `The Italian, 1. e4 e5 2. Nf3 Nc6 3. Bc4\n\n${club}`],
    ["a title in braces or brackets", `{Our games}\n[Second edition]\n[White Knights Club]\n${club}`],
    ["a title on the first tag's line", `Our games: ${club}`],
    ["a mail header and a signature", `${MAIL}${club}\n-- \nZoë\n`],
    ["a quoted mail", swap(/^/gm, "> ")],
    ["headings between games", swap("[Event", "Game of the month\n-----\n[Event")],
    ["blank lines everywhere", swap("\n", "\n\n \n")],
    ["no blank lines", swap("\n\n", "\n")],
    ["one line", swap("\n", " ")],
    ["a word on each line", swap(/(?<!^\[.*) /gm, "\n")],
    ["indents and tabs", swap("\n", "\t\n   ")],
    ["HTML line breaks", swap("\n", "<br />")],
    ["NULs and a DOS end mark", `${swap("e4", "e4\0")}\x1a`],
    ["curly quotes", swap(/"(.*)"/g, "“$1”")],
    ["German quotes", swap(/"(.*)"/g, "„$1“")],
    ["single quotes", swap('"', "'")],
    ["no quotes", swap('"', "")],
    ["no closing brackets", swap("]", "")],
    ["a wrapped tag", swap("Club ladder", "Club\nladder")],
    ["non-breaking spaces", swap(" ", "\u00a0")],
    ["tag names in lower case", club.replace(/^\[\w+/gm, (name) => name.toLowerCase())],
    ["a tag twice", swap(/^\[(?:Event|Site).*\n/gm, "$&$&")],
    ["other dates", swap(/(\d{4})\.(\d\d)\.(\d\d)/g, "$3/$2/$1")],
    ["typographic results", swap("1/2-1/2", "½–½").replaceAll("1-0", "1 – 0").replaceAll("0-1", "0:1")],
    ["the result only as a tag", swap(/ (?:1-0|0-1|1\/2-1\/2)$/gm, "")],
    ["the result only after the moves", swap(/^\[Result.*\n/gm, "")],
    ["% lines", swap("\n", '\n% [Event "x"] 1. d4 {\n')],
    ["; lines between games", swap("[Event", '; [Variant "Atomic"] 1. d4 d5\n[Event')],
    ["no spaces after numbers", swap(/(\d\.) /g, "$1")],
    ["no dots", swap(/(\d)\. /g, "$1 ")],
    ["no numbers", swap(/\b\d\.\s/g, "")],
    ["numbers for Black", swap("1. e4 ", "1. e4\n1. ... ").replace("Nc6", "2…Nc6")],
    ["commas", swap("e5 2.", "e5, 2.")],
    ["zeros for castling", swap("O-O", "0-0")],
  ])("%s", (_, text) => {
    expect(text).not.toBe(club);
    expect(games(text).map(essence)).toEqual(games(club).map(essence));
  });

  test.each([
    [
      "nested variations",
      swap("1. e4", "1. e4 (1. d4 {a smile :)} d5 (1... f5 ; and another )\n(1... Ke9)) 1-0) 1..."),
    ],
    ["NAGs and signs", swap("1. e4", "1. e4!? $1$14 +/- N ± =").replace("Qh5", "Qh5+-").replace("g6", "g6=")],
  ])("%s leave the main line as it is", (_, text) => {
    expect(games(text).map(sans)).toEqual(games(club).map(sans));
  });

  test.each([
    "e2e4 g8f6 e4e5 d7d5 e5d6 g7g6 d6c7 f8g7 c7b8q e8g8",
    "1. 5254 7866 2. 5455 4745 3. 5546 7776 4. 4637 6877 5. 37281 5878",
    "5254 7866 5455 4745 5546 7776 4637 6877 37281 5878",
    "1.e2-e4 Ng8–f6 2.e4-e5 d7-d5 3.e5xd6e.p. g7-g6 4.d6xc7 Bf8-g7 5.c7xb8Q o-o",
    "1. e4 ♞f6 2. e5 d5 3. exd6 e.p. g6 4. dxc7 ♝g7 5. cxb8(Q) 0–0*",
  ])("moves as %s", (text) => {
    expect(sans(onlyGame(text))).toBe("e4 Nf6 e5 d5 exd6 g6 dxc7 Bg7 cxb8=Q O-O");
  });

  test.each([
    "1. e4 e5 1-0\n\n1. d4 d5 0-1",
    "1. e4 e5 1-0 1. d4 d5 0-1",
    "Two games\n1. e4 e5\n1. d4 d5",
    "{First} 1. e4 e5 * {Adjourned}\n{Second}\n1. d4 d5",
    '[Event "a"] 1. e4 e5 [Event "b"] 1. d4 d5',
  ])("tells the games apart in %j", (text) => {
    expect(games(text).map(sans)).toEqual(["e4 e5", "d4 d5"]);
  });

  test("keeps a game that has only tags", () => {
    const read = games('[Event "a"]\n[White "b"]\n\n[Event "c"]\n1. e4');
    expect(read.map((game) => [game.tags, sans(game)])).toEqual([
      [{ Event: "a", White: "b" }, ""],
      [{ Event: "c" }, "e4"],
    ]);
  });

  test("finds a game that starts within a sentence", () => {
    expect(sans(onlyGame("My shortest: 1. f3 e5 2. g4 Qh4#0-1"))).toBe("f3 e5 g4 Qh4#");
  });
});

describe("tags", () => {
  test.each([
    ["CYLINDER CHESS", "cylinder"],
    ["cylindrical", "cylinder"],
    ["Wrap-around", "wraparound"],
    ["chakra", "chakra"],
    ["From Position", "standard"],
    ["chess", "standard"],
  ])("the variant %s is %s", (name, variant) => {
    expect(onlyGame(`[Variant "${name}"] *`).variant).toBe(variant);
  });

  test("two roster tags without quotes are tags, not a title", () => {
    expect(onlyGame("[White Ann]\n[Black Bo]\n1. e4").tags).toEqual({ White: "Ann", Black: "Bo" });
  });

  test("a FEN needs no SetUp", () => {
    expect(onlyGame('[fen "4k3/8/8/8/8/8/8/R3K3 b - -"] Kd7').initialFen).toBe("4k3/8/8/8/8/8/8/R3K3 b - - 0 1");
  });

  test.each([
    [String.raw`[Site "a \"b\" \\ c"]`, String.raw`a "b" \ c`],
    ['[Site "The "Rook" Inn"]', 'The "Rook" Inn'],
    ['[Site "The “Rook”] Inn"]', "The “Rook”] Inn"],
    [String.raw`[Site "C:\games\"]`, "C:\\games\\"],
    ['[ Site  " a\t\0b\ud800 " ]', "a b\ufffd"],
    ['[Site "a"]\n[Site "b"]', "a; b"],
  ])("%s", (tag, value) => {
    expect(onlyGame(`[Event "e"]\n${tag}\n1. e4`).tags).toEqual({ Event: "e", Site: value });
  });

  test("a date that could be either of two is kept as text, not guessed", () => {
    expect(onlyGame('[Date "03/04/2024"] [EventDate "1 May 2024"] *').tags).toEqual({
      Date: "2024.??.??",
      DateText: "03/04/2024",
      EventDate: "2024.05.01",
    });
  });
});

test.each([
  ["1. e4 {one} (1. d4) {two\n lines} ; three\n*", "one two lines three"],
  ["1. e4 {a {nested} one} *", "a {nested} one"],
  ["1. e4 {a frown :-{ only} *", "a frown :-{ only"],
  ['1. e4 {as in\n[Event "x"]\n1. d4 1-0} *', 'as in [Event "x"] 1. d4 1-0'],
  ["1. e4 1-0 {On time.}", "On time."],
  ["1. e4 Black resigns 1-0", "Black resigns"],
])("keeps the comment in %j", (text, comment) => {
  expect(onlyGame(text).moves).toMatchObject([{ comment }]);
});

describe("the outcome", () => {
  const MATE = "1. f3 e5 2. g4 Qh4#";

  test.each([
    ["1. e4", null, null, undefined],
    [MATE, "0-1", "checkmate", undefined],
    ['[FEN "k7/8/8/1Q6/8/8/8/K7 w - - 0 1"] Qb6 *', "1/2-1/2", "stalemate", undefined],
    ['[FEN "k7/8/8/8/8/8/r7/K7 w - - 0 1"] Kxa2 Kb8 1/2', "1/2-1/2", "insufficient-material", undefined],
    [`[Result "1-0"] ${MATE} 0-1`, "0-1", "checkmate", "1-0"],
    ['[Result "1-0"] 1. e4 0-1', "1-0", null, "0-1"],
    ['[Result "+/-"] *', "1-0", "forfeit", "+/-"],
    ['[Result "--+"] --+', "0-1", "forfeit", "--+"],
    ['[Result "-:+"] 1. e4 -:+', "0-1", "forfeit", "-:+"],
    ['[Result "1-0 ff"] 1-0 ff', "1-0", "forfeit", "1-0 ff"],
    ['[Result "0F-1F"] *', "0-1", "forfeit", "0F-1F"],
    ['[Result "1-0"] +/-', "1-0", "forfeit", "+/-"],
    ['[Result "-/-"] -/-', null, null, "-/-"],
    ['[Result "3-0"] 1. e4 e5 3-0', null, null, "3-0"],
    ["1. e4 ½–0", null, null, "½–0"],
    ["1. e4 0-0.5", null, null, "0-0.5"],
    ["1. e4 1-1", null, null, "1-1"],
    ["1. e4 0:0", null, null, "0:0"],
    ["1. e4 +/-", null, null, undefined],
    ['[FEN "k7/8/8/8/8/8/8/KQ6 w - - 0 1"] +-', null, null, undefined],
    ['[Termination "Flagg resigns"] 1. e4 1-0', "1-0", "resignation", undefined],
    ['[White "Time, Old"] [Termination "Resignation of Old Time"] 1. e4 0-1', "0-1", "resignation", undefined],
    ['[White "Time"] [Termination "Time forfeits"] 1. e4 0-1', "0-1", "forfeit", undefined],
    ['[White "Time"] [Termination "Time forfeit"] 1. e4 0-1', "0-1", "timeout", undefined],
    ['[White "Time"] [Termination "Time loses on time"] 1. e4 0-1', "0-1", "timeout", undefined],
    ['[Termination "Time forfeit - White wins"] 1. e4 1-0', "1-0", "timeout", undefined],
    ['[Termination "Old Time wins"] 1. e4 1-0', "1-0", null, undefined],
    ['[Termination "Time forfeit"] 1. e4 1-0', "1-0", "timeout", undefined],
    ['[Termination "Time Lord won by resignation"] 1. e4 1-0', "1-0", "resignation", undefined],
    ['[Termination "Game drawn by 50-move rule"] 1. e4 1/2-1/2', "1/2-1/2", "fifty-moves", undefined],
    ['[Termination "agreement"] 1. e4 1-0', "1-0", null, undefined],
    ['[Termination "Normal"] 1. e4 1-0', "1-0", null, undefined],
  ])("of %s", (text, result, termination, resultText) => {
    const game = onlyGame(text);
    expect([game.result, game.termination, game.tags.ResultText]).toEqual([result, termination, resultText]);
    const again = onlyGame(writePgn(game, "couplet"));
    expect([again.result, again.termination, again.tags]).toEqual([result, termination, game.tags]);
  });

  const ITALIAN = "1. e4 e5 2. Nf3 Nf6 3. Bc4 Bc5";
  test.each([
    [`[Result "0-0"] ${ITALIAN} 4. 0-0 0-0 0-0`, 8, "0-0"],
    [`[Result "0-0"] ${ITALIAN} 4. 0-0 0-0 *`, 8, "0-0"],
    [`[Result "0-0"] ${ITALIAN} 4. 0-0 0-0`, 7, "0-0"],
    [`[Result "0-0"] ${ITALIAN} 4. 0-0`, 7, "0-0"],
    [`[Result "0:0"] ${ITALIAN} 0–0 {Neither came.}\n\nYours, Ada`, 6, "0:0"],
    [`${ITALIAN} 0-0`, 6, "0-0"],
    [`${ITALIAN} 4. 0-0 0-0`, 8, undefined],
    [`[Result "1/2-0"] ${ITALIAN} 4. 0-0 0-0`, 8, "1/2-0"],
    ["e4 e5 Nf3 Nf6 Bc4 Bc5 0-0", 7, undefined],
  ])("tells castling from a double forfeit in %j", (text, plies, resultText) => {
    const game = onlyGame(text);
    expect([game.moves.length, game.result, game.tags.ResultText]).toEqual([plies, null, resultText]);
  });
});

test.each(["gxh8+=Q", "gxh8+Q", "gxh8+(Q)", "g7xh8+=Q", "gxh8+=D", "gxh8(D)"])("reads the promotion %s", (move) => {
  expect(sans(onlyGame(`[FEN "4k2r/6P1/8/8/8/8/8/4K3 w - - 0 1"] 1. ${move} Kd7`))).toBe("gxh8=Q+ Kd7");
});

describe("languages", () => {
  const inLetters = ([K, Q, R, B, N]: string) => `1. ${N}f3 e6 2. h4 ${B}d6 3. ${R}h3 ${Q}e7 4. d3 ${K}d8 5. ${B}g5 *`;

  test.each([
    ["KQRBN", "en"],
    ["KDTLS", "de"],
    ["RDTFC", "fr"],
    // Italian has the same letters.
    ["RDTAC", "es"],
    ["KDTLP", "nl"],
    ["RDTBC", "pt"],
  ])("a game in %s is read as %s", (letters, language) => {
    const game = onlyGame(inLetters(letters));
    expect([game.language, sans(game)]).toEqual([language, "Nf3 e6 h4 Bd6 Rh3 Qe7 d3 Kd8 Bg5"]);
  });

  test("English wins where it fits, unless another is named", () => {
    const text = '[FEN "4k3/8/8/8/8/8/8/R3K3 w - - 0 1"] 1. Rd1 *';
    expect([sans(onlyGame(text)), sans(onlyGame(text, { language: "it" }))]).toEqual(["Rd1", "Kd1"]);
    expect(onlyError(inLetters("KDTLS"), { language: "en" }).detail).toMatch(/"Sf3".*a move in German/);
  });

  test("P is a pawn only where the other pawn moves have it too, or English is named", () => {
    expect(sans(onlyGame("1. Pd4 Pd5 2. Pf3 *"))).toBe("d4 d5 f3");
    expect(sans(onlyGame("1. d4 d5 2. Pf3 *"))).toBe("d4 d5 Nf3");
    expect(sans(onlyGame("1. d4 d5 2. Pf3 *", { language: "en" }))).toBe("d4 d5 f3");
    expect(onlyError("1. d4 Nf6 2. Pf3 *").detail).toContain("?language=en");
  });

  test("a game that means two things is refused with both", () => {
    const text = '[FEN "4k3/8/8/8/8/8/5P2/R3K1N1 w - - 0 1"] 1. Pf3 Ke7 2. Ta2 *';
    expect(onlyGame(text).language).toBe("nl");
    const { detail, move } = onlyError(text.replace("Ke7", "e8e7"));
    expect([move, detail]).toEqual(["Pf3", expect.stringMatching(/f3 in French, but Nf3 in Dutch.*language=/)]);
  });

  test("a bad move is reported in the language that gets furthest", () => {
    expect(onlyError("1. Sf3 Sf6 2. Lc4 *")).toMatchObject({
      move: "Lc4",
      detail: expect.stringContaining("is refused in German"),
    });
  });
});
