import { ratio, sum } from "../base/arrays.js";
import type { Batch } from "../base/speech.js";
import { NO_CATEGORY } from "../learners/categories.js";
import { PairCounter, type PairScore, pairsAmong, sumOfPairs } from "./pairs.js";

/** How well a learner classed tokens that it had not heard, under Expanded labels. All but coverage are over the assigned tokens. */
export interface HeldOutScore extends PairScore {
  /** The labelled tokens. */
  readonly tokens: number;
  /** The share of them that were put in a category. */
  readonly coverage: number | null;
  /** The categories that were given a token. */
  readonly categories: number;
  /** The harmonic mean of accuracy and completeness. */
  readonly f: number | null;
  /** Twice the mutual information of category and label, over the sum of their entropies. */
  readonly vMeasure: number | null;
  /** The share of tokens that have their category's commonest label. */
  readonly manyToOne: number | null;
  /** Agreement on pairs, scaled so that chance is 0 and the labels themselves are 1. */
  readonly adjustedRand: number | null;
}

/** `assigned` has the category of each position of the batch. */
export function scoreAssignment({ classes, labelSet: { expanded } }: Batch, assigned: Int32Array): HeldOutScore {
  const labels = expanded.names.length;
  const byCategory = new Map<number, Float64Array>();
  let tokens = 0;
  for (let at = 0; at < assigned.length; at++) {
    const label = expanded.ofClass[classes[at]];
    if (label === 0) continue;
    tokens++;
    if (assigned[at] === NO_CATEGORY) continue;
    const row = byCategory.get(assigned[at]) ?? new Float64Array(labels);
    row[label]++;
    byCategory.set(assigned[at], row);
  }

  const rows = [...byCategory.values()];
  const pairs = new PairCounter(labels);
  for (const row of rows) {
    pairs.current.set(row);
    pairs.closeCategory();
  }
  const { sizes, totals } = pairs;
  const total = sum(sizes);
  const cells = rows.flatMap((row) => [...row]);
  const [hits, inCategories, inLabels] = [cells, sizes, totals].map(sumOfPairs);
  const expectedHits = ratio(inCategories * inLabels, pairsAmong(total)) ?? 0;
  const entropies = entropy(sizes, total) + entropy([...totals], total);
  const score = pairs.score();
  return {
    tokens,
    coverage: ratio(total, tokens),
    categories: rows.length,
    ...score,
    f: score.accuracy === null || score.completeness === null ? null : (2 * hits) / (inCategories + inLabels),
    vMeasure: total < 2 ? null : ratio(2 * Math.max(0, entropies - entropy(cells, total)), entropies),
    manyToOne: ratio(sum(rows.map((row) => Math.max(...row))), total),
    adjustedRand: ratio(hits - expectedHits, (inCategories + inLabels) / 2 - expectedHits),
  };
}

function entropy(counts: readonly number[], total: number): number {
  return sum(counts.map((count) => (count > 0 ? (count / total) * Math.log(total / count) : 0)));
}
