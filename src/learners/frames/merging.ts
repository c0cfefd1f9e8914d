import { toNineDecimals, withRoom } from "../../base/arrays.js";
import { FramelearnError } from "../../base/errors.js";
import { formatCount } from "../../base/text.js";
import type { Category, Frame, Merge } from "../categories.js";
import { type Fillers, type OverlapMeasure, OverlapMeter, poolFillers } from "./overlap.js";

export const LINKAGES = ["mean", "any", "pooled"] as const;
export type Linkage = (typeof LINKAGES)[number];

/** Merging keeps a number for every pair of frames: 200 MB at this limit. */
export const MAX_MERGED_FRAMES = 5000;

export interface MergeRule {
  readonly overlap: number;
  readonly overlapOf: OverlapMeasure;
  readonly linkage: Linkage;
}

const NO_FILLERS: Fillers = { words: [], weights: [] };

/**
 * Joins the two categories that overlap most while that reaches the threshold (Mintz 2003, section 4).
 * A category is known by the rank of its first frame, and a tie goes to the lowest ranks.
 */
export class Merger {
  private readonly meter: OverlapMeter;
  private frames: readonly Frame[] = [];
  /** For categories i < j, at `i * frames.length + j`. */
  private overlaps = new Float64Array(0);
  /** The category that each has joined, or itself, and the number of frames in each. */
  private joined = new Int32Array(0);
  private sizes = new Int32Array(0);
  /** The rank of the next category that has joined no lower one, so that loops pass over those that have. */
  private following = new Int32Array(0);
  private merges: Merge[][] = [];
  private fillers: Fillers[] = [];
  /** Each category's best partner of higher rank and their overlap, so that a join rescans few rows. */
  private partners = new Int32Array(0);
  private partnerOverlaps = new Float64Array(0);

  constructor(private readonly rule: MergeRule) {
    this.meter = new OverlapMeter(rule.overlapOf);
  }

  /** Merges frames, which are in rank order, starting from the categories that are already `settled`. */
  merge(frames: readonly Frame[], settled: readonly Category[] = []): Category[] {
    this.start(frames, settled);
    const needed = toNineDecimals(this.rule.overlap);
    for (let i = 0; i < frames.length; i = this.following[i]) this.findPartner(i);
    for (let i = this.bestCategory(); i >= 0 && this.partnerOverlaps[i] >= needed; i = this.bestCategory()) {
      const j = this.partners[i];
      this.join(i, j, { frame: frames[i].name, other: frames[j].name, overlap: this.partnerOverlaps[i] / 1e9 });
      this.updatePartners(i, j);
    }
    return this.categories();
  }

  private categories(): Category[] {
    const { frames, joined, following } = this;
    const byRank: Frame[][] = [];
    for (let rank = 0; rank < frames.length; rank++) {
      // A category joins a lower one, whose own place is settled by now.
      byRank.push(joined[rank] === rank ? [] : byRank[joined[rank]]);
      byRank[rank].push(frames[rank]);
    }
    const categories: Category[] = [];
    for (let i = 0; i < frames.length; i = following[i]) categories.push({ frames: byRank[i], merges: this.merges[i] });
    return categories;
  }

  private start(frames: readonly Frame[], settled: readonly Category[]): void {
    const n = frames.length;
    if (n > MAX_MERGED_FRAMES) {
      throw new FramelearnError(
        `${formatCount(n)} frames were promoted, and at most ${formatCount(MAX_MERGED_FRAMES)} can be merged. Raise the threshold.`,
      );
    }
    this.frames = frames;
    this.overlaps = withRoom(this.overlaps, n * n);
    this.partners = withRoom(this.partners, n);
    this.partnerOverlaps = withRoom(this.partnerOverlaps, n);
    this.following = withRoom(this.following, n);
    this.joined = withRoom(this.joined, n);
    this.sizes = withRoom(this.sizes, n).fill(1);
    this.merges = [];
    for (let rank = 0; rank < n; rank++) {
      this.following[rank] = rank + 1;
      this.joined[rank] = rank;
      this.merges.push([]);
    }
    this.fillers = [...frames];
    this.meter.measurePairs(frames, this.overlaps);
    if (settled.length === 0) return;
    const rankOf = new Map(frames.map(({ name }, rank) => [name, rank]));
    for (const merge of settled.flatMap(({ merges }) => merges))
      this.join(rankOf.get(merge.frame) ?? 0, rankOf.get(merge.other) ?? 0, merge);
  }

  private join(i: number, j: number, merge: Merge): void {
    const { following, sizes, fillers } = this;
    let before = i;
    while (following[before] < j) before = following[before];
    following[before] = following[j];
    this.joined[j] = i;
    sizes[i] += sizes[j];
    this.merges[i].push(...this.merges[j], merge);
    if (this.rule.linkage === "pooled") {
      fillers[i] = poolFillers(fillers[i], fillers[j]);
      fillers[j] = NO_FILLERS;
      this.meter.measurePairs(fillers, this.overlaps, i);
    } else {
      this.combineOverlaps(i, j, this.rule.linkage === "mean");
    }
  }

  private combineOverlaps(i: number, j: number, byMean: boolean): void {
    const { overlaps, following } = this;
    const n = this.frames.length;
    const shareOfJ = this.sizes[j] / this.sizes[i];
    for (let k = 0; k < n; k = following[k]) {
      if (k === i) continue;
      const at = k < i ? k * n + i : i * n + k;
      const withI = overlaps[at];
      const withJ = overlaps[k < j ? k * n + j : j * n + k];
      overlaps[at] = byMean ? withI + (withJ - withI) * shareOfJ : Math.max(withI, withJ);
    }
  }

  private updatePartners(i: number, j: number): void {
    const { partners, partnerOverlaps, overlaps, following } = this;
    const n = this.frames.length;
    for (let k = 0; k < j; k = following[k]) {
      const partner = partners[k];
      const overlap = k < i ? overlaps[k * n + i] : 0;
      const rivalled = overlap > 0 && toNineDecimals(overlap) >= partnerOverlaps[k];
      if (partner === i || partner === j || rivalled) this.findPartner(k);
    }
  }

  private findPartner(i: number): void {
    const { following, overlaps } = this;
    const n = this.frames.length;
    let partner = -1;
    let best = -1;
    let highest = -1;
    for (let j = following[i]; j < n; j = following[j]) {
      const overlap = overlaps[i * n + j];
      if (overlap <= highest) continue;
      highest = overlap;
      if (toNineDecimals(overlap) === best) continue;
      best = toNineDecimals(overlap);
      partner = j;
    }
    this.partners[i] = partner;
    this.partnerOverlaps[i] = best;
  }

  private bestCategory(): number {
    const { following, partnerOverlaps } = this;
    let best = -1;
    let highest = -1;
    for (let i = 0; i < this.frames.length; i = following[i]) {
      if (partnerOverlaps[i] <= highest) continue;
      highest = partnerOverlaps[i];
      best = i;
    }
    return best;
  }
}

/** The same categories, holding their frames as they are now. */
export function withCurrentFrames(categories: readonly Category[], frames: readonly Frame[]): Category[] {
  const current = new Map(frames.map((frame) => [frame.id, frame]));
  return categories.map(({ frames: earlier, merges }) => ({
    frames: earlier.map((frame) => current.get(frame.id) ?? frame),
    merges,
  }));
}
