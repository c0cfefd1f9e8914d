import { sum } from "../base/arrays.js";
import { PairCounter, type PairScore, pairsAmong, sumOfPairs } from "./pairs.js";

/** The token score expected if the same tokens were dealt at random into categories of the same sizes. */
export function tokenChance({ sizes, totals }: PairCounter): PairScore {
  const allPairs = pairsAmong(sum(sizes));
  const sameLabel = sumOfPairs(totals);
  const inside = sumOfPairs(sizes);
  return { accuracy: inside > 0 ? sameLabel / allPairs : null, completeness: sameLabel > 0 ? inside / allPairs : null };
}

/** Below this, the chance of a category missing every token of a type no longer changes a count. */
const NEGLIGIBLE = 1e-12;

/**
 * The type score of the counts expected from that same deal. A type with n of the N tokens is absent
 * from a category of s with the hypergeometric probability C(N - s, n) / C(N, n).
 *
 * @param types One number for each (word, label) type: its tokens × `labels` + its label.
 */
export function typeChance(types: Float64Array, sizes: readonly number[], labels: number): PairScore {
  const total = sum(sizes);
  const groups = groupEqualTypes(types, labels);
  const expected = new PairCounter(labels);
  for (const size of sizes) {
    let absent = 1;
    let dealt = 0;
    for (const { tokens, label, count } of groups) {
      for (; dealt < tokens && absent > NEGLIGIBLE; dealt++) absent *= (total - size - dealt) / (total - dealt);
      expected.current[label] += count * (1 - absent);
    }
    expected.closeCategory();
  }
  const { accuracy, completeness } = expected.score();
  return { accuracy: sumOfPairs(sizes) > 0 ? accuracy : null, completeness };
}

/** In order of tokens. Word frequencies are Zipfian, so hundreds of types make a few dozen groups. */
function groupEqualTypes(types: Float64Array, labels: number): { tokens: number; label: number; count: number }[] {
  const groups: { tokens: number; label: number; count: number }[] = [];
  types.sort();
  for (let i = 0; i < types.length; i++) {
    if (i > 0 && types[i] === types[i - 1]) groups[groups.length - 1].count++;
    else groups.push({ tokens: Math.floor(types[i] / labels), label: types[i] % labels, count: 1 });
  }
  return groups;
}
