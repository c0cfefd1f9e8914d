import { withRoom } from "../base/arrays.js";
import { GAP } from "../base/lexicon.js";
import type { Batch, Labelling, LabelSet } from "../base/speech.js";
import { compareCodePoints } from "../base/text.js";
import { Tally } from "./tally.js";

const PROPER_NOUN = "proper-noun";

/** The true classes that links are scored against: Expanded labels, with proper nouns a class of their own. */
export class WordClasses {
  readonly labelling: Labelling;
  /** Its cells are those of the frames. */
  readonly inFrames: Tally = new Tally();
  /** By `word * labels + label`. */
  private tokens = new Int32Array(0);

  constructor({ classes, expanded }: LabelSet) {
    const nameOfClass = classes.map((name, i) => (name === PROPER_NOUN ? name : expanded.names[expanded.ofClass[i]]));
    const names = [...new Set(nameOfClass)].sort(compareCodePoints);
    this.labelling = { names, ofClass: nameOfClass.map((name) => names.indexOf(name)) };
  }

  add(batch: Batch, cells: Int32Array): void {
    const { words, classes, spellings } = batch;
    const { ofClass, names } = this.labelling;
    this.inFrames.add({ ...batch, labelSet: { ...batch.labelSet, expanded: this.labelling } }, cells);
    this.tokens = withRoom(this.tokens, spellings.length * names.length);
    const { tokens } = this;
    for (let at = 0; at < words.length; at++)
      if (words[at] > GAP) tokens[words[at] * names.length + ofClass[classes[at]]]++;
  }

  /** A word's most frequent label, the first in code-point order on a tie, or 0 if it never had one. */
  ofWord(word: number): number {
    const labels = this.labelling.names.length;
    let commonest = 0;
    for (let label = 1, most = 0; label < labels; label++) {
      if (this.tokens[word * labels + label] <= most) continue;
      most = this.tokens[word * labels + label];
      commonest = label;
    }
    return commonest;
  }

  /** The same, over a word's tokens in one frame. */
  ofCell(cell: number): number {
    const { firstEntry, nextEntry, labelOf, tokensOf } = this.inFrames;
    let commonest = 0;
    for (let entry = firstEntry[cell], most = 0; entry !== 0; entry = nextEntry[entry]) {
      const label = labelOf[entry];
      if (label === 0 || tokensOf[entry] < most || (tokensOf[entry] === most && label > commonest)) continue;
      most = tokensOf[entry];
      commonest = label;
    }
    return commonest;
  }
}
