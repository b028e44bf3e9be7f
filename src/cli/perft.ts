import { parseArgs } from "node:util";
import { StartupError } from "../platform/index.js";
import { parseFen, perft, variantIds, variants } from "../rules/index.js";

const MAX_DEPTH = 12;

export async function run(args: string[]): Promise<void> {
  const { values } = parseArgs({
    args,
    options: { variant: { type: "string" }, fen: { type: "string" }, depth: { type: "string" } },
  });
  const id = variantIds.find((id) => id === values.variant);
  if (!id) throw new StartupError(`Give --variant as one of ${variantIds.join(", ")}.`);
  const depth = /^\d+$/.test(values.depth ?? "") ? Number(values.depth) : Number.NaN;
  if (!(depth <= MAX_DEPTH)) throw new StartupError(`Give --depth as a whole number from 0 to ${MAX_DEPTH}.`);
  const fen = values.fen ?? variants[id].startFen;
  if (fen === null) throw new StartupError(`${variants[id].name} has no single start. Give --fen.`);
  const position = parseFen(variants[id], fen);
  if (!position.ok) throw new StartupError(position.error.reason);
  console.log(String(perft(position.value, depth)));
}
