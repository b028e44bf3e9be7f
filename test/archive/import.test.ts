import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import iconv from "iconv-lite";
import { describe, expect, test } from "vitest";
import { MAX_IMPORTS } from "../../src/archive/import/routes.js";
import { MAX_IMPORT_BYTES, MAX_IMPORT_ERRORS } from "../../src/archive/import/schemas.js";
import { importGames } from "../../src/archive/import/service.js";
import { IMPORT_LEASE, openImport } from "../../src/archive/import/store.js";
import { MAX_FORM_PARTS } from "../../src/archive/import/upload.js";
import { scratchFolder } from "../support/folder.js";
import { startGame } from "../support/play.js";
import { runCommand, spawnProcess } from "../support/process.js";
import { answer, type Client, refusal, useServer } from "../support/server.js";
import { club } from "./pgn/helpers.js";
import { download, found, importAll, lines, rounds, upload } from "./support.js";

const QUOTA = 500;
const server = useServer({ IMPORT_QUOTA: String(QUOTA) });
const countOf = ({ id }: Client) => server.db.importedGame.count({ where: { importerId: id } });

test("an imported game keeps its tags and comments, and only its importer can do anything to it", async () => {
  const [importer, other] = await server.pair();
  const [id] = await importAll(importer, club);
  expect(await answer(server.nobody.get(`/v1/games/${id}`))).toMatchObject({
    imported: true,
    rated: false,
    status: "finished",
    result: "1-0",
    termination: "checkmate",
    ply: 7,
    white: "Blanc, Zoë",
    startedAt: "2019-07-23T00:00:00.000Z",
    importedBy: importer.name,
    tags: { Event: "Coupe d'été" },
    comment: "A short game.",
    moves: { 5: { comment: "Déjà vu." } },
  });
  await refusal(importer.post(`/v1/games/${id}/moves`, { move: "e4" }), 403, "forbidden");
  await refusal(other.delete(`/v1/games/${id}`), 403, "forbidden");
  await refusal(other.delete(`/v1/games/${await startGame(other, importer)}`), 403, "forbidden");
  await answer(importer.delete(`/v1/games/${id}`), 204);
  await refusal(importer.get(`/v1/games/${id}`), 404, "not-found");
  expect(await found(other, { importedBy: importer.name })).toHaveLength(2);
});

describe("files that were once misread", () => {
  const LONDON = "d4 d5 Nf3 Nf6 Bf4 e6 e3 Bd6";
  const unscored = (ResultText: string) => ({ result: null, termination: null, tags: { ResultText } });
  const forfeit = { sans: "", result: "1-0", termination: "forfeit" };

  test.each<[string, object, object?]>([
    ["double-forfeit-moves", { sans: "e4 e5 Nf3 Nc6 Bc4 Bc5", ...unscored("0-0") }],
    ["double-forfeit", { sans: "", ...unscored("0-0") }],
    ["half-zero", { sans: LONDON, ...unscored("1/2-0") }],
    ["zero-half", { sans: "d4 d5 Nf3 Nf6", ...unscored("0-1/2") }],
    ["plus-colon", forfeit],
    ["forfeit-plus", forfeit],
    ["german", { sans: `${LONDON} Qd2 O-O`, language: "de" }],
    ["french", { sans: LONDON, language: "fr" }],
    ["dutch", { sans: "d4 d5 Nf3 Nf6 c4 e6", language: "nl" }],
    ["dutch", { sans: "d4 d5 f3 f6 c4 e6", language: "en" }, { language: "en" }],
    ["e1h1", { sans: "e4 e5 Nf3 Nf6 Bc4 Bc5 O-O O-O" }],
    ["promo-check", { sans: "gxh8=Q+ Kd7" }],
    ["time-name", { termination: "resignation" }],
    ["cp1251", { white: "Петров, Иван", charset: "windows-1251" }, { charset: "Windows-1251" }],
    ["cp1250", { white: "Dvořák, Jiří", charset: "windows-1250" }, { charset: "windows-1250" }],
    ["cp1250", { charset: "windows-1252" }],
  ])("%s", async (name, expected, query = {}) => {
    const player = await server.player();
    const file = await readFile(`test/fixtures/pgn/reported/${name}.pgn`);
    const { charset, games, errors } = await answer(upload(player, file).query(query));
    expect([games.length, errors]).toEqual([1, []]);
    const game = await answer(player.get(`/v1/games/${games[0].id}`));
    const sans = game.moves.map(({ san }: { san: string }) => san).join(" ");
    expect({ ...game, sans, charset, language: games[0].language }).toMatchObject(expected);
    expect(await importAll(player, await download(player, `/v1/games/${game.id}/pgn`))).toEqual([game.id]);
  });
});

test("the answer names each encoding of a joined file", async () => {
  const file = Buffer.concat([Buffer.from(club), iconv.encode(club, "windows-1252")]);
  const { charset, games } = await answer(upload(await server.player(), file));
  expect([charset, games.at(3).duplicate]).toEqual(["utf-8, windows-1252", true]);
});

test("a bad game stops no other, and all that is not kept is told", async () => {
  const file = `Our best games
{of 1999}
[Round "1"] 1. e4! (1. d4 d5 (1... f5)) (1. d5) e5 $2 2. Nf3+ 1-0
[Round "2"] 1. e4 e5
2. Ke3 1-0
[Variant "Atomic"] 1. e4 1-0
[Round "1"] 1. e4 $1 (1. d4 d5 (1... f5)) 1... e5? 2. Nf3 1-0
[Round "1"] 1. e4 e5 {Solid.} 2. Nf3 1-0
Yours, Ada`;
  const report = await answer(upload(await server.player(), file));
  expect(report).toEqual({
    id: expect.any(String),
    charset: "utf-8",
    games: [
      { index: 0, id: expect.any(String), duplicate: false, language: "en" },
      { index: 3, id: report.games[0].id, duplicate: true, language: "en" },
      { index: 4, id: expect.any(String), duplicate: false, language: "en" },
    ],
    errors: [
      { index: 1, line: 5, move: "Ke3", code: "invalid-game", detail: expect.stringContaining("White's move 2") },
      { index: 2, line: 6, move: null, code: "invalid-game", detail: expect.stringContaining('"Atomic"') },
    ],
    cuts: [{ index: 0, line: 3, move: "d5", detail: expect.stringContaining("White's move 1") }],
    skipped: { variations: 1, annotations: 0, textLines: 3 },
  });
});

test("an export gives back variations and signs, and imports as the same game", async () => {
  const player = await server.player();
  const [id, other] = await importAll(player, "1. e4!? ({Or} 1. d4 d5 $10) e5 *\n\n1. e4!? (1. c4) e5 *");
  expect(other).not.toBe(id);
  const exported = await download(player, `/v1/games/${id}/pgn`);
  expect(exported).toContain("\n1. e4 $5 ({Or} 1. d4 d5 $10) 1... e5 *\n");
  expect(await importAll(player, exported)).toEqual([id]);
  expect(JSON.parse(await download(player, `/v1/games/${other}/ndjson`)).moves[0]).toMatchObject({
    nags: [5],
    variations: [[{ uci: "c2c4", san: "c4" }]],
  });
});

test("a game that release 0.1.0 imported gets its variations when the file is sent again", async () => {
  const player = await server.player();
  const ids = await importAll(player, "1. e4 {Mine} e5 *");
  await server.db.importedGame.updateMany({ where: { importerId: player.id }, data: { annotations: null } });
  for (const _ of ["again", "and again"]) expect(await importAll(player, "1. e4! {Mine} (1. d4) e5 *")).toEqual(ids);
  expect(await download(player, `/v1/games/${ids[0]}/pgn`)).toContain("1. e4 $1 {Mine} (1. d4) 1... e5 *");
});

test("a file gives the same games however it is sent", async () => {
  const player = await server.player();
  const ids = await importAll(player, club);
  const wide = Buffer.from(`\ufeff${club.replaceAll("\n", "\r\n")}`, "utf16le");
  const [first = "", ...rest] = club.split(/(?=\[Event)/);
  const form = () => player.post("/v1/imports");
  const raw = (type?: string) => {
    const headers = { authorization: `Bearer ${player.token}`, ...(type && { "content-type": type }) };
    return fetch(`${server.url}/v1/imports`, { method: "POST", headers, body: wide }).then((sent) => sent.json());
  };
  const types = [undefined, "application/x-www-form-urlencoded", "application/json", "multipart/form-data"];
  for (const send of [
    ...types.map((type) => () => raw(type)),
    () => answer(form().field("note", "1. e4 e5 *").attach("file", wide, "club.pgn")),
    () =>
      answer(
        form()
          .attach("a", Buffer.from(first), "a.pgn")
          .attach("b", Buffer.from(rest.join("")), "b.pgn"),
      ),
    () => answer(form().field("pgn", club)),
  ]) {
    expect(await send()).toMatchObject({ games: ids.map((id) => ({ id, duplicate: true })), errors: [] });
  }
  expect(await countOf(player)).toBe(3);
});

test("an Idempotency-Key tells one form from another", async () => {
  const player = await server.player();
  const send = (text: string) => player.post("/v1/imports").set("idempotency-key", "k").field("pgn", text);
  await answer(send("1. e4 *"));
  await refusal(send("1. d4 *"), 422, "idempotency-mismatch");
});

test("a file whose line breaks curl -d has dropped is told so", async () => {
  const { errors } = await answer(upload(await server.player(), club.replaceAll("\n", ""), "form"));
  expect(errors).toMatchObject([{ move: "Bg48", detail: expect.stringContaining("--data-binary") }]);
});

test("a request that is empty, broken or too large is refused", async () => {
  const player = await server.player();
  const form = "multipart/form-data; boundary=b";
  await refusal(player.post("/v1/imports"), 400, "invalid-request");
  await refusal(upload(player, "--b\r\ncut short", form), 400, "invalid-request");
  const part = '--b\r\nContent-Disposition: form-data; name="a"; filename="a"\r\n\r\n1. e4 *\r\n';
  await refusal(upload(player, part, form), 400, "invalid-request");
  for (const query of ["charset=klingon", "charset=constructor", "language=xx"]) {
    await refusal(upload(player, club).query(query), 400, "invalid-request");
  }
  const manyParts = await refusal(
    upload(player, `${part.repeat(MAX_FORM_PARTS + 1)}--b--`, form),
    400,
    "invalid-request",
  );
  expect(manyParts.detail).toContain(`${MAX_FORM_PARTS} files`);
  await refusal(player.post("/v1/imports").set("content-length", `${MAX_IMPORT_BYTES + 1}`), 413, "too-large");
  await refusal(upload(server.nobody, club), 401, "unauthenticated");
});

test("the longest name and the oddest dates can be stored", async () => {
  const player = await server.player();
  const name = Array.from({ length: 1000 }, (_, index) => String.fromCodePoint(0x4e00 + 17 * index)).join("");
  const dated = ["0001.01.01", "1999.??.31", "1999.02.??", "????.02.29"].map((date) => `[Date "${date}"] 1. e4 *`);
  await importAll(player, `[White "${name}"] ${dated.join("\n")}`);
  const { items } = await answer(player.get("/v1/games", { importedBy: player.name }));
  const days = items.map(({ startedAt }: { startedAt: string | null }) => startedAt?.slice(0, 10));
  expect(days).toEqual([undefined, "1999-02-01", "1999-01-01", undefined]);
  expect(await found(player, { player: name, imported: true })).toHaveLength(1);
});

test("games over the quota are refused, and old ones still give their ids", async () => {
  const player = await server.player();
  const [id] = await importAll(player, club);
  const { games, errors } = await answer(upload(player, rounds(QUOTA - 2, "*") + club));
  expect([games.length, games.at(-3).id]).toEqual([QUOTA, id]);
  expect(errors).toMatchObject([{ index: QUOTA - 3, code: "limit-reached" }]);
  await answer(player.delete(`/v1/games/${id}`), 204);
  await importAll(player, "1. e4 *");
});

describe("one import at a time", () => {
  const options = (checkpoint = async () => {}) => ({ clock: () => server.now, checkpoint });

  test("a lease that a crash left behind runs out", async () => {
    const [player, other] = await server.pair();
    await openImport(server.app.runtime.context(), player.id);
    await refusal(upload(player, club), 409, "import-running");
    await importAll(other, club);
    await server.pass(IMPORT_LEASE);
    await importAll(player, club);
  });

  test("a long import keeps its lease, and one that has stalled and lost it writes no more", async () => {
    const player = await server.player();
    const file = rounds(9, `1. e4 {${"a batch of its own ".repeat(800)}} *`);
    let batches = 0;
    const meanwhile = async () => {
      const stalled = ++batches === 3;
      await server.pass(stalled ? IMPORT_LEASE : IMPORT_LEASE - 1);
      expect((await upload(player, "1. d4 *")).status).toBe(stalled ? 200 : 409);
    };
    const importing = importGames(server.app.runtime.context(), player.id, file, options(meanwhile));
    await expect(importing).rejects.toMatchObject({ code: "import-running" });
    expect(await countOf(player)).toBe(4);
  });

  test("a flood of errors ends the reading, and says where", async () => {
    const file = rounds(MAX_IMPORT_ERRORS + 5, "2. e4 *");
    const { errors } = await importGames(server.app.runtime.context(), (await server.player()).id, file, options());
    expect(errors.slice(MAX_IMPORT_ERRORS)).toMatchObject([{ index: MAX_IMPORT_ERRORS, code: "too-large" }]);
  });

  test("a server runs only a few players' imports at once", async () => {
    const importers = await Promise.all(Array.from({ length: MAX_IMPORTS }, () => server.player()));
    const latecomer = await server.player();
    const file = rounds(QUOTA, `${"Nf3 Nf6 Ng1 Ng8 ".repeat(50)}*`);
    const cutShort = importers.map((player) => refusal(upload(player, file), 503, "unavailable"));
    await expect.poll(async () => Math.min(...(await Promise.all(importers.map(countOf))))).toBeGreaterThan(0);
    expect((await refusal(upload(latecomer, club), 503, "unavailable")).detail).toContain(`${MAX_IMPORTS} imports`);
    await Promise.all([server.restart(), ...cutShort]);
    await importAll(latecomer, club);
  });

  test("a stop ends an import between two batches, and sending it again does the rest", async () => {
    const player = await server.player();
    const file = rounds(QUOTA, `{${"y".repeat(2000)}} 1. e4 *`);
    const cutShort = refusal(upload(player, file), 503, "unavailable");
    await expect.poll(() => countOf(player), { interval: 1 }).toBeGreaterThan(0);
    await Promise.all([server.restart(), cutShort]);
    expect(await countOf(player)).toBeLessThan(QUOTA);
    expect(new Set(await importAll(player, file)).size).toBe(QUOTA);
    expect(await countOf(player)).toBe(QUOTA);
  });
});

describe("couplet import", () => {
  async function fileOf(content: string | Buffer) {
    const folder = scratchFolder();
    await writeFile(join(folder, "games.pgn"), content);
    return join(folder, "games.pgn");
  }

  test("sends a file in pieces, and reports by the file's own lines", async () => {
    const player = await server.player();
    const good = rounds(40, `1. e4 $300 {${"remark ".repeat(2000)}} *`);
    const file = await fileOf(
      Buffer.from(`\ufeff${good}[Round "x"]\n1. e5 *\n${rounds(1, "1. d4 (1. d5) *")}`, "utf16le"),
    );
    const { code, output } = await runCommand(["import", file, "--url", server.url], { COUPLET_TOKEN: player.token });
    expect(output.match(/^\d+%: /gm)).toHaveLength(3);
    expect(output).toContain(`${file}:162: game 41: White's move 1, "e5", is refused.`);
    // The progress comes by another pipe, and may fall between any two lines.
    expect(output.replace(/^\d+%: .*\n/gm, "")).toContain(
      "Games: 41 imported, 0 there already, 1 refused.\nNot kept: variations 1, annotation signs 40",
    );
    expect(output).toContain(`${file}:165: game 42 is kept, but a variation is cut: White's move 1, "d5"`);
    expect(code).toBe(1);
    const { items } = await answer(player.get("/v1/imports"));
    expect(items).toMatchObject([{ games: 41 }]);
    expect(output).toContain(`DELETE /v1/imports/${items[0].id}`);
  });

  test("takes the file's charset and language", async () => {
    const player = await server.player();
    const file = await fileOf(iconv.encode('[White "Петров"] [FEN "4k3/8/8/8/8/8/8/R3K3 w - -"] Rd1 *', "koi8-r"));
    const args = ["import", file, "--url", server.url, "--charset", "koi8-r", "--language", "fr"];
    const { output } = await runCommand(args, { COUPLET_TOKEN: player.token });
    expect(output).toContain("Not in English: 1 in fr.");
    const [game] = lines(await download(player, "/v1/archive.ndjson", { importedBy: player.name }));
    expect(game).toMatchObject({ white: "Петров", moves: [{ san: "Kd1" }] });
  });

  test("waits for another import to end, and stops at the quota", async () => {
    const player = await server.player();
    await openImport(server.app.runtime.context(), player.id);
    const args = ["import", await fileOf(rounds(QUOTA + 2, "*")), "--url", server.url, "--token", player.token];
    const command = spawnProcess({}, { args });
    await expect.poll(command.output, { timeout: 100_000 }).toContain("Trying again");
    await server.pass(IMPORT_LEASE);
    expect([await command.exited, await countOf(player)]).toEqual([1, QUOTA]);
    expect(command.output()).toContain(`game ${QUOTA + 1} and the rest are over your quota`);
  });

  test("says in one line what is wrong with the token or the file", async () => {
    const file = await fileOf(club);
    const run = (file: string) => runCommand(["import", file, "--token", "wrong"], { COUPLET_URL: server.url });
    expect(await Promise.all([run(file), run(`${file}x`)])).toEqual([
      { code: 1, output: expect.stringMatching(/^.*The token is wrong or revoked\..*\n$/) },
      { code: 1, output: expect.stringMatching(/^Cannot read .*ENOENT.*\n$/) },
    ]);
  });
});
