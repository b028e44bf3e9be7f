import { Engine, MAX_MATE_IN } from "../engine/index.js";
import { StartupError } from "../platform/startup-error.js";
import { parseFen, variantIds, variants } from "../rules/index.js";

/** As typed on the command line. */
export interface SolveOptions {
  variant?: string;
  fen?: string;
  mate?: string;
  seconds?: string;
}

const DEFAULT_SECONDS = 60;

/** Prints every key of a direct mate, one to a line, and then the verdict. Fails if time runs out first. */
export function solve(options: SolveOptions, print: (line: string) => void = console.log): void {
  const variant = variantIds.find((id) => id === options.variant);
  if (!variant) throw new StartupError(`Give --variant as one of ${variantIds.join(", ")}.`);
  const mateIn = /^\d+$/.test(options.mate ?? "") ? Number(options.mate) : 0;
  if (mateIn < 1 || mateIn > MAX_MATE_IN)
    throw new StartupError(`Give --mate as a whole number from 1 to ${MAX_MATE_IN}.`);
  const seconds = Number(options.seconds ?? DEFAULT_SECONDS);
  if (!(seconds > 0)) throw new StartupError("Give --seconds as a number above 0.");
  if (options.fen === undefined) throw new StartupError("Give the position with --fen.");
  const position = parseFen(variants[variant], options.fen);
  if (!position.ok) throw new StartupError(position.error.reason);

  const { keys, complete } = new Engine({ hashMb: 1 }).solve({ variant, fen: options.fen }, mateIn, {
    ms: seconds * 1000,
  });
  for (const key of keys) print(`${key.san} (${key.uci}) mates in ${key.mateIn}`);
  if (!complete) {
    const doubt = keys.length === 0 ? "with no key found so far" : "and there may be more keys";
    throw new StartupError(`Time ran out after ${seconds} s, ${doubt}. Allow more with --seconds.`);
  }
  if (keys.length === 0) print(`There is no mate in ${mateIn}.`);
  else print(keys.length === 1 ? "There is no other key." : `There are no more keys than these ${keys.length}.`);
}
