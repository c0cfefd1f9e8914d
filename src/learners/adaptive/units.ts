import type { Groups } from "./grouping.js";
import type { Recipe } from "./recipe.js";
import { FIRST, type Survey } from "./survey.js";

/** The things that classes are built from: each common word alone, and the other words of each group together. */
export interface Units {
  readonly size: number;
  /** Units from here on are single words. The lower ones have the number of their group. */
  readonly firstCommon: number;
  /** By rank. */
  readonly ofWord: Int32Array;
  /** By unit: the group that its words are in, and their tokens with those of the contractions that they host. */
  readonly groups: Int32Array;
  readonly tokens: Float64Array;
}

export function formUnits(
  survey: Survey,
  { size: firstCommon, ofWord: groupOf }: Groups,
  hostOf: readonly number[],
  recipe: Recipe,
): Units {
  const ofWord = groupOf.slice();
  let size = firstCommon;
  for (let word = FIRST; word < survey.size && size < firstCommon + recipe.commonWords; word++) {
    if (hostOf[word] === word) ofWord[word] = size++;
  }
  const groups = new Int32Array(size);
  const tokens = new Float64Array(size);
  for (let word = FIRST; word < survey.size; word++) {
    groups[ofWord[word]] = groupOf[word];
    tokens[ofWord[hostOf[word]]] += survey.tokens[word];
  }
  return { size, firstCommon, ofWord, groups, tokens };
}
