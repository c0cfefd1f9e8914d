import { mean, toNineDecimals } from "../base/arrays.js";

/** A value at each step; null where there is none. */
export type Curve = readonly (number | null)[];

export interface BandStep {
  readonly low: number | null;
  readonly mean: number | null;
  readonly high: number | null;
}

/**
 * A band that holds the whole of a shuffled curve with probability `level`: a global rank envelope.
 *
 * The observed curve is ranked among the shuffles, as under the null it is one of them. Curves are
 * ordered by their most extreme rank at any step, ties going to the next most extreme, and so on
 * (extreme rank length). The band spans all but the most extreme `1 - level` of them. It has no
 * limits if there are too few curves to leave any out.
 */
export function rankEnvelope(observed: Curve, shuffled: readonly Curve[], level: number = 0.95): BandStep[] {
  const curves = [observed, ...shuffled];
  const leftOut = Math.floor((1 - level) * curves.length + 1e-9);
  const ranksByStep = observed.map((_, step) => twoSidedRanks(curves.map((curve) => curve[step])));
  const ranks = curves.map((_, i) => Int32Array.from(ranksByStep, (ranksThen) => ranksThen[i]).sort());
  const mildestAllowed = ranks.toSorted(compareRanks)[leftOut];
  const kept = leftOut === 0 ? [] : curves.filter((_, i) => compareRanks(ranks[i], mildestAllowed) >= 0);
  return observed.map((_, step) => {
    const values = kept.map((curve) => curve[step]).filter((value) => value !== null);
    return {
      low: values.length > 0 ? values.reduce((a, b) => Math.min(a, b)) : null,
      mean: mean(shuffled.map((curve) => curve[step])),
      high: values.length > 0 ? values.reduce((a, b) => Math.max(a, b)) : null,
    };
  });
}

/** For each value, how many are at least as far out on its side. A missing value is never extreme. */
function twoSidedRanks(values: Curve): Int32Array {
  const sorted = Float64Array.from(
    values.filter((value) => value !== null),
    toNineDecimals,
  ).sort();
  const rankOf = new Map<number, number>();
  for (let first = 0, last = 0; first < sorted.length; first = ++last) {
    while (sorted[last + 1] === sorted[first]) last++;
    rankOf.set(sorted[first], Math.min(last + 1, sorted.length - first));
  }
  return Int32Array.from(values, (value) =>
    value === null ? values.length : (rankOf.get(toNineDecimals(value)) ?? 0),
  );
}

function compareRanks(a: Int32Array, b: Int32Array): number {
  for (let i = 0; i < a.length; i++) if (a[i] !== b[i]) return a[i] - b[i];
  return 0;
}
