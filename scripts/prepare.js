// npm runs this on `npm ci`, on `npm pack`, and on an install from git. It also runs it whenever `npx couplet` links a
// checkout, where a build would rewrite dist/ under the running server.
import { execSync } from "node:child_process";
import { existsSync } from "node:fs";

const onlyLinking = process.env.npm_command === "exec" && existsSync("dist/cli.js");
if (!onlyLinking) execSync("npm run build", { stdio: "inherit" });
