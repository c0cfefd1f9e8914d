import type { CategoryName } from "../learners/naming.js";
import type { Database } from "./database.js";

/** A row of the `names` view, without the columns that name its run. */
export interface NameRow {
  readonly step: number;
  readonly age_months: number | null;
  readonly name: CategoryName;
  readonly categories: number;
  readonly tokens: number;
  readonly precision: number | null;
  readonly recall: number | null;
}

/** One row for each step, or none if the run named no categories. */
export function readNames(database: Database, run: string, name: CategoryName): NameRow[] {
  return database
    .prepare<[string, string], NameRow>("SELECT * FROM names WHERE run = ? AND name = ? ORDER BY step")
    .all(run, name);
}
