import { sum } from "../base/arrays.js";
import { EDGE, GAP } from "../base/lexicon.js";
import { type Batch, requireOneLexicon } from "../base/speech.js";

/** The batch with other content, keeping only the fields that every batch has. */
export function withContent(
  batch: Batch,
  content: Pick<Batch, "words" | "classes" | "wordCount" | "utteranceCount">,
): Batch {
  const { spellings, labelSet, session, ageMonths } = batch;
  const { words, classes, wordCount, utteranceCount } = content;
  return { words, classes, wordCount, utteranceCount, spellings, labelSet, session, ageMonths };
}

/** One batch of all the utterances of at least one, dated by the last. */
export function joinBatches(batches: readonly Batch[]): Batch {
  if (batches.length === 1) return batches[0];
  const words = new Int32Array(sum(batches.map((batch) => batch.words.length)));
  const classes = new Uint8Array(words.length);
  let at = 0;
  for (const batch of batches) {
    requireOneLexicon(batches[0], batch);
    words.set(batch.words, at);
    classes.set(batch.classes, at);
    at += batch.words.length;
  }
  return withContent(batches[batches.length - 1], {
    words,
    classes,
    wordCount: countWords(batches),
    utteranceCount: sum(batches.map((batch) => batch.utteranceCount)),
  });
}

/** Cuts a batch after the first utterance that brings it to `leastWords`. Neither part is a copy. */
export function splitBatch(batch: Batch, leastWords: number): [head: Batch, rest: Batch] {
  const { words, classes } = batch;
  let wordCount = 0;
  let utteranceCount = 0;
  let end = 0;
  for (; wordCount < leastWords && end < words.length; end++, utteranceCount++) {
    for (; words[end] !== EDGE; end++) if (words[end] !== GAP) wordCount++;
  }
  return [
    withContent(batch, { words: words.subarray(0, end), classes: classes.subarray(0, end), wordCount, utteranceCount }),
    withContent(batch, {
      words: words.subarray(end),
      classes: classes.subarray(end),
      wordCount: batch.wordCount - wordCount,
      utteranceCount: batch.utteranceCount - utteranceCount,
    }),
  ];
}

export function countWords(batches: readonly Batch[]): number {
  return sum(batches.map(({ wordCount }) => wordCount));
}
