import { formatAge } from "../../base/age.js";
import { sample } from "../../base/arrays.js";
import { formatCount, formatScore } from "../../base/text.js";
import { runTitle } from "../../figures/captions.js";
import type { Database } from "../../store/database.js";
import type { StoredVariant } from "../../store/experiments.js";
import { type HeldOutRow, readHeldOut, readHeldOutCurve, readHeldOutMeans } from "../../store/held-out.js";
import { mainRuns } from "../../store/main-runs.js";
import type { StoredRun } from "../../store/runs.js";
import { indent, paragraph, sections, sparklines, table } from "./output.js";

const TITLES = {
  coverage: "Coverage",
  accuracy: "Accuracy",
  completeness: "Completeness",
  f: "F",
  v_measure: "V-measure",
  many_to_one: "Many-to-one",
  adjusted_rand: "Adj. Rand",
} as const;
const COLUMNS = Object.keys(TITLES) as (keyof typeof TITLES)[];
const HEADINGS = ["Tokens", ...Object.values(TITLES)];

const KEY =
  "Held-out scores are for labelled tokens that the learner had not heard, under Expanded labels. Coverage is the share that it put in a category, and the other scores are over those.";

/** Nothing, unless the runs have held-out scores. */
export function describeHeldOut(database: Database, runs: readonly StoredRun[]): string[] {
  const parts = sections([
    ...runs.map((run) => describeCurve(database, run, runs.length > 3 ? 4 : 8)),
    describeEnds(database, runs),
  ]);
  if (parts.length === 0) return [];
  if (runs.every(({ condition }) => condition.input.labelledWords === 0))
    return ["There are no held-out scores, because no word of the input has a label."];
  return sections([parts, paragraph(KEY)]);
}

function describeEnds(database: Database, runs: readonly StoredRun[]): string[] {
  const ends = runs.flatMap((run) => {
    const row = readHeldOut(database, run.name);
    return row ? [{ run, row }] : [];
  });
  const rows = ends.map(({ run, row }) => [runTitle(run), formatCount(row.words), ...cells(row)]);
  if (rows.length > 1) rows.push(["Mean", "", "", ...meanCells(database, runs)]);
  return rows.length > 0 ? table(["Held out", "Words learned", ...HEADINGS], rows) : [];
}

/** A row for each variant of a grid that held sessions out, averaged over its children. */
export function describeHeldOutMeans(database: Database, variants: readonly StoredVariant[]): string[] {
  const rows = variants.flatMap((variant) => {
    const means = meanCells(database, mainRuns(database, variant));
    return means.length > 0 ? [[variant.label, ...means]] : [];
  });
  return rows.length > 0 ? sections([table(["Held out", ...Object.values(TITLES)], rows), paragraph(KEY)]) : [];
}

function meanCells(database: Database, runs: readonly StoredRun[]): string[] {
  const meanOf = readHeldOutMeans(database, runs);
  return meanOf ? COLUMNS.map((column) => formatScore(meanOf(column))) : [];
}

function describeCurve(database: Database, run: StoredRun, most: number): string[] {
  const steps = readHeldOutCurve(database, run.name);
  if (steps.length === 0) return [];
  // Nothing is known before the first step.
  const rows = sample(steps.length > 1 ? steps.slice(1) : steps, most).map((row) => [
    String(row.step),
    formatAge(row.age_months),
    ...cells(row),
  ]);
  const curves = (["coverage", "f", "v_measure"] as const).map(
    (column) => [TITLES[column], steps.map((row) => row[column])] as const,
  );
  return [
    `${runTitle(run)}: each step scored before it was learned`,
    ...indent([...table(["Step", "Age", ...HEADINGS], rows, 0), ...sparklines(curves)]),
  ];
}

function cells(row: HeldOutRow): string[] {
  return [formatCount(row.tokens), ...COLUMNS.map((column) => formatScore(row[column]))];
}
