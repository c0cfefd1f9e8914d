import { withRoom } from "../../base/arrays.js";
import { GAP } from "../../base/lexicon.js";
import { type Frame, NO_CELL } from "../categories.js";
import type { FrameIndex } from "./frame-index.js";
import { WeakestFirst } from "./weakest-first.js";

export interface MemoryLimits {
  /** Words heard over which every count halves. */
  readonly halfLife?: number;
  /** Frames that can be held at once. */
  readonly capacity?: number;
}

/** Just under half a token, so that a count of exactly one half is kept despite rounding. */
const FADED = 0.5 - 1e-9;
/** A power of two, so that rescaling changes no digit. */
const RESCALE_HALF_LIVES = 512;

/**
 * What the learner remembers of frames and their fillers.
 *
 * Fading would touch every count at every word. Instead each new token weighs more than the last,
 * doubling every half-life, and a count is its stored strength over the weight of a token now.
 */
export class FrameMemory {
  /** One more than the highest frame heard. */
  frameLimit = 0;
  private wordsHeard = 0;
  private tokenWeight = 1;
  private wordsAtRescale = 0;
  private totalStrength = 0;
  private frameStrengths = new Float64Array(0);
  private cellStrengths = new Float64Array(0);
  /** Each frame's fillers are a linked list through these two. A link is a cell plus one, and 0 ends the list. */
  private newestCell = new Int32Array(0);
  private olderCell = new Int32Array(0);
  private readonly halfLife: number | undefined;
  private readonly held: WeakestFirst | undefined;

  constructor(
    readonly index: FrameIndex,
    { halfLife, capacity }: MemoryLimits,
  ) {
    this.halfLife = halfLife;
    this.held = capacity === undefined ? undefined : new WeakestFirst(capacity);
  }

  /** Counts a batch's frame tokens, given the cells that the index located. `afterToken` sees the memory after each. */
  hear(words: Int32Array, cells: Int32Array, afterToken?: (frame: number) => void): void {
    const { frames, cells: cellTable } = this.index;
    this.frameStrengths = withRoom(this.frameStrengths, frames.size);
    this.newestCell = withRoom(this.newestCell, frames.size);
    this.cellStrengths = withRoom(this.cellStrengths, cellTable.size);
    this.olderCell = withRoom(this.olderCell, cellTable.size);
    let faded = 0;
    for (let at = 0; at < cells.length; at++) {
      const cell = cells[at];
      if (cell === NO_CELL) continue;
      this.fadeOver(words, faded, at + 1);
      faded = at + 1;
      const frame = cellTable.first(cell);
      this.count(frame, cell);
      afterToken?.(frame);
    }
    this.fadeOver(words, faded, words.length);
  }

  /** All frame tokens, which shares are taken of. Dropping or displacing a frame does not lower it. */
  get total(): number {
    return this.totalStrength / this.tokenWeight;
  }

  countOf(frame: number): number {
    const count = this.frameStrengths[frame] / this.tokenWeight;
    return count < FADED ? 0 : count;
  }

  /** The frames that are held with at least this count. */
  framesWithCount(least: number): number[] {
    const { frameStrengths, frameLimit } = this;
    const strength = Math.max(least, FADED) * this.tokenWeight;
    const found: number[] = [];
    for (let frame = 0; frame < frameLimit; frame++) if (frameStrengths[frame] >= strength) found.push(frame);
    return found;
  }

  /** A copy of what is held of a frame now. */
  recall(id: number): Frame {
    const cells: number[] = [];
    const words: number[] = [];
    const weights: number[] = [];
    for (let link = this.newestCell[id]; link !== 0; link = this.olderCell[link - 1]) {
      const weight = this.cellStrengths[link - 1] / this.tokenWeight;
      if (weight < FADED) continue;
      cells.push(link - 1);
      words.push(this.index.cells.second(link - 1));
      weights.push(weight);
    }
    return { id, name: this.index.nameOf(id), count: this.countOf(id), cells, words, weights };
  }

  hasFillers(frame: number, least: number): boolean {
    let missing = least;
    for (let link = this.newestCell[frame]; link !== 0 && missing > 0; link = this.olderCell[link - 1]) {
      if (this.cellStrengths[link - 1] / this.tokenWeight >= FADED) missing--;
    }
    return missing === 0;
  }

  private count(frame: number, cell: number): void {
    const { frameStrengths, cellStrengths, tokenWeight } = this;
    const faded = FADED * tokenWeight;
    if (frame >= this.frameLimit) this.frameLimit = frame + 1;
    const ofFrame = frameStrengths[frame];
    const ofCell = cellStrengths[cell];
    if (ofCell === 0) {
      this.olderCell[cell] = this.newestCell[frame];
      this.newestCell[frame] = cell + 1;
    }
    // What has faded was dropped, so it starts again from nothing.
    frameStrengths[frame] = (ofFrame < faded ? 0 : ofFrame) + tokenWeight;
    cellStrengths[cell] = (ofCell < faded ? 0 : ofCell) + tokenWeight;
    this.totalStrength += tokenWeight;
    const displaced = this.held?.hear(frame, frameStrengths[frame]) ?? -1;
    if (displaced >= 0) this.forget(displaced);
  }

  private forget(frame: number): void {
    for (let link = this.newestCell[frame]; link !== 0; link = this.olderCell[link - 1])
      this.cellStrengths[link - 1] = 0;
    this.newestCell[frame] = 0;
    this.frameStrengths[frame] = 0;
  }

  /** Lets the time of these words pass. */
  private fadeOver(words: Int32Array, start: number, end: number): void {
    if (this.halfLife === undefined) return;
    for (let at = start; at < end; at++) if (words[at] > GAP) this.wordsHeard++;
    while (this.wordsHeard - this.wordsAtRescale >= RESCALE_HALF_LIVES * this.halfLife) {
      this.wordsAtRescale += RESCALE_HALF_LIVES * this.halfLife;
      this.rescale(2 ** -RESCALE_HALF_LIVES);
    }
    this.tokenWeight = Math.exp((Math.LN2 * (this.wordsHeard - this.wordsAtRescale)) / this.halfLife);
  }

  /** Keeps strengths from overflowing. A strength never reaches 0, which means "in no list". */
  private rescale(factor: number): void {
    const shrink = (strength: number): number => (strength === 0 ? 0 : Math.max(strength * factor, factor));
    this.frameStrengths.set(this.frameStrengths.map(shrink));
    this.cellStrengths.set(this.cellStrengths.map(shrink));
    this.totalStrength *= factor;
    this.held?.scale(factor);
  }
}
