import { identity, type MonoTypeOperatorFunction, type OperatorFunction, pipe } from "rxjs";
import type { Batch } from "../base/speech.js";
import type { FrameIndex } from "../learners/frames/frame-index.js";
import { countContexts } from "../operators/count-contexts.js";
import { countFramesWith } from "../operators/count-frames.js";
import { equalStepMark, equalSteps } from "../operators/equal-steps.js";
import { learnAdaptively } from "../operators/learn-adaptively.js";
import { linkWords } from "../operators/link-words.js";
import { mergeCategories } from "../operators/merge-categories.js";
import { nameCategories } from "../operators/name-categories.js";
import { promoteFrames } from "../operators/promote-frames.js";
import { restrictFrames } from "../operators/restrict-frames.js";
import { scoreLinks } from "../operators/score-links.js";
import { snapshot } from "../operators/snapshot.js";
import { stepEvery } from "../operators/step-every.js";
import { CONTEXT_COUNT_SETTINGS, LINK_SETTINGS, similarityOf } from "../settings/context-settings.js";
import {
  COUNT_SETTINGS,
  type LearnerSettings,
  MERGE_SETTINGS,
  PROMOTE_SETTINGS,
  pick,
} from "../settings/learner-settings.js";
import { NAME_SETTINGS, RESTRICT_SETTINGS } from "../settings/refinement-settings.js";
import type { RunRows } from "../store/rows.js";
import { withHeldOutRows } from "./hold-out.js";
import { linkRows } from "./link-rows.js";
import { type RowOptions, snapshotRows } from "./snapshot-rows.js";

export type Detail = Pick<RowOptions, "chance" | "members" | "onSnapshot">;

/** The whole of a run, from sessions to rows. The command and its workers use no other route. */
export function runPipe(
  settings: LearnerSettings,
  totalWords: number,
  detail: Detail,
  heldOut: readonly Batch[],
  index?: FrameIndex,
): OperatorFunction<Batch, RunRows> {
  const { cut, markOf } = stepping(settings, totalWords);
  const storeCategories = withHeldOutRows(
    pipe(snapshot(detail), snapshotRows({ ...detail, markOf })),
    heldOut,
    settings.holdoutCurve === true,
  );
  switch (settings.learner) {
    case "frames":
      return pipe(
        cut,
        countFramesWith(pick(settings, COUNT_SETTINGS), index),
        promoteFrames(pick(settings, PROMOTE_SETTINGS)),
        restrictFrames(pick(settings, RESTRICT_SETTINGS)),
        mergeCategories(pick(settings, MERGE_SETTINGS)),
        nameCategories(pick(settings, NAME_SETTINGS)),
        storeCategories,
      );
    case "contexts":
      return pipe(
        cut,
        countContexts(pick(settings, CONTEXT_COUNT_SETTINGS)),
        linkWords(pick(settings, LINK_SETTINGS)),
        scoreLinks(),
        linkRows({ ...detail, markOf, similarity: similarityOf(settings) }),
      );
    case "adaptive":
      return pipe(cut, learnAdaptively(), storeCategories);
  }
}

function stepping(
  { steps, stepWords }: LearnerSettings,
  totalWords: number,
): { cut: MonoTypeOperatorFunction<Batch>; markOf: RowOptions["markOf"] } {
  if (steps !== undefined)
    return { cut: equalSteps(steps, totalWords), markOf: ({ step }) => equalStepMark(step, steps, totalWords) };
  if (stepWords === undefined) return { cut: identity, markOf: ({ words }) => words };
  return {
    cut: stepEvery(stepWords),
    markOf: ({ words }, isLast) => (isLast ? words : words - (words % stepWords)),
  };
}
