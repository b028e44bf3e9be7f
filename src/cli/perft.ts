import { StartupError } from "../platform/startup-error.js";
import { parseFen, perft, variantIds, variants } from "../rules/index.js";

export function printPerft(options: { variant: string; fen?: string; depth: number }): void {
  const id = variantIds.find((id) => id === options.variant);
  if (!id) throw new StartupError(`Give --variant as one of ${variantIds.join(", ")}.`);
  const variant = variants[id];
  const fen = options.fen ?? variant.startFen;
  if (fen === null) throw new StartupError(`${variant.name} has no single start. Give --fen.`);
  const position = parseFen(variant, fen);
  if (!position.ok) throw new StartupError(position.error.reason);
  console.log(String(perft(position.value, options.depth)));
}
