import { Command } from "commander";
import { databaseFlag, examples } from "../flags.js";

export function mergeCommand(): Command {
  return new Command("merge")
    .description("join shards or other results into one database")
    .argument("<DB...>", "the databases to join, which are left as they are")
    .addOption(databaseFlag())
    .addHelpText(
      "after",
      examples(
        ["merge results-*-of-8.db", "Join the shards of sim, and say what is missing"],
        ["merge laptop.db desktop.db --db all.db", "Gather results from two machines"],
      ),
    )
    .action(async (sources, flags) => (await import("../terminal/merging.js")).merge(sources, flags));
}
