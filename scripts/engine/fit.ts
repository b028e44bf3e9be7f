// Texel's method: weights such that the evaluation of a quiet position foretells how its game went.

import { type Army, Evaluator } from "../../src/engine/evaluation/evaluator.js";
import { FULL_PHASE } from "../../src/engine/evaluation/pieces.js";
import { flattenWeights, KINDS, TERMS, WEIGHT_COUNT, type Weights } from "../../src/engine/evaluation/terms.js";
import { randomBelow, seededRandom } from "../../src/engine/random.js";
import { expectedPoints, LOGISTIC_SCALE } from "../../src/engine/search/score.js";
import type { Position } from "../../src/rules/index.js";
import { asState, WHITE } from "../../src/rules/search.js";
import { FIRST_GUESS } from "./first-guess.js";

export interface Sample {
  position: Position;
  /** The search's, for White. */
  score: number;
  /** White's, in the end. */
  points: number;
}

/** The share of the game's result in a sample's target. The rest is the search's score, which is less noisy. */
const RESULT_SHARE = 0.5;
/** How hard a weight is drawn to its first guess. It keeps rare terms from learning a few games by heart. */
const SHRINKAGE = 0.15;
const STEPS = 600;
const BATCH = 2048;

/** A sample as the fit needs it. */
export interface Row {
  terms: Uint16Array;
  counts: Int8Array;
  middle: number;
  target: number;
}

/** Notes how often each term counts, for White less for Black. */
class CountingEvaluator extends Evaluator {
  readonly counts = new Int32Array(WEIGHT_COUNT);

  protected override add(army: Army, term: number, count = 1): void {
    super.add(army, term, count);
    this.counts[term] = (this.counts[term] as number) + (army.side === WHITE ? count : -count);
  }
}

export function toRows(samples: readonly Sample[]): Row[] {
  const evaluator = new CountingEvaluator(FIRST_GUESS);
  const { counts } = evaluator;
  return samples.flatMap(({ position, score, points }) => {
    counts.fill(0);
    evaluator.evaluate(asState(position));
    if (evaluator.isKnownEnding) return [];
    const terms: number[] = [];
    for (let term = 0; term < WEIGHT_COUNT; term++) if (counts[term] !== 0) terms.push(term);
    return {
      terms: new Uint16Array(terms),
      counts: new Int8Array(terms.map((term) => counts[term] as number)),
      middle: evaluator.phase / FULL_PHASE,
      target: RESULT_SHARE * points + (1 - RESULT_SHARE) * expectedPoints(score),
    };
  });
}

function predict({ terms, counts, middle }: Row, weights: Float64Array): number {
  let score = 0;
  for (let index = 0; index < terms.length; index++) {
    const at = (terms[index] as number) * 2;
    score +=
      (counts[index] as number) * (middle * (weights[at] as number) + (1 - middle) * (weights[at + 1] as number));
  }
  return expectedPoints(score);
}

/** The mean squared error of the weights' forecasts. */
export function forecastError(rows: readonly Row[], weights: Weights): number {
  const flat = flattenWeights(weights);
  return rows.reduce((sum, row) => sum + (predict(row, flat) - row.target) ** 2, 0) / rows.length;
}

/** Minimises the cross-entropy with Adam, on random batches. */
export function fitWeights(rows: readonly Row[], prior: Weights): Weights {
  const random = seededRandom(1);
  const guess = flattenWeights(prior);
  const weights = guess.slice();
  const [gradient, mean, square] = [0, 0, 0].map(() => new Float64Array(weights.length)) as [
    Float64Array,
    Float64Array,
    Float64Array,
  ];
  for (let step = 0; step < STEPS; step++) {
    gradient.fill(0);
    for (let drawn = 0; drawn < BATCH; drawn++) {
      const row = rows[randomBelow(random, rows.length)] as Row;
      const error = (predict(row, weights) - row.target) / LOGISTIC_SCALE / BATCH;
      for (let index = 0; index < row.terms.length; index++) {
        const at = (row.terms[index] as number) * 2;
        const share = error * (row.counts[index] as number);
        gradient[at] = (gradient[at] as number) + share * row.middle;
        gradient[at + 1] = (gradient[at + 1] as number) + share * (1 - row.middle);
      }
    }
    const rate = 2 * (1 - step / STEPS);
    for (const [at, weight] of weights.entries()) {
      // Material, the first term, is left nearly free: it is in every position, and least known beforehand.
      const shrinkage = at < 2 * KINDS ? SHRINKAGE / 100 : SHRINKAGE;
      const pull = (shrinkage * (weight - (guess[at] as number))) / rows.length;
      const slope = (gradient[at] as number) + pull;
      mean[at] = 0.9 * (mean[at] as number) + 0.1 * slope;
      square[at] = 0.99 * (square[at] as number) + 0.01 * slope ** 2;
      weights[at] = weight - (rate * (mean[at] as number)) / (Math.sqrt(square[at] as number) + 1e-12);
    }
  }
  return Object.fromEntries(
    TERMS.map(({ name, start, size }) => [
      name,
      [...weights.subarray(start * 2, (start + size) * 2)].map((weight) => Math.round(weight) || 0),
    ]),
  );
}
