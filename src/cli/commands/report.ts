import { Command } from "commander";
import { SUBJECT_SETTINGS } from "../../settings/figure-settings.js";
import { addSettingFlags, databaseFlag, examples } from "../flags.js";

export function reportCommand(): Command {
  const command = new Command("report")
    .description("write one HTML page to explore the results, which works offline")
    .addOption(databaseFlag())
    .option("--out <FILE>", "the page", "report.html");
  addSettingFlags(command, "Results (default: all):", SUBJECT_SETTINGS);
  return command
    .addHelpText(
      "after",
      examples(
        ["report", "Everything in results.db, as report.html"],
        ["report --child Eve --out eve.html", "One child"],
      ),
    )
    .action(async (flags) => (await import("../terminal/outputs.js")).writeReport(flags));
}
