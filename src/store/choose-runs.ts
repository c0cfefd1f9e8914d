import { FramelearnError } from "../base/errors.js";
import { matchesChild, unknownChild } from "../corpus/child-names.js";
import { isShuffled } from "../settings/design-settings.js";
import type { Database } from "./database.js";
import { listExperiments, readExperiment, type StoredVariant } from "./experiments.js";
import { runName } from "./rows.js";
import { findRun, readRun, type StoredRun } from "./runs.js";

export interface RunChoice {
  readonly run?: string;
  readonly child?: string;
}

/** A run by name, or else each child's main run in the most recent experiment that has the child. */
export function chooseRuns(database: Database, { run, child }: RunChoice): StoredRun[] {
  if (run !== undefined) return [readRun(database, run)];
  const known = new Set<string>();
  for (const { digest } of listExperiments(database)) {
    for (const variant of readExperiment(database, digest).variants) {
      const runs = mainRuns(database, variant);
      for (const { condition } of runs) known.add(condition.child);
      const matching = runs.filter(
        ({ condition }) => child === undefined || matchesChild(child, condition.child.split("/")),
      );
      if (matching.length > 0) return matching;
    }
  }
  if (child !== undefined && known.size > 0) throw unknownChild(child, [...known]);
  throw new FramelearnError(`${database.name}: it holds no finished run yet.`);
}

/** Each child's stored run in the variant's first ordering, which is age order if it has that. */
export function mainRuns(
  database: Database,
  { conditions, orderings: [ordering], seed, replicate = 1 }: StoredVariant,
): StoredRun[] {
  const key = isShuffled(ordering) ? { ordering, seed, replicate } : { ordering, seed: null, replicate: 0 };
  return conditions.map(({ name }) => findRun(database, runName(name, key))).filter((run) => run !== null);
}
