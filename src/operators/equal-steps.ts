import type { MonoTypeOperatorFunction } from "rxjs";
import type { Batch } from "../base/speech.js";
import { STEP_SETTINGS } from "../settings/learner-settings.js";
import { checkSettings } from "../settings/setting.js";
import { cutIntoSteps } from "./cut-into-steps.js";

/**
 * Takes exactly `steps` steps through `totalWords` words, so that orderings can be compared at equal words heard.
 *
 * @example from(sessions).pipe(equalSteps(20, countWords(sessions)), countFrames())
 */
export function equalSteps(steps: number, totalWords: number): MonoTypeOperatorFunction<Batch> {
  checkSettings(STEP_SETTINGS, { steps });
  return cutIntoSteps((taken) => (taken < steps ? equalStepMark(taken + 1, steps, totalWords) : Infinity));
}

export function equalStepMark(step: number, steps: number, totalWords: number): number {
  return Math.ceil((step * totalWords) / steps);
}
