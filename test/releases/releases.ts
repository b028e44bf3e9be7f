import { readdirSync } from "node:fs";

export const FIXTURES = "test/fixtures/releases";

/** The versions that are released. The one in the making joins them when it is recorded. */
export const releases = readdirSync(FIXTURES).filter((name) => /^\d/.test(name));
