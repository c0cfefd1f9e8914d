import { mean } from "../base/arrays.js";
import type { Database } from "./database.js";

/** A row of the `holdout` or `holdout_curve` view, without the columns that name its run. */
export interface HeldOutRow {
  readonly step: number;
  readonly age_months: number | null;
  readonly words: number;
  readonly tokens: number;
  readonly coverage: number | null;
  readonly categories: number;
  readonly accuracy: number | null;
  readonly completeness: number | null;
  readonly f: number | null;
  readonly v_measure: number | null;
  readonly many_to_one: number | null;
  readonly adjusted_rand: number | null;
}

/** Undefined unless the run held sessions out. */
export function readHeldOut(database: Database, run: string): HeldOutRow | undefined {
  return database.prepare<[string], HeldOutRow>("SELECT * FROM holdout WHERE run = ?").get(run);
}

/** One row for each step, or none if the run was not scored before learning. */
export function readHeldOutCurve(database: Database, run: string): HeldOutRow[] {
  return database.prepare<[string], HeldOutRow>("SELECT * FROM holdout_curve WHERE run = ? ORDER BY step").all(run);
}

type HeldOutMeans = (column: keyof HeldOutRow) => number | null;

/** Each column's mean over those of the runs that held sessions out; undefined if none did. */
export function readHeldOutMeans(database: Database, runs: readonly { name: string }[]): HeldOutMeans | undefined {
  const rows = runs.flatMap(({ name }) => readHeldOut(database, name) ?? []);
  return rows.length > 0 ? (column) => mean(rows.map((row) => row[column])) : undefined;
}
