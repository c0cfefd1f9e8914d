import type { Database } from "../../store/database.js";
import type { StoredExperiment } from "../../store/experiments.js";
import { describeGrid } from "./grid.js";
import { summarize } from "./summary.js";

/** What `sim` and `merge` print about an experiment: all of one variant, or a row for each of several. */
export function describeFindings(database: Database, experiment: StoredExperiment): string[] {
  return experiment.variants.length === 1 ? summarize(database, experiment) : describeGrid(database, experiment);
}
