import { GAP } from "../../base/lexicon.js";
import { Endings } from "./endings.js";
import { GRAIN, GroupBigrams } from "./group-bigrams.js";
import type { Recipe } from "./recipe.js";
import { FIRST, type Neighbours, type Survey } from "./survey.js";

export interface Groups {
  /** One more than the highest group's number. */
  readonly size: number;
  /** By rank. */
  readonly ofWord: Int32Array;
}

/**
 * Sorts words into groups so that each word's group predicts the next one's as well as it can. This is the
 * exchange algorithm for class bigrams, with a prior on endings: each word in turn moves to the group where it fits best.
 * The most frequent words start with a group each, and the rest with none.
 */
export function groupWords(survey: Survey, neighbours: Neighbours, recipe: Recipe): Groups {
  const size = FIRST + Math.min(recipe.mostGroups, Math.ceil(recipe.groupsPerRoot * Math.sqrt(survey.size)));
  const groups = Int32Array.from(survey.ids, (_, word) => (word < size ? word : GAP));
  const bigrams = new GroupBigrams(neighbours, groups, size);
  const endings = new Endings(survey.spellings, size, recipe.endings);
  for (let word = FIRST; word < survey.size; word++) endings.count(word, groups[word], 1);
  const pull = Float64Array.from({ length: survey.size }, (_, words) => recipe.crowding * Math.log(words + 1));

  for (let pass = 0; pass < recipe.passes; pass++) {
    for (let word = FIRST; word < survey.size; word++) {
      endings.count(word, groups[word], -1);
      const gains = bigrams.lift(word);
      const ending = endings.ofWord[word];
      let best = Number.NEGATIVE_INFINITY;
      for (let group = FIRST; group < size; group++) {
        const fit = gains[group] / GRAIN + pull[endings.words[group]] + endings.logChance(ending, group);
        if (fit <= best) continue;
        best = fit;
        groups[word] = group;
      }
      bigrams.place(groups[word], 1);
      endings.count(word, groups[word], 1);
    }
  }
  return { size, ofWord: groups };
}
