import { EDGE, GAP } from "../../base/lexicon.js";
import type { Speech } from "../../base/speech.js";
import type { Recipe } from "./recipe.js";
import { type Review, review } from "./review.js";
import { Survey } from "./survey.js";
import { Trigrams } from "./trigrams.js";

/**
 * Counts each word between its neighbours, and reviews its classes whenever the input has grown by a fixed
 * share. A review takes time in proportion to the counts, so the work per word heard stays bounded.
 */
export class AdaptiveLearner {
  private readonly trigrams = new Trigrams();
  private wordsHeard = 0;
  private due: number;

  constructor(private readonly recipe: Recipe) {
    this.due = recipe.firstReview;
  }

  /** Returns the latest review that fell due during this speech, if any did. */
  hear({ words, spellings }: Speech): Review | null {
    const reviewAt = this.advanceSchedule(words);
    this.count(words.subarray(0, reviewAt));
    const latest = reviewAt > 0 ? review(new Survey(this.trigrams, spellings), this.recipe) : null;
    this.count(words.subarray(reviewAt));
    return latest;
  }

  /**
   * The position after the last utterance that a review is due at, or 0. Reviews owe nothing to one another,
   * so the earlier ones of the same batch, which nobody could see, are skipped.
   */
  private advanceSchedule(words: Int32Array): number {
    let reviewAt = 0;
    for (let at = 0; at < words.length; at++) {
      if (words[at] > GAP) this.wordsHeard++;
      for (; words[at] === EDGE && this.wordsHeard >= this.due; this.due *= this.recipe.growth) reviewAt = at + 1;
    }
    return reviewAt;
  }

  private count(words: Int32Array): void {
    for (let at = 0; at < words.length; at++) {
      if (words[at] > GAP) this.trigrams.add(at === 0 ? EDGE : words[at - 1], words[at], words[at + 1]);
    }
  }
}
