import { Command } from "commander";
import { SLURM_SETTINGS } from "../../settings/slurm-settings.js";
import { addSettingFlags, databaseFlag, dataFlag, examples } from "../flags.js";

export function slurmCommand(): Command {
  const command = new Command("slurm")
    .description("write the scripts that run an experiment file on a Slurm cluster")
    .argument("<FILE>", "an experiment file, as for sim")
    .addOption(dataFlag())
    .addOption(databaseFlag())
    .option("--out <DIR>", "the folder for the scripts, shards and logs", "slurm");
  addSettingFlags(command, "Slurm:", SLURM_SETTINGS);
  return command
    .addHelpText(
      "after",
      examples(["slurm study.toml --data corpora --shards 50 --time 1:00:00", "Then submit it with slurm/submit.sh"]),
    )
    .action(async (file, flags) => (await import("../write-slurm.js")).writeSlurm(file, flags));
}
