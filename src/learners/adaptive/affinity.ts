import { sum } from "../../base/arrays.js";
import { EDGE } from "../../base/lexicon.js";
import type { Recipe } from "./recipe.js";
import { FIRST, type Neighbours, type Survey } from "./survey.js";
import type { Units } from "./units.js";
import { closeness, type Likeness, overlap, substitution, type Usage, usageOf } from "./usage.js";

/** For every two units, how likely they are to be of one class, from 0 to 1: a square table, row by row. */
export function affinities(
  survey: Survey,
  neighbours: Neighbours,
  groupOf: Int32Array,
  units: Units,
  { weights, damping }: Recipe,
): Float64Array {
  const { size, tokens, firstCommon: groups } = units;
  const usage = (
    contexts: number,
    contextOf: (left: number, right: number) => number,
    power: number = damping,
  ): Usage => usageOf(survey.tally(contexts, contextOf, power), contexts, units);

  const inFrames = usage(groups * groups, (left, right) => groupOf[left] * groups + groupOf[right]);
  const afterWords = usage(2 * survey.size, (left, right) => 2 * left + Number(right === EDGE));
  const inLastPlace = usage(survey.size, (left, right) => (left !== EDGE && right === EDGE ? left : -1));
  const beforeWords = usage(survey.size, (_left, right) => right);
  const atEdges = usage(4, (left, right) => 2 * Number(left === EDGE) + Number(right === EDGE), 1);

  const frames = substitution(inFrames, size);
  const before = substitution(afterWords, size);
  const closing = overlap(inLastPlace, size);
  const after = overlap(beforeWords, size);
  const position = closeness(atEdges, size);
  const adjacency = avoidance(neighbours, groupOf, units);

  const table = new Float64Array(size * size);
  for (let a = FIRST; a < size; a++) {
    for (let b = FIRST; b < a; b++) {
      if (tokens[a] === 0 || tokens[b] === 0) continue;
      const logOdds =
        weights.base +
        weights.frames * frames(a, b) +
        weights.before * before(a, b) +
        weights.closing * closing(a, b) +
        weights.after * after(a, b) +
        weights.position * position(a, b) +
        weights.adjacency * adjacency(a, b);
      table[a * size + b] = table[b * size + a] = 1 / (1 + Math.exp(-logOdds));
    }
  }
  return table;
}

/** Minus the log of how much more often than chance each unit stands next to the other's group. Words of one class rarely meet. */
function avoidance(
  neighbours: Neighbours,
  groupOf: Int32Array,
  { ofWord, size, groups, firstCommon }: Units,
): Likeness {
  const meetings = new Float64Array(size * firstCommon);
  const ofUnit = new Float64Array(size);
  const ofGroup = new Float64Array(firstCommon);
  for (const { starts, keys, values } of [neighbours.before, neighbours.after]) {
    for (let word = FIRST; word < ofWord.length; word++) {
      for (let at = starts[word]; at < starts[word + 1]; at++) {
        meetings[ofWord[word] * firstCommon + groupOf[keys[at]]] += values[at];
        ofUnit[ofWord[word]] += values[at];
        ofGroup[groupOf[keys[at]]] += values[at];
      }
    }
  }
  const total = sum(ofUnit) || 1;
  const lift: Likeness = (a, b) =>
    (meetings[a * firstCommon + groups[b]] + 1) / ((ofUnit[a] * ofGroup[groups[b]]) / total + 1);
  return (a, b) => -Math.log(0.2 + (lift(a, b) + lift(b, a)) / 2);
}
