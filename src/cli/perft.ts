import { StartupError } from "../platform/startup-error.js";
import { parseFen, perft, type VariantId, variants } from "../rules/index.js";

export function printPerft(options: { variant: VariantId; fen?: string; depth: number }): void {
  const variant = variants[options.variant];
  const fen = options.fen ?? variant.startFen;
  if (fen === null) throw new StartupError(`${variant.name} has no single start. Give --fen.`);
  const position = parseFen(variant, fen);
  if (!position.ok) throw new StartupError(position.error.reason);
  console.log(String(perft(position.value, options.depth)));
}
