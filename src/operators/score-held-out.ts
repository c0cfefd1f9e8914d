import type { OperatorFunction } from "rxjs";
import { FramelearnError } from "../base/errors.js";
import { type Batch, requireOneLexicon } from "../base/speech.js";
import { joinBatches } from "../corpus/batches.js";
import { type Assignment, NO_CATEGORY } from "../learners/categories.js";
import { type HeldOutScore, scoreAssignment } from "../scoring/held-out.js";
import { statefulMap } from "./stateful-map.js";
import type { MergedStep } from "./steps.js";

export interface HeldOutScores {
  readonly step: number;
  readonly merged: HeldOutScore;
  /** With each frame as a category. Null for a learner that has no frames. */
  readonly frames: HeldOutScore | null;
}

/**
 * Scores the learner, frozen at each step, on sessions that it never hears.
 *
 * @example from(learned).pipe(learnAdaptively(), last(), scoreHeldOut(heldOut))
 */
export function scoreHeldOut(heldOut: readonly Batch[]): OperatorFunction<MergedStep, HeldOutScores> {
  if (heldOut.length === 0) throw new FramelearnError("There is no held-out session to score.");
  for (const batch of heldOut) requireOneLexicon(heldOut[0], batch);
  const unheard = joinBatches(heldOut);
  return statefulMap("mergeCategories", () => ({ step, batch, assign }) => {
    requireOneLexicon(batch, unheard);
    return scoresOf(step, unheard, assign(unheard));
  });
}

/**
 * Scores each step's speech with the categories of the step before, so that all of it is held out once.
 *
 * @example sessions$.pipe(learnAdaptively(), scoreBeforeLearning())
 */
export function scoreBeforeLearning(): OperatorFunction<MergedStep, HeldOutScores> {
  return statefulMap("mergeCategories", () => {
    let before: MergedStep | undefined;
    return (now) => {
      const { step, batch } = now;
      const assigned = before?.assign(batch) ?? { merged: batch.words.map(() => NO_CATEGORY), frames: null };
      before = now;
      return scoresOf(step, batch, assigned);
    };
  });
}

function scoresOf(step: number, batch: Batch, { merged, frames }: Assignment): HeldOutScores {
  return { step, merged: scoreAssignment(batch, merged), frames: frames && scoreAssignment(batch, frames) };
}
