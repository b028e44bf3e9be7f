import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { promisify } from "node:util";
import { expect, it } from "vitest";
import { useServer } from "../support/server.js";

const server = useServer({ RATE_LIMIT: "on", ENGINE_THREADS: "1" });

it("runs the README's walk-through as written, and prints what its comments say", async () => {
  server.app.startJobs();
  const blocks = readFileSync("README.md", "utf8").matchAll(/```bash\n(.*?)```/gs);
  const script = Array.from(blocks, ([, block]) => block).join("");
  const { stdout } = await promisify(execFile)("bash", ["-euo", "pipefail", "-c", script], {
    env: { PATH: process.env.PATH, COUPLET_URL: server.url },
  });
  const promised = [...script.matchAll(/\| field .* {2}# (.*)$/gm)].map(([, value]) => value);
  expect(promised).toHaveLength(7);
  const { seq: gameSeq } = await server.db.game.findFirstOrThrow({ where: { variant: "cylinder" } });
  expect(await server.db.move.count({ where: { color: "black", gameSeq } })).toBe(1);
  expect(stdout).toMatch(new RegExp(promised.map((value) => `^${value}$`).join(".*"), "ms"));
  expect(stdout).toContain('[Variant "Transcendental"]');
});
