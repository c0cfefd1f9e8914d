import { concatMap, type OperatorFunction } from "rxjs";
import type { LearningEvent } from "../learners/categories.js";

/**
 * Emits each promotion, demotion and merge on its own.
 *
 * @example merged$.pipe(learningEvents()).subscribe(({ step, kind, frame }) => console.log(step, kind, frame))
 */
export function learningEvents(): OperatorFunction<{ readonly events: readonly LearningEvent[] }, LearningEvent> {
  return concatMap(({ events }) => events);
}
