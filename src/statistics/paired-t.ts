import { sum } from "../base/arrays.js";

export interface PairedTest {
  readonly t: number;
  readonly df: number;
  /** Two-sided. */
  readonly p: number;
}

/** Student's test that paired differences have a mean of zero. Null if there are under two, or they do not vary. */
export function pairedTTest(differences: readonly number[]): PairedTest | null {
  const df = differences.length - 1;
  const mean = sum(differences) / differences.length;
  const variance = sum(differences.map((difference) => (difference - mean) ** 2)) / df;
  if (!(variance > 0)) return null;
  const t = mean / Math.sqrt(variance / differences.length);
  return { t, df, p: Math.max(0, 1 - centralMass(Math.abs(t), df)) };
}

/** The probability of a value between -t and t, which is a finite series for whole degrees of freedom. */
function centralMass(t: number, df: number): number {
  const angle = Math.atan(t / Math.sqrt(df));
  const isOdd = df % 2 === 1;
  let series = 0;
  for (let k = df % 2, term = isOdd ? Math.cos(angle) : 1; k <= df - 2; k += 2) {
    series += term;
    term *= (Math.cos(angle) ** 2 * (k + 1)) / (k + 2);
  }
  return isOdd ? (2 / Math.PI) * (angle + Math.sin(angle) * series) : Math.sin(angle) * series;
}
