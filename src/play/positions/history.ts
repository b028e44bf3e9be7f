import { hash } from "node:crypto";
import { isIrreversible, type Position, repetitionKey, searchKey, type VariantId } from "../../rules/index.js";

/** Hashes of the positions that can still recur, the present one last. It spares a move the replay of its game. */
export type History = string[];

export function startHistory(position: Position): History {
  return [hash("sha256", repetitionKey(position), "base64url").slice(0, 16)];
}

export function extendHistory(history: History, before: Position, after: Position): History {
  return [...(isIrreversible(before, after) ? [] : history), ...startHistory(after)];
}

/** How often the present position has stood, this time included. */
export function occurrences(history: History): number {
  return history.filter((key) => key === history.at(-1)).length;
}

/** A position's key in the archive's index. It is stored, so it can never change. */
export function positionKey(position: Position): bigint {
  return hashSearchKey(position.variant.id, searchKey(position));
}

export function hashSearchKey(variant: VariantId, key: string): bigint {
  // The digest's first eight bytes. As a Buffer it would take nearly twice as long.
  return BigInt.asIntN(64, BigInt(`0x${hash("sha256", `${variant} ${key}`).slice(0, 16)}`));
}
