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
    if (tokens > dealt && absent > NEGLIGIBLE)
      absent *= chanceAllFallAmong(total - size - dealt, total - dealt, tokens - dealt);
    dealt = tokens;
    byLabel[label] += count * (1 - absent);
  }
}

/** Beyond this many tokens, logarithms cost less than the product. */
const LONG_PRODUCT = 16;
/** From here on, Stirling's series to its 1/12n term is right to eleven decimals. */
const STIRLING_FROM = 1000;

/** The chance that so many tokens all fall in some of the places: C(some, tokens) / C(places, tokens). */
function chanceAllFallAmong(some: number, places: number, tokens: number): number {
  if (tokens > some) return 0;
  if (tokens > LONG_PRODUCT && some - tokens >= STIRLING_FROM)
    return Math.exp(tokens * Math.log(some / places) + logAllDistinct(some, tokens) - logAllDistinct(places, tokens));
  let chance = 1;
  for (let i = 0; i < tokens; i++) chance *= (some - i) / (places - i);
  return chance;
}

/** The logarithm of n(n - 1)...(n - k + 1) / n^k. */
function logAllDistinct(n: number, k: number): number {
  return -(n - k + 0.5) * Math.log1p(-k / n) - k + (1 / n - 1 / (n - k)) / 12;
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
