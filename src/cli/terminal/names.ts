import { formatAge } from "../../base/age.js";
import { formatCount, formatScore } from "../../base/text.js";
import { runTitle } from "../../figures/captions.js";
import { CATEGORY_NAMES } from "../../learners/naming.js";
import type { Database } from "../../store/database.js";
import { readNames } from "../../store/names.js";
import type { StoredRun } from "../../store/runs.js";
import { paragraph, sections, table } from "./output.js";

const KEY =
  "Precision is the share of a name's tokens that have it as their Standard label, and recall the share of categorised tokens with that label that got the name.";

/** Nothing, unless the runs named their categories. */
export function describeNames(database: Database, runs: readonly StoredRun[]): string[] {
  const rows = runs.flatMap((run) =>
    CATEGORY_NAMES.flatMap((name) => {
      const steps = readNames(database, run.name, name);
      const first = steps.find(({ categories }) => categories > 0);
      const since = first ? (first.age_months === null ? `step ${first.step}` : formatAge(first.age_months)) : "never";
      return steps
        .slice(-1)
        .map(({ categories, tokens, precision, recall }) => [
          runTitle(run),
          name,
          since,
          ...[categories, tokens].map(formatCount),
          ...[precision, recall].map((score) => formatScore(score)),
        ]);
    }),
  );
  const headings = ["Named at the end", "Name", "First given", "Categories", "Tokens", "Precision", "Recall"];
  return rows.length > 0 ? sections([table(headings, rows, 2), paragraph(KEY)]) : [];
}
