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
  /** The ranks of each category's frames; empty once it has joined a lower one. */
  private members: number[][] = [];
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
    for (let i = 0; i < frames.length; i++) this.findPartner(i);
    for (let i = this.bestCategory(); i >= 0 && this.partnerOverlaps[i] >= needed; i = this.bestCategory()) {
      const j = this.partners[i];
      this.join(i, j, { frame: frames[i].name, other: frames[j].name, overlap: this.partnerOverlaps[i] / 1e9 });
      this.updatePartners(i, j);
    }
    return this.members.flatMap((ranks, i) =>
      ranks.length === 0
        ? []
        : [{ frames: ranks.sort((a, b) => a - b).map((rank) => frames[rank]), merges: this.merges[i] }],
    );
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
    this.members = frames.map((_, rank) => [rank]);
    this.merges = frames.map(() => []);
    this.fillers = [...frames];
    this.meter.measurePairs(frames, this.overlaps);
    if (settled.length === 0) return;
    const rankOf = new Map(frames.map(({ name }, rank) => [name, rank]));
    for (const merge of settled.flatMap(({ merges }) => merges))
      this.join(rankOf.get(merge.frame) ?? 0, rankOf.get(merge.other) ?? 0, merge);
  }

  private join(i: number, j: number, merge: Merge): void {
    const { members, overlaps, fillers } = this;
    const n = this.frames.length;
    if (this.rule.linkage === "pooled") {
      fillers[i] = poolFillers(fillers[i], fillers[j]);
      fillers[j] = NO_FILLERS;
      this.meter.measurePairs(fillers, overlaps, i);
    } else {
      const byMean = this.rule.linkage === "mean";
      const shareOfJ = members[j].length / (members[i].length + members[j].length);
      for (let k = 0; k < n; k++) {
        if (k === i || k === j) continue;
        const withI = k < i ? k * n + i : i * n + k;
        const withJ = overlaps[k < j ? k * n + j : j * n + k];
        overlaps[withI] = byMean
          ? overlaps[withI] + (withJ - overlaps[withI]) * shareOfJ
          : Math.max(overlaps[withI], withJ);
      }
    }
    members[i].push(...members[j]);
    members[j].length = 0;
    this.merges[i].push(...this.merges[j], merge);
  }

  private updatePartners(i: number, j: number): void {
    const { partners, partnerOverlaps } = this;
    partnerOverlaps[j] = -1;
    for (let k = 0; k < j; k++) {
      if (this.members[k].length === 0) continue;
      const rivalled =
        k < i && toNineDecimals(this.overlaps[k * this.frames.length + i]) >= Math.max(partnerOverlaps[k], 1);
      if (partners[k] === i || partners[k] === j || rivalled) this.findPartner(k);
    }
  }

  private findPartner(i: number): void {
    const { members, overlaps } = this;
    const n = members[i].length === 0 ? 0 : this.frames.length;
    let partner = -1;
    let best = -1;
    let highest = -1;
    for (let j = i + 1; j < n; j++) {
      const overlap = overlaps[i * n + j];
      if (overlap <= highest || members[j].length === 0) continue;
      highest = overlap;
      if (toNineDecimals(overlap) === best) continue;
      best = toNineDecimals(overlap);
      partner = j;
    }
    this.partners[i] = partner;
    this.partnerOverlaps[i] = best;
  }

  private bestCategory(): number {
    let best = -1;
    for (let i = 0; i < this.frames.length; i++)
      if (best < 0 || this.partnerOverlaps[i] > this.partnerOverlaps[best]) best = i;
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
