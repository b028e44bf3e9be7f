import { writeFileSync } from "node:fs";
import { backup } from "../../src/admin/backup/backup.js";
import { foundSampleClub } from "../../src/cli/sample-club.js";
import { openDatabase } from "../../src/platform/database/open.js";
import { createTestStorage } from "../support/database.js";
import { FOOLS_MATE, play, startGame, startMatch } from "../support/play.js";
import { answer, TestServer } from "../support/server.js";

const ADMIN_TOKEN = "the-sample-club's-operator";

/** Writes `stem`.backup, of a club with some of everything, and `stem`.json, with what its server answered. */
export async function recordRelease(stem: string) {
  const storage = await createTestStorage();
  const database = await openDatabase(storage.options);
  const server = await new TestServer({ ADMIN_TOKEN }, { database }).start();
  await foundSampleClub(server.url);
  const players = [await server.player("sample-keeper"), await server.player("sample-rival")] as const;
  const [keeper, rival] = players;

  const running = await startGame(keeper, rival, { timeControl: { bank: "P50D", add: "P50D", every: 10 } });
  await play(running, players, "Nf3 Nf6 Ng1 Ng8");
  const withLines = { move: "Nf3", message: "Round we go.", conditionals: [["Nf6", "Ng1"]] };
  await answer(keeper.post(`/v1/games/${running}/moves`, withLines), 201);
  await play(await startGame(rival, keeper, { rated: true }), players, FOOLS_MATE);
  await startMatch(keeper, rival, { variant: "chakra", visibility: "private" });
  await answer(keeper.post("/v1/me/leave", { startsAt: "2027-07-01T00:00:00Z", duration: "P7D" }), 201);
  await answer(
    keeper.post("/v1/imports", '[White "Sample, A."]\n[Date "1978.??.??"]\n\n1. e4 {Best by test} e5 1/2-1/2'),
  );
  await answer(keeper.post("/v1/me/webhooks", { url: "https://receiver.example/couplet" }), 201);
  await server.runJobs("explorer tallies");

  const answers: Record<string, unknown> = {};
  const read = async (path: string) => {
    answers[path] = await answer(keeper.get(path));
    return answers[path] as { items: { id: string }[] };
  };
  for (const list of [
    "games?imported=any",
    "games?player=sample-keeper",
    "matches",
    "auctions",
    "tournaments",
    "ladders",
  ]) {
    for (const { id } of (await read(`/v1/${list}`)).items) await read(`/v1/${list.split("?")[0]}/${id}`);
  }
  const afterNf3 = encodeURIComponent("rnbqkbnr/pppppppp/8/8/8/5N2/PPPPPPPP/RNBQKB1R b KQkq - 1 1");
  const others = [
    "me",
    "me/inbox",
    "me/leave",
    "me/webhooks",
    "challenges",
    "ratings/standard",
    "explorer?imported=any",
  ];
  for (const path of [...others, `games?fen=${afterNf3}`, `games/${running}/messages`]) await read(`/v1/${path}`);

  await server.stop();
  await database.close();
  await backup(storage.options, `${stem}.backup`);
  await storage.remove();
  writeFileSync(`${stem}.json`, `${JSON.stringify({ now: server.now, token: keeper.token, running, answers })}\n`);
}
