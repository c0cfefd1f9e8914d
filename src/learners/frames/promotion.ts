import { toNineDecimals } from "../../base/arrays.js";
import type { Frame } from "../categories.js";
import type { FrameMemory } from "./frame-memory.js";

/** One of `share` (Mintz 2003, Experiment 2), `top` (Experiment 1) and `count` is set. */
export interface PromotionRule {
  readonly share?: number;
  readonly top?: number;
  readonly count?: number;
  readonly minTypes: number;
  readonly minCount: number;
}

/** Keeps 13 of 10,000 at 0.13%, which floating point puts a hair above it. */
const ROUNDING = 1e-9;

function countNeeded(memory: FrameMemory, { share = 0, count = 0, minCount }: PromotionRule): number {
  return Math.max(share * memory.total, count, minCount) - ROUNDING;
}

/** The frames that qualify now, in rank order. */
export function frequentFrames(memory: FrameMemory, rule: PromotionRule): Frame[] {
  const frames = memory.framesWithCount(countNeeded(memory, rule));
  const varied = (frame: number): boolean => memory.hasFillers(frame, rule.minTypes);
  const chosen = rule.top === undefined ? frames.filter(varied) : mostFrequent(frames, rule.top, varied, memory);
  return chosen.sort(memory.index.compare).map((frame) => memory.recall(frame));
}

function mostFrequent(
  frames: readonly number[],
  most: number,
  eligible: (frame: number) => boolean,
  memory: FrameMemory,
): number[] {
  const countOf = (frame: number): number => toNineDecimals(memory.countOf(frame));
  const order = (a: number, b: number): number => countOf(b) - countOf(a) || memory.index.compare(a, b);
  // Only frames that reach the weakest of the best so far are kept, so thousands are never sorted.
  let best: number[] = [];
  let weakest = 0;
  for (const frame of frames) {
    if (countOf(frame) < weakest || !eligible(frame)) continue;
    if (best.push(frame) < 2 * most) continue;
    best = best.sort(order).slice(0, most);
    weakest = countOf(best[most - 1]);
  }
  return best.sort(order).slice(0, most);
}

/** Promotes at the very token where a frame first qualifies, and for good. */
export class Commitments {
  /** At each promotion, every frame promoted by then, as it stood at that token. */
  readonly moments: (readonly Frame[])[] = [];
  private readonly promoted = new Set<number>();

  constructor(
    private readonly memory: FrameMemory,
    private readonly rule: PromotionRule,
  ) {}

  /** Only the frame just heard can newly qualify: every other frame's share has fallen. */
  readonly afterToken = (frame: number): void => {
    const { memory, rule, promoted } = this;
    if (
      memory.countOf(frame) < countNeeded(memory, rule) ||
      promoted.has(frame) ||
      !memory.hasFillers(frame, rule.minTypes)
    )
      return;
    promoted.add(frame);
    this.moments.push(this.frames());
  };

  frames(): Frame[] {
    return [...this.promoted].sort(this.memory.index.compare).map((frame) => this.memory.recall(frame));
  }
}
