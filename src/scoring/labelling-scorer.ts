import { withRoom } from "../base/arrays.js";
import { tokenChance, typeChance } from "./chance.js";
import { PairCounter, type PairScore } from "./pairs.js";

export interface Score extends PairScore {
  readonly chanceAccuracy: number | null;
  readonly chanceCompleteness: number | null;
}

export interface UnitScores {
  readonly token: Score;
  readonly type: Score;
}

const NOT_COMPUTED: PairScore = { accuracy: null, completeness: null };

/** Scores one set of categories after another, by token and by type, under one labelling. */
export class LabellingScorer {
  /** The distinct types of each label in all the categories together. */
  readonly distinctTypes: Int32Array;
  private readonly tokens: PairCounter;
  private readonly types: PairCounter;
  /**
   * By type, which is `word * labels + label`: the number of the last category that held it, and its
   * tokens in this set. Categories are numbered through the whole run, so nothing needs clearing.
   */
  private lastCategory = new Int32Array(0);
  private typeTokens = new Int32Array(0);
  private readonly typesMet: number[] = [];
  private category = 1;
  private firstCategory = 1;

  constructor(private readonly labels: number) {
    this.distinctTypes = new Int32Array(labels);
    this.tokens = new PairCounter(labels);
    this.types = new PairCounter(labels);
  }

  reset(): void {
    this.tokens.reset();
    this.types.reset();
    this.distinctTypes.fill(0);
    this.typesMet.length = 0;
    this.firstCategory = this.category;
  }

  /** Adds tokens to the open category. `word` is a small number that stands for the word. */
  add(word: number, label: number, tokens: number): void {
    const type = word * this.labels + label;
    if (type >= this.lastCategory.length) {
      this.lastCategory = withRoom(this.lastCategory, type + 4096);
      this.typeTokens = withRoom(this.typeTokens, this.lastCategory.length);
    }
    const last = this.lastCategory[type];
    if (last < this.firstCategory) {
      this.typeTokens[type] = 0;
      this.typesMet.push(type);
      this.distinctTypes[label]++;
    }
    if (last !== this.category) this.types.current[label]++;
    this.lastCategory[type] = this.category;
    this.typeTokens[type] += tokens;
    this.tokens.current[label] += tokens;
  }

  /** Returns the label of more than half of the category's labelled tokens, or 0 if there is none. */
  closeCategory(): number {
    const { current, sizes } = this.tokens;
    let commonest = 0;
    for (let label = 1; label < this.labels; label++) if (current[label] > current[commonest]) commonest = label;
    const tokens = current[commonest];
    this.tokens.closeCategory();
    this.types.closeCategory();
    this.category++;
    return 2 * tokens > sizes[sizes.length - 1] ? commonest : 0;
  }

  scores(withChance: boolean): UnitScores {
    return {
      token: beside(this.tokens.score(), withChance ? tokenChance(this.tokens) : NOT_COMPUTED),
      type: beside(this.types.score(), withChance ? this.typeChance() : NOT_COMPUTED),
    };
  }

  private typeChance(): PairScore {
    const { labels, typesMet, typeTokens } = this;
    const types = new Uint32Array(typesMet.length);
    for (let i = 0; i < types.length; i++) types[i] = typeTokens[typesMet[i]] * labels + (typesMet[i] % labels);
    return typeChance(types, this.tokens.sizes, labels);
  }
}

function beside({ accuracy, completeness }: PairScore, chance: PairScore): Score {
  return { accuracy, completeness, chanceAccuracy: chance.accuracy, chanceCompleteness: chance.completeness };
}
