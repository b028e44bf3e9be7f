// Fails if a table is written outside the folder that owns it. A model's file in prisma/schema names its owner.
import { readdirSync, readFileSync } from "node:fs";
import { basename, join, sep } from "node:path";

/** The schema files that are not named after their folder. */
const FOLDERS: Record<string, string> = {
  heartbeat: "platform",
  ratings: "play",
  notifications: "post",
  tournaments: "club",
  directing: "club",
  ladders: "club",
  moderation: "club",
};

/** A restore fills every table. */
const EXEMPT = /^admin\/backup\/|^web\/|\/generated\//;

const WRITE = "(?:create|update|upsert|delete)(?:Many)?(?:AndReturn)?";

interface Model {
  name: string;
  table: string;
  owner: string;
  body: string;
}

function readModels(file: string): Model[] {
  const stem = basename(file, ".prisma");
  const blocks = readFileSync(join("prisma/schema", file), "utf8").matchAll(/^model (\w+) \{(.*?)^\}/gms);
  return [...blocks].map(([, name = "", body = ""]) => {
    const table = /@@map\("(\w+)"\)/.exec(body)?.[1] ?? name;
    return { name, table, owner: FOLDERS[stem] ?? stem, body };
  });
}

/** Matches a write in SQL, through the model, or nested in the write of a related model. */
function writesTo({ name, table }: Model, models: Model[]): RegExp {
  const relation = new RegExp(`^ +(\\w+) +${name}\\b`, "gm");
  const fields = models.flatMap(({ body }) => [...body.matchAll(relation)].map(([, field]) => field));
  const ways = [
    `(?:INSERT INTO|UPDATE|DELETE FROM|MERGE INTO|TRUNCATE)\\s+"?${table}\\b`,
    `\\.${name[0]?.toLowerCase()}${name.slice(1)}\\s*\\.${WRITE}\\(`,
    ...fields.map((field) => `\\b${field}: \\{\\s*${WRITE}:`),
  ];
  return new RegExp(ways.join("|"), "g");
}

const models = readdirSync("prisma/schema").flatMap(readModels);
const tables = models.map((model) => ({ ...model, writes: writesTo(model, models) }));

const faults = readdirSync("src", { recursive: true, encoding: "utf8" })
  .map((file) => file.replaceAll(sep, "/"))
  .filter((file) => file.endsWith(".ts") && !EXEMPT.test(file))
  .flatMap((file) => {
    const source = readFileSync(join("src", file), "utf8");
    return tables
      .filter(({ owner }) => !file.startsWith(`${owner}/`))
      .flatMap(({ table, owner, writes }) =>
        [...source.matchAll(writes)].map(({ index }) => {
          const line = source.slice(0, index).split("\n").length;
          return `src/${file}:${line} writes ${table}, which belongs to ${owner}`;
        }),
      );
  });
console.log(faults.join("\n") || "Each table is written only by its owner.");
process.exitCode = faults.length > 0 ? 1 : 0;
