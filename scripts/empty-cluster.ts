// Packs a new PostgreSQL folder into dist/, for the embedded database's first start to unpack.
import { mkdtemp, readdir, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setFlagsFromString } from "node:v8";
import { create } from "tar";
import { connectEmbedded } from "../src/platform/database/embedded/connect.js";
import { EMPTY_CLUSTER } from "../src/platform/database/embedded/folder.js";

// Nothing here runs long enough to repay optimising it.
setFlagsFromString("--liftoff-only");
const folder = await mkdtemp(join(tmpdir(), "couplet-"));
try {
  await (await connectEmbedded(folder, "scratch")).close();
  await create({ file: EMPTY_CLUSTER, cwd: folder, gzip: true, portable: true }, await readdir(folder));
} finally {
  await rm(folder, { recursive: true, force: true });
}
