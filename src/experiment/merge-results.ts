import { existsSync } from "node:fs";
import { FramelearnError } from "../base/errors.js";
import { requireDistinctFrom } from "../base/files.js";
import { copyResults } from "../store/copy-results.js";
import { type Database, openForReading, openForWriting, using } from "../store/database.js";
import { listExperiments, readExperiment, type StoredExperiment } from "../store/experiments.js";
import { MergeCheck } from "../store/merge-check.js";
import { runName } from "../store/rows.js";
import { forgetShards, readShards, type Shard, shardsLacking } from "../store/shards.js";
import { Writer } from "../store/writer.js";
import { concludeComparisons } from "./conclude.js";
import { isAmong } from "./dealer.js";
import { countRuns, runsOf } from "./plan.js";

export interface MissingRuns {
  /** The variant's label. */
  readonly variant: string;
  readonly child: string;
  readonly runs: number;
}

export interface MergedExperiment {
  readonly name: string;
  readonly digest: string;
  readonly missing: readonly MissingRuns[];
  /** The shards that were not given, or that were stopped before their end. */
  readonly missingShards: readonly Shard[];
}

export interface MergeOutcome {
  /** Runs that the database did not have before. */
  readonly added: number;
  /** The most recent comes last. */
  readonly experiments: readonly MergedExperiment[];
}

/**
 * Joins shards, or any other results, into one database, and tests each comparison that is then complete.
 *
 * @example await mergeResults(["results-1-of-2.db", "results-2-of-2.db"], { db: "results.db" })
 */
export async function mergeResults(sources: readonly string[], { db }: { db: string }): Promise<MergeOutcome> {
  if (sources.length === 0) throw new FramelearnError("There is nothing to merge.");
  requireDistinctFrom(sources, db);
  const check = new MergeCheck();
  for (const source of sources) await using(openForReading(source), (database) => check.addSource(database));
  check.requireNoStrays();
  if (existsSync(db)) await using(openForWriting(db), (database) => check.addTarget(database));
  return using(openForWriting(db), (database) => {
    let added = 0;
    for (const source of sources) added += copyResults(database, source);
    const experiments = listExperiments(database)
      .filter(({ digest }) => check.experiments.has(digest))
      .reverse()
      .map(({ digest }) => conclude(database, readExperiment(database, digest)));
    return { added, experiments };
  });
}

function conclude(database: Database, experiment: StoredExperiment): MergedExperiment {
  const { id, name, digest } = experiment;
  concludeComparisons(database, experiment);
  const missing = missingRuns(database, experiment);
  if (missing.length === 0) forgetShards(database, id);
  const shards = readShards(database, id);
  const missingShards = [...shardsLacking(shards), ...shards.filter(({ finished }) => !finished)]
    .map(({ index, count }) => ({ index, count }))
    .sort((a, b) => a.index - b.index);
  return { name, digest, missing, missingShards };
}

function missingRuns(database: Database, { variants }: StoredExperiment): MissingRuns[] {
  const writer = new Writer(database);
  return variants.flatMap((variant) => {
    const wanted = [...runsOf(variant)];
    const read = variant.conditions.map(({ name, child }) => {
      const stored = writer.storedRuns(name);
      return { child, runs: wanted.filter((run) => !isAmong(stored, runName(name, run), run)).length };
    });
    return [...read, ...variant.unread.map((child) => ({ child, runs: countRuns(variant) }))]
      .filter(({ runs }) => runs > 0)
      .map((lack) => ({ variant: variant.label, ...lack }));
  });
}
