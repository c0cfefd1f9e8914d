import { type Command, Option } from "commander";
import { asFlag, isList, itemsOf, type KeyStyle, type SettingTable } from "../settings/setting.js";

/** Flags that take one item at a time read better in the singular. */
const SINGULAR: Record<string, string> = { children: "child", orderings: "ordering" };

export const flagStyle: KeyStyle = (key) => asFlag(SINGULAR[key] ?? key);

/** Adds a flag for each setting. Values stay text here, and the settings' schema checks them. */
export function addSettingFlags(command: Command, heading: string, table: SettingTable): void {
  for (const [key, setting] of Object.entries(table)) {
    const { placeholder, help } = setting;
    const option = new Option(placeholder ? `${flagStyle(key)} <${placeholder}>` : flagStyle(key), help).helpGroup(
      heading,
    );
    if (isList(setting)) option.argParser((list, earlier: string[] = []) => [...earlier, ...itemsOf(list)]);
    command.addOption(option);
  }
}

/** The settings that were given as flags, under their own keys. */
export function settingsFromFlags(flags: object, table: SettingTable): Record<string, unknown> {
  const given = Object.keys(table).map((key) => [key, (flags as Record<string, unknown>)[SINGULAR[key] ?? key]]);
  return Object.fromEntries(given.filter(([, value]) => value !== undefined));
}

export function databaseFlag(): Option {
  return new Option("--db <FILE>", "the results database").default("results.db");
}

export function dataFlag(): Option {
  return new Option("--data <DIR>", "the folder that holds the corpora that the file names (default: this one)");
}

export function examples(...lines: [command: string, purpose: string][]): string {
  return `\nExamples:\n${lines.map(([command, purpose]) => `  # ${purpose}\n  framelearn ${command}`).join("\n")}`;
}
