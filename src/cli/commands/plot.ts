import { Command } from "commander";
import { DRAWING_SETTINGS, FIGURES, SUBJECT_SETTINGS, VIEW_SETTINGS } from "../../settings/figure-settings.js";
import { addSettingFlags, databaseFlag, examples } from "../flags.js";

export function plotCommand(): Command {
  const command = new Command("plot")
    .description("draw a figure for a paper")
    .addOption(databaseFlag())
    .option("--out <FILE>", "a .svg, .png or .pdf, or a .json for the Vega-Lite spec", "figure.svg");
  addSettingFlags(command, "Options:", DRAWING_SETTINGS);
  addSettingFlags(command, "Results (default: the latest command's):", SUBJECT_SETTINGS);
  addSettingFlags(command, "Scores:", VIEW_SETTINGS);
  const figures = Object.entries(FIGURES).map(([name, summary]) => `  ${name.padEnd(15)}${summary}`);
  return command
    .addHelpText("after", `\nFigures:\n${figures.join("\n")}`)
    .addHelpText(
      "after",
      examples(
        ["plot", "The best figure for the latest results, as figure.svg"],
        ["plot --figure curves --unit type --x words --out curves.pdf", "Type scores by words heard"],
        ["plot --figure timeline --child Eve --out eve.png", "One child's frames"],
      ),
    )
    .action(async (flags) => (await import("../terminal/outputs.js")).drawFigure(flags));
}
