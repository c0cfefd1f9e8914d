import { sample } from "../../base/arrays.js";
import { counted, formatCount, listSome } from "../../base/text.js";
import { countRuns, type Plan } from "../../experiment/plan.js";
import type { Experiment } from "../../experiment/run-experiment.js";
import { isShuffled } from "../../settings/design-settings.js";
import type { Variant } from "../../settings/variants.js";
import type { Shard } from "../../store/shards.js";
import { MOST_VARIANTS_SHOWN } from "./grid.js";
import { paragraph, sections, table } from "./output.js";

/** What an experiment would run. */
export function describeWork({ name, inputs, variants }: Experiment, plan: Plan, shard: Shard | undefined): string[] {
  const shown = sample([...variants.keys()], MOST_VARIANTS_SHOWN);
  const rows = shown.map((i) => [
    variants[i].label || name,
    describeOrderings(variants[i]),
    formatCount(plan.children[i].length),
    formatCount(plan.children[i].length * countRuns(variants[i])),
  ]);
  const share = shard
    ? ` Shard ${shard.index} of ${shard.count} has about ${formatCount(plan.runs / shard.count)} of them.`
    : "";
  return sections([
    [
      ...paragraph(`Corpora: ${inputs.join(", ") || "the synthetic demo corpus"}`),
      ...paragraph(`Children: ${listSome([...new Set(plan.children.flat())], 100)}`),
    ],
    [
      ...table(["Variant", "Orderings", "Children", "Runs"], rows, 2),
      ...(shown.length < variants.length ? [`and ${counted(variants.length - shown.length, "other variant")}`] : []),
    ],
    [`${counted(plan.runs, "run")} in ${counted(variants.length, "variant")}.${share} Nothing was run.`],
  ]);
}

function describeOrderings({ orderings, shuffles, replicate }: Variant): string {
  const times = replicate === undefined ? `× ${formatCount(shuffles)}` : `#${replicate}`;
  return orderings.map((ordering) => (isShuffled(ordering) ? `${ordering} ${times}` : ordering)).join(", ");
}
