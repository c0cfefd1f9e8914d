import { mean, sample } from "../../base/arrays.js";
import { counted, formatCount, formatScore } from "../../base/text.js";
import { comparisonKey, testedOrderings } from "../../experiment/conclude.js";
import { noteOnLabels } from "../../figures/captions.js";
import { formatEffect, limitsOfVariant, whatIsCompared } from "../../figures/verdicts.js";
import { readGroupTests, readTests } from "../../store/comparisons.js";
import type { Database } from "../../store/database.js";
import type { StoredExperiment, StoredVariant } from "../../store/experiments.js";
import { mainRuns } from "../../store/main-runs.js";
import { readFinalScores } from "../../store/runs.js";
import { describeHeldOutMeans } from "./held-out.js";
import { describeLinkGrid } from "./links.js";
import { paragraph, sections, table } from "./output.js";
import { meanScoreCells, SCORE_HEADINGS } from "./trajectory.js";

export const MOST_VARIANTS_SHOWN = 60;

/** A row for each variant of a grid, averaged over its children. */
export function describeGrid(database: Database, experiment: StoredExperiment): string[] {
  const { name, variants } = experiment;
  const shown = sample(variants, MOST_VARIANTS_SHOWN);
  const isSynthetic = variants.some(({ conditions }) => conditions.some(({ synthetic }) => synthetic));
  const some = shown.length < variants.length ? `, of which ${shown.length} are shown` : "";
  return sections([
    [`${name}: ${counted(variants.length, "variant")}${isSynthetic ? " on synthetic speech" : ""}${some}`],
    endStates(database, shown),
    describeHeldOutMeans(database, shown),
    describeLinkGrid(database, shown),
    orderTests(database, experiment, shown),
    paragraph(noteOnLabels(shown)),
    paragraph('For every child and step, use "framelearn export", or join the experiments and scores views on run.'),
  ]);
}

function endStates(database: Database, variants: readonly StoredVariant[]): string[] {
  const rows = variants.flatMap((variant) => {
    const ends = mainRuns(database, variant).flatMap((run) => readFinalScores(database, run) ?? []);
    return ends.length > 0 ? [[variant.label, formatCount(ends.length), ...meanScoreCells(ends)]] : [];
  });
  if (rows.length === 0) return [];
  return sections([
    table(["At the end", "Children", ...SCORE_HEADINGS], rows),
    paragraph(
      "Each row is a mean over children. Scores are for tokens after merging, under Standard labels. Coverage is of tokens / types.",
    ),
  ]);
}

function orderTests(database: Database, experiment: StoredExperiment, variants: readonly StoredVariant[]): string[] {
  const acrossChildren = readGroupTests(database, experiment.id);
  const rows = variants.flatMap((variant) =>
    testedOrderings(variant).map((ordering) => {
      const tests = variant.conditions.flatMap((condition) =>
        readTests(database, comparisonKey(variant, condition, ordering)).filter(
          ({ measure }) => measure === "accuracy",
        ),
      );
      const children = variant.conditions.length + variant.unread.length;
      if (tests.length < children) return [variant.label, ordering, "", "", "", "", "unfinished"];
      const group = acrossChildren.find((test) => test.variant === variant.index && test.ordering === ordering);
      const tested = tests.filter(({ effect }) => effect !== null);
      return [
        variant.label,
        ordering,
        formatScore(mean(tested.map(({ observed }) => observed)), 4),
        formatScore(mean(tested.map((test) => test.mean)), 4),
        formatEffect(mean(tested.map(({ effect }) => effect))),
        `${tested.filter(({ effect }) => (effect ?? 0) > 0).length} of ${tested.length}`,
        formatScore((children === 1 ? tests[0] : group)?.p ?? null),
      ];
    }),
  );
  if (rows.length === 0) return [];
  const limits = variants.flatMap((variant) =>
    testedOrderings(variant).flatMap((ordering) => limitsOfVariant(variant, ordering)),
  );
  return sections([
    table(["Accuracy", "Shuffling", "Age order", "Shuffles", "Effect", "Higher for", "p"], rows, 2),
    paragraph(
      `${whatIsCompared(variants.map(({ learner }) => learner))} With several children, p is that of a sign-flip test across them. It is not corrected for the number of rows.`,
    ),
    paragraph([...new Set(limits)].join(" ")),
  ]);
}
