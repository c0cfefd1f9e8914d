import { formatCount, formatScore } from "../../base/text.js";
import { comparisonKey, testedOrderings } from "../../experiment/conclude.js";
import { describeSize, partName } from "../../figures/captions.js";
import { sentences } from "../../figures/figure.js";
import { endStateNote, groupVerdict, limitOfCorrected, verdict, whatIsCompared } from "../../figures/verdicts.js";
import { readGroupTests, readMeasures, readTests, type TestRow } from "../../store/comparisons.js";
import type { Database } from "../../store/database.js";
import { type Condition, childTitle, type StoredExperiment, type StoredVariant } from "../../store/experiments.js";
import { MEASURES, type Measure, type Measures, runName } from "../../store/rows.js";
import { indent, paragraph, sections, table } from "./output.js";

const MEASURE_TITLES: Record<Measure, string> = {
  accuracy: "Accuracy",
  completeness: "Completeness",
  coverage: "Coverage",
  frames: "Frames promoted",
  noun_share: "Noun share",
  words_to_noun: "Words to a noun category",
  words_to_verb: "Words to a verb category",
  naming: "Tokens rightly named",
};

const KEY = "In the tables, shuffles give their mean, and every p but accuracy's has Holm's correction.";

export function describeComparisons(
  database: Database,
  experiment: StoredExperiment,
  variant: StoredVariant,
): string[] {
  const acrossChildren = readGroupTests(database, experiment.id).filter((test) => test.variant === variant.index);
  const limits = variant.conditions.flatMap((condition) =>
    testedOrderings(variant).map((ordering) =>
      limitOfCorrected(readTests(database, comparisonKey(variant, condition, ordering)), variant.shuffles),
    ),
  );
  return sections([
    ...variant.conditions.map((condition) => describeComparison(database, variant, condition)),
    acrossChildren.flatMap((test) => paragraph(groupVerdict(test))),
    paragraph(sentences(whatIsCompared([variant.learner]), KEY, limits.find(Boolean))),
    paragraph(endStateNote(variant.learner)),
  ]);
}

function describeComparison(database: Database, variant: StoredVariant, condition: Condition): string[] {
  const orderings = testedOrderings(variant);
  const tests = orderings.map(
    (ordering) =>
      new Map(readTests(database, comparisonKey(variant, condition, ordering)).map((test) => [test.measure, test])),
  );
  const unshuffled = variant.orderings.filter((ordering) => !orderings.includes(ordering));
  const measures = unshuffled.map((ordering) =>
    readMeasures(database, runName(condition.name, { ordering, seed: null, replicate: 0 })),
  );
  const headings = [
    "",
    ...unshuffled.map((ordering) => (ordering === "age" ? "Age order" : "Reversed")),
    ...orderings.flatMap((ordering) => [`Shuffled ${ordering}`, "p"]),
  ];
  const byLinks = variant.learner.learner === "contexts";
  const absent = [byLinks && "frames", !variant.learner.knownNouns && "naming"];
  const titles = partName(variant.learner) === "unit" ? { ...MEASURE_TITLES, frames: "Units" } : MEASURE_TITLES;
  const rows = MEASURES.filter((measure) => !absent.includes(measure)).map((measure) => [
    byLinks ? titles[measure].replace("category", "link") : titles[measure],
    ...measures.map((values) => (values ? formatMeasure(measure, values[measure], neverIn(values)) : "–")),
    ...tests.flatMap((byMeasure) => testCells(byMeasure.get(measure))),
  ]);
  return [
    `${childTitle(condition)}: ${describeSize(condition)} (run ${condition.name})`,
    ...indent(
      orderings.flatMap((ordering, i) =>
        paragraph(verdict(condition, ordering, variant.shuffles, tests[i].get("accuracy"))),
      ),
    ),
    "",
    ...indent(table(headings, rows)),
  ];
}

/** Without tags, nothing can be said of when a noun category appeared. */
function neverIn({ accuracy, frames }: Measures): string {
  return accuracy === null && frames !== 0 ? "–" : "never";
}

function testCells(test: TestRow | undefined): string[] {
  if (!test || test.p === null) return ["–", "–"];
  return [formatMeasure(test.measure, test.mean, "never in some"), formatScore(test.p_holm ?? test.p)];
}

function formatMeasure(measure: Measure, value: number | null, never: string): string {
  if (measure.startsWith("words_to_")) return value === null ? never : formatCount(value);
  return measure === "frames" ? (value?.toFixed(1) ?? "–") : formatScore(value);
}
