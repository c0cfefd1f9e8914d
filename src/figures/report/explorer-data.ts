/** What the page knows of one run. Words, frames and labels are indexes into its lists, and a label of -1 is none. */
export interface ExplorerRun {
  readonly title: string;
  readonly learner: string;
  /** What its categories are made of: "frame" or "unit". */
  readonly part: string;
  readonly note: string;
  readonly labels: readonly string[];
  readonly frames: readonly string[];
  /** Every word heard. */
  readonly words: readonly HeardWord[];
  readonly moments: readonly Moment[];
  /** Each is a frame, a word and a label, and then pairs of a moment and the tokens from that moment on. */
  readonly tracks: readonly (readonly number[])[];
  /** The context learner's words, with their links at the end. */
  readonly links: readonly LinkedWord[];
}

export type HeardWord = readonly [word: string, frequency: number, heard: number | null, said: number | null];
export type LinkedWord = readonly [word: number, label: number, firstStep: number, others: readonly number[]];
export type MergeOfFrames = readonly [frame: number, other: number, overlap: number];
export type CategoryOfFrames = readonly [frames: readonly number[], merges: readonly MergeOfFrames[]];

/** One position of the slider. */
export interface Moment {
  readonly step: number;
  readonly age: number | null;
  readonly words: number;
  /** Titles and values, ready to show. */
  readonly scores: readonly (readonly [string, string])[];
  readonly categories: readonly CategoryOfFrames[];
}
