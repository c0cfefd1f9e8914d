import { groupBy, sum } from "../base/arrays.js";
import { canonicalJson } from "../base/digest.js";
import { counted } from "../base/text.js";
import { POOLED } from "../corpus/child.js";
import type { Corpus } from "../corpus/corpus.js";
import { LabelMap } from "../corpus/label-map.js";
import { type ChosenChild, chooseChildren, type Warn } from "../corpus/selection.js";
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

/** A run with its categories and words takes about 170 KB for a child of Manchester's size. */
const MANY_DETAILED_RUNS = 5000;

export function planExperiment(corpus: Corpus, variants: readonly Variant[], warn?: Warn): Plan {
  const children: string[][] = [];
  const sharing = groupBy(variants.keys(), (i) => canonicalJson([variants[i].selection, variants[i].labels]));
  const readings = Array.from(sharing.values(), (indexes) => {
    const { selection, labels } = variants[indexes[0]];
    const chosen = chooseChildren(corpus, selection);
    const names = chosen.map(({ name }) => name);
    for (const i of indexes) children[i] = variants[i].pool ? [POOLED] : names;
    return { children: chosen, labels, variants: indexes };
  });
  const total = (countOf: (variant: Variant) => number): number =>
    sum(variants.map((variant, i) => children[i].length * countOf(variant)));
  const detailed = total(countDetailedRuns);
  if (detailed >= MANY_DETAILED_RUNS)
    warn?.(
      `${counted(detailed, "run")} will store their categories and words, which can take gigabytes. With members = false they store only scores, in about a tenth of the room.`,
    );
  return { readings, children, runs: total(countRuns) };
}

/** The plan of an experiment that is not run here and now, once its children and label maps have been found. */
export async function previewPlan(inputs: readonly string[], variants: readonly Variant[], warn: Warn): Promise<Plan> {
  const corpus = await openInputs(inputs, warn);
  try {
    const plan = planExperiment(corpus, variants, warn);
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

function countDetailedRuns({ members, orderings, replicate }: Variant): number {
  return members ? orderings.filter((ordering) => !isShuffled(ordering) || replicate !== undefined).length : 0;
}

/** How many of the workers allowed are worth starting. Each must compile the code anew. */
export function threadsFor({ runs }: Plan, variants: readonly Variant[], workers: number): number {
  // One run of the frame learner takes less time than reading its child, so a single worker keeps up with the reading.
  const readingIsSlower =
    variants.length === 1 &&
    countRuns(variants[0]) === 1 &&
    variants[0].learner.learner === "frames" &&
    variants[0].learner.stepWords === undefined;
  return readingIsSlower ? 1 : Math.min(workers, runs);
}
