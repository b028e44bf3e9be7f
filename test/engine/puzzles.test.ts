import { expect, test } from "vitest";
import { puzzles } from "../../src/engine/index.js";
import { ending } from "../../src/rules/index.js";
import { position } from "../rules/helpers.js";
import { engine } from "./helpers.js";

test.each(["cylinder", "chakra", "transcendental"] as const)(
  "each of the 30 %s puzzles has one solution, to mate",
  (variant) => {
    const own = puzzles.filter((puzzle) => puzzle.variant === variant);
    expect(new Set(own.map(({ id }) => id)).size).toBe(30);
    for (const { id, fen, mateIn, solution } of own) {
      let left = mateIn;
      for (const [index, { by, uci, san }] of solution.entries()) {
        if (by === "defender") continue;
        const found = engine.solve({ variant, fen: solution[index - 1]?.fen ?? fen }, left);
        expect(found, id).toEqual({ keys: [{ uci, san, mateIn: left-- }], complete: true });
      }
      expect(ending(position(variant, solution.at(-1)?.fen))?.termination, id).toBe("checkmate");
    }
  },
);
