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
export function typeChance(types: Uint32Array, sizes: readonly number[], labels: number): PairScore {
  const total = sum(sizes);
  const groups = groupEqualTypes(types, labels);
  const expected = new PairCounter(labels);
  for (const size of sizes) {
    addExpectedTypes(groups, size, total, expected.current);
    expected.closeCategory();
  }
  const { accuracy, completeness } = expected.score();
  return { accuracy: sumOfPairs(sizes) > 0 ? accuracy : null, completeness };
}

interface TypeGroup {
  readonly tokens: number;
  readonly label: number;
  count: number;
}

function addExpectedTypes(groups: readonly TypeGroup[], size: number, total: number, byLabel: Float64Array): void {
  let absent = 1;
  let dealt = 0;
  for (let i = 0; i < groups.length; i++) {
    const { tokens, label, count } = groups[i];
    for (; dealt < tokens && absent > NEGLIGIBLE; dealt++) absent *= (total - size - dealt) / (total - dealt);
    byLabel[label] += count * (1 - absent);
  }
}

/** In order of tokens. Word frequencies are Zipfian, so hundreds of types make a few dozen groups. */
function groupEqualTypes(types: Uint32Array, labels: number): TypeGroup[] {
  const groups: TypeGroup[] = [];
  types.sort();
  for (let i = 0; i < types.length; i++) {
    if (i > 0 && types[i] === types[i - 1]) groups[groups.length - 1].count++;
    else groups.push({ tokens: Math.floor(types[i] / labels), label: types[i] % labels, count: 1 });
  }
  return groups;
}
