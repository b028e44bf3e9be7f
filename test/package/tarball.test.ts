import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, expect, it } from "vitest";
import { FOOLS_MATE, play, startMatch } from "../support/play.js";
import { freePort } from "../support/postgres.js";
import { answer, Client, register } from "../support/server.js";

const NOBODY = 65534;
const folder = mkdtempSync(join(tmpdir(), "couplet-package-"));
const home = join(folder, "home");
const user = process.getuid?.() === 0 ? { uid: NOBODY, gid: NOBODY } : {};
const asUser = { cwd: folder, ...user, env: { PATH: process.env.PATH, HOME: home, npm_config_offline: "true" } };
const run = (command: string, ...args: string[]) => String(execFileSync(command, args, asUser)).trim();

function compile(file: string, program: string) {
  writeFileSync(join(folder, file), program);
  const tsc = join(process.cwd(), "node_modules/.bin/tsc");
  execFileSync(tsc, ["--strict", "--module", "nodenext", file], { cwd: folder });
}

/** Installs what `npm run build` last made, or else COUPLET_PACKAGE, such as a git URL. */
beforeAll(() => {
  const pack = ["pack", "--ignore-scripts", "--silent", "--pack-destination", folder];
  const source = process.env.COUPLET_PACKAGE ?? `./${String(execFileSync("npm", pack)).trim().split("\n").at(-1)}`;
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
  execFileSync("npm", ["install", "--prefer-offline", "--silent", source], { cwd: folder });
  mkdirSync(home);
  chmodSync(folder, 0o755);
  chmodSync(home, 0o777);
}, 600_000);
afterAll(() => rmSync(folder, { recursive: true, force: true }));

it("plays a match and the computer, and serves its pages, for a user who is not root", async () => {
  const port = String(await freePort());
  const env = { ...asUser.env, PORT: port, DATA_DIR: join(home, "data") };
  const server = spawn("npx", ["couplet", "serve"], {
    ...asUser,
    env,
    stdio: ["ignore", "pipe", "inherit"],
  });
  const closed = once(server, "close");
  let output = "";
  server.stdout.on("data", (text) => {
    output += text;
  });
  const address = { url: `http://127.0.0.1:${port}` };
  const nobody = new Client(address);
  try {
    await expect.poll(() => output, { timeout: 90_000 }).toContain(`${address.url}/docs`);
    const players = [await register(address, "ann"), await register(address, "ben")] as const;
    const { id, gameIds } = await startMatch(...players, { setup: { white: "RNBQKBNR", black: "RNBQKBNR" } });
    for (const gameId of gameIds) await play(gameId, players, FOOLS_MATE);
    expect(await answer(nobody.get(`/v1/matches/${id}`))).toMatchObject({ status: "finished", score: [1, 1] });
    const practice = await answer(
      players[0].post("/v1/games", { variant: "chakra", color: "black", computer: 3 }),
      202,
    );
    await expect.poll(async () => (await answer(players[0].get(`/v1/games/${practice.id}`))).ply).toBe(1);

    for (const page of ["/docs", "/", `/games/${gameIds[0]}`]) {
      const html = await (await fetch(address.url + page)).text();
      const assets = [...html.matchAll(/(?:src|href)="([^"]+\.(?:js|css))"/g)].map(([, path]) => path);
      expect(assets.length, page).toBeGreaterThan(1);
      for (const path of assets) expect((await fetch(new URL(path, address.url + page))).status, path).toBe(200);
    }
  } finally {
    // Its output closes only when the server behind npx has ended too.
    server.kill("SIGTERM");
    await closed;
  }
});

it("offers the rules as a typed library", () => {
  const program = `
    import { parseFen, perft, variants } from "couplet/rules";
    const start = parseFen(variants.chakra, variants.chakra.startFen ?? "");
    if (start.ok) console.log(perft(start.value, 3).toFixed());`;
  compile("count.ts", program);
  expect(run("node", "count.js")).toBe("6876");
  expect(run("npx", "couplet", "perft", "--variant", "chakra", "--depth", "3")).toBe("6876");
});

it("offers the engine as a typed library, and as commands", () => {
  const fen = "k7/8/1K6/8/8/8/8/7R w - - 0 1";
  const program = `
    import { Engine } from "couplet/engine";
    console.log(new Engine({ hashMb: 1 }).solve({ variant: "standard", fen: "${fen}" }, 1, { ms: 60_000 }).keys[0].san);`;
  compile("mate.ts", program);
  expect(run("node", "mate.js")).toBe("Rh8#");
  expect(run("npx", "couplet", "solve", "--variant", "standard", "--fen", fen, "--mate", "1")).toContain("Rh8#");
  expect(String(execFileSync("npx", ["couplet", "uci"], { ...asUser, input: "uci\n" }))).toContain("uciok");
});
