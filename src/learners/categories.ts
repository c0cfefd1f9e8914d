/**
 * A cell is one word in one context, such as "put" in `you _ it`. A learner tells scoring which
 * cell each token fell in, and later which cells each category holds. So categories can be scored
 * over every token heard, and the learner never sees a tag.
 */
export const NO_CELL = -1;

/** The smallest group of words that a learner forms: a promoted frame with its fillers. */
export interface Frame {
  /** The same at every step of a run. */
  readonly id: number;
  /** As in `you _ it`. */
  readonly name: string;
  /** Its tokens, as the learner remembers them. */
  readonly count: number;
  /** Per filler: its cell, its word id, and its tokens as the learner remembers them. */
  readonly cells: readonly number[];
  readonly words: readonly number[];
  readonly weights: readonly number[];
}

/** The joining of two categories, each named after its first frame. */
export interface Merge {
  readonly frame: string;
  readonly other: string;
  readonly overlap: number;
}

export interface Category {
  /** In rank order. The first names the category. */
  readonly frames: readonly Frame[];
  /** How the frames were joined, in the order that it happened. */
  readonly merges: readonly Merge[];
}

export const NO_CATEGORY = -1;

/** For each position in some speech, the number of the category that a frozen learner puts it in, or `NO_CATEGORY`. */
export interface Assignment {
  readonly merged: Int32Array;
  /** With each frame as a category. Null for a learner that has no frames. */
  readonly frames: Int32Array | null;
}

export type LearningEvent =
  | { readonly kind: "promoted" | "demoted"; readonly step: number; readonly frame: string }
  | ({ readonly kind: "merged"; readonly step: number } & Merge);
