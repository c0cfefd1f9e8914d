import { groupBy, sum } from "../base/arrays.js";
import { canonicalJson } from "../base/digest.js";
import { POOLED } from "../corpus/child.js";
import type { Corpus } from "../corpus/corpus.js";
import { LabelMap } from "../corpus/label-map.js";
import { type ChosenChild, chooseChildren } from "../corpus/selection.js";
import { isShuffled } from "../settings/design-settings.js";
import type { Variant } from "../settings/variants.js";
import type { RunKey } from "../store/rows.js";
import { openInputs } from "./open-inputs.js";
import type { Detail } from "./pipes.js";

/** The variants that hear the same input, and so share one reading of it. */
export interface Reading {
  readonly children: readonly ChosenChild[];
  readonly labels: string | undefined;
  /** Indexes into the experiment's variants. */
  readonly variants: readonly number[];
}

export interface Plan {
  readonly readings: readonly Reading[];
  /** The names of each variant's children. */
  readonly children: readonly (readonly string[])[];
  readonly runs: number;
}

export function planExperiment(corpus: Corpus, variants: readonly Variant[]): Plan {
  const children: string[][] = [];
  const sharing = groupBy(variants.keys(), (i) => canonicalJson([variants[i].selection, variants[i].labels]));
  const readings = Array.from(sharing.values(), (indexes) => {
    const { selection, labels } = variants[indexes[0]];
    const chosen = chooseChildren(corpus, selection);
    const names = chosen.map(({ name }) => name);
    for (const i of indexes) children[i] = variants[i].pool ? [POOLED] : names;
    return { children: chosen, labels, variants: indexes };
  });
  return { readings, children, runs: sum(variants.map((variant, i) => children[i].length * countRuns(variant))) };
}

/** The plan of an experiment that is not run here and now, once its children and label maps have been found. */
export async function previewPlan(inputs: readonly string[], variants: readonly Variant[]): Promise<Plan> {
  const corpus = await openInputs(inputs);
  try {
    const plan = planExperiment(corpus, variants);
    for (const labels of new Set(plan.readings.map((reading) => reading.labels))) new LabelMap(labels);
    return plan;
  } finally {
    await corpus.close();
  }
}

/** The runs that a variant asks for, for one child. */
export function* runsOf({ orderings, shuffles, seed, replicate: only, members }: Variant): Generator<RunKey & Detail> {
  for (const ordering of orderings) {
    if (!isShuffled(ordering)) yield { ordering, seed: null, replicate: 0, chance: true, members };
    else if (only !== undefined) yield { ordering, seed, replicate: only, chance: true, members };
    else
      for (let replicate = 1; replicate <= shuffles; replicate++)
        yield { ordering, seed, replicate, chance: false, members: false };
  }
}

export function countRuns({ orderings, shuffles, replicate }: Variant): number {
  return sum(orderings.map((ordering) => (isShuffled(ordering) && replicate === undefined ? shuffles : 1)));
}
