import type { Command } from "commander";
import { FramelearnError } from "../../base/errors.js";
import { ORDER_SETTINGS, ORDERINGS } from "../../settings/design-settings.js";
import { examples } from "../flags.js";
import { learningCommand, type OrderFlags } from "../learning-command.js";

function withAgeOrder({ ordering: given = ORDERINGS }: OrderFlags): OrderFlags {
  const others = given.filter((ordering) => ordering !== "age");
  if (others.length === 0)
    throw new FramelearnError("--ordering needs an order to compare age order with: sessions, utterances or reversed.");
  return { ordering: ["age", ...others] };
}

export function compareCommand(): Command {
  const { orderings, shuffles, seed } = ORDER_SETTINGS;
  return learningCommand(
    "compare",
    { orderings: { ...orderings, help: `${orderings.help} (default: all)` }, shuffles, seed },
    withAgeOrder,
  )
    .description("test age order against shuffled input")
    .addHelpText(
      "after",
      examples(
        ["compare Brown.zip", "999 shuffles of the sessions and 999 of the utterances, in 20 equal steps"],
        ["compare Brown.zip --commit", "A learner whose end state can depend on the order"],
        ["compare Manchester.zip --ordering sessions --shuffles 199 --seed 7", "Only the primary test"],
      ),
    );
}
