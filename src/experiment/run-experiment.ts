import { basename } from "node:path";
import { distinctCorpusNames } from "../corpus/corpus.js";
import { EXECUTION_SETTINGS } from "../settings/execution-settings.js";
import { checkSettings } from "../settings/setting.js";
import type { Variant } from "../settings/variants.js";
import { type Database, explainFailure, openForWriting, tryWriting } from "../store/database.js";
import { readExperiment } from "../store/experiments.js";
import { forgetShards } from "../store/shards.js";
import { type ExperimentDefinition, Writer } from "../store/writer.js";
import { concludeComparisons } from "./conclude.js";
import type { Controls, Progress } from "./controls.js";
import { requireShard } from "./dealer.js";
import { defaultWorkers, inThisThread, onWorkers } from "./executors.js";
import { Ledger } from "./ledger.js";
import { type LiveControls, learnLive } from "./live.js";
import { openInputs } from "./open-inputs.js";
import { planExperiment, threadsFor } from "./plan.js";
import { Scheduler } from "./scheduler.js";

export interface Experiment {
  readonly name: string;
  /** Zips, folders, transcripts, tables and texts, or "-" for standard input. With none, the synthetic demo corpus is used. */
  readonly inputs: readonly string[];
  readonly variants: readonly Variant[];
}

export interface ExecutionOptions extends Controls, LiveControls {
  readonly db: string;
  readonly workers?: number;
}

export interface Outcome extends Progress {
  /** The digest that `readExperiment` finds it by. */
  readonly experiment: string;
}

/** Makes and stores the experiment's runs that the database lacks, and then tests each comparison that is complete. */
export async function runExperiment(experiment: Experiment, options: ExecutionOptions): Promise<Outcome> {
  const { workers = defaultWorkers() } = checkSettings(EXECUTION_SETTINGS, { workers: options.workers });
  if (options.shard) requireShard(options.shard);
  const corpus = await openInputs(experiment.inputs, options.onWarning);
  let database: Database | undefined;
  try {
    // Standard input cannot be read a second time.
    if (corpus.standardInput) tryWriting(options.db);
    const plan = planExperiment(corpus, experiment.variants, options.onWarning);
    const executor =
      (await learnLive(corpus, experiment.variants, options)) ??
      (workers > 1 && plan.runs > 1 ? await onWorkers(threadsFor(plan, experiment.variants, workers)) : inThisThread());
    const openWriter = (): Writer => {
      database = openForWriting(options.db);
      return new Writer(database);
    };
    const ledger = new Ledger(definitionOf(experiment), plan, openWriter, options);
    const digest = await new Scheduler(experiment.variants, ledger, executor, options)
      .run(plan.readings)
      .finally(() => executor.close());
    if (database) {
      const stored = readExperiment(database, digest);
      concludeComparisons(database, stored);
      if (!options.shard) forgetShards(database, stored.id);
    }
    return { ...ledger.progress, experiment: digest };
  } catch (error) {
    throw explainFailure(error, options.db);
  } finally {
    database?.close();
    await corpus.close();
  }
}

/** Holds no local path, so that it is the same on every machine and safe to share. */
function definitionOf({ name, inputs, variants }: Experiment): ExperimentDefinition {
  return {
    name,
    corpora: distinctCorpusNames(inputs),
    variants: variants.map((variant) => ({ ...variant, labels: variant.labels && basename(variant.labels) })),
  };
}
