import type { Batch, Speech } from "../base/speech.js";
import type { Assignment, Category, Frame, LearningEvent } from "../learners/categories.js";
import type { FrameMemory } from "../learners/frames/frame-memory.js";
import type { CategoryName } from "../learners/naming.js";

/** A batch, and the cell that the learner put each of its tokens in. */
export interface HeardBatch {
  readonly batch: Batch;
  readonly cells: Int32Array;
}

/** What every item between the learner's operators has. */
export interface Step {
  /** From 1. */
  readonly step: number;
  readonly batch: Batch;
  /**
   * Shared by the run's steps, and only ever added to; the first `step` entries are this step's past.
   * It lets an operator catch up on steps that were filtered out before they reached it.
   */
  readonly history: readonly HeardBatch[];
}

export interface FramedStep extends Step {
  /** The id of the frame that each position of any speech stands in, promoted or not. It counts nothing. */
  framesIn(speech: Speech): Int32Array;
}

export interface CountedStep extends FramedStep {
  /** The counts as of this step. Use them before asking another step for its own. */
  counts(): FrameMemory;
  /** A memory with the same limits that has heard nothing. */
  emptyMemory(): FrameMemory;
}

export interface PromotedStep extends FramedStep {
  /** In rank order. */
  readonly frames: readonly Frame[];
  /** Under `commit`: the promoted frames as they stood at each promotion so far. */
  readonly commitments?: readonly (readonly Frame[])[];
  readonly events: readonly LearningEvent[];
}

export interface MergedStep extends Omit<PromotedStep, "framesIn"> {
  readonly categories: readonly Category[];
  /** After `nameCategories`: the name of each category, if it has one. */
  readonly names?: readonly (CategoryName | null)[];
  /** Classes the tokens of any speech as the learner would at this step, without learning from it. */
  assign(speech: Speech): Assignment;
}
