import type { ContextVectors } from "./context-vectors.js";
import { addTarget, type LinkMeasure, type Links, noLinks, setWidth } from "./links.js";
import { VectorScaler } from "./vector-scaler.js";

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
  { dimensions, starts, dimensionOf, countOf }: ContextVectors,
  thresholds: Thresholds,
): Record<Exclude<LinkMeasure, "frames">, Links> {
  const targets = starts.length - 1;
  const lists = new DimensionLists(dimensionOf, dimensions);
  const scaler = new VectorScaler(dimensions);
  const linker = new Linker(targets, thresholds);
  for (let target = 0; target < targets; target++) {
    const rankMean = scaler.scale(countOf, starts[target], starts[target + 1]);
    for (let entry = starts[target], at = 0; entry < starts[target + 1]; entry++, at += 3)
      lists.meetAndJoin(dimensionOf[entry], target, scaler.values, at, linker.products);
    linker.link(target, rankMean);
  }
  return { cosine: linker.cosine, "sqrt-cosine": linker.sqrtCosine, spearman: linker.spearman };
}

class DimensionLists {
  private readonly starts: Int32Array;
  private readonly ends: Int32Array;
  /** By entry: where its target's three products are. */
  private readonly places: Int32Array;
  private readonly values: Float64Array;

  constructor(dimensionOf: Int32Array, dimensions: number) {
    const starts = new Int32Array(dimensions + 1);
    for (let entry = 0; entry < dimensionOf.length; entry++) starts[dimensionOf[entry] + 1]++;
    for (let i = 1; i <= dimensions; i++) starts[i] += starts[i - 1];
    this.starts = starts;
    this.ends = starts.slice();
    this.places = new Int32Array(dimensionOf.length);
    this.values = new Float64Array(3 * dimensionOf.length);
  }

  /** Adds a target's three values, at `at` in `own`, into its products with each listed target, and lists it. */
  meetAndJoin(dimension: number, target: number, own: Float64Array, at: number, products: Float64Array): void {
    const { places, values } = this;
    const count = own[at];
    const root = own[at + 1];
    const rank = own[at + 2];
    const end = this.ends[dimension]++;
    // Most of the learner's time is spent here. "| 0" spares the loop its checks for overflow.
    for (let entry = this.starts[dimension], value = 3 * entry; entry < end; entry++, value = (value + 3) | 0) {
      const place = places[entry];
      products[place] += count * values[value];
      products[(place + 1) | 0] += root * values[(value + 1) | 0];
      products[(place + 2) | 0] += rank * values[(value + 2) | 0];
    }
    places[end] = 3 * target;
    values[3 * end] = count;
    values[3 * end + 1] = root;
    values[3 * end + 2] = rank;
  }
}

/** Turns one target's products with the earlier targets into links. */
class Linker {
  readonly products: Float64Array;
  readonly cosine: Links;
  readonly sqrtCosine: Links;
  readonly spearman: Links;
  private readonly rankMeans: Float64Array;

  constructor(
    targets: number,
    private readonly thresholds: Thresholds,
  ) {
    this.products = new Float64Array(3 * targets);
    this.rankMeans = new Float64Array(targets);
    this.cosine = noLinks(targets);
    this.sqrtCosine = noLinks(targets);
    this.spearman = noLinks(targets);
  }

  link(target: number, rankMean: number): void {
    const { products, rankMeans, thresholds } = this;
    const cosine = Math.max(thresholds.minCosine - ROUNDING, ROUNDING);
    const sqrtCosine = Math.max(thresholds.minSqrtCosine - ROUNDING, ROUNDING);
    const spearman = Math.max(thresholds.minSpearman - ROUNDING, ROUNDING);
    const row = target * setWidth(rankMeans.length);
    for (let other = 0, place = 0; other < target; other++, place = (place + 3) | 0) {
      if (products[place] >= cosine) addTarget(this.cosine, other, row);
      if (products[(place + 1) | 0] >= sqrtCosine) addTarget(this.sqrtCosine, other, row);
      if (products[(place + 2) | 0] - rankMean * rankMeans[other] >= spearman) addTarget(this.spearman, other, row);
    }
    products.fill(0, 0, 3 * target);
    rankMeans[target] = rankMean;
  }
}
