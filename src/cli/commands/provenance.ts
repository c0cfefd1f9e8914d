import { Command, Option } from "commander";
import { databaseFlag, examples } from "../flags.js";

export function provenanceCommand(): Command {
  return new Command("provenance")
    .description("print an experiment file that reproduces stored results, and their methods")
    .addOption(databaseFlag())
    .option("--experiment <NAME>", "the experiment with this name or number (default: the latest command)")
    .option("--child <NAME>", "only this child's latest run")
    .addOption(new Option("--run <RUN>", "only the run with this name").conflicts(["child", "experiment"]))
    .option("--methods", "print only the methods paragraph and what to cite")
    .addHelpText(
      "after",
      examples(
        ["provenance > study.toml", "Keep the latest command as a file that sim can run"],
        ["provenance --child Eve --methods", "A paragraph for a paper"],
      ),
    )
    .action(async (flags) => (await import("../terminal/provenance.js")).provenance(flags));
}
