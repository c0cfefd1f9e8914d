import { mean } from "../../base/arrays.js";
import { similarityOf } from "../../settings/context-settings.js";
import type { LearnerSettings } from "../../settings/learner-settings.js";
import type { Database } from "../../store/database.js";
import { type LinkRow, readLinks } from "../../store/links.js";
import {
  HEADLINE_SCORE,
  readFinalScores,
  readScores,
  type ScoreKind,
  type ScoreRow,
  type StoredRun,
} from "../../store/runs.js";
import { type Series, withValues } from "../charts/series.js";
import { INK, type Row } from "../charts/style.js";
import { sentences, type View } from "../figure.js";

/** What the figures need of a step, whichever the learner. The context learner has links, and no categories. */
export type StepScores = Pick<ScoreRow, "step" | "age_months" | "words"> & Partial<ScoreRow & Omit<LinkRow, "measure">>;

/** By the title of a series. */
export type Scores = Record<string, number | null>;

export const SCORE_SERIES: readonly (Series & { column: keyof StepScores })[] = [
  { column: "accuracy", title: "Accuracy", colour: INK.dark },
  { column: "chance_accuracy", title: "Chance accuracy", colour: INK.dark, dash: [4, 2], width: 1 },
  { column: "completeness", title: "Completeness", colour: INK.orange },
  { column: "chance_completeness", title: "Chance completeness", colour: INK.orange, dash: [1.5, 1.5], width: 1.1 },
  { column: "noun_share", title: "Noun share", colour: INK.green, dash: [6, 2, 1.5, 2], width: 1.25 },
  { column: "type_coverage", title: "Type coverage", colour: INK.pale, fillTo: 0 },
  { column: "token_coverage", title: "Token coverage", colour: INK.shade, fillTo: 0 },
];

/** Coverage is shaded, unless that would darken the whole panel, as it does for a learner that classes every word. */
export function scoreSeries(rows: readonly Row[]): Series[] {
  const isHigh = rows.some((row) => Number(row["Token coverage"]) > 0.5);
  const asLine = ({ title }: Series): Series =>
    title === "Token coverage"
      ? { title, colour: INK.shade, width: 2.5 }
      : { title, colour: INK.black, dash: [1, 3], width: 1 };
  return withValues(SCORE_SERIES, rows).map((series) => (isHigh && series.fillTo === 0 ? asLine(series) : series));
}

export function hasLinks({ condition }: StoredRun): boolean {
  return condition.settings.learner === "contexts";
}

export function scoreKind(view: View): ScoreKind {
  const { stage = HEADLINE_SCORE.stage, labels = HEADLINE_SCORE.labels, unit = HEADLINE_SCORE.unit } = view;
  return { stage, labels, unit };
}

/** None for the context learner if a kind of score was chosen, since its links are scored in one way only. */
export function stepScores(database: Database, run: StoredRun, view: View): StepScores[] {
  if (!hasLinks(run)) return readScores(database, run.name, scoreKind(view));
  if (view.stage ?? view.labels ?? view.unit) return [];
  return readLinks(database, run.name, similarityOf(run.condition.settings)).map((row) => ({
    ...row,
    type_coverage: row.coverage,
  }));
}

/** Each series' mean over the steps that have a value for it. */
export function meanScores(steps: readonly StepScores[]): Scores {
  return Object.fromEntries(
    SCORE_SERIES.map(({ title, column }) => [
      title,
      mean(steps.map((step) => (step[column] ?? null) as number | null)),
    ]),
  );
}

/** The means of the runs' last scores; null if they have none of this kind. */
export function endScores(database: Database, runs: readonly StoredRun[], view: View): Scores | null {
  const ends = runs.flatMap((run) =>
    hasLinks(run) ? stepScores(database, run, view).slice(-1) : (readFinalScores(database, run, scoreKind(view)) ?? []),
  );
  return ends.length > 0 ? meanScores(ends) : null;
}

export const NO_SUCH_SCORE = "the context learner's links have no stage, labels or unit to choose";

export const LABEL_TITLES = { standard: "Standard", expanded: "Expanded" };

/** As in "tokens after merging, under Standard labels". */
export function describeScored(runs: readonly StoredRun[], view: View): string {
  const describe = (settings: LearnerSettings): string => {
    if (settings.learner === "contexts") return `the context learner's links by ${similarityOf(settings)}`;
    const { stage, labels, unit } = scoreKind(view);
    const isMerged = stage === "merged";
    const where =
      settings.learner === "adaptive"
        ? `in the adaptive learner's ${isMerged ? "classes" : "units"}`
        : `${isMerged ? "after" : "before"} merging`;
    const learned = settings.holdout === undefined ? "" : ", in the sessions learned from and not those held out";
    return `${unit}s ${where}, under ${LABEL_TITLES[labels]} labels${learned}`;
  };
  return [...new Set(runs.map(({ condition }) => describe(condition.settings)))].join(", or ");
}

export const WHAT_NOUN_SHARE_IS = "Noun share is noun–noun links over noun–noun and verb–verb links.";

export function describeCoverage(runs: readonly StoredRun[]): string {
  return sentences(
    !runs.every(hasLinks) &&
      "Token coverage is the share of the words heard that were categorised where they stood, and type coverage the share whose type is in some category.",
    runs.some(hasLinks) &&
      `Type coverage of links is the share of the words heard whose type has one. ${WHAT_NOUN_SHARE_IS}`,
  );
}
