import { Command } from "commander";
import { EXECUTION_SETTINGS } from "../../settings/execution-settings.js";
import { addSettingFlags, databaseFlag, dataFlag, examples } from "../flags.js";

export function simCommand(): Command {
  const command = new Command("sim")
    .description("run an experiment file, or what is missing of it")
    .argument("<FILE>", "a TOML file, or the name of one that comes with framelearn, such as demo or order")
    .addOption(dataFlag())
    .addOption(databaseFlag())
    .option("--shard <I/N>", "run part I of N, by default into results-I-of-N.db; join the parts with merge")
    .option("--dry-run", "list the work, and do none of it");
  addSettingFlags(command, "Options:", EXECUTION_SETTINGS);
  return command
    .addHelpText(
      "after",
      examples(
        ["sim demo", "A small grid on the synthetic corpus"],
        ["sim order --data corpora --dry-run", "What the test of age order would run"],
        ["sim study.toml --data corpora --shard 2/8", "The second of eight parts"],
      ),
    )
    .action(async (file, flags) =>
      (await import("../simulate.js")).simulate(file, flags, command.getOptionValueSource("db") !== "default"),
    );
}
