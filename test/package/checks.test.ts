// The checks of `npm run lint` can fail: each is shown a small tree with one of every fault.
import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { expect, it } from "vitest";
import { scratchFolder } from "../support/folder.js";

function runIn(files: Record<string, string>, program: string, ...args: string[]) {
  const cwd = scratchFolder();
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, path)), { recursive: true });
    writeFileSync(join(cwd, path), text);
  }
  const { status, stdout } = spawnSync(resolve("node_modules/.bin", program), args, { cwd, encoding: "utf8" });
  expect(status, stdout).toBeGreaterThan(0);
  return stdout.split("\n").map((line) => line.trim());
}

it("finds imports that go the wrong way", () => {
  const imports = {
    "app.ts": ["./play/store.js", "./odd/index.js"],
    "odd/index.ts": [],
    "rules/index.ts": ["node:fs"],
    "rules/search.ts": [],
    "engine/index.ts": ["../rules/search.js", "../players/index.js"],
    "players/index.ts": [],
    "players/up.ts": ["../play/index.js"],
    "play/index.ts": ["../players/index.js"],
    "play/store.ts": [],
    "post/a.ts": ["./b.js"],
    "post/b.ts": ["./a.js"],
    "club/deep.ts": ["../play/store.js"],
    "club/top.ts": ["../app.js"],
    "diagrams/art/index.ts": [],
    "web/main.ts": ["../diagrams/art/index.js", "../play/index.js"],
  };
  const files = Object.entries(imports).map(([file, paths]) => [
    `src/${file}`,
    paths.map((path) => `import "${path}";\n`).join(""),
  ]);
  const lines = runIn(Object.fromEntries(files), "depcruise", "src", "--config", resolve(".dependency-cruiser.js"));
  expect(lines.filter((line) => line.startsWith("error ")).sort()).toEqual([
    "error circle: src/post/a.ts →",
    "error folder-has-no-place: src/app.ts → src/odd/index.ts",
    "error imports-the-program: src/club/top.ts → src/app.ts",
    "error not-through-index: src/app.ts → src/play/store.ts",
    "error not-through-index: src/club/deep.ts → src/play/store.ts",
    "error sealed: src/engine/index.ts → src/players/index.ts",
    "error sealed: src/rules/index.ts → fs",
    "error sealed: src/web/main.ts → src/play/index.ts",
    "error wrong-direction: src/engine/index.ts → src/players/index.ts",
    "error wrong-direction: src/players/up.ts → src/play/index.ts",
  ]);
});

it("finds writes to another folder's table", () => {
  const writes = [
    "db.ratingChange.updateMany({});",
    "sql`DELETE FROM rating_changes`;",
    "db.player.update({ data: { changes: { create: {} } } });",
    "db.ratingChange.findMany(); sql`SELECT FROM rating_changes FOR UPDATE`;",
  ].join("\n");
  const files = {
    "prisma/schema/ratings.prisma": 'model RatingChange {\n  @@map("rating_changes")\n}\n',
    "prisma/schema/players.prisma": 'model Player {\n  changes RatingChange[]\n  @@map("players")\n}\n',
    "src/play/store.ts": "db.ratingChange.create({});",
    "src/players/store.ts": writes,
    "src/admin/backup/load.ts": writes,
  };
  expect(runIn(files, "tsx", resolve("scripts/table-owners.ts")).filter(Boolean)).toEqual(
    [1, 2, 3].map((line) => `src/players/store.ts:${line} writes rating_changes, which belongs to play`),
  );
});
