/** Counts are Zipfian: nearly all are under this, and are ranked from a tally instead of by sorting. */
const SMALL = 32;

/** Scales one target's non-zero counts after another, so that their dot products are the three measures. */
export class VectorScaler {
  /** Each count, its square root and its rank, side by side. */
  readonly values: Float64Array;
  /** For each small number, how many of the vector's non-zero counts are at most that. */
  private readonly atMost = new Int32Array(SMALL);
  private readonly large: Int32Array;

  constructor(private readonly dimensions: number) {
    this.values = new Float64Array(3 * dimensions);
    this.large = new Int32Array(dimensions);
  }

  /**
   * Ranks are taken from the mean rank of the zeros, which keeps those at zero. Spearman's correlation is then
   * the dot product of two targets' ranks, less the product of the two numbers that this returns.
   */
  scale(counts: Int32Array, start: number, end: number): number {
    const { values, dimensions } = this;
    this.rank(counts, start, end);
    let total = 0;
    let squares = 0;
    let rankTotal = 0;
    let rankSquares = 0;
    for (let entry = start, at = 2; entry < end; entry++, at += 3) {
      total += counts[entry];
      squares += counts[entry] * counts[entry];
      rankTotal += values[at];
      rankSquares += values[at] * values[at];
    }
    const spread = rankSquares * dimensions - rankTotal * rankTotal;
    const perCount = 1 / Math.sqrt(squares);
    // A vector whose counts are all equal has no correlation with any other.
    const perRank = spread > 0 ? Math.sqrt(dimensions / spread) : 0;
    for (let entry = start, at = 0; entry < end; entry++, at += 3) {
      values[at] = counts[entry] * perCount;
      values[at + 1] = Math.sqrt(counts[entry] / total);
      values[at + 2] *= perRank;
    }
    return (rankTotal * perRank) / Math.sqrt(dimensions);
  }

  /** Equal counts share the mean of their ranks. */
  private rank(counts: Int32Array, start: number, end: number): void {
    const { values, atMost, large } = this;
    const zeros = this.dimensions - (end - start);
    let larges = 0;
    atMost.fill(0);
    for (let entry = start; entry < end; entry++) {
      if (counts[entry] < SMALL) atMost[counts[entry]]++;
      else large[larges++] = counts[entry];
    }
    for (let count = 1; count < SMALL; count++) atMost[count] += atMost[count - 1];
    for (let entry = start, at = 2; entry < end; entry++, at += 3) {
      const count = counts[entry];
      let belowAndAtMost = count < SMALL ? atMost[count - 1] + atMost[count] : 2 * atMost[SMALL - 1];
      if (count >= SMALL) for (let i = 0; i < larges; i++) belowAndAtMost += Math.sign(count - large[i]) + 1;
      values[at] = (zeros + belowAndAtMost) / 2;
    }
  }
}
