import { EDGE } from "../base/lexicon.js";
import type { Batch } from "../base/speech.js";
import { joinBatches, withContent } from "../corpus/batches.js";
import type { OrderedBatch } from "../corpus/session.js";
import type { Ordering } from "../settings/design-settings.js";
import { permutation, type Random } from "../statistics/random.js";

/** Sessions, given in order of age, in another ordering. Shuffled speech has no age. */
export function reorder(sessions: readonly OrderedBatch[], ordering: Ordering, random: Random): readonly Batch[] {
  switch (ordering) {
    case "age":
      return sessions;
    case "reversed":
      return sessions.toReversed();
    case "sessions": {
      const blocks = blocksOfEqualAge(sessions);
      return Array.from(permutation(blocks.length, random), (block) => blocks[block].map(undated)).flat();
    }
    case "utterances":
      return [undated(shuffleUtterances(joinBatches(sessions), random))];
  }
}

/** Releases split one recording into files differently, so sessions of equal age move as one. */
export function blocksOfEqualAge(sessions: readonly OrderedBatch[]): OrderedBatch[][] {
  const blocks: OrderedBatch[][] = [];
  for (const [i, session] of sessions.entries()) {
    if (i > 0 && session.orderAge !== null && session.orderAge === sessions[i - 1].orderAge)
      blocks[blocks.length - 1].push(session);
    else blocks.push([session]);
  }
  return blocks;
}

function undated(batch: Batch): Batch {
  return { ...withContent(batch, batch), session: null, ageMonths: null };
}

function shuffleUtterances(batch: Batch, random: Random): Batch {
  const { words, cells, wordCount, utteranceCount } = batch;
  const shuffled = withContent(batch, {
    words: new Int32Array(words.length),
    classes: new Uint8Array(words.length),
    cells: cells && new Int32Array(words.length),
    wordCount,
    utteranceCount,
  });
  copyUtterances(batch, shuffled, utteranceStarts(batch), permutation(utteranceCount, random));
  return shuffled;
}

function utteranceStarts({ words, utteranceCount }: Batch): Int32Array {
  const starts = new Int32Array(utteranceCount + 1);
  for (let at = 0, utterance = 0; at < words.length; at++) if (words[at] === EDGE) starts[++utterance] = at + 1;
  return starts;
}

function copyUtterances(source: Batch, target: Batch, starts: Int32Array, order: Int32Array): void {
  const { words, classes, cells } = source;
  const { words: toWords, classes: toClasses, cells: toCells } = target;
  for (let i = 0, to = 0; i < order.length; i++) {
    for (let at = starts[order[i]], end = starts[order[i] + 1]; at < end; at++, to++) {
      toWords[to] = words[at];
      toClasses[to] = classes[at];
      if (cells && toCells) toCells[to] = cells[at];
    }
  }
}
