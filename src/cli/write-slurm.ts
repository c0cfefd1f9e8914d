import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { FramelearnError } from "../base/errors.js";
import { atPath } from "../base/files.js";
import { counted, formatCount } from "../base/text.js";
import { readExperimentFile } from "../experiment/experiment-file.js";
import { previewPlan } from "../experiment/plan.js";
import { quote, SCRIPT_START, slurmScripts } from "../experiment/slurm-scripts.js";
import { asFlag, checkSettings } from "../settings/setting.js";
import { SLURM_SETTINGS } from "../settings/slurm-settings.js";
import { requireWritable } from "../store/database.js";
import { settingsFromFlags } from "./flags.js";
import { print, warn } from "./terminal/output.js";

interface SlurmFlags {
  readonly data?: string;
  readonly db: string;
  readonly out: string;
}

/** Checks now what would otherwise fail only after a wait in the queue. */
export async function writeSlurm(path: string, flags: SlurmFlags): Promise<void> {
  const { data = ".", db, out: folder } = flags;
  const settings = checkSettings(SLURM_SETTINGS, settingsFromFlags(flags, SLURM_SETTINGS), asFlag);
  const { name, file, inputs, variants } = readExperimentFile(path, { data });
  const { runs } = await previewPlan(inputs, variants, warn);
  if (existsSync(folder) || resolve(dirname(db)) !== resolve(folder)) requireWritable(db);
  const shards = settings.shards ?? Math.min(16, runs);
  const scripts = Object.entries(slurmScripts({ ...settings, shards, name, file, data, db, folder })).map(
    ([script, text]) => ({ script: join(folder, script), text }),
  );
  for (const { script } of scripts) {
    if (existsSync(script) && !atPath(script, () => readFileSync(script, "utf8")).startsWith(SCRIPT_START))
      throw new FramelearnError(`${script}: framelearn did not write this file. Name another folder with --out.`);
  }
  atPath(folder, () => mkdirSync(folder, { recursive: true }));
  for (const { script, text } of scripts) atPath(script, () => writeFileSync(script, text, { mode: 0o755 }));
  print([
    `Wrote array.sh, merge.sh and submit.sh in ${folder}: ${counted(runs, "run")} in ${counted(shards, "shard")} of about ${formatCount(runs / shards)}, to be merged into ${db}.`,
    `Submit them with: bash ${quote(join(folder, "submit.sh"))}`,
  ]);
}
