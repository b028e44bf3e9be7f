import type { Variant } from "../../rules/index.js";
import { Evaluator } from "./evaluator.js";
import { WEIGHTS } from "./weights.js";

export const boardKinds = ["flat", "cylinder", "chakra"] as const;
/** Variants on one kind of board share an evaluation. */
export type BoardKind = (typeof boardKinds)[number];

export function boardKind(variant: Variant): BoardKind {
  if (variant.id === "chakra") return "chakra";
  return variant.wraps ? "cylinder" : "flat";
}

const evaluators: Partial<Record<BoardKind, Evaluator>> = {};

export function tunedEvaluator(variant: Variant): Evaluator {
  const kind = boardKind(variant);
  evaluators[kind] ??= new Evaluator(WEIGHTS[kind]);
  return evaluators[kind];
}
