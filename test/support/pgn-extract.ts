import { spawnSync } from "node:child_process";
import { delimiter } from "node:path";

export function pgnExtract(input: string, ...options: string[]) {
  // Debian installs it outside the usual PATH.
  const env = { ...process.env, PATH: `${process.env.PATH}${delimiter}/usr/games` };
  const run = spawnSync("pgn-extract", options, { input, env, encoding: "utf8", maxBuffer: 50_000_000 });
  if (run.error) throw new Error("Could not run pgn-extract. Is it installed?", { cause: run.error });
  return run;
}

/** Of each game that has moves: its moves, NAGs and variations as pgn-extract reads them, in the form of `outline`. */
export function extractOutlines(input: string) {
  const bare = ["--notags", "--nocomments", "--nomovenumbers", "--noresults"];
  const { stdout, stderr } = pgnExtract(input, "--quiet", "--allownullmoves", ...bare);
  const games = stdout.split(/\n\n+/).map((game) => game.replace(/\s+/g, " ").trim());
  return {
    outlines: games
      .filter((game) => /[a-h]/.test(game))
      .map((game) => game.replaceAll("( ", "(").replaceAll(" )", ")")),
    stderr,
  };
}
