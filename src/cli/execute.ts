import { FramelearnError } from "../base/errors.js";
import { counted, listSome } from "../base/text.js";
import { corpusName } from "../corpus/corpus.js";
import { STANDARD_INPUT } from "../corpus/formats.js";
import { type Experiment, type Outcome, runExperiment } from "../experiment/run-experiment.js";
import { EXECUTION_SETTINGS } from "../settings/execution-settings.js";
import { checkSettings } from "../settings/setting.js";
import { ALL_SETTINGS, expandGrids } from "../settings/variants.js";
import { openForReading, using } from "../store/database.js";
import { readExperiment } from "../store/experiments.js";
import type { Shard } from "../store/shards.js";
import { flagStyle, settingsFromFlags } from "./flags.js";
import { printLiveStep } from "./terminal/live-steps.js";
import { print } from "./terminal/output.js";
import { ProgressDisplay } from "./terminal/progress.js";
import { summarize } from "./terminal/summary.js";

export interface ExecutionFlags {
  readonly db: string;
  readonly workers?: string;
  readonly shard?: Shard;
}

const WORDS_PER_LIVE_STEP = 1000;
const EXIT_ON_INTERRUPT = 130;

/** `run` and `compare`: an experiment of one variant, given as flags. */
export async function executeFlags(command: string, inputs: string[], flags: ExecutionFlags): Promise<void> {
  const settings = settingsFromFlags(flags, ALL_SETTINGS);
  let variants = expandGrids([settings], flagStyle);
  // A stream has no sessions to step by.
  const { steps, stepWords = WORDS_PER_LIVE_STEP } = variants[0].learner;
  if (inputs.length === 1 && inputs[0] === STANDARD_INPUT && steps === undefined)
    variants = expandGrids([{ ...settings, stepWords }], flagStyle);
  const name = `${command} ${inputs.length > 0 ? listSome(inputs.map(corpusName), 3) : "synthetic demo"}`;
  const outcome = await execute({ name, inputs, variants }, flags);
  await using(openForReading(flags.db), (database) =>
    print(summarize(database, readExperiment(database, outcome.experiment))),
  );
  print(["", describeOutcome(outcome, flags.db)]);
}

/** Runs an experiment with a progress bar, stopping cleanly on Ctrl-C or a scheduler's SIGTERM. */
export async function execute(experiment: Experiment, { db, shard, ...flags }: ExecutionFlags): Promise<Outcome> {
  const { workers } = checkSettings(EXECUTION_SETTINGS, settingsFromFlags(flags, EXECUTION_SETTINGS), flagStyle);
  const display = new ProgressDisplay();
  const interruption = new AbortController();
  const interrupt = (): void => {
    process.exitCode = EXIT_ON_INTERRUPT;
    interruption.abort(
      new FramelearnError(`Stopped. The runs that finished are in ${db}; the same command will carry on from there.`),
    );
  };
  process.once("SIGINT", interrupt).once("SIGTERM", interrupt);
  try {
    return await runExperiment(experiment, {
      db,
      workers,
      shard,
      signal: interruption.signal,
      onProgress: (progress) => display.update(progress),
      onLiveStep: printLiveStep,
      onWarning: (message) => display.warn(message),
    });
  } finally {
    process.off("SIGINT", interrupt).off("SIGTERM", interrupt);
    display.stop();
  }
}

export function describeOutcome({ made, reused }: Outcome, db: string): string {
  if (made === 0 && reused > 0) return `${counted(reused, "run")} already in ${db}; nothing was added.`;
  return `Stored ${counted(made, "run")} in ${db}${reused > 0 ? `, beside ${counted(reused, "that was", "that were")} there already` : ""}.`;
}
