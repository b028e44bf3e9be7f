import { beforeAll, describe, expect, test } from "vitest";
import { FOOLS_MATE, play, SETUP, startGame, startMatch } from "../support/play.js";
import { answer, type Client, refusal, useServer } from "../support/server.js";
import { auctioned, download, found, importAll, lines, resigned } from "./support.js";

const server = useServer();
const ids: Record<string, string> = {};
let ada: Client, bo: Client, cy: Client;

const KNIGHTS_OUT = "rnbqkb1r/pppppppp/5n2/8/8/2N2N2/PPPPPPPP/R1BQKB1R b KQkq -";
const nameOf = (id: string) => Object.keys(ids).find((name) => ids[name] === id);

beforeAll(async () => {
  [ada, bo, cy] = [await server.player("Ada"), await server.player("bo"), await server.player("cy")];
  ids.mate = await startGame(ada, bo, { rated: true });
  await play(ids.mate, [ada, bo], FOOLS_MATE);
  ids.resigned = await startGame(bo, ada);
  await server.pass("P1D");
  await resigned(ids.resigned, [ada, bo], "Nf3 Nf6 Nc3 e5", ada);
  ids.cylinder = await startGame(cy, ada, { variant: "cylinder" });
  await play(ids.cylinder, [ada, cy], "Nc3 Nf6 Nf3");
  ids.secret = await resigned(await startGame(ada, bo, { visibility: "private" }), [ada, bo], "Nf3 Nf6 Nc3", bo);
  await server.pass("P1D");
  [ids.first, ids.second] = (await startMatch(bo, cy, { setup: SETUP })).gameIds;
  [ids.old, ids.namesake] = await importAll(
    cy,
    `[White "Réti, Richard"] [Black "Réti, Richard"] [Date "1924.??.??"] 1. Nc3 Nf6 2. Nf3 1/2-1/2
     [White "ada"] [Black "Réti, Richard"] 1. e4 1-0`,
  );
});

test.each([
  [{}, "second first cylinder resigned mate"],
  [{ player: "ADA" }, "cylinder resigned mate"],
  [{ player: "ada", color: "black" }, "cylinder resigned"],
  [{ player: "ada", opponent: "bo" }, "resigned mate"],
  [{ player: "ada", opponent: "bo", color: "white" }, "mate"],
  [{ opponent: "cy", color: "white" }, "first"],
  [{ player: "nobody" }, ""],
  [{ variant: "standard", result: "1-0" }, "resigned"],
  [{ status: "active" }, "second first cylinder"],
  [{ termination: "checkmate" }, "mate"],
  [{ rated: true }, "mate"],
  [{ rated: false, status: "finished" }, "resigned"],
  [{ since: "2027-03-02", until: "2027-03-02" }, "cylinder"],
  [{ since: "2027-03-02T14:00:01+02:00" }, "second first"],
  [{ setup: "brnkrnqb/KQBBRNRN" }, "second first"],
  [{ fen: `${KNIGHTS_OUT} 9 40` }, "cylinder resigned"],
  [{ fen: KNIGHTS_OUT, variant: "standard", imported: "any" }, "old resigned"],
  [{ fen: KNIGHTS_OUT, player: "ada", opponent: "cy" }, "cylinder"],
  [{ fen: "kqbbrnrn/pppppppp/8/8/8/8/PPPPPPPP/BRNKRNQB w - - 0 1 -" }, "second first"],
  [{ tournament: "none" }, ""],
  [{ imported: true }, "namesake old"],
  [{ imported: true, player: "RE\u0301TI,richard" }, "namesake old"],
  [{ imported: "any", player: "ada", color: "white" }, "namesake mate"],
  [{ imported: true, until: "1930-01-01" }, "old"],
  [{ importedBy: "cy" }, "namesake old"],
  [{ importedBy: "bo" }, ""],
  [{ imported: true, player: "reti" }, ""],
  [{ imported: true, player: "ETI", names: "part" }, "namesake old"],
  [{ imported: true, player: "rich ré", opponent: "Reti", names: "part" }, "old"],
  [{ imported: true, player: "r%", names: "part" }, ""],
  [{ imported: "any", player: "DA", names: "part", color: "white" }, "namesake mate"],
  [{ endedSince: "2027-03-02" }, "resigned"],
  [{ endedUntil: "2027-03-01", imported: "any" }, "old mate"],
  [{ since: "2027-03-02", until: "2027-03-02", timeZone: "Pacific/Auckland" }, "resigned mate"],
  [{ since: "1924-01-01", until: "1924-01-01", timeZone: "America/New_York", imported: true }, "old"],
])("%o finds, and exports: %s", async (query, expected) => {
  expect((await found(cy, query)).map(nameOf).join(" ")).toBe(expected);
  const exported = lines(await download(server.nobody, "/v1/archive.ndjson", query));
  expect(exported.map(({ id }) => nameOf(id)).join(" ")).toBe(expected);
});

test.each([
  [{ color: "white" }, 400, "invalid-request"],
  [{ colour: "white" }, 400, "invalid-request"],
  [{ since: "2027-02-30" }, 400, "invalid-request"],
  [{ timeZone: "Mars/Olympus" }, 400, "invalid-request"],
  [{ setup: "BRNKRNQB" }, 422, "invalid-setup"],
  [{ setup: "BRNKRNQB/KQBBRNRN/x" }, 422, "invalid-setup"],
  [{ fen: "8/8/8/8/8/8/8/8 w - -" }, 422, "invalid-position"],
])("%o is refused", async (query, status, code) => {
  await refusal(ada.get("/v1/games", query), status, code);
  await refusal(ada.get("/v1/archive.pgn", query), status, code);
});

test("a private game is listed only to a player of it who asks for his own games", async () => {
  expect(await found(ada, { player: "ada", opponent: "bo" })).toEqual([ids.secret, ids.resigned, ids.mate]);
  expect(await found(ada, { player: "ad", names: "part" })).toContain(ids.secret);
  expect(await found(cy, { player: "ad", names: "part" })).not.toContain(ids.secret);
  for (const query of [{}, { player: "bo" }, { opponent: "ada" }, { player: "b", names: "part" }]) {
    expect(await found(ada, query)).not.toContain(ids.secret);
  }
  for (const format of ["pgn", "ndjson"]) {
    await refusal(cy.get(`/v1/games/${ids.secret}/${format}`), 404, "not-found");
    expect(await download(bo, `/v1/games/${ids.secret}/${format}`)).toContain("Nc3");
  }
});

test("a player's results count his finished public games, and no namesake's", async () => {
  const none = { games: 0, wins: 0, draws: 0, losses: 0 };
  const [lost, both] = [1, 2].map((games) => ({ ...none, games, losses: games }));
  const byColor = { total: both, white: lost, black: lost };
  expect(await answer(ada.get("/v1/players/ada/results"))).toEqual({
    ...{ player: "Ada", opponent: null, ...byColor },
    variants: [{ variant: "standard", ...byColor }],
    opponents: [{ opponent: "bo", total: both }],
  });
  expect((await answer(cy.get("/v1/players/bo/results", { opponent: "ada" }))).total.wins).toBe(2);
  expect((await answer(cy.get("/v1/players/bo/results", { opponent: "cy" }))).total).toEqual(none);
  await refusal(cy.get("/v1/players/bo/results", { opponent: "nobody" }), 404, "not-found");
});

test.each([
  [{ player: "Réti, Richard" }, { imported: "any" }],
  [{ player: "Reti" }, { imported: "any", names: "part" }],
  [{ player: "Reti", imported: true }, { names: "part" }],
  [{ player: "ad" }, { names: "part" }],
  [{ player: "Reti", imported: false }, undefined],
  [{ player: "Fischer" }, undefined],
  [{ player: "ada" }, undefined],
])("%o has the hint %o", async (query, wider) => {
  expect((await answer(cy.get("/v1/games", query))).hint?.query).toEqual(wider);
});

describe("with more games", () => {
  test.each([
    ["Hübner, Robert", "robert hubner"],
    ["Sørensen, Bjørn", "SORENS"],
    ["Śliwa, Bogdan Łukasz", "sliwa lukasz"],
    ["Weiß, Max", "weiss"],
    ["O’Kelly, Albéric", "o'kelly"],
    ["Чигорин, Михаил", "ЧИГОР"],
    ["Oll, Lembit", "Öll"],
  ])("%s is found as %s, as a name in a file and as a member, until it goes", async (name, part) => {
    const query = { player: part, names: "part", imported: "any" };
    const [first, second] = await importAll(bo, `[White "${name}"] 1. e4 1-0\n\n[Black "${name}"] 1. d4 1-0`);
    await answer(cy.patch("/v1/me", { displayName: name }));
    expect(await found(cy, { ...query, variant: "cylinder" })).toEqual([ids.cylinder]);
    await answer(cy.patch("/v1/me", { displayName: "Cy" }));
    await answer(bo.delete(`/v1/games/${first}`), 204);
    expect(await found(cy, query)).toEqual([second]);
    await answer(bo.delete(`/v1/games/${second}`), 204);
    expect((await server.db.importedName.findMany()).map(({ key }) => key).sort()).toEqual(["ada", "réti richard"]);
  });

  test("by their end, a long game that has just ended comes first, and a date is never invented", async () => {
    await server.pass("PT1H");
    await answer(ada.post(`/v1/games/${ids.cylinder}/resign`));
    [ids.october, ids.twin] = await importAll(cy, `[Date "1959.10.??"] 1. e4 1-0\n\n[Date "1959.10.01"] 1. d4 1-0`);
    const seen = [];
    let cursor: string | undefined;
    do {
      const page = await answer(cy.get("/v1/games", { imported: "any", sort: "ended", limit: 1, cursor }));
      seen.push(...page.items.map(({ id, date }) => `${nameOf(id)} ${date}`));
      cursor = page.next;
    } while (cursor);
    expect(seen).toEqual([
      "cylinder null",
      "resigned null",
      "mate null",
      "twin 1959-10-01",
      "october 1959-10",
      "old 1924",
    ]);
  });

  test("pages neither skip nor repeat while games are added", async () => {
    const expected = await found(cy, { imported: "any" });
    const seen = [];
    let cursor: string | undefined;
    do {
      const page = await answer(cy.get("/v1/games", { imported: "any", limit: 2, cursor }));
      seen.push(...page.items.map(({ id }: { id: string }) => id));
      cursor = page.next;
      await startGame(ada, cy);
    } while (cursor);
    expect(seen).toEqual(expected);
  });

  test("auction statistics give each side's price and the bidder's score", async () => {
    await answer(bo.post(`/v1/games/${await auctioned(ada, bo, "white", 1)}/resign`));
    await answer(cy.post(`/v1/games/${await auctioned(cy, bo, "white", 2)}/resign`));
    await auctioned(ada, cy, "white", 2);
    await auctioned(ada, cy, "black", 5, { visibility: "private" });
    const score = (wins: number, losses: number) => ({ games: wins + losses, wins, draws: 0, losses });
    const prices = [
      { tempi: 1, auctions: 1, bidder: score(1, 0) },
      { tempi: 2, auctions: 2, bidder: score(0, 1) },
    ];
    expect(await answer(ada.get("/v1/auctions/statistics"))).toEqual({
      auctions: 3,
      bidder: score(1, 1),
      white: { auctions: 3, bidder: score(1, 1), averageTempi: 1.67, prices },
      black: { auctions: 0, bidder: score(0, 0), averageTempi: null, prices: [] },
    });
    const count = async (query: object) => (await answer(ada.get("/v1/auctions/statistics", query))).auctions;
    expect(await count({ bidder: "ada", setup: "BRNKRNQB/KQBBRNRN" })).toBe(2);
    expect(await count({ setup: "KQBBRNRN/KQBBRNRN" })).toBe(0);
    expect(await count({ tournament: "none" })).toBe(0);
  });
});
