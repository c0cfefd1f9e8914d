import { sum } from "../../base/arrays.js";
import { EDGE } from "../../base/lexicon.js";
import { FIRST, type Neighbours, type Rows } from "./survey.js";

/** Weights are held as whole quarters, so that taking a word out undoes putting it in exactly, and n log n can be looked up. */
export const GRAIN = 4;

/** How often each group follows each other. */
export class GroupBigrams {
  private readonly pairs: Int32Array;
  private readonly asFirst: Int32Array;
  private readonly asSecond: Int32Array;
  /** The neighbours of the word that was lifted last. */
  private readonly before: Side;
  private readonly after: Side;
  private readonly gains: Float64Array;
  private readonly nLogN: Float64Array;

  constructor(
    neighbours: Neighbours,
    private readonly groups: Int32Array,
    private readonly size: number,
  ) {
    this.pairs = new Int32Array(size * size);
    this.asFirst = new Int32Array(size);
    this.asSecond = new Int32Array(size);
    this.gains = new Float64Array(size);
    this.before = new Side(neighbours.before, groups, size);
    this.after = new Side(neighbours.after, groups, size);
    for (let word = FIRST; word < groups.length; word++) {
      this.before.read(word);
      this.after.read(word);
      // A pair of words is in the rows of both, so it is counted from its first only.
      for (const next of this.after.present) this.add(groups[word], next, this.after.weights[next]);
      this.add(EDGE, groups[word], this.before.weights[EDGE]);
    }
    this.nLogN = nLogNUpTo(sum(this.asFirst));
  }

  /** Takes a word out of its group, and returns the log likelihood that putting it in each group would add, times `GRAIN`. */
  lift(word: number): Float64Array {
    const { pairs, asFirst, asSecond, before, after, gains, nLogN, size } = this;
    before.read(word);
    after.read(word);
    this.place(this.groups[word], -1);
    for (let group = FIRST; group < size; group++) {
      const first = asFirst[group];
      const second = asSecond[group];
      gains[group] = nLogN[first] - nLogN[first + after.total] + nLogN[second] - nLogN[second + before.total];
    }
    for (const other of after.present) this.gain(other, size, after.weights[other]);
    for (const other of before.present) {
      this.gain(other * size, 1, before.weights[other]);
      // Both sides can add to the pair of a group with itself, which `gain` treats as two pairs.
      const within = pairs[other * size + other];
      const into = before.weights[other];
      const from = after.weights[other];
      gains[other] += nLogN[within + into + from] - nLogN[within + into] - nLogN[within + from] + nLogN[within];
    }
    return gains;
  }

  /** Puts the lifted word in a group. */
  place(group: number, sign: 1 | -1): void {
    for (const other of this.before.present) this.add(other, group, sign * this.before.weights[other]);
    for (const other of this.after.present) this.add(group, other, sign * this.after.weights[other]);
  }

  /** Credits each group with adding `weight` to its place in one row or column of the pairs. */
  private gain(start: number, stride: number, weight: number): void {
    const { pairs, gains, nLogN, size } = this;
    for (let group = FIRST; group < size; group++) {
      const count = pairs[start + group * stride];
      gains[group] += nLogN[count + weight] - nLogN[count];
    }
  }

  private add(first: number, second: number, weight: number): void {
    this.pairs[first * this.size + second] += weight;
    this.asFirst[first] += weight;
    this.asSecond[second] += weight;
  }
}

/** One word's neighbours on one side, by group. */
class Side {
  readonly weights: Int32Array;
  present: number[] = [];
  total = 0;

  constructor(
    private readonly rows: Rows,
    private readonly groups: Int32Array,
    size: number,
  ) {
    this.weights = new Int32Array(size);
  }

  read(word: number): void {
    const { starts, keys, values } = this.rows;
    for (const group of this.present) this.weights[group] = 0;
    this.present = [];
    this.total = 0;
    for (let at = starts[word]; at < starts[word + 1]; at++) {
      const group = this.groups[keys[at]];
      const weight = Math.round(GRAIN * values[at]);
      if (this.weights[group] === 0) this.present.push(group);
      this.weights[group] += weight;
      this.total += weight;
    }
  }
}

let knownNLogN = new Float64Array(1);

function nLogNUpTo(most: number): Float64Array {
  if (most >= knownNLogN.length) knownNLogN = new Float64Array(2 * most).map((_, n) => (n === 0 ? 0 : n * Math.log(n)));
  return knownNLogN;
}
