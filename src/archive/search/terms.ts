import { parseSetupText, positionKey, readFen, readSetup } from "../../play/index.js";
import { parseFen, type VariantId, variantIds, variants } from "../../rules/index.js";
import type { Imported } from "./schemas.js";

/** An index entry must fit in a third of a page. */
const MAX_KEY_LENGTH = 200;

/** "Réti, Richard" and "réti,richard" are one name. It is stored, so it can never change. */
export function plainNameKey(name: string): string {
  const words = name
    .normalize("NFKC")
    .toLowerCase()
    .split(/[\s,]+/);
  return [...words.filter(Boolean).join(" ")].slice(0, MAX_KEY_LENGTH).join("");
}

export function readSetupText(text: string): string {
  return readSetup(parseSetupText(text.replace(/\/(?=.*\/)/g, " ").trim()));
}

/** With no variant, the position is looked for in each one that it can stand in. */
export function positionKeys(fen: string, variant: VariantId | undefined): bigint[] {
  const fitting = variant ? [] : variantIds.filter((id) => parseFen(variants[id], fen).ok);
  return (fitting.length > 0 ? fitting : [variant ?? "standard"]).map((id) => positionKey(readFen(id, fen)));
}

export function importedFlags(imported: Imported): boolean[] {
  return imported === "any" ? [false, true] : [imported === "true"];
}
