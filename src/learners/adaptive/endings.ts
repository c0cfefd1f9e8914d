import { FIRST } from "./survey.js";

/** An ending is taken to be as common in a class as it is overall until the class has about this many words. */
const PRIOR_WORDS = 10;

/** How many words of each class have each ending, which is a word's last letter. Words too short to have a stem share one empty ending. */
export class Endings {
  /** The number of words in each class. */
  readonly words: Int32Array;
  private readonly numbers = new Map<string, number>();
  private readonly ofWord: readonly number[];
  private readonly shares: Float64Array;
  private readonly counts: Int32Array;

  constructor(
    spellings: readonly string[],
    private readonly classes: number,
    private readonly used: boolean,
  ) {
    this.ofWord = spellings.map((spelling) => {
      const ending = this.endingOf(spelling);
      if (!this.numbers.has(ending)) this.numbers.set(ending, this.numbers.size);
      return this.numbers.get(ending) as number;
    });
    this.shares = new Float64Array(this.numbers.size);
    for (let word = FIRST; word < spellings.length; word++) this.shares[this.ofWord[word]] += 1 / spellings.length;
    this.counts = new Int32Array(this.numbers.size * classes);
    this.words = new Int32Array(classes);
  }

  /** Adds a word to a class, or with a `change` of -1 takes it out. */
  count(word: number, wordClass: number, change: 1 | -1): void {
    this.counts[this.ofWord[word] * this.classes + wordClass] += change;
    this.words[wordClass] += change;
  }

  /** The number of a spelling's ending; undefined if no word has it. */
  find(spelling: string): number | undefined {
    return this.numbers.get(this.endingOf(spelling));
  }

  of(word: number): number {
    return this.ofWord[word];
  }

  /** The chance that a word of the class has this ending. */
  chance(ending: number | undefined, wordClass: number): number {
    if (ending === undefined || this.shares[ending] === 0) return 1;
    return (
      (this.counts[ending * this.classes + wordClass] + PRIOR_WORDS * this.shares[ending]) /
      (this.words[wordClass] + PRIOR_WORDS)
    );
  }

  private endingOf(spelling: string): string {
    return this.used && spelling.length > 2 ? spelling.slice(-1) : "";
  }
}
