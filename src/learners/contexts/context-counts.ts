import { withRoom } from "../../base/arrays.js";
import { EDGE, GAP } from "../../base/lexicon.js";
import { PairTable } from "../../base/pair-table.js";
import type { Speech } from "../../base/speech.js";
import { compareCodePoints } from "../../base/text.js";

/** The same speech with each one-word utterance turned into a gap, since it has no context to learn from. */
export function withoutLoneWords(words: Int32Array): Int32Array {
  const kept = words.slice();
  for (let at = 0; at < words.length; at++) {
    if (words[at] > GAP && words[at + 1] === EDGE && (at === 0 || words[at - 1] === EDGE)) kept[at] = GAP;
  }
  return kept;
}

/** How often each word was heard, and each pair of neighbours. Any word may become a target, so all are counted. */
export class ContextCounts {
  /** (earlier, later) for each pair of neighbours. Either may be the utterance's edge. */
  readonly neighbours = new PairTable();
  /** By pair. */
  tokensOfPair = new Int32Array(0);
  /** By word id. */
  frequencies = new Int32Array(0);
  /** By the length of a list of the most frequent words: the frequency of its last when it was last made. */
  private readonly weakest = new Map<number, number>();
  private spellings: readonly string[] = [];

  constructor(readonly boundaries: boolean) {}

  hear({ words, spellings }: Speech): void {
    this.spellings = spellings;
    this.frequencies = withRoom(this.frequencies, spellings.length);
    this.tokensOfPair = withRoom(this.tokensOfPair, this.neighbours.size + words.length);
    const { neighbours, frequencies, tokensOfPair, boundaries } = this;
    let earlier = EDGE;
    for (let at = 0; at < words.length; at++) {
      const later = words[at];
      if (later > GAP) frequencies[later]++;
      const counts = boundaries ? earlier !== GAP && later !== GAP : earlier > GAP && later > GAP;
      if (counts) tokensOfPair[neighbours.idOf(earlier, later)]++;
      earlier = later;
    }
  }

  /** The ids of the most frequent words, most frequent first, with ties in code-point order. */
  mostFrequent(most: number): number[] {
    const { frequencies, spellings } = this;
    // Counts only grow, so a word under the last list's weakest cannot be on this one, and is never sorted.
    const least = this.weakest.get(most) ?? 1;
    const words: number[] = [];
    for (let word = 0; word < frequencies.length; word++) if (frequencies[word] >= least) words.push(word);
    words.sort((a, b) => frequencies[b] - frequencies[a] || compareCodePoints(spellings[a], spellings[b]));
    if (words.length >= most) this.weakest.set(most, frequencies[words[most - 1]]);
    return words.slice(0, most);
  }
}
