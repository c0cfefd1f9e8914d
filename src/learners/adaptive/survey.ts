import { EDGE, GAP } from "../../base/lexicon.js";
import { compareCodePoints } from "../../base/text.js";
import type { Trigrams } from "./trigrams.js";

/** Ranks, groups and units all start here. Below it, `EDGE` is itself and `GAP` stands for anything unknown. */
export const FIRST = GAP + 1;

/** A sparse table. The row of the word with rank r runs from `starts[r]` up to `starts[r + 1]`. */
export interface Rows {
  readonly starts: Int32Array;
  readonly keys: Int32Array;
  readonly values: Float64Array;
}

/**
 * The counts at one moment, laid out word by word. Words are numbered by rank, most frequent first
 * and ties in code-point order, so nothing that follows can depend on their ids.
 */
export class Survey {
  /** The id, spelling and tokens of each rank. */
  readonly ids: readonly number[];
  readonly spellings: readonly string[];
  readonly tokens: readonly number[];
  private readonly ranks: Int32Array;
  private readonly starts: Int32Array;
  private readonly befores: Int32Array;
  private readonly afters: Int32Array;
  private readonly counts: Int32Array;

  constructor(trigrams: Trigrams, spellings: readonly string[]) {
    const tokens = new Int32Array(spellings.length);
    const cells = new Int32Array(spellings.length);
    const heard: number[] = [];
    for (let cell = 0; cell < trigrams.size; cell++) {
      const id = trigrams.word(cell);
      if (cells[id]++ === 0) heard.push(id);
      tokens[id] += trigrams.count(cell);
    }
    heard.sort((a, b) => tokens[b] - tokens[a] || compareCodePoints(spellings[a], spellings[b]));
    this.ids = [EDGE, GAP, ...heard];
    this.spellings = this.ids.map((id) => spellings[id]);
    this.tokens = this.ids.map((id) => tokens[id]);

    this.ranks = new Int32Array(spellings.length).fill(GAP);
    this.starts = new Int32Array(this.size + 1);
    for (const [rank, id] of this.ids.entries()) {
      this.ranks[id] = rank;
      this.starts[rank + 1] = this.starts[rank] + cells[id];
    }

    this.befores = new Int32Array(trigrams.size);
    this.afters = new Int32Array(trigrams.size);
    this.counts = new Int32Array(trigrams.size);
    const next = this.starts.slice();
    for (let cell = 0; cell < trigrams.size; cell++) {
      const at = next[this.ranks[trigrams.word(cell)]]++;
      this.befores[at] = this.ranks[trigrams.before(cell)];
      this.afters[at] = this.ranks[trigrams.after(cell)];
      this.counts[at] = trigrams.count(cell);
    }
  }

  get size(): number {
    return this.ids.length;
  }

  /** `GAP` for a word that had not been heard. */
  rankOf(id: number): number {
    return id < this.ranks.length ? this.ranks[id] : GAP;
  }

  /** Each word's tokens by context, raised to the power `damping`. Contexts are numbered from 0; a negative one is left out. */
  tally(contexts: number, contextOf: (before: number, after: number, word: number) => number, damping: number): Rows {
    const { befores, afters, counts, size } = this;
    const starts = new Int32Array(size + 1);
    const keys = new Int32Array(counts.length);
    const values = new Float64Array(counts.length);
    const totals = new Int32Array(contexts);
    for (let word = FIRST, end = 0; word < size; word++) {
      for (let at = this.starts[word]; at < this.starts[word + 1]; at++) {
        const context = contextOf(befores[at], afters[at], word);
        if (context < 0) continue;
        if (totals[context] === 0) keys[end++] = context;
        totals[context] += counts[at];
      }
      for (let at = starts[word]; at < end; at++) {
        values[at] = totals[keys[at]] === 1 ? 1 : totals[keys[at]] ** damping;
        totals[keys[at]] = 0;
      }
      starts[word + 1] = end;
    }
    return { starts, keys, values };
  }
}

/** The words that stand directly before and after each word. */
export interface Neighbours {
  readonly before: Rows;
  readonly after: Rows;
}

/** Gaps are left out, and so is a word said twice running, which would vouch for any class it was put in. */
export function neighboursOf(survey: Survey, damping: number): Neighbours {
  const other = (neighbour: number, word: number): number => (neighbour === GAP || neighbour === word ? -1 : neighbour);
  return {
    before: survey.tally(survey.size, (before, _after, word) => other(before, word), damping),
    after: survey.tally(survey.size, (_before, after, word) => other(after, word), damping),
  };
}
