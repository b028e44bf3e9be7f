import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { variants } from "../../src/rules/index.js";
import { scratchFolder } from "../support/folder.js";
import { spawnServer } from "../support/process.js";
import { startReceiver } from "../support/receiver.js";
import { answer, Client } from "../support/server.js";

it("couplet demo shows a sample club, touches nothing of a real one, and leaves nothing behind", async () => {
  const folder = scratchFolder();
  const realClub = await startReceiver();
  const env = {
    TMPDIR: folder,
    DATA_DIR: join(folder, "couplet-data"),
    DATABASE_URL: `postgresql://club@127.0.0.1:${realClub.port}/club`,
    SMTP_URL: `smtp://127.0.0.1:${realClub.port}`,
  };
  const ours = () => readdirSync(folder).filter((name) => name.startsWith("couplet"));
  const demo = await spawnServer(env, { args: ["demo"] });
  onTestFinished(async () => void (await demo.stop("SIGKILL")));
  expect(ours()).toContainEqual(expect.stringMatching(/^couplet-demo-/));

  const signIns = [...demo.output().matchAll(/^ {2}(\S+) +(\S+) +(cpl_\S+)$/gm)];
  expect(signIns).toHaveLength(4);
  for (const [, name, , token] of signIns) {
    expect(name).toMatch(/^sample-/);
    const me = await answer(new Client(demo, token).get("/v1/me"));
    expect(me).toMatchObject({ name, displayName: expect.stringMatching(/^Sample/), email: null });
  }
  const [[, name, password]] = signIns;
  const player = new Client(demo, (await answer(new Client(demo).post("/v1/tokens", { name, password }), 201)).token);

  const { items: games } = await answer(player.get("/v1/games"));
  const begun = new Set(games.filter(({ ply }) => ply > 0).map(({ variant }) => variant));
  expect([...begun].sort()).toEqual(Object.keys(variants).sort());
  const inbox = await answer(player.get("/v1/me/inbox"));
  expect(inbox.games.length).toBeGreaterThan(3);
  expect(inbox).toMatchObject({ auctions: [{ status: "bidding", turn: name }], challenges: [{ status: "open" }] });
  const { items: running } = await answer(player.get("/v1/tournaments", { status: "running" }));
  const { standings } = await answer(player.get(`/v1/tournaments/${running[0].id}`));
  expect(standings.map(({ points }) => points)).toEqual([1.5, 1, 0.5, 0]);
  expect(running.map(({ system }) => system)).toEqual(["round-robin", "knockout", "swiss", "sections"]);
  for (const { id } of running.slice(1)) {
    const last = async () => (await answer(player.get(`/v1/tournaments/${id}`))).pairings.at(-1);
    await expect.poll(last).toMatchObject({ round: 2, status: "playing" });
  }
  const { items: ladders } = await answer(player.get("/v1/ladders"));
  expect(ladders).toMatchObject([{ players: ["sample-d", "sample-b", "sample-c", name] }]);
  const operator = new Client(demo, /token is (\S+)/.exec(demo.output())?.[1]);
  expect((await answer(operator.get("/v1/rulings"))).items).toMatchObject([{ director: name }]);
  await answer(player.patch("/v1/me", { email: "sample@example.org" }));

  expect(await demo.stop("SIGINT")).toBe(0);
  expect(ours()).toEqual([]);
  expect(realClub.connections).toBe(0);
}, 120_000);
