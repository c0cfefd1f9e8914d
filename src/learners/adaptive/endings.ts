import { FIRST } from "./survey.js";

/** An ending is taken to be as common in a class as it is overall until the class has about this many words. */
const PRIOR_WORDS = 10;

/** How many words of each class have each ending, which is a word's last letter. Words too short to have a stem share an empty one. */
export class Endings {
  /** The number of words in each class. */
  readonly words: Int32Array;
  /** By rank: the number of its ending. */
  readonly ofWord: readonly number[];
  private readonly numbers = new Map<string, number>();
  private readonly priors: Float64Array;
  private readonly counts: Int32Array;
  /** The two sides of each chance. They are read far more often than they change. */
  private readonly logCounts: Float64Array;
  private readonly logWords: Float64Array;

  constructor(
    spellings: readonly string[],
    private readonly classes: number,
    private readonly used: boolean,
  ) {
    this.ofWord = spellings.map((spelling, word) => {
      if (word < FIRST) return -1;
      const number = this.find(spelling) ?? this.numbers.size;
      this.numbers.set(this.endingOf(spelling), number);
      return number;
    });
    this.priors = new Float64Array(this.numbers.size);
    for (const ending of this.ofWord.slice(FIRST)) this.priors[ending] += PRIOR_WORDS / spellings.length;
    this.words = new Int32Array(classes);
    this.counts = new Int32Array(this.numbers.size * classes);
    this.logCounts = Float64Array.from(this.counts, (_, at) => Math.log(this.priors[Math.floor(at / classes)]));
    this.logWords = new Float64Array(classes).fill(Math.log(PRIOR_WORDS));
  }

  /** Adds a word to a class, or with a `change` of -1 takes it out. */
  count(word: number, wordClass: number, change: 1 | -1): void {
    const at = this.ofWord[word] * this.classes + wordClass;
    this.counts[at] += change;
    this.words[wordClass] += change;
    this.logCounts[at] = Math.log(this.counts[at] + this.priors[this.ofWord[word]]);
    this.logWords[wordClass] = Math.log(this.words[wordClass] + PRIOR_WORDS);
  }

  /** The number of a spelling's ending; undefined if no word has it. */
  find(spelling: string): number | undefined {
    return this.numbers.get(this.endingOf(spelling));
  }

  /** The log of the chance that a word of the class has this ending. */
  logChance(ending: number, wordClass: number): number {
    return this.logCounts[ending * this.classes + wordClass] - this.logWords[wordClass];
  }

  private endingOf(spelling: string): string {
    return this.used && spelling.length > 2 ? spelling.slice(-1) : "";
  }
}
