import { sum, toNineDecimals } from "../base/arrays.js";

export interface PermutationTest {
  readonly mean: number | null;
  readonly sd: number | null;
  /** The observed value minus the shuffles' mean. */
  readonly effect: number | null;
  /** The effect in standard deviations of the shuffles. */
  readonly z: number | null;
  readonly p: number;
}

/** A two-sided test of a value against its shuffles. `Infinity` means "never": it ranks last, and leaves no mean. */
export function permutationTest(observed: number, shuffled: readonly number[]): PermutationTest {
  const value = toNineDecimals(observed);
  const atLeast = shuffled.filter((other) => toNineDecimals(other) >= value).length;
  const atMost = shuffled.filter((other) => toNineDecimals(other) <= value).length;
  const mean = sum(shuffled) / shuffled.length;
  const sd = Math.sqrt(sum(shuffled.map((other) => (other - mean) ** 2)) / (shuffled.length - 1));
  const effect = toNineDecimals(observed - mean) === 0 ? 0 : observed - mean;
  const finite = (result: number): number | null => (Number.isFinite(result) ? result : null);
  return {
    mean: finite(mean),
    sd: finite(sd),
    effect: finite(effect),
    z: toNineDecimals(sd) > 0 ? finite(effect / sd) : null,
    p: Math.min(1, (2 * (Math.min(atLeast, atMost) + 1)) / (shuffled.length + 1)),
  };
}

/** Holm's step-down correction of a family of p values. Nulls stay null and are not of the family. */
export function holm(ps: readonly (number | null)[]): (number | null)[] {
  const rising = ps.filter((p) => p !== null).sort((a, b) => a - b);
  const corrected = rising.map((p, rank) => Math.min(1, p * (rising.length - rank)));
  return ps.map((p) => (p === null ? null : Math.max(...corrected.slice(0, rising.lastIndexOf(p) + 1))));
}
