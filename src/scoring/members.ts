import type { Batch } from "../base/speech.js";
import type { Frame } from "../learners/categories.js";
import type { Tally } from "./tally.js";

/** A word in a frame, under one of its true labels. */
export interface Member {
  /** The same at every step of a run, for the same word, frame and label. */
  readonly id: number;
  readonly word: string;
  /** Expanded; null for tokens that have none. */
  readonly label: string | null;
  readonly tokens: number;
}

export function membersOf({ cells, words }: Frame, tally: Tally, { spellings, labelSet }: Batch): Member[] {
  const { firstEntry, nextEntry, labelOf, tokensOf } = tally;
  const { names } = labelSet.expanded;
  const members: Member[] = [];
  for (let i = 0; i < cells.length; i++) {
    for (let id = firstEntry[cells[i]]; id !== 0; id = nextEntry[id]) {
      members.push({
        id,
        word: spellings[words[i]],
        label: labelOf[id] === 0 ? null : names[labelOf[id]],
        tokens: tokensOf[id],
      });
    }
  }
  return members;
}
