import fc from "fast-check";
import { batchUtterances, countFrames, mergeCategories, promoteFrames, snapshot } from "framelearn";
import { from, lastValueFrom, pipe, toArray } from "rxjs";

export const collect = (observable) => lastValueFrom(observable.pipe(toArray()));

export const frameLearner = ({ count, promote, merge } = {}) =>
  pipe(countFrames(count), promoteFrames(promote), mergeCategories(merge));

/** The snapshots of a learner that is fed these utterances. */
export const learn = (utterances, learner, stepWords) =>
  collect(from(utterances).pipe(batchUtterances({ stepWords }), learner, snapshot()));

/** "you/pro see/v it/pro" as an utterance. */
export function said(text) {
  const tokens = text.split(" ").map((token) => token.split("/"));
  return { words: tokens.map(([word]) => word), tags: tokens.map(([, tag]) => tag ?? null) };
}

/** Few words, so that frames recur and tie. The last two sort differently by code point and by UTF-16 unit. */
const anyWord = fc.constantFrom("a", "a", "b", "b", "ab", "c", "d", "é", "xxx", "ｚ", "𝐳");
const anyTag = fc.constantFrom("n", "n", "v", "v", "pro", "aux", "adj", "chi", null);

export const anySpeech = fc.array(
  fc
    .array(fc.tuple(anyWord, anyTag), { minLength: 1, maxLength: 7 })
    .map((tokens) => ({ words: tokens.map(([word]) => word), tags: tokens.map(([, tag]) => tag) })),
  { minLength: 10, maxLength: 80, size: "max" },
);

export const SEEDED = { seed: 2003, numRuns: 150 };
