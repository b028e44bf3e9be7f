import { execFile } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { promisify } from "node:util";
import { expect, it, onTestFinished } from "vitest";
import { spawnProcess } from "../support/process.js";
import { answer, useServer } from "../support/server.js";

const server = useServer();
const npx = (...args: string[]) => promisify(execFile)("npx", args);

it("the manual's bot has 30 lines at most, compiles strictly against generated types, and plays", async () => {
  const [, source] = /```ts\n(.*?)\n```/s.exec(readFileSync("docs/api.md", "utf8")) as RegExpExecArray;
  expect(source.split("\n").length).toBeLessThanOrEqual(30);
  // Inside the project, so that it finds the packages.
  mkdirSync("dist", { recursive: true });
  const folder = mkdtempSync("dist/bot-");
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(`${folder}/bot.mts`, source);
  writeFileSync(
    `${folder}/wrong.mts`,
    source.replace('event.type === "game.started"', 'event.type === "clock.outage"'),
  );
  await npx(
    "openapi-typescript",
    `${server.url}/openapi.json`,
    "-o",
    `${folder}/couplet.d.ts`,
    "--default-non-nullable",
    "false",
  );

  const options = [
    "--strict",
    "--noEmit",
    "--skipLibCheck",
    "--module",
    "nodenext",
    "--target",
    "es2022",
    "--types",
    "node",
  ];
  const { stdout } = await npx("tsc", ...options, `${folder}/bot.mts`, `${folder}/wrong.mts`).catch((error) => error);
  expect(stdout).toMatch(/wrong\.mts.*Property 'gameId' does not exist/);
  expect(stdout).not.toContain("bot.mts");

  const [ann, bot] = await server.pair();
  const { id } = await answer(ann.post("/v1/games", { variant: "chakra", opponent: bot.name, color: "black" }), 202);
  const env = { COUPLET_URL: server.url, COUPLET_TOKEN: bot.token };
  const running = spawnProcess(env, { program: ["--import", "tsx", `${folder}/bot.mts`], args: [] });
  onTestFinished(async () => void (await running.stop()));
  await expect.poll(async () => (await ann.get(`/v1/games/${id}`)).body.ply).toBe(1);
});
