import { sum } from "../base/arrays.js";
import { EDGE, GAP } from "../base/lexicon.js";
import { type Batch, requireOneLexicon } from "../base/speech.js";

/** The batch with other content, keeping only the fields that every batch has. */
export function withContent(
  batch: Batch,
  content: Pick<Batch, "words" | "classes" | "cells" | "wordCount" | "utteranceCount">,
): Batch {
  const { spellings, labelSet, session, ageMonths } = batch;
  const { words, classes, cells, wordCount, utteranceCount } = content;
  return { words, classes, cells, wordCount, utteranceCount, spellings, labelSet, session, ageMonths };
}

/** One batch of all the utterances of at least one, dated by the last. */
export function joinBatches(batches: readonly Batch[]): Batch {
  if (batches.length === 1) return batches[0];
  const words = new Int32Array(sum(batches.map((batch) => batch.words.length)));
  const classes = new Uint8Array(words.length);
  const cells = batches[0].cells && new Int32Array(words.length);
  let at = 0;
  for (const batch of batches) {
    requireOneLexicon(batches[0], batch);
    words.set(batch.words, at);
    classes.set(batch.classes, at);
    if (batch.cells) cells?.set(batch.cells, at);
    at += batch.words.length;
  }
  return withContent(batches[batches.length - 1], {
    words,
    classes,
    cells,
    wordCount: countWords(batches),
    utteranceCount: sum(batches.map((batch) => batch.utteranceCount)),
  });
}

/** Cuts a batch after the first utterance that brings it to `leastWords`. Neither part is a copy. */
export function splitBatch(batch: Batch, leastWords: number): [head: Batch, rest: Batch] {
  const { end, wordCount, utteranceCount } = measureHead(batch.words, leastWords);
  return [
    partOf(batch, 0, end, wordCount, utteranceCount),
    partOf(batch, end, batch.words.length, batch.wordCount - wordCount, batch.utteranceCount - utteranceCount),
  ];
}

function measureHead(
  words: Int32Array,
  leastWords: number,
): { end: number; wordCount: number; utteranceCount: number } {
  let end = 0;
  let wordCount = 0;
  let utteranceCount = 0;
  for (; wordCount < leastWords && end < words.length; end++, utteranceCount++) {
    for (let word = words[end]; word !== EDGE; word = words[++end]) if (word !== GAP) wordCount++;
  }
  return { end, wordCount, utteranceCount };
}

function partOf(batch: Batch, start: number, end: number, wordCount: number, utteranceCount: number): Batch {
  const { words, classes, cells } = batch;
  return withContent(batch, {
    words: words.subarray(start, end),
    classes: classes.subarray(start, end),
    cells: cells?.subarray(start, end),
    wordCount,
    utteranceCount,
  });
}

export function countWords(batches: readonly Batch[]): number {
  return sum(batches.map(({ wordCount }) => wordCount));
}
