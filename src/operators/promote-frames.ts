import type { OperatorFunction } from "rxjs";
import type { Frame } from "../learners/categories.js";
import { promotionEvents } from "../learners/frames/changes.js";
import type { FrameMemory } from "../learners/frames/frame-memory.js";
import { Commitments, frequentFrames, type PromotionRule } from "../learners/frames/promotion.js";
import { type PromoteOptions, resolvePromotion } from "../settings/learner-settings.js";
import { statefulMap } from "./stateful-map.js";
import type { CountedStep, PromotedStep } from "./steps.js";

type Promoter = (counted: CountedStep) => Pick<PromotedStep, "frames" | "commitments">;

/**
 * Promotes the frames that are frequent enough, and demotes those that no longer are.
 *
 * @example counted$.pipe(promoteFrames({ share: 0.0013 })) // or { top: 45 }, { count: 20 }, { commit: true }
 */
export function promoteFrames(options: PromoteOptions = {}): OperatorFunction<CountedStep, PromotedStep> {
  const rule = resolvePromotion(options);
  return statefulMap("countFrames", () => {
    const promote: Promoter = rule.commit
      ? promoteForGood(rule)
      : (counted) => ({ frames: frequentFrames(counted.counts(), rule) });
    let before: readonly Frame[] = [];
    return (counted) => {
      const { step, batch, history, framesIn } = counted;
      const { frames, commitments } = promote(counted);
      const events = promotionEvents(before, frames, step);
      before = frames;
      return { step, batch, history, framesIn, frames, commitments, events };
    };
  });
}

/** Commitment is checked at every token, so it does the counting itself and looks on as it goes. */
function promoteForGood(rule: PromotionRule): Promoter {
  let memory: FrameMemory | undefined;
  let commitments: Commitments | undefined;
  let stepsCounted = 0;
  return ({ step, history, emptyMemory }) => {
    memory ??= emptyMemory();
    commitments ??= new Commitments(memory, rule);
    for (const { batch, cells } of history.slice(stepsCounted, step))
      memory.hear(batch.words, cells, commitments.afterToken);
    stepsCounted = step;
    return { frames: commitments.frames(), commitments: [...commitments.moments] };
  };
}
