import { sum } from "../base/arrays.js";
import type { Category } from "./categories.js";

export const CATEGORY_NAMES = ["noun", "verb"] as const;
export type CategoryName = (typeof CATEGORY_NAMES)[number];

/**
 * Names categories as Mintz (2003, section 4.3) sketches. One is a noun category if known nouns are at least
 * as large a share of its words as of all categories' words, so a stray noun does not name the verbs.
 * Once there is one, the other category with the most words is the verbs, the first on a tie.
 */
export function namesOf(
  categories: readonly Category[],
  isKnownNoun: (word: number) => boolean,
): (CategoryName | null)[] {
  const members = categories.map(({ frames }) => [...new Set(frames.flatMap(({ words }) => words))]);
  const sizes = members.map((words) => words.length);
  const known = members.map((words) => words.filter(isKnownNoun).length);
  const [allWords, allKnown] = [sum(sizes), sum(known)];
  const isNoun = known.map((count, i) => count > 0 && count * allWords >= allKnown * sizes[i]);
  const others = sizes.map((size, i) => (isNoun[i] ? 0 : size));
  const verb = allKnown > 0 ? others.indexOf(Math.max(1, ...others)) : -1;
  return isNoun.map((noun, i) => (noun ? "noun" : i === verb ? "verb" : null));
}
