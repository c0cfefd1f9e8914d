import { mean } from "../../base/arrays.js";
import { formatCount } from "../../base/text.js";
import type { Database } from "../../store/database.js";
import { childTitle } from "../../store/experiments.js";
import { readFinalScores, type ScoreKind, type StoredRun } from "../../store/runs.js";
import { describeRange } from "../figure.js";
import type { SubjectVariant } from "../subject.js";
import { SCORE_SERIES } from "./curves.js";

/** By the title of each of the learning curves' series. */
export type EndScores = Record<string, number | null>;

/** The means of the runs' last scores; null if they store none. */
export function endScores(database: Database, runs: readonly StoredRun[], kind: ScoreKind): EndScores | null {
  const ends = runs.flatMap((run) => readFinalScores(database, run, kind) ?? []);
  if (ends.length === 0) return null;
  return Object.fromEntries(
    SCORE_SERIES.map(({ title, column }) => [title, mean(ends.map((row) => row[column] as number | null))]),
  );
}

/** The child's name, or how many children each variant has. It says so if any is synthetic. */
export function describeChildren(variants: readonly SubjectVariant[]): string {
  const conditions = variants.flatMap(({ runs }) => runs.map(({ condition }) => condition));
  if (conditions.every(({ child }) => child === conditions[0].child)) return childTitle(conditions[0]);
  const counts = describeRange(
    variants.map(({ runs }) => runs.length),
    formatCount,
  );
  const text = counts === "1" ? "One child in each variant" : `${counts} children`;
  return conditions.some(({ synthetic }) => synthetic) ? `${text} (synthetic)` : text;
}

export function describeMeans(variants: readonly SubjectVariant[]): string | false {
  return variants.some(({ runs }) => runs.length > 1) && "Each value is a mean over the children that have one.";
}
