import { groupBy, sum } from "../../base/arrays.js";
import type { Category, Frame } from "../categories.js";
import type { Review } from "./review.js";
import { FIRST } from "./survey.js";

/**
 * A review's classes in the form that all learners share. A unit plays the part of a frame, and a word's id is its cell.
 * A unit is named after its most frequent word: `you` for a common word, and `box...` for the rest of a group.
 */
export function categoriesOf(
  { survey, units, hostOf, classes }: Review,
  idOfName: (name: string) => number,
): Category[] {
  const ranks = Array.from({ length: survey.size - FIRST }, (_, i) => FIRST + i);
  const frames: Frame[] = [];
  for (const [unit, members] of groupBy(ranks, (word) => units.ofWord[hostOf[word]])) {
    const first = members.find((word) => hostOf[word] === word) as number;
    const name = `${survey.spellings[first]}${unit < units.firstCommon ? "..." : ""}`;
    const words = members.map((word) => survey.ids[word]);
    const weights = members.map((word) => survey.tokens[word]);
    frames[unit] = { id: idOfName(name), name, count: sum(weights), cells: words, words, weights };
  }
  return classes.map(({ units: members, joins }) => ({
    frames: members.map((unit) => frames[unit]),
    merges: joins.map(({ kept, joined, affinity }) => ({
      frame: frames[kept].name,
      other: frames[joined].name,
      overlap: affinity,
    })),
  }));
}
