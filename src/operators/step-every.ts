import type { MonoTypeOperatorFunction } from "rxjs";
import type { Batch } from "../base/speech.js";
import { STEP_SETTINGS } from "../settings/learner-settings.js";
import { checkSettings } from "../settings/setting.js";
import { cutIntoSteps } from "./cut-into-steps.js";

/**
 * Takes a step at each multiple of a number of words, instead of one for each session.
 *
 * @example sessions$.pipe(stepEvery(1000), countFrames())
 */
export function stepEvery(words: number): MonoTypeOperatorFunction<Batch> {
  checkSettings(STEP_SETTINGS, { stepWords: words });
  return cutIntoSteps((_, wordsHeard) => nextMultiple(words, wordsHeard));
}

export function nextMultiple(words: number, wordsHeard: number): number {
  return (Math.floor(wordsHeard / words) + 1) * words;
}
