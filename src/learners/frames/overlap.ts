import { sum, withRoom } from "../../base/arrays.js";
import type { Frame } from "../categories.js";

export const OVERLAP_MEASURES = ["smaller", "larger", "union", "weighted"] as const;
export type OverlapMeasure = (typeof OVERLAP_MEASURES)[number];

/** What the words that two sets share are taken as a share of. */
type Divisor = (size: number, otherSize: number, shared: number) => number;

const DIVISORS: Record<OverlapMeasure, Divisor> = {
  smaller: (size, otherSize) => Math.min(size, otherSize),
  larger: (size, otherSize) => Math.max(size, otherSize),
  union: (size, otherSize, shared) => size + otherSize - shared,
  weighted: () => 1,
};

/** Distinct words with their tokens: the fillers of a frame, or of several pooled. */
export type Fillers = Pick<Frame, "words" | "weights">;

export function poolFillers(a: Fillers, b: Fillers): Fillers {
  const pooled = new Map(a.words.map((word, i) => [word, a.weights[i]]));
  for (const [i, word] of b.words.entries()) pooled.set(word, (pooled.get(word) ?? 0) + b.weights[i]);
  return { words: [...pooled.keys()], weights: [...pooled.values()] };
}

/**
 * Measures overlap through a list, for each word, of the sets that hold it. Most pairs of frames
 * share nothing, and cost nothing this way. The lists are linked arrays, reused at every step.
 */
export class OverlapMeter {
  /** A link is an entry plus one, and 0 ends the list. */
  private newestEntry = new Int32Array(0);
  private olderEntry = new Int32Array(0);
  private setOfEntry = new Int32Array(0);
  private valueOfEntry = new Float64Array(0);

  private readonly weighted: boolean;
  private readonly divisor: Divisor;

  constructor(measure: OverlapMeasure) {
    this.weighted = measure === "weighted";
    this.divisor = DIVISORS[measure];
  }

  /**
   * Writes the overlap of sets i < j at `i * sets.length + j`. With `only`, it writes just the
   * pairs that include that set.
   */
  measurePairs(sets: readonly Fillers[], overlaps: Float64Array, only: number = -1): void {
    const n = sets.length;
    const shared = new Float64Array(n);
    let entries = only < 0 ? 0 : this.add(sets[only], only, 0);
    for (let j = 0; j < n; j++) {
      if (j === only) continue;
      this.countShared(sets[j], shared);
      const size = sets[j].words.length;
      for (let i = Math.max(only, 0); i < (only < 0 ? j : only + 1); i++) {
        const count = shared[i];
        overlaps[i < j ? i * n + j : j * n + i] = count && count / this.divisor(sets[i].words.length, size, count);
        shared[i] = 0;
      }
      if (only < 0) entries = this.add(sets[j], j, entries);
    }
    this.newestEntry.fill(0);
  }

  private add(fillers: Fillers, set: number, firstEntry: number): number {
    const { words } = fillers;
    const end = firstEntry + words.length;
    if (end > this.olderEntry.length) {
      this.olderEntry = withRoom(this.olderEntry, end);
      this.setOfEntry = withRoom(this.setOfEntry, end);
      this.valueOfEntry = withRoom(this.valueOfEntry, end);
    }
    const total = this.totalOf(fillers);
    for (let k = 0; k < words.length; k++) {
      const entry = firstEntry + k;
      const word = words[k];
      if (word >= this.newestEntry.length) this.newestEntry = withRoom(this.newestEntry, word + 1);
      this.olderEntry[entry] = this.newestEntry[word];
      this.newestEntry[word] = entry + 1;
      this.setOfEntry[entry] = set;
      this.valueOfEntry[entry] = valueAt(fillers, k, total);
    }
    return end;
  }

  private countShared(fillers: Fillers, shared: Float64Array): void {
    const { newestEntry, olderEntry, setOfEntry, valueOfEntry } = this;
    const { words } = fillers;
    const total = this.totalOf(fillers);
    for (let k = 0; k < words.length; k++) {
      if (words[k] >= newestEntry.length) continue;
      const value = valueAt(fillers, k, total);
      for (let link = newestEntry[words[k]]; link !== 0; link = olderEntry[link - 1])
        shared[setOfEntry[link - 1]] += value * valueOfEntry[link - 1];
    }
  }

  /** The tokens that shares are taken of; 0 where the measure counts only types. */
  private totalOf({ weights }: Fillers): number {
    return this.weighted ? sum(weights) : 0;
  }
}

function valueAt({ weights }: Fillers, k: number, total: number): number {
  return total === 0 ? 1 : Math.sqrt(weights[k] / total);
}
