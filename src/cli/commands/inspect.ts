import { Command } from "commander";
import { INPUT_SETTINGS } from "../../settings/design-settings.js";
import { addSettingFlags, examples } from "../flags.js";

export function inspectCommand(): Command {
  const { pool: _, ...settings } = INPUT_SETTINGS;
  const command = new Command("inspect")
    .description("say what would be read, and what left out")
    .argument(
      "[INPUT...]",
      "zips, folders, .cha, .csv, .tsv or .txt files, or - for text on standard input (default: a synthetic demo corpus)",
    )
    .option("--sessions", "list every session")
    .option("--json", "print a line of JSON for each transcript, with every speaker's words and tags");
  addSettingFlags(command, "Input:", settings);
  return command
    .addHelpText(
      "after",
      examples(
        ["inspect Brown.zip", "Each child's sessions, speakers and tags"],
        ["inspect Brown.zip --child Eve --max-age '2;00' --sessions", "Check a selection before running it"],
      ),
    )
    .action(async (inputs, flags) => (await import("../terminal/inspection.js")).inspect(inputs, flags));
}
