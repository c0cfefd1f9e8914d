import { withRoom } from "../base/arrays.js";
import type { Batch } from "../base/speech.js";
import { NO_CELL } from "../learners/categories.js";

/**
 * The true labels of everything heard, which learners never see. An entry counts the tokens of one
 * cell that have one Expanded label. Nearly every cell has just one, so each has a short linked list.
 */
export class Tally {
  words = 0;
  utterances = 0;
  /** Tokens that the learner put in a cell. */
  locatedTokens = 0;
  /** By word id. */
  frequencies = new Int32Array(0);
  /** By cell. A link is an entry's number, from 1, and 0 ends the list. */
  firstEntry = new Int32Array(0);
  /** By entry. */
  nextEntry = new Int32Array(0);
  labelOf = new Uint8Array(0);
  tokensOf = new Int32Array(0);
  private entries = 0;

  add(batch: Batch, cells: Int32Array): void {
    const { words, classes } = batch;
    const { ofClass } = batch.labelSet.expanded;
    this.words += batch.wordCount;
    this.utterances += batch.utteranceCount;
    this.frequencies = withRoom(this.frequencies, batch.spellings.length);
    const { frequencies } = this;
    for (let at = 0; at < words.length; at++) {
      frequencies[words[at]]++;
      const cell = cells[at];
      if (cell !== NO_CELL) this.count(cell, ofClass[classes[at]]);
    }
  }

  private count(cell: number, label: number): void {
    this.locatedTokens++;
    if (cell >= this.firstEntry.length) this.firstEntry = withRoom(this.firstEntry, cell + 1);
    const first = this.firstEntry[cell];
    let entry = first;
    while (entry !== 0 && this.labelOf[entry] !== label) entry = this.nextEntry[entry];
    if (entry !== 0) {
      this.tokensOf[entry]++;
      return;
    }
    entry = ++this.entries;
    if (entry >= this.labelOf.length) this.grow();
    this.labelOf[entry] = label;
    this.tokensOf[entry] = 1;
    this.nextEntry[entry] = first;
    this.firstEntry[cell] = entry;
  }

  private grow(): void {
    this.nextEntry = withRoom(this.nextEntry, this.entries + 1);
    this.labelOf = withRoom(this.labelOf, this.entries + 1);
    this.tokensOf = withRoom(this.tokensOf, this.entries + 1);
  }
}
