import { ratio, withRoom } from "../base/arrays.js";
import type { LabelSet } from "../base/speech.js";
import type { Frame } from "../learners/categories.js";
import { LabellingScorer, type UnitScores } from "./labelling-scorer.js";
import type { Tally } from "./tally.js";

/** How good one set of categories is, and how much it covers. */
export interface StageScores {
  readonly standard: UnitScores;
  readonly expanded: UnitScores;
  readonly categories: number;
  /** Tokens and distinct words in the categories, and the tokens among them that have no label. */
  readonly tokens: number;
  readonly types: number;
  readonly unlabelledTokens: number;
  /** All the tokens heard of those distinct words, in a promoted frame or not. */
  readonly tokensOfTypes: number;
  /** The share of words heard that stood in a promoted frame. */
  readonly tokenCoverage: number | null;
  /** The share of words heard whose type is in some category. */
  readonly typeCoverage: number | null;
  /** Distinct words categorised as a noun or a verb, under Expanded labels. */
  readonly nounTypes: number;
  readonly verbTypes: number;
  /** Categories in which more than half of the labelled tokens are nouns, or verbs. */
  readonly nounCategories: number;
  readonly verbCategories: number;
  /** For each category, the Expanded label of more than half of its labelled tokens, if there is one. */
  readonly majorityLabels: readonly (string | null)[];
}

/** Scores a learner's categories against the tally of what was heard. */
export class Scorer {
  private readonly expanded: LabellingScorer;
  private readonly standard: LabellingScorer;
  private readonly standardOfExpanded: number[] = [];
  /** By word id: a number from 1 for words that were ever categorised, which keeps the tables by type small. */
  private shortIds = new Int32Array(0);
  private wordsCategorised = 0;
  /** By word id: the last set of categories that held it. */
  private lastStage = new Int32Array(0);
  private stage = 0;

  constructor(
    private readonly tally: Tally,
    private readonly labelSet: LabelSet,
    private readonly withChance: boolean,
  ) {
    const { expanded, standard } = labelSet;
    this.expanded = new LabellingScorer(expanded.names.length);
    this.standard = new LabellingScorer(standard.names.length);
    for (const [wordClass, label] of expanded.ofClass.entries())
      this.standardOfExpanded[label] = standard.ofClass[wordClass];
  }

  score(categories: readonly (readonly Frame[])[]): StageScores {
    const { expanded, standard, tally } = this;
    const { names } = this.labelSet.expanded;
    const reach: Reach = { tokens: 0, types: 0, unlabelledTokens: 0, tokensOfTypes: 0 };
    this.shortIds = withRoom(this.shortIds, tally.frequencies.length);
    this.lastStage = withRoom(this.lastStage, tally.frequencies.length);
    this.stage++;
    expanded.reset();
    standard.reset();
    const majorityLabels = categories.map((frames) => {
      for (const frame of frames) this.addFrame(frame, reach);
      standard.closeCategory();
      return names[expanded.closeCategory()] || null;
    });
    return {
      standard: standard.scores(this.withChance),
      expanded: expanded.scores(this.withChance),
      categories: categories.length,
      tokens: reach.tokens,
      types: reach.types,
      unlabelledTokens: reach.unlabelledTokens,
      tokensOfTypes: reach.tokensOfTypes,
      tokenCoverage: ratio(reach.tokens, tally.words),
      typeCoverage: ratio(reach.tokensOfTypes, tally.words),
      nounTypes: expanded.distinctTypes[names.indexOf("noun")] ?? 0,
      verbTypes: expanded.distinctTypes[names.indexOf("verb")] ?? 0,
      nounCategories: majorityLabels.filter((label) => label === "noun").length,
      verbCategories: majorityLabels.filter((label) => label === "verb").length,
      majorityLabels,
    };
  }

  private addFrame({ cells, words }: Frame, reach: Reach): void {
    const { firstEntry, nextEntry, labelOf, tokensOf, frequencies } = this.tally;
    const { shortIds, lastStage, stage } = this;
    for (let i = 0; i < cells.length; i++) {
      const word = words[i];
      if (lastStage[word] !== stage) {
        if (shortIds[word] === 0) shortIds[word] = ++this.wordsCategorised;
        lastStage[word] = stage;
        reach.types++;
        reach.tokensOfTypes += frequencies[word];
      }
      for (let entry = firstEntry[cells[i]]; entry !== 0; entry = nextEntry[entry]) {
        const label = labelOf[entry];
        const tokens = tokensOf[entry];
        reach.tokens += tokens;
        if (label === 0) {
          reach.unlabelledTokens += tokens;
        } else {
          this.expanded.add(shortIds[word], label, tokens);
          this.standard.add(shortIds[word], this.standardOfExpanded[label], tokens);
        }
      }
    }
  }
}

interface Reach {
  tokens: number;
  types: number;
  unlabelledTokens: number;
  tokensOfTypes: number;
}
