import type { ContextVectors } from "./context-vectors.js";
import { addTarget, type LinkMeasure, type Links, noLinks, setWidth } from "./links.js";

export interface Thresholds {
  readonly minCosine: number;
  readonly minSqrtCosine: number;
  readonly minSpearman: number;
}

/** Similarities are compared to nine decimals. Two words that share no context are never linked. */
const ROUNDING = 5e-10;

/**
 * Links the targets whose vectors are similar, under all three measures in one pass.
 *
 * Each measure is a dot product of scaled vectors with the same zeros. So every dimension lists the
 * earlier targets that have it, with their three values side by side, and a target meets only those.
 */
export function similarityLinks(
  vectors: ContextVectors,
  thresholds: Thresholds,
): Record<Exclude<LinkMeasure, "frames">, Links> {
  const { dimensions, starts, dimensionOf } = vectors;
  const targets = starts.length - 1;
  const [cosine, sqrtCosine, spearman] = [noLinks(targets), noLinks(targets), noLinks(targets)];
  const [minCosine, minSqrtCosine, minSpearman] = [
    thresholds.minCosine,
    thresholds.minSqrtCosine,
    thresholds.minSpearman,
  ].map((threshold) => Math.max(threshold - ROUNDING, ROUNDING));

  const listStarts = new Int32Array(dimensions + 1);
  for (let entry = 0; entry < dimensionOf.length; entry++) listStarts[dimensionOf[entry] + 1]++;
  for (let i = 1; i <= dimensions; i++) listStarts[i] += listStarts[i - 1];
  const listEnds = listStarts.slice();
  const listedTargets = new Int32Array(dimensionOf.length);
  const listedValues = new Float64Array(3 * dimensionOf.length);
  const values = new Float64Array(3 * dimensions);
  const rankMeans = new Float64Array(targets);
  const products = new Float64Array(3 * targets);

  for (let target = 0; target < targets; target++) {
    const rankMean = scale(vectors.countOf.subarray(starts[target], starts[target + 1]), dimensions, values);
    rankMeans[target] = rankMean;
    for (let entry = starts[target], k = 0; entry < starts[target + 1]; entry++, k += 3) {
      const count = values[k];
      const root = values[k + 1];
      const rank = values[k + 2];
      const end = listEnds[dimensionOf[entry]]++;
      for (let listed = listStarts[dimensionOf[entry]]; listed < end; listed++) {
        const other = 3 * listedTargets[listed];
        products[other] += count * listedValues[3 * listed];
        products[other + 1] += root * listedValues[3 * listed + 1];
        products[other + 2] += rank * listedValues[3 * listed + 2];
      }
      listedTargets[end] = target;
      listedValues[3 * end] = count;
      listedValues[3 * end + 1] = root;
      listedValues[3 * end + 2] = rank;
    }
    const row = target * setWidth(targets);
    for (let other = 0; other < target; other++) {
      if (products[3 * other] >= minCosine) addTarget(cosine, other, row);
      if (products[3 * other + 1] >= minSqrtCosine) addTarget(sqrtCosine, other, row);
      if (products[3 * other + 2] - rankMean * rankMeans[other] >= minSpearman) addTarget(spearman, other, row);
    }
    products.fill(0, 0, 3 * target);
  }
  return { cosine, "sqrt-cosine": sqrtCosine, spearman };
}

/**
 * Writes each non-zero count, its square root and its rank, scaled so that their dot products are the measures.
 *
 * Ranks are taken from the mean rank of the zeros, which keeps those at zero. Spearman's correlation is then
 * the dot product of two targets' ranks, less the product of the two numbers that this returns.
 */
function scale(counts: Int32Array, dimensions: number, values: Float64Array): number {
  const sorted = counts.toSorted();
  const zeros = dimensions - counts.length;
  let [total, squares, rankTotal, rankSquares] = [0, 0, 0, 0];
  for (let i = 0; i < counts.length; i++) {
    const rank = (zeros + countBelow(sorted, counts[i]) + countBelow(sorted, counts[i] + 1)) / 2;
    values[3 * i + 2] = rank;
    total += counts[i];
    squares += counts[i] * counts[i];
    rankTotal += rank;
    rankSquares += rank * rank;
  }
  const spread = rankSquares * dimensions - rankTotal * rankTotal;
  const perCount = 1 / Math.sqrt(squares);
  // A vector whose counts are all equal has no correlation with any other.
  const perRank = spread > 0 ? Math.sqrt(dimensions / spread) : 0;
  for (let i = 0; i < counts.length; i++) {
    values[3 * i] = counts[i] * perCount;
    values[3 * i + 1] = Math.sqrt(counts[i] / total);
    values[3 * i + 2] *= perRank;
  }
  return (rankTotal * perRank) / Math.sqrt(dimensions);
}

function countBelow(sorted: Int32Array, value: number): number {
  let low = 0;
  for (let high = sorted.length; low < high; ) {
    const middle = (low + high) >> 1;
    if (sorted[middle] < value) low = middle + 1;
    else high = middle;
  }
  return low;
}
