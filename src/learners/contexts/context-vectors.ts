import { EDGE } from "../../base/lexicon.js";
import type { ContextCounts } from "./context-counts.js";

/**
 * Each target's counts of the context items before and after it. Nine in ten are zero, so only the
 * others are kept: those of target i lie from `starts[i]` up to `starts[i + 1]`.
 */
export interface ContextVectors {
  /** Two for each context item: before the target, and after it. */
  readonly dimensions: number;
  readonly starts: Int32Array;
  readonly dimensionOf: Int32Array;
  readonly countOf: Int32Array;
}

/** The place of each word id in a list, or -1. */
export function placesOf(words: readonly number[], ids: number): Int32Array {
  const places = new Int32Array(ids).fill(-1);
  for (let i = 0; i < words.length; i++) places[words[i]] = i;
  return places;
}

export function contextVectors(
  { neighbours, tokensOfPair, frequencies, boundaries }: ContextCounts,
  targets: readonly number[],
  contextWords: readonly number[],
): ContextVectors {
  const items = boundaries ? [...contextWords, EDGE] : contextWords;
  const dimensions = 2 * items.length;
  const targetOf = placesOf(targets, frequencies.length);
  const itemOf = placesOf(items, frequencies.length);
  const forEachCount = (visit: (target: number, dimension: number, pair: number) => void): void => {
    for (let pair = 0; pair < neighbours.size; pair++) {
      const earlier = neighbours.first(pair);
      const later = neighbours.second(pair);
      if (itemOf[earlier] >= 0 && targetOf[later] >= 0) visit(targetOf[later], 2 * itemOf[earlier], pair);
      if (itemOf[later] >= 0 && targetOf[earlier] >= 0) visit(targetOf[earlier], 2 * itemOf[later] + 1, pair);
    }
  };

  // Each target's place is first where its counts end, and moves back as they are filled in.
  const starts = new Int32Array(targets.length + 1);
  forEachCount((target) => starts[target]++);
  for (let i = 1; i < starts.length; i++) starts[i] += starts[i - 1];
  const dimensionOf = new Int32Array(starts[targets.length]);
  const countOf = new Int32Array(dimensionOf.length);
  forEachCount((target, dimension, pair) => {
    const entry = --starts[target];
    dimensionOf[entry] = dimension;
    countOf[entry] = tokensOfPair[pair];
  });
  return { dimensions, starts, dimensionOf, countOf };
}
