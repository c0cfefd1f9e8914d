import type { LabelSet } from "../base/speech.js";
import type { Category } from "../learners/categories.js";
import { CATEGORY_NAMES, type CategoryName } from "../learners/naming.js";
import type { Tally } from "./tally.js";

/** How well one name was given. Counts are of labelled tokens, under Standard labels. */
export interface NameScore {
  readonly name: CategoryName;
  readonly categories: number;
  /** In the categories that have the name. */
  readonly named: number;
  /** Those among them whose label is that name. */
  readonly correct: number;
  /** In any category, with that label. */
  readonly categorised: number;
}

export function scoreNames(
  categories: readonly Category[],
  names: readonly (CategoryName | null)[],
  { firstEntry, nextEntry, labelOf, tokensOf }: Tally,
  { expanded, standard }: LabelSet,
): NameScore[] {
  const standardOf = expanded.names.map(
    (_, label) => standard.names[standard.ofClass[expanded.ofClass.indexOf(label)]],
  );
  return CATEGORY_NAMES.map((name) => {
    const score = {
      name,
      categories: names.filter((given) => given === name).length,
      named: 0,
      correct: 0,
      categorised: 0,
    };
    for (const [i, { frames }] of categories.entries()) {
      for (const cell of frames.flatMap(({ cells }) => cells)) {
        for (let entry = firstEntry[cell]; entry !== 0; entry = nextEntry[entry]) {
          const tokens = labelOf[entry] === 0 ? 0 : tokensOf[entry];
          const hasLabel = standardOf[labelOf[entry]] === name;
          if (hasLabel) score.categorised += tokens;
          if (names[i] === name) score.named += tokens;
          if (names[i] === name && hasLabel) score.correct += tokens;
        }
      }
    }
    return score;
  });
}
