import { execFileSync } from "node:child_process";
import { statSync } from "node:fs";
import { expect, it } from "vitest";
import { version } from "../../src/platform/version.js";
import { scratchFolder } from "../support/folder.js";

it("runs `npx couplet` in a checkout without building under a running server", () => {
  const built = () => statSync("dist/app.js").mtimeMs;
  const before = built();
  const env = { ...process.env, npm_config_cache: scratchFolder(), npm_config_offline: "true" };
  expect(execFileSync("npx", ["couplet", "--version"], { env, encoding: "utf8" })).toBe(`${version}\n`);
  expect(built()).toBe(before);
});
