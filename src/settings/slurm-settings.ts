import * as v from "valibot";
import { type Kind, whole } from "./setting.js";

/** Slurm's default MaxArraySize allows indexes up to this. */
const MAX_SHARDS = 1000;

/** These stand unquoted in a script's directives, so each takes only what Slurm itself would. */
function word(placeholder: string, pattern: RegExp, allowed: string): Kind<string, string> {
  return { schema: v.pipe(v.string(), v.regex(pattern)), allowed, placeholder };
}

const name = word("NAME", /^[\w.,@+-]+$/, "a name without spaces");

export const SLURM_SETTINGS = {
  shards: { ...whole(1, MAX_SHARDS), help: "tasks in the job array (default: 16)" },
  cpus: { ...whole(1, 1024), help: "cores for each task (default: 1)" },
  time: {
    ...word("TIME", /^(\d+-)?\d+(:\d+){0,2}$/, "minutes, H:MM:SS or D-HH:MM:SS"),
    help: "each job's time limit, such as 2:00:00 (default: the partition's)",
  },
  mem: {
    ...word("SIZE", /^\d+([KMGT]B?)?$/i, "a size such as 2G or 500M"),
    help: "each job's memory, such as 2G (default: the partition's)",
  },
  partition: { ...name, help: "the partition to run in" },
  account: { ...name, help: "the account to charge" },
};
