import { isShuffled } from "../settings/design-settings.js";
import type { Database } from "./database.js";
import type { StoredVariant } from "./experiments.js";
import { runName } from "./rows.js";
import { findRun, type StoredRun } from "./runs.js";

/** Each child's stored run in the variant's first ordering, which is age order if it has that. */
export function mainRuns(
  database: Database,
  { conditions, orderings: [ordering], seed, replicate = 1 }: StoredVariant,
): StoredRun[] {
  const key = isShuffled(ordering) ? { ordering, seed, replicate } : { ordering, seed: null, replicate: 0 };
  return conditions.map(({ name }) => findRun(database, runName(name, key))).filter((run) => run !== null);
}
