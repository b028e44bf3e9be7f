import { expect, test } from "vitest";
import { MAX_NOTES_DEPTH, MAX_NOTES_LENGTH, NOTES_QUOTA } from "../../src/archive/notes/schemas.js";
import { FOOLS_MATE, play, SETUP, startGame, startMatch } from "../support/play.js";
import { answer, type Client, refusal, useServer } from "../support/server.js";
import { auctioned, download, importAll } from "./support.js";

const server = useServer();

const notes = (id: string) => `/v1/games/${id}/notes`;
const save = (player: Client, id: string, pgn: string, more = {}) => player.put(notes(id), { pgn, ...more });

async function sitDown(moves = "", terms = {}) {
  const players = await server.pair();
  const id = await startGame(...players, terms);
  if (moves) await play(id, players, moves);
  return { id, players, ann: players[0], ben: players[1] };
}

test("notes come back as PGN and as a tree, with their arrows and marks", async () => {
  const { id, ann } = await sitDown("e4");
  expect(await answer(ann.get(notes(id)))).toMatchObject({ pgn: "1. e4", version: 0, updatedAt: null });
  const saved = await answer(
    save(ann, id, "1.e4 {[%cal Gd2d4] [%csl Rf7] Next d4.} e5 (1...c5!?) 2.Sf3", { language: "de" }),
  );
  expect(saved).toMatchObject({
    pgn: "1. e4 {[%cal Gd2d4] [%csl Rf7] Next d4.} 1... e5 (1... c5 $5) 2. Nf3",
    version: 1,
    published: null,
    tree: [
      { move: null, played: true, children: [1] },
      {
        move: { uci: "e2e4" },
        played: true,
        comment: "Next d4.",
        arrows: [{ color: "green", from: "d2", to: "d4" }],
        marks: [{ color: "red", square: "f7" }],
        children: [2, 4],
      },
      { move: { san: "e5" }, played: false, children: [3] },
      { move: { san: "Nf3" } },
      { move: { san: "c5" }, nags: [5], fen: expect.stringContaining("/2p5/4P3/") },
    ],
  });
  expect(await answer(ann.get(notes(id)))).toEqual(saved);
});

test("they follow the game: what is played becomes the main line, and nothing is lost", async () => {
  const { id, ann, players } = await sitDown("e4");
  await answer(save(ann, id, "1. e4 e5 {Likely} (1... c5 2. c3 {Mine}) 2. Nf3"));
  await play(id, players, "c5 Nf3");
  expect(await answer(ann.get(notes(id)))).toMatchObject({
    pgn: "1. e4 c5 (1... e5 {Likely} 2. Nf3) 2. Nf3 (2. c3 {Mine})",
    version: 1,
  });
});

test("an export's main line is the game, however far the analysis goes", async () => {
  const { id, ann } = await sitDown("e4");
  await answer(save(ann, id, "1. e4 e5 2. Nf3"));
  const exported = await download(ann, `/v1/games/${id}/pgn`, { annotator: ann.name.toUpperCase() });
  expect(exported).toContain(`[Annotator "${ann.name}"]`);
  expect(exported).toContain("\n1. e4 (1. e4 e5 2. Nf3) *\n");
  expect((await answer(save(ann, id, exported))).pgn).toBe("1. e4 e5 2. Nf3");
});

test.each([
  ["cylinder", "1. a4 h5 2. axh5 (2. e4) 2... Nf6"],
  ["wraparound", "1. e4 (1. d4 $1) 1... e5"],
  ["chakra", "1. e3 d6 2. Nb3 Ng6 3. d3 Oa6=N (3... c6)"],
])("in %s", async (variant, pgn) => {
  const { id, ann } = await sitDown("", { variant });
  expect((await answer(save(ann, id, pgn))).pgn).toBe(pgn);
});

test("with tempi and a transposition", async () => {
  const [ann, ben] = await server.pair();
  const id = await auctioned(ann, ben, "white", 2);
  const pgn = "0... e5 (0... -- 1. d4) 0... d5 1. Ba1=Nc1 (1. e3) 1... d4";
  expect((await answer(save(ben, id, pgn))).pgn).toBe(pgn);
});

test.each([
  ["1. e4 e5\n(1... c5 2. Ke3)", /^Line 2: White's move 2, "Ke3", is refused/],
  ["1. e5", /White's move 1/],
  ["1. e4 (1. d4", /never closed/],
  ["12. Nf3", /start at number 12/],
  ["1. e4 1-0 1. d4", /has ended before this/],
  ['[FEN "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1"]\n1. e4', /not this game's first position/],
])("%j is refused, and changes nothing", async (pgn, message) => {
  const { id, ann } = await sitDown();
  const before = await answer(save(ann, id, "1. c4"));
  expect((await refusal(save(ann, id, pgn), 422, "invalid-notes")).message).toMatch(message);
  expect(await answer(ann.get(notes(id)))).toEqual(before);
});

test("of two tabs, the one that is behind is refused, even after a deletion", async () => {
  const { id, ann } = await sitDown();
  const both = await Promise.all(["1. e4", "1. d4"].map((pgn) => save(ann, id, pgn, { version: 0 })));
  expect(both.map(({ status }) => status).sort()).toEqual([200, 409]);
  await refusal(ann.delete(notes(id), { version: 7 }), 409, "stale-notes");
  await answer(ann.delete(notes(id)), 204);
  expect(await answer(ann.get(notes(id)))).toMatchObject({ pgn: "", version: 0 });
  await answer(save(ann, id, "1. c4", { version: 0 }));
  await refusal(save(ann, id, "1. f4", { version: 1 }), 409, "stale-notes");
});

test("no answer to anybody else changes when a player writes notes", async () => {
  const { id, ann, ben } = await sitDown("e4");
  const ofGame = ["", "/pgn", "/ndjson", "/annotators", "/annotations", "/notes"].map((end) => `/v1/games/${id}${end}`);
  const paths = [
    ...ofGame,
    ...["pgn", "annotations"].map((end) => `/v1/games/${id}/${end}?annotator=${ann.name}`),
    ...["/v1/me/export", "/v1/me/events", "/v1/me/inbox", "/v1/me/notes", `/v1/players/${ann.name}`],
    `/v1/archive.ndjson?player=${ann.name}`,
  ];
  async function seen() {
    await server.runJobs("events");
    const answers = [];
    for (const reader of [ben, server.nobody]) {
      for (const path of paths) {
        const { status, body, headers } = await reader.get(path).responseType("blob");
        answers.push([path, status, headers.etag, String(body).replace(/"requestId":"[^"]*"/, "")]);
      }
    }
    return answers;
  }
  const before = await seen();
  await answer(save(ann, id, "1. e4 e5 2. Qh5 {A secret}"));
  expect(await seen()).toEqual(before);
});

test("a private game takes notes from its players alone, and shows published ones only to them", async () => {
  const { id, ann, ben } = await sitDown(FOOLS_MATE, { visibility: "private" });
  const stranger = await server.player();
  await answer(save(ann, id, "1. f3?"));
  await answer(ann.post(`${notes(id)}/publish`));
  await refusal(save(stranger, id, "1. e4"), 404, "not-found");
  for (const end of ["notes", "annotators", `annotations?annotator=${ann.name}`, `pgn?annotator=${ann.name}`]) {
    await refusal(stranger.get(`/v1/games/${id}/${end}`), 404, "not-found");
    expect((await ben.get(`/v1/games/${id}/${end}`)).status).toBe(200);
  }
});

test("what is published is a copy, until it is published again or taken back", async () => {
  const { id, ann, ben } = await sitDown("e4");
  const published = () => server.nobody.get(`/v1/games/${id}/annotations`, { annotator: ann.name });
  const annotators = async () => (await answer(server.nobody.get(`/v1/games/${id}/annotators`))).items;
  await answer(save(ann, id, "1. e4 {First thoughts}"));
  for (const act of ["publish", "unpublish"]) await refusal(ann.post(`${notes(id)}/${act}`), 409, "game-running");
  await answer(ben.post(`/v1/games/${id}/resign`));
  await refusal(ben.post(`${notes(id)}/publish`), 404, "not-found");
  await refusal(ann.post(`${notes(id)}/publish`, { version: 2 }), 409, "stale-notes");
  await answer(ann.post(`${notes(id)}/publish`));
  expect(await annotators()).toEqual([{ name: ann.name, publishedAt: server.now.toISOString() }]);

  expect(await answer(save(ann, id, "1. e4 {Second thoughts}"))).toMatchObject({
    version: 2,
    published: { version: 1 },
  });
  expect((await answer(published())).pgn).toBe("1. e4 {First thoughts}");
  await answer(ann.post(`${notes(id)}/publish`));
  expect(await download(ben, `/v1/games/${id}/pgn`, { annotator: ann.name })).toContain("1. e4 {Second thoughts} 1-0");
  expect(await download(ben, `/v1/games/${id}/pgn`)).toContain("\n1. e4 1-0");

  await answer(ann.post(`${notes(id)}/unpublish`));
  await refusal(published(), 404, "not-found");
  expect(await annotators()).toEqual([]);
});

test("in a match, both games must be over", async () => {
  const [ann, ben] = await server.pair();
  const [first, second] = (await startMatch(ann, ben, { setup: SETUP })).gameIds;
  await answer(save(ann, first, "1. e4"));
  await answer(ben.post(`/v1/games/${first}/resign`));
  await refusal(ann.post(`${notes(first)}/publish`), 409, "game-running");
  await answer(ben.post(`/v1/games/${second}/resign`));
  await answer(ann.post(`${notes(first)}/publish`));
});

test("a stranger cannot publish on the game of a player who has blocked him", async () => {
  const { id, ann } = await sitDown(FOOLS_MATE);
  const pest = await server.player();
  await answer(ann.put(`/v1/me/blocks/${pest.name}`), 204);
  await answer(save(pest, id, "1. f3 {Ha}"));
  await refusal(pest.post(`${notes(id)}/publish`), 403, "blocked");
});

test("notes on an imported game start from its own, and go when it is deleted", async () => {
  const [ann, ben] = await server.pair();
  const [id] = await importAll(ann, "{Old} 1. e4! (1. d4) e5 *");
  const pgn = "{Old} 1. e4 $1 (1. d4) 1... e5";
  expect((await answer(server.nobody.get(`/v1/games/${id}/annotations`))).pgn).toBe(pgn);
  expect(await answer(ben.get(notes(id)))).toMatchObject({ pgn, version: 0 });
  await answer(save(ben, id, pgn));
  expect((await answer(ben.get("/v1/me/notes"))).items).toMatchObject([{ gameId: id, length: pgn.length }]);
  await answer(ann.delete(`/v1/games/${id}`), 204);
  expect((await answer(ben.get("/v1/me/notes"))).items).toEqual([]);
});

test("an imported game with more comments than notes may have takes notes all the same", async () => {
  const player = await server.player();
  const moves = ["Nf3", "Nf6", "Ng1", "Ng8"].map((san) => `${san} {${"x ".repeat(9_900)}}`).join(" ");
  const [id] = await importAll(player, `1. ${`${moves} `.repeat(13)}*`);
  const { pgn, tree } = await answer(player.get(notes(id)));
  expect([tree.length, pgn.includes("{")]).toEqual([53, false]);
  await answer(save(player, id, pgn));
});

test("notes past a limit are refused, and those just within it are kept", async () => {
  const { id, ann, ben } = await sitDown();
  const shuffle = (plies: number) => Array.from({ length: plies }, (_, ply) => ["Nf3", "Nf6", "Ng1", "Ng8"][ply % 4]);
  const wordy = (plies: number) => shuffle(plies).map((san) => `${san} {${"déjà vu ".repeat(2400)}}`);
  await answer(save(ann, id, wordy(10).join(" ")));
  await refusal(save(ann, id, "x".repeat(MAX_NOTES_LENGTH + 1)), 400, "invalid-request");
  await refusal(save(ann, id, shuffle(5001).join(" ")), 409, "limit-reached");
  const nested = (depth: number) => {
    const openings = shuffle(depth).map((san, ply) => `${ply % 2 ? "a6" : "a3"} (${san}`);
    return `${openings.join(" ")}${")".repeat(depth)}`;
  };
  await answer(save(ann, id, nested(MAX_NOTES_DEPTH)));
  await refusal(save(ann, id, nested(MAX_NOTES_DEPTH + 1)), 409, "limit-reached");

  await server.db.notes.updateMany({ where: { playerId: ann.id }, data: { length: NOTES_QUOTA } });
  const other = await startGame(ann, ben);
  await refusal(save(ann, other, "1. e4"), 409, "limit-reached");
  await answer(save(ann, id, "1. e4"));
  await answer(save(ann, other, "1. e4"));
  const first = await answer(ann.get("/v1/me/notes", { limit: 1 }));
  const second = await answer(ann.get("/v1/me/notes", { cursor: first.next }));
  expect([...first.items, ...second.items].map(({ gameId }) => gameId)).toEqual([other, id]);
});

test("a published copy counts towards the quota after the notes have been cut down", async () => {
  const { id, ann, ben } = await sitDown(FOOLS_MATE);
  await answer(save(ann, id, `{${"word ".repeat(200)}}`));
  await answer(ann.post(`${notes(id)}/publish`, {}));
  await answer(save(ann, id, "{Short.}"));
  const [full, next] = [await startGame(ann, ben), await startGame(ann, ben)];
  await answer(save(ann, full, "1. e4"));
  await server.db.notes.updateMany({ where: { game: { id: full } }, data: { length: NOTES_QUOTA - 500 } });
  await refusal(save(ann, next, "1. e4"), 409, "limit-reached");
  await answer(ann.post(`${notes(id)}/unpublish`));
  await answer(save(ann, next, "1. e4"));
});
