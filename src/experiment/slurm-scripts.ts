import { resolve } from "node:path";
import { packagePath } from "../base/package.js";
import type { Checked } from "../settings/setting.js";
import type { SLURM_SETTINGS } from "../settings/slurm-settings.js";
import { shardFile } from "../store/shards.js";

export interface SlurmJob extends Checked<typeof SLURM_SETTINGS> {
  readonly name: string;
  readonly file: string;
  readonly data: string;
  readonly db: string;
  /** Holds the scripts, and then the shards and the logs. */
  readonly folder: string;
  readonly shards: number;
}

/** Every script starts with this, which also tells it from a file of the user's own. */
export const SCRIPT_START = "#!/bin/bash\n# Written by framelearn slurm.";

/** A job array with a task for each shard, a job that merges them, and a script that submits both. */
export function slurmScripts(job: SlurmJob): Record<"array.sh" | "merge.sh" | "submit.sh", string> {
  const { shards, cpus = 1 } = job;
  const framelearn = `${quotePath(process.execPath)} ${quotePath(packagePath("dist", "bin", "framelearn.js"))}`;
  const script = (purpose: string, directives: string[], commands: string[]): string =>
    [
      `${SCRIPT_START} ${purpose}`,
      ...directives,
      "set -euo pipefail",
      `cd ${quotePath(job.folder)}`,
      ...commands,
      "",
    ].join("\n");
  return {
    "array.sh": script(
      "Each task runs what is missing of one shard.",
      directivesOf(job, "", { array: `1-${shards}`, "cpus-per-task": cpus, output: "shard-%a.log" }),
      [
        `exec ${framelearn} sim ${quotePath(job.file)} --data ${quotePath(job.data)} --shard "$SLURM_ARRAY_TASK_ID/${shards}"`,
      ],
    ),
    "merge.sh": script(
      "It joins the shards, and lists what is missing.",
      directivesOf(job, "-merge", { output: "merge.log" }),
      [`exec ${framelearn} merge ${shardFile("*", shards)} --db ${quotePath(job.db)}`],
    ),
    "submit.sh": script(
      "Its arguments go to sbatch. Run it again to finish what was cut short.",
      [],
      [
        'array=$(sbatch --parsable "$@" array.sh | cut -d ";" -f 1)',
        "# The merge runs however the tasks end, so that it can say which to run again.",
        'merge=$(sbatch --parsable "$@" --dependency="afterany:$array" merge.sh | cut -d ";" -f 1)',
        'echo "Submitted the array as job $array, and the merge as job $merge."',
      ],
    ),
  };
}

/** No directive holds a path: Slurm does not quote as the shell does. Logs go to the folder that sbatch is run in. */
function directivesOf(job: SlurmJob, suffix: string, own: Record<string, string | number>): string[] {
  const { name, time, mem, partition, account } = job;
  const all = { "job-name": `${name.replace(/[^\w.-]+/g, "-")}${suffix}`, ...own, time, mem, partition, account };
  return Object.entries(all).flatMap(([option, value]) =>
    value === undefined ? [] : [`#SBATCH --${option}=${value}`],
  );
}

function quotePath(path: string): string {
  return quote(resolve(path));
}

/** One word for a POSIX shell, whatever it holds. */
export function quote(text: string): string {
  return /^[\w/.-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}
