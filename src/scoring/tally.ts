import { withRoom } from "../base/arrays.js";
import type { Batch } from "../base/speech.js";
import { INITIAL_CELLS } from "../learners/categories.js";
import { locatedPositions } from "../learners/located.js";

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
  firstEntry = new Int32Array(INITIAL_CELLS);
  /** By entry. */
  nextEntry = new Int32Array(INITIAL_CELLS);
  labelOf = new Uint8Array(INITIAL_CELLS);
  tokensOf = new Int32Array(INITIAL_CELLS);
  private entries = 0;

  add(batch: Batch, cells: Int32Array): void {
    const { words, classes } = batch;
    const { ofClass } = batch.labelSet.expanded;
    this.words += batch.wordCount;
    this.utterances += batch.utteranceCount;
    const positions = locatedPositions(cells);
    this.makeRoom(batch.spellings.length, this.entries + positions.length + 1);
    const { frequencies, nextEntry, labelOf, tokensOf } = this;
    for (let at = 0; at < words.length; at++) frequencies[words[at]]++;
    this.locatedTokens += positions.length;
    for (let i = 0; i < positions.length; i++) {
      const at = positions[i];
      const cell = cells[at];
      if (cell >= this.firstEntry.length) this.firstEntry = withRoom(this.firstEntry, cell + 1);
      const label = ofClass[classes[at]];
      let entry = this.firstEntry[cell];
      while (entry !== 0 && labelOf[entry] !== label) entry = nextEntry[entry];
      if (entry === 0) {
        entry = ++this.entries;
        labelOf[entry] = label;
        nextEntry[entry] = this.firstEntry[cell];
        this.firstEntry[cell] = entry;
      }
      tokensOf[entry]++;
    }
  }

  private makeRoom(words: number, entries: number): void {
    this.frequencies = withRoom(this.frequencies, words);
    this.nextEntry = withRoom(this.nextEntry, entries);
    this.labelOf = withRoom(this.labelOf, entries);
    this.tokensOf = withRoom(this.tokensOf, entries);
  }
}
