import { Command } from "commander";
import { INPUT_SETTINGS } from "../settings/design-settings.js";
import { EXECUTION_SETTINGS } from "../settings/execution-settings.js";
import { LEARNER_SETTINGS } from "../settings/learner-settings.js";
import type { SettingTable } from "../settings/setting.js";
import { addSettingFlags, databaseFlag } from "./flags.js";

export interface OrderFlags {
  readonly ordering?: readonly string[];
  readonly replicate?: string;
}

/** What `run` and `compare` have in common. */
export function learningCommand(
  name: string,
  orderSettings: SettingTable,
  orderDefaults: (given: OrderFlags) => OrderFlags,
): Command {
  const command = new Command(name)
    .argument(
      "[INPUT...]",
      "zips, folders, .cha, .csv, .tsv or .txt files, or - for text on standard input (default: a synthetic demo corpus)",
    )
    .addOption(databaseFlag());
  addSettingFlags(command, "Options:", EXECUTION_SETTINGS);
  addSettingFlags(command, "Input:", INPUT_SETTINGS);
  addSettingFlags(command, "Learner:", LEARNER_SETTINGS);
  addSettingFlags(command, "Order:", orderSettings);
  return command.action(async (inputs, flags) =>
    (await import("./execute.js")).executeFlags(name, inputs, { ...flags, ...orderDefaults(flags) }),
  );
}
