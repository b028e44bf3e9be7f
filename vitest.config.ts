import { defineConfig } from "vitest/config";

/** Folders of `test/` that need more than Node. Each is a project of its own: `vitest run --project postgres`. */
const SEPARATE = ["external", "tools", "web", "postgres", "package"];

/** Tests that come out the same whichever database is chosen, and so need not run again on PostgreSQL. */
const INDIFFERENT = ["rules/**", "diagrams/**", "archive/pgn/**", "cli/demo.*", "platform/database/{embedded,lock}.*"];

const NOT_MAIN = [...SEPARATE.map((name) => `${name}/**`), ...(process.env.TEST_DATABASE_URL ? INDIFFERENT : [])];

export default defineConfig({
  test: {
    testTimeout: 120_000,
    hookTimeout: 180_000,
    expect: { poll: { timeout: 30_000 } },
    // Files share a worker's modules, so PGlite and Prisma are compiled once a worker and not once a file.
    // A file must therefore undo whatever it does to globals.
    isolate: false,
    maxWorkers: "100%",
    projects: [
      {
        extends: true,
        test: { name: "main", include: ["test/**/*.test.ts"], exclude: NOT_MAIN.map((path) => `test/${path}`) },
      },
      ...SEPARATE.map((name) => ({ extends: true as const, test: { name, include: [`test/${name}/**/*.test.ts`] } })),
    ],
  },
});
