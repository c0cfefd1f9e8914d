import type { OperatorFunction } from "rxjs";
import type { Category } from "../learners/categories.js";
import { assignByFrames } from "../learners/frames/assignment.js";
import { mergeEvents } from "../learners/frames/changes.js";
import { Merger, withCurrentFrames } from "../learners/frames/merging.js";
import { withoutRareMembers } from "../learners/frames/refinement.js";
import { type MergeOptions, resolveMerging } from "../settings/learner-settings.js";
import { statefulMap } from "./stateful-map.js";
import type { MergedStep, PromotedStep } from "./steps.js";

/**
 * Merges the promoted frames into categories by the fillers that they share. It starts afresh at
 * every step, or after `promoteFrames({ commit: true })` goes on from its categories at each promotion.
 *
 * @example promoted$.pipe(mergeCategories({ overlap: 0.2, overlapOf: "union", linkage: "any" }))
 */
export function mergeCategories(options: MergeOptions = {}): OperatorFunction<PromotedStep, MergedStep> {
  const rule = resolveMerging(options);
  return statefulMap("promoteFrames", () => {
    const merger = new Merger(rule);
    let categories: Category[] = [];
    let commitmentsMerged = 0;
    return (promoted) => {
      const { step, batch, history, frames, commitments } = promoted;
      const before = categories;
      if (commitments) {
        for (const framesThen of commitments.slice(commitmentsMerged))
          categories = merger.merge(framesThen, categories);
        commitmentsMerged = commitments.length;
        categories = withCurrentFrames(categories, frames);
      } else {
        categories = merger.merge(frames);
      }
      const events = promoted.events.concat(mergeEvents(before, categories, step));
      const kept = rule.minInCategory === undefined ? categories : withoutRareMembers(categories, rule.minInCategory);
      return { step, batch, history, frames, commitments, categories: kept, events, assign: assigner(promoted, kept) };
    };
  });
}

function assigner({ frames, framesIn }: PromotedStep, categories: readonly Category[]): MergedStep["assign"] {
  return (speech) => {
    const frameIds = framesIn(speech);
    const unmerged = frames.map((frame) => ({ frames: [frame] }));
    return {
      merged: assignByFrames(categories, speech.words, frameIds),
      frames: assignByFrames(unmerged, speech.words, frameIds),
    };
  };
}
