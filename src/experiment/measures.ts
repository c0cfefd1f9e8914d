import { mean, ratio, sum } from "../base/arrays.js";
import type { NameScore } from "../scoring/name-scores.js";
import type { StageScores } from "../scoring/scorer.js";
import type { Measures } from "../store/rows.js";

export interface MeasuredStep {
  /** The number of words at which the step was due to end, which is the same in every ordering. */
  readonly mark: number;
  readonly frames: number;
  readonly merged: StageScores;
  readonly names: readonly NameScore[];
}

/** One number for each thing that orderings are compared on. Scores are averaged over the steps that have them. */
export function measuresOf(steps: readonly MeasuredStep[]): Measures {
  const average = (valueAt: (merged: StageScores) => number | null): number | null =>
    mean(steps.map(({ merged }) => valueAt(merged)));
  return {
    accuracy: average(({ standard }) => standard.token.accuracy),
    completeness: average(({ standard }) => standard.token.completeness),
    coverage: average(({ tokenCoverage }) => tokenCoverage),
    frames: mean(steps.map(({ frames }) => frames)),
    noun_share: average(({ nounTypes, verbTypes }) => ratio(nounTypes, nounTypes + verbTypes)),
    words_to_noun: steps.find(({ merged }) => merged.nounCategories > 0)?.mark ?? null,
    words_to_verb: steps.find(({ merged }) => merged.verbCategories > 0)?.mark ?? null,
    naming: mean(
      steps.map(({ names }) => ratio(sum(names.map(({ correct }) => correct)), sum(names.map(({ named }) => named)))),
    ),
  };
}
