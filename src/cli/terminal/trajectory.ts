import { formatAge } from "../../base/age.js";
import { mean, sample } from "../../base/arrays.js";
import { formatCount, formatPercent, formatScore } from "../../base/text.js";
import { describeSize, partName, runTitle, whyUnscored } from "../../figures/captions.js";
import type { Database } from "../../store/database.js";
import { readScores, type ScoreRow, type StoredRun } from "../../store/runs.js";
import { indent, paragraph, sections, sparklines, table } from "./output.js";

export const SCORE_HEADINGS = ["Frames", "Categories", "Accuracy", "Chance", "Completeness", "Coverage"];

function headingsFor({ condition }: StoredRun): string[] {
  return partName(condition.settings) === "unit" ? SCORE_HEADINGS.with(0, "Units") : SCORE_HEADINGS;
}

function keyFor({ condition }: StoredRun): string {
  const covered = partName(condition.settings) === "unit" ? "are in a unit" : "stood in a promoted frame";
  return `Scores are for tokens after merging, under Standard labels. Coverage is the share of words heard that ${covered} / whose type is in a category. Curves run from 0 to 1.`;
}

/** A short table and learning curves for each run, and their end states side by side. */
export function describeTrajectories(database: Database, runs: readonly StoredRun[]): string[] {
  if (runs.length === 0) return [];
  const scores = runs.map((run) => readScores(database, run.name));
  const rowsEach = runs.length > 3 ? 4 : 8;
  return sections([
    ...runs.map((run, i) => describeTrajectory(run, scores[i], rowsEach)),
    runs.length > 1 ? endStates(runs, scores) : [],
    paragraph(keyFor(runs[0])),
  ]);
}

function describeTrajectory(run: StoredRun, steps: readonly ScoreRow[], rows: number): string[] {
  const stepRow = (row: ScoreRow): string[] => [
    String(row.step),
    formatAge(row.age_months),
    formatCount(row.words),
    ...scoreCells(row),
  ];
  const curves = (["accuracy", "completeness", "type_coverage"] as const).map(
    (column) => [column.replace("_", " "), steps.map((row) => row[column])] as const,
  );
  return [
    `${runTitle(run)}: ${describeSize(run.condition)} (run ${run.name})`,
    ...indent(table(["Step", "Age", "Words", ...headingsFor(run)], sample(steps, rows).map(stepRow), 0)),
    ...indent(sparklines(curves)),
    ...indent(remarksOn(run, steps[steps.length - 1])),
  ];
}

/** Why a run has no curve, or no score at its end. */
export function remarksOn({ condition }: StoredRun, end: { accuracy: number | null }): string[] {
  const { learned, settings } = condition;
  const isOneSession = learned.sessions === 1 && settings.steps === undefined && settings.stepWords === undefined;
  return [
    ...(isOneSession ? ["One session is one step. For a curve, add --steps 20."] : []),
    ...(end.accuracy === null ? paragraph(whyUnscored(condition)) : []),
  ];
}

function endStates(runs: readonly StoredRun[], scores: readonly (readonly ScoreRow[])[]): string[] {
  const ends = scores.map((steps) => steps[steps.length - 1]);
  const rows = ends.map((row, i) => [
    runTitle(runs[i]),
    formatAge(row.age_months),
    formatCount(row.words),
    ...scoreCells(row),
  ]);
  // A mean over orderings would count each child several times.
  if (runs.every(({ ordering }) => ordering === runs[0].ordering)) rows.push(["Mean", "", "", ...meanScoreCells(ends)]);
  return table(["At the end", "Age", "Words", ...headingsFor(runs[0])], rows);
}

export function meanScoreCells(rows: readonly ScoreRow[]): string[] {
  const means = SCORE_COLUMNS.map((column) => [column, mean(rows.map((row) => row[column]))]);
  return scoreCells(Object.fromEntries(means));
}

const SCORE_COLUMNS = [
  "frames",
  "categories",
  "accuracy",
  "chance_accuracy",
  "completeness",
  "token_coverage",
  "type_coverage",
] as const;
type Scores = Pick<ScoreRow, (typeof SCORE_COLUMNS)[number]>;

export function scoreCells(row: Scores): string[] {
  return [
    formatCount(row.frames),
    formatCount(row.categories),
    formatScore(row.accuracy),
    formatScore(row.chance_accuracy),
    formatScore(row.completeness),
    `${formatPercent(row.token_coverage)} / ${formatPercent(row.type_coverage).padStart(3)}`,
  ];
}
