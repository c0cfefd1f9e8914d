import type { Command } from "commander";
import { isShuffled, ORDER_SETTINGS } from "../../settings/design-settings.js";
import { examples } from "../flags.js";
import { learningCommand, type OrderFlags } from "../learning-command.js";

/** The frame learner is done in a second or two, and V8 would spend a quarter of that compiling. Inlining less repays it. */
async function compileLightly(command: Command): Promise<void> {
  if ((command.opts().learner ?? "frames") !== "frames") return;
  (await import("node:v8")).setFlagsFromString("--max-inlined-bytecode-size-cumulative=200");
}

/** Testing many shuffles is for `compare`. */
function withOneShuffle({ ordering = [], replicate }: OrderFlags): OrderFlags {
  return { replicate: replicate ?? (ordering.some((name) => isShuffled(name.toLowerCase())) ? "1" : undefined) };
}

export function runCommand(): Command {
  const { orderings, seed, replicate } = ORDER_SETTINGS;
  return learningCommand("run", { orderings, seed, replicate }, withOneShuffle)
    .description("follow each child's word categories as they grow")
    .hook("preAction", compileLightly)
    .addHelpText(
      "after",
      examples(
        ["run Brown.zip", "One trajectory for each child"],
        ["run Manchester.zip --child Anne,Aran --max-age '2;06' --top 45", "Mintz's first experiment"],
        ["run Manchester.zip --pool --step-words 10000", "All the children as one stream"],
        ["run Brown.zip --ordering sessions --seed 1 --replicate 17", "One of a comparison's shuffles, in full"],
      ),
    );
}
