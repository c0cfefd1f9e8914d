import { map, type OperatorFunction, pipe } from "rxjs";
import type { Batch } from "../base/speech.js";
import { ContextCounts, withoutLoneWords } from "../learners/contexts/context-counts.js";
import { CONTEXT_COUNT_SETTINGS, type ContextCountOptions } from "../settings/context-settings.js";
import { checkSettings } from "../settings/setting.js";
import { countFrames } from "./count-frames.js";
import { statefulMap } from "./stateful-map.js";
import type { CountedStep } from "./steps.js";

export interface ContextStep extends CountedStep {
  /** The counts of neighbours as of this step. Use them before asking another step for its own. */
  contexts(): ContextCounts;
}

/**
 * Counts the neighbours of every word, and its frames, in utterances of two or more words. Each batch is one step.
 *
 * @example sessions$.pipe(countContexts({ boundaries: true }), linkWords(), scoreLinks())
 */
export function countContexts(options: ContextCountOptions = {}): OperatorFunction<Batch, ContextStep> {
  const { boundaries = false } = checkSettings(CONTEXT_COUNT_SETTINGS, options);
  return pipe(
    map((batch: Batch) => ({ ...batch, words: withoutLoneWords(batch.words) })),
    countFrames({ boundaries }),
    statefulMap("countFrames", () => {
      let counts = new ContextCounts(boundaries);
      let stepsCounted = 0;
      const countsAt = ({ step, history }: CountedStep): ContextCounts => {
        if (step < stepsCounted) [counts, stepsCounted] = [new ContextCounts(boundaries), 0];
        for (; stepsCounted < step; stepsCounted++) counts.hear(history[stepsCounted].batch);
        return counts;
      };
      return (counted: CountedStep) => ({ ...counted, contexts: () => countsAt(counted) });
    }),
  );
}
