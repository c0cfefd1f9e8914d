import { Command } from "commander";
import { EXPORT_SETTINGS } from "../../settings/figure-settings.js";
import { addSettingFlags, databaseFlag, examples } from "../flags.js";

export function exportCommand(): Command {
  const command = new Command("export")
    .description("write the results as CSV files, for R, pandas or a spreadsheet")
    .addOption(databaseFlag())
    .option("--out <FOLDER>", "where to put a file for each view", "results");
  addSettingFlags(command, "Options:", EXPORT_SETTINGS);
  return command
    .addHelpText(
      "after",
      examples(
        ["export", "Every view, as results/scores.csv and so on"],
        ["export --view scores,runs --out tables", "Only two"],
      ),
    )
    .action(async (flags) => (await import("../terminal/outputs.js")).writeTables(flags));
}
