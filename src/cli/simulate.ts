import { requireDistinctFrom } from "../base/files.js";
import { requireShard } from "../experiment/dealer.js";
import { readExperimentFile } from "../experiment/experiment-file.js";
import { previewPlan } from "../experiment/plan.js";
import { openForReading, using } from "../store/database.js";
import { readExperiment } from "../store/experiments.js";
import { type Shard, shardFile } from "../store/shards.js";
import { describeOutcome, execute } from "./execute.js";
import { describeFindings } from "./terminal/findings.js";
import { print, sections, warn } from "./terminal/output.js";
import { describeWork } from "./terminal/work-list.js";

interface SimFlags {
  readonly db: string;
  readonly data?: string;
  readonly workers?: string;
  readonly shard?: string;
  readonly dryRun?: boolean;
}

export async function simulate(file: string, flags: SimFlags, isDatabaseNamed: boolean): Promise<void> {
  const shard = flags.shard === undefined ? undefined : parseShard(flags.shard);
  const experiment = readExperimentFile(file, flags);
  if (flags.dryRun)
    return print(describeWork(experiment, await previewPlan(experiment.inputs, experiment.variants, warn), shard));
  const db = shard && !isDatabaseNamed ? shardFile(shard.index, shard.count) : flags.db;
  requireDistinctFrom([experiment.file], db);
  const outcome = await execute(experiment, { db, workers: flags.workers, shard });
  const findings = shard
    ? [`Shard ${shard.index} of ${shard.count} of "${experiment.name}" is finished. Join the shards with merge.`]
    : await using(openForReading(db), (database) =>
        describeFindings(database, readExperiment(database, outcome.experiment)),
      );
  print(sections([findings, [describeOutcome(outcome, db)]]));
}

function parseShard(text: string): Shard {
  const [, index, count] = /^\s*(\d+)\s*\/\s*(\d+)\s*$/.exec(text) ?? [];
  return requireShard({ index: Number(index), count: Number(count) }, text);
}
