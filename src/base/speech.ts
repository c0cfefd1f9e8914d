import { FramelearnError } from "./errors.js";

/** All that a learner is given. */
export interface Speech {
  /** Word ids, with `EDGE` after every utterance and `GAP` for unintelligible speech. */
  readonly words: Int32Array;
  /** The word for each id. Learners use it only to name things and to break ties. */
  readonly spellings: readonly string[];
}

/** The class of a token that has no tag, or a tag that the label map lacks. */
export const NO_CLASS = 0;

/** A way of labelling tokens. Label 0 is "no label". */
export interface Labelling {
  readonly names: readonly string[];
  /** The label of each class. */
  readonly ofClass: readonly number[];
}

/** The true word classes of a label map, and the two ways that Mintz (2003) groups them. */
export interface LabelSet {
  /** Indexed by class. They can be finer than the Expanded labels: proper nouns are one. */
  readonly classes: readonly string[];
  readonly expanded: Labelling;
  readonly standard: Labelling;
}

/** Whole utterances that are heard together: a session, or one step's worth. */
export interface Batch extends Speech {
  /** The true class at each position of `words`. Only scoring reads it. */
  readonly classes: Uint8Array;
  /** The cell at each position, where an experiment has looked them up ahead of its runs. */
  readonly cells?: Int32Array;
  readonly labelSet: LabelSet;
  readonly wordCount: number;
  readonly utteranceCount: number;
  /** The name of the session that the batch ends in, and the child's age then. */
  readonly session: string | null;
  readonly ageMonths: number | null;
}

export function requireOneLexicon(first: Speech | undefined, next: Speech): void {
  if (first && first.spellings !== next.spellings) {
    throw new FramelearnError(
      "These batches were read separately, so their word ids differ. Read all the inputs in one call.",
    );
  }
}
