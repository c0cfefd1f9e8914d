import { Command, Option } from "commander";
import { databaseFlag, examples } from "../flags.js";

export function showCommand(): Command {
  return new Command("show")
    .description("list the categories, frames and words of a stored run")
    .addOption(databaseFlag())
    .option("--child <NAME>", "this child's latest run (default: every child of the latest command)")
    .option("--experiment <NAME>", "one command's runs, by its name or number")
    .option("--variant <LABEL>", "the first variant that has these words, as in overlap=20%")
    .addOption(new Option("--run <RUN>", "the run with this name").conflicts(["child", "experiment", "variant"]))
    .option("--age <AGE>", "as things stood at this age: '2;00', '2;04.15' or months (default: at the end)")
    .addOption(new Option("--step <N>", "as things stood after this step").conflicts("age"))
    .option("--frame <FRAME>", "all the words of one frame, such as you_it or 'you _ it'")
    .addOption(new Option("--word <WORD>", "one word's history").conflicts("frame"))
    .option("--runs", "list the stored runs")
    .addHelpText(
      "after",
      examples(
        ["show --child Eve --age '1;09'", "Eve's categories at 1;09"],
        ["show --frame you_it", "The words of one frame, with their counts"],
        ["show --word paint", "When a word was heard, categorised and said"],
      ),
    )
    .action(async (flags) => (await import("../terminal/show.js")).show(flags));
}
