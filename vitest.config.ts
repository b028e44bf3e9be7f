import { defineConfig } from "vitest/config";

/** Folders of `test/` that need more than Node. Each is a project of its own: `vitest run --project postgres`. */
const SEPARATE = ["external", "tools", "web", "postgres", "package"];

/** Tests that start processes, open whole databases or run long. They need only Node too, but `npm test` is kept short. */
const SLOW = [
  "cli/{serve,demo,program,client,processes,engine-fuzz}.test.ts",
  "admin/backup/*.test.ts",
  "admin/audit/check.test.ts",
  "releases/{backup,folder}.test.ts",
  "platform/database/{embedded,migrations}.test.ts",
  "post/killed.test.ts",
  "post/replies/replies.test.ts",
  "post/xfcc/fuzz.test.ts",
  "contract/fuzz.test.ts",
  "archive/{import-steps,export}.test.ts",
  "archive/pgn/fuzz.test.ts",
  "rules/{helpmate,fuzz}.test.ts",
  "play/games/year.test.ts",
  "club/tournaments/{largest,seasons,championship}.test.ts",
];

/** Tests that come out the same whichever database is chosen, and so need not run again on PostgreSQL. */
const INDIFFERENT = [
  "{rules,engine,diagrams}/**",
  "archive/pgn/**",
  "post/replies/reading.*",
  "post/xfcc/fuzz.*",
  "cli/{demo,program,compose,engine-fuzz,client,processes}.*",
  "releases/{api,surface,folder}.*",
  "platform/database/{embedded,lock}.*",
];

const inTest = (paths: string[]): string[] => paths.map((path) => `test/${path}`);
const skipped = process.env.TEST_DATABASE_URL ? INDIFFERENT : [];

export default defineConfig({
  test: {
    globalSetup: "test/support/setup.ts",
    testTimeout: 120_000,
    hookTimeout: 180_000,
    expect: { poll: { timeout: 30_000 } },
    // Files share a worker's modules, so PGlite and Prisma are compiled once a worker and not once a file.
    // A file must therefore undo whatever it does to globals.
    isolate: false,
    maxWorkers: "100%",
    // Little of the embedded database runs long enough here to repay optimising it.
    execArgv: ["--wasm-tiering-budget=50000000"],
    projects: [
      {
        extends: true,
        test: {
          name: "main",
          include: ["test/**/*.test.ts"],
          exclude: inTest([...SEPARATE.map((name) => `${name}/**`), ...SLOW, ...skipped]),
        },
      },
      {
        extends: true,
        test: { name: "slow", include: inTest(SLOW), exclude: inTest(skipped) },
      },
      ...SEPARATE.map((name) => ({ extends: true as const, test: { name, include: [`test/${name}/**/*.test.ts`] } })),
    ],
  },
});
