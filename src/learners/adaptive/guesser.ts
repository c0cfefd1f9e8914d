import { GAP } from "../../base/lexicon.js";
import { Endings } from "./endings.js";
import type { Review } from "./review.js";
import { FIRST, type Rows } from "./survey.js";

/** Added to every count of a class beside a group, so that no neighbour rules a class out. */
const SMOOTHING = 0.1;

/** Classes a token of a rarer or new word by naive Bayes, from its ending, its past neighbours and its present ones. */
export class Guesser {
  private readonly endings: Endings;
  /** For each group, the log chance that it stands on that side of each class. */
  private readonly before: Float64Array;
  private readonly after: Float64Array;
  private readonly classes: number;

  /** `classOf` is by rank, and negative for the words that are no evidence. */
  constructor(
    private readonly review: Review,
    private readonly classOf: Int32Array,
  ) {
    const { survey, neighbours, classes, recipe } = review;
    this.classes = classes.length;
    this.endings = new Endings(survey.spellings, classes.length, recipe.endings);
    for (let word = FIRST; word < survey.size; word++)
      if (classOf[word] >= 0) this.endings.count(word, classOf[word], 1);
    this.before = this.logChances(neighbours.before);
    this.after = this.logChances(neighbours.after);
  }

  /** The log odds of each class for a word out of context. A new word has the rank `GAP`. */
  expect(spelling: string, word: number): Float64Array {
    const { endings, classOf } = this;
    const { neighbours } = this.review;
    const ending = endings.find(spelling);
    const odds = new Float64Array(this.classes);
    // A word is no evidence for its own class.
    if (word !== GAP) endings.count(word, classOf[word], -1);
    for (let k = 0; k < odds.length; k++) {
      odds[k] = Math.log(endings.words[k] + 0.01) + (ending === undefined ? 0 : endings.logChance(ending, k));
    }
    if (word !== GAP) endings.count(word, classOf[word], 1);
    this.addPast(odds, neighbours.before, this.before, word);
    this.addPast(odds, neighbours.after, this.after, word);
    return odds;
  }

  /** The likeliest class for a word with these expectations, between the words of these ranks. */
  choose(expected: Float64Array, before: number, after: number): number {
    const beforeRow = this.review.groups.ofWord[before] * this.classes;
    const afterRow = this.review.groups.ofWord[after] * this.classes;
    let best = Number.NEGATIVE_INFINITY;
    let chosen = 0;
    for (let k = 0; k < this.classes; k++) {
      const odds =
        expected[k] + this.review.recipe.presentNeighbours * (this.before[beforeRow + k] + this.after[afterRow + k]);
      if (odds <= best) continue;
      best = odds;
      chosen = k;
    }
    return chosen;
  }

  private addPast(odds: Float64Array, { starts, keys, values }: Rows, logChances: Float64Array, word: number): void {
    for (let at = starts[word]; at < starts[word + 1]; at++) {
      const row = this.review.groups.ofWord[keys[at]] * this.classes;
      const weight = this.review.recipe.pastNeighbours * values[at];
      for (let k = 0; k < odds.length; k++) odds[k] += weight * logChances[row + k];
    }
  }

  private logChances({ starts, keys, values }: Rows): Float64Array {
    const { classes, classOf } = this;
    const { size: groups, ofWord: groupOf } = this.review.groups;
    const counts = new Float64Array(groups * classes).fill(SMOOTHING);
    const totals = new Float64Array(classes).fill(SMOOTHING * groups);
    for (let word = FIRST; word < this.review.survey.size; word++) {
      if (classOf[word] < 0) continue;
      for (let at = starts[word]; at < starts[word + 1]; at++) {
        counts[groupOf[keys[at]] * classes + classOf[word]] += values[at];
        totals[classOf[word]] += values[at];
      }
    }
    // An unknown neighbour favours no class.
    return counts.map((count, at) => Math.log(count / totals[at % classes])).fill(0, GAP * classes, FIRST * classes);
  }
}
