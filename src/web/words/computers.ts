import { isBot } from "../api/bots.js";
import type { Game } from "../api/types.js";

export const LEVELS: Record<number, { title: string; text: string }> = {
  1: { title: "Beginner", text: "It looks no further than its own move, and leaves pieces to be taken." },
  2: { title: "Casual", text: "It sees your reply, but still slips now and then." },
  3: { title: "Steady", text: "It sees short tactics, and misjudges quiet positions." },
  4: { title: "Strong", text: "It looks several moves ahead, and seldom errs." },
  5: { title: "Full strength", text: "It holds nothing back, and takes a few seconds a move." },
};

/** No person's name has a dot in it. */
export function computerLevel(name: string): number | undefined {
  const level = /^computer\.(\d)$/.exec(name)?.[1];
  return level ? Number(level) : undefined;
}

/** An account's name as it is shown: a computer's or a bot's says what it is. */
export function shownName(name: string): string {
  const level = computerLevel(name);
  return level ? `Computer\u00a0(level\u00a0${level})` : isBot(name) ? `${name}\u00a0(bot)` : name;
}

/** "ada – Computer (level 2)". An imported game's names are not accounts. */
export function gameTitle({ white, black, imported }: Game): string {
  return [white, black].map((name) => (imported ? name : shownName(name))).join(" – ");
}

export function isComputersMove({ status, turn, computer }: Game): boolean {
  return status === "active" && computer?.color === turn;
}

/** The address of the form that starts play against the computer, with these choices made. */
export function computerPath(choices: Record<string, string | number | undefined>): string {
  const given = Object.entries(choices).flatMap(([name, value]) => (value ? [[name, String(value)]] : []));
  return `/computer?${new URLSearchParams(given)}`;
}
