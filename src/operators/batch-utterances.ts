import { ignoreElements, Observable, type OperatorFunction, tap } from "rxjs";
import { Encoding } from "../corpus/encoding.js";
import { LabelMap } from "../corpus/label-map.js";
import { type LiveBatch, type Utterance, UtteranceBuffer } from "../corpus/utterance-buffer.js";
import { STEP_SETTINGS } from "../settings/learner-settings.js";
import { checkSettings } from "../settings/setting.js";
import { nextMultiple } from "./step-every.js";

export interface BatchOptions {
  /** Take a step every so many words. By default a step is a session, or 1,000 words if utterances name none. */
  readonly stepWords?: number;
  /** A label map to use instead of the built-in one. */
  readonly labels?: string;
}

const WORDS_PER_STEP = 1000;

/**
 * Gathers single utterances, from any source, into the batches that learners take.
 *
 * @example live$.pipe(map((line) => ({ words: line.split(" ") })), batchUtterances({ stepWords: 500 }), countFrames())
 */
export function batchUtterances({ stepWords, labels }: BatchOptions = {}): OperatorFunction<Utterance, LiveBatch> {
  checkSettings(STEP_SETTINGS, { stepWords });
  const labelMap = new LabelMap(labels);
  return (source) =>
    new Observable((subscriber) => {
      const buffer = new UtteranceBuffer(new Encoding(labelMap));
      let wordsEmitted = 0;
      const flush = (): void => {
        if (buffer.wordCount === 0) return;
        wordsEmitted += buffer.wordCount;
        subscriber.next(buffer.take());
      };
      const hear = (utterance: Utterance): void => {
        const bySession = stepWords === undefined && utterance.session !== undefined;
        if (bySession && utterance.session !== buffer.session) flush();
        buffer.add(utterance);
        if (!bySession && wordsEmitted + buffer.wordCount >= nextMultiple(stepWords ?? WORDS_PER_STEP, wordsEmitted))
          flush();
      };
      return source.pipe(tap({ next: hear, complete: flush }), ignoreElements()).subscribe(subscriber);
    });
}
