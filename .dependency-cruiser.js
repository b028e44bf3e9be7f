// The direction of imports within src/. docs/architecture.md has the picture.

/** A folder imports only from those before it. */
const FOLDERS = [
  "rules",
  "engine",
  "platform",
  "events",
  "players",
  "play",
  "diagrams",
  "archive",
  "post",
  "club",
  "admin",
  "cli",
];

/** These run in a browser too: all that they may import from outside themselves. */
const SEALED = {
  rules: [],
  engine: ["^src/rules/(index|search)\\.ts$"],
  "diagrams/art": [],
  web: [
    "^src/diagrams/art/index\\.ts$",
    "node_modules/(preact|preact-iso|openapi-fetch|@tanstack/[^/]+)/",
    "^virtual:",
    // The API's generated types, which do not resolve before the first build.
    "^\\./schema\\.js$",
  ],
};

/** What the build of the browser client runs in Node. */
const WEB_BUILD = "^src/web/.*\\.mts$";

/** Commands that start no server use these, as the index.ts beside them loads all of one. */
const LIGHT = "^src/(platform/(startup-error|time|version)|diagrams/(layout|text))\\.ts$";

const forbid = (name, from, to) => ({ name, severity: "error", from, to });
const within = (folders) => `^src/(${folders.join("|")})/`;

export default {
  forbidden: [
    forbid("circle", {}, { circular: true }),
    forbid("folder-has-no-place", {}, { path: "^src/[^/]+/", pathNot: within([...FOLDERS, "web"]) }),
    ...FOLDERS.map((folder, place) =>
      forbid("wrong-direction", { path: within([folder]) }, { path: within([...FOLDERS.slice(place + 1), "web"]) }),
    ),
    forbid("imports-the-program", { path: "^src/[^/]+/", pathNot: "^src/cli/" }, { path: "^src/(app|cli)\\.ts$" }),
    forbid(
      "not-through-index",
      { path: "^src/([^/]+)", pathNot: "^src/(engine/|web/|cli)" },
      { path: "^src/[^/]+/", pathNot: ["^src/$1/", "^src/[^/]+/index\\.ts$"] },
    ),
    forbid(
      "not-through-index",
      { path: "^src/cli" },
      { path: "^src/[^/]+/", pathNot: ["^src/cli/", "^src/[^/]+/index\\.ts$", LIGHT] },
    ),
    ...Object.entries(SEALED).map(([folder, allowed]) =>
      forbid("sealed", { path: within([folder]), pathNot: WEB_BUILD }, { pathNot: [within([folder]), ...allowed] }),
    ),
    forbid(
      "not-installed-for-users",
      { pathNot: "^src/web/" },
      { dependencyTypes: ["npm-dev"], dependencyTypesNot: ["type-only"] },
    ),
  ],
  options: {
    doNotFollow: { path: ["node_modules", "/generated/"] },
    tsPreCompilationDeps: true,
    skipAnalysisNotInRules: true,
    enhancedResolveOptions: { exportsFields: ["exports"], conditionNames: ["import", "require", "node", "default"] },
  },
};
