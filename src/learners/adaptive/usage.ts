import { sum } from "../../base/arrays.js";
import { FIRST, type Rows } from "./survey.js";
import type { Units } from "./units.js";

/** How alike two units are in one respect. */
export type Likeness = (a: number, b: number) => number;

/** A row for each context: the unit of every word that is used in it, and the weight of that use. */
export type Usage = Rows;

export function usageOf(byWord: Rows, contexts: number, { ofWord }: Units): Usage {
  const length = byWord.starts[ofWord.length];
  const starts = new Int32Array(contexts + 1);
  for (let at = 0; at < length; at++) starts[byWord.keys[at] + 1]++;
  for (let context = 0; context < contexts; context++) starts[context + 1] += starts[context];
  const next = starts.slice();
  const keys = new Int32Array(length);
  const values = new Float64Array(length);
  for (let word = FIRST; word < ofWord.length; word++) {
    for (let at = byWord.starts[word]; at < byWord.starts[word + 1]; at++) {
      const to = next[byWord.keys[at]]++;
      keys[to] = ofWord[word];
      values[to] = byWord.values[at];
    }
  }
  return { starts, keys, values };
}

/** Sums, for every two units, the product of their scaled uses of each context that two or more units share. */
function sumProducts({ starts, keys, values }: Usage, size: number, scale: (use: number, inContext: number) => number) {
  const products = new Float64Array(size * size);
  const totals = new Float64Array(size);
  const uses = new Float64Array(size);
  const users = new Int32Array(size);
  const scaled = new Float64Array(size);
  for (let context = 0; context + 1 < starts.length; context++) {
    let count = 0;
    let inContext = 0;
    for (let at = starts[context]; at < starts[context + 1]; at++) {
      if (uses[keys[at]] === 0) users[count++] = keys[at];
      uses[keys[at]] += values[at];
      inContext += values[at];
    }
    for (let i = 0; i < count; i++) {
      const unit = users[i];
      if (count > 1) totals[unit] += uses[unit];
      scaled[i] = scale(uses[unit], inContext);
      uses[unit] = 0;
      for (let j = 0; j < i; j++) products[unit * size + users[j]] += scaled[i] * scaled[j];
    }
  }
  return { product: (a: number, b: number) => products[a * size + b] + products[b * size + a], totals };
}

/** The log of how much more often than chance one unit takes the other's place. The tenths keep rare pairs from extremes. */
export function substitution(usage: Usage, size: number): Likeness {
  const { product, totals } = sumProducts(usage, size, (use, inContext) => use / Math.sqrt(inContext));
  const total = sum(totals) || 1;
  return (a, b) => Math.log(0.1 + (product(a, b) + 0.1) / ((totals[a] * totals[b]) / total + 0.1));
}

/** The Bhattacharyya overlap of two units' contexts: 1 if they use them in the same proportions, 0 if they share none. */
export function overlap(usage: Usage, size: number): Likeness {
  const { product, totals } = sumProducts(usage, size, Math.sqrt);
  return (a, b) => product(a, b) / (Math.sqrt(totals[a] * totals[b]) || 1);
}

/** Minus the distance between the square roots of two units' proportions, which is steep where the overlap is nearly 1. */
export function closeness(usage: Usage, size: number): Likeness {
  const shared = overlap(usage, size);
  return (a, b) => -Math.sqrt(Math.max(0, 2 - 2 * shared(a, b)));
}
