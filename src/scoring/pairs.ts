import { ratio } from "../base/arrays.js";

export interface PairScore {
  /** Same-label pairs inside a category, over all pairs inside a category (Mintz 2003, equation 1). */
  readonly accuracy: number | null;
  /** Same-label pairs inside a category, over all same-label pairs (equation 2). */
  readonly completeness: number | null;
}

/** Expected counts can lie between 0 and 1, where there is no pair. */
export function pairsAmong(count: number): number {
  return count > 1 ? (count * (count - 1)) / 2 : 0;
}

/** Counts pairs from how many items of each label each category has, without listing any. */
export class PairCounter {
  /** The open category's items, by label. */
  readonly current: Float64Array;
  /** The closed categories' items, by label. */
  readonly totals: Float64Array;
  readonly sizes: number[] = [];
  private hits = 0;
  private pairsInside = 0;

  constructor(labels: number) {
    this.current = new Float64Array(labels);
    this.totals = new Float64Array(labels);
  }

  reset(): void {
    this.totals.fill(0);
    this.sizes.length = 0;
    this.hits = 0;
    this.pairsInside = 0;
  }

  closeCategory(): void {
    const { current, totals } = this;
    let size = 0;
    for (let label = 0; label < current.length; label++) {
      const count = current[label];
      if (count === 0) continue;
      this.hits += pairsAmong(count);
      totals[label] += count;
      size += count;
      current[label] = 0;
    }
    this.pairsInside += pairsAmong(size);
    this.sizes.push(size);
  }

  score(): PairScore {
    return { accuracy: ratio(this.hits, this.pairsInside), completeness: ratio(this.hits, sumOfPairs(this.totals)) };
  }
}

export function sumOfPairs(counts: ArrayLike<number>): number {
  let pairs = 0;
  for (let i = 0; i < counts.length; i++) pairs += pairsAmong(counts[i]);
  return pairs;
}
