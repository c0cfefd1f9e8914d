import { sum, toNineDecimals } from "../base/arrays.js";
import type { Category } from "./categories.js";

export const CATEGORY_NAMES = ["noun", "verb"] as const;
export type CategoryName = (typeof CATEGORY_NAMES)[number];

/**
 * Names categories as Mintz (2003, section 4.3) sketches. One is a noun category if known nouns are at least as
 * large a share of its tokens as of all the categories' tokens, so that a stray noun names nothing.
 * Once there is one, the other category with the most different words is the verbs, the first on a tie.
 */
export function namesOf(
  categories: readonly Category[],
  isKnownNoun: (word: number) => boolean,
): (CategoryName | null)[] {
  const tokensWhere = (isCounted: (word: number) => boolean): number[] =>
    categories.map(({ frames }) =>
      sum(frames.map(({ words, weights }) => sum(weights.filter((_, i) => isCounted(words[i]))))),
    );
  const [tokens, known] = [tokensWhere(() => true), tokensWhere(isKnownNoun)];
  const needed = toNineDecimals(sum(known) / sum(tokens));
  const isNoun = known.map((count, i) => count > 0 && toNineDecimals(count / tokens[i]) >= needed);
  const sizes = categories.map(({ frames }, i) => (isNoun[i] ? 0 : new Set(frames.flatMap(({ words }) => words)).size));
  const verb = isNoun.includes(true) ? sizes.indexOf(Math.max(1, ...sizes)) : -1;
  return isNoun.map((noun, i) => (noun ? "noun" : i === verb ? "verb" : null));
}
