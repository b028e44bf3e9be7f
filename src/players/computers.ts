// The computer's five levels are players too. A migration made them, with names that no person can register.
import { type Level, levels } from "../engine/index.js";
import type { Caller, Context } from "../platform/index.js";

export function computerName(level: Level): string {
  return `computer.${level}`;
}

const LEVELS_BY_NAME = new Map(levels.map((level) => [computerName(level), level]));

/** Null for a person. */
export function computerLevel(name: string): Level | null {
  return LEVELS_BY_NAME.get(name) ?? null;
}

export async function findComputerIds(ctx: Context): Promise<number[]> {
  const rows = await ctx.db.player.findMany({ where: { nameKey: { in: [...LEVELS_BY_NAME.keys()] } } });
  return rows.map(({ id }) => id);
}

/** A computer acts as a caller does, but has no token. */
export function computerCaller({ id, name }: { id: number; name: string }): Caller {
  return { id, name, tokenId: "", scope: "play", suspended: false, language: "en" };
}
