import { FramelearnError } from "../base/errors.js";
import type { LearningEvent, Merge } from "../learners/categories.js";
import type { Database } from "./database.js";
import { type Condition, conditionReader } from "./experiments.js";
import { prepared } from "./prepared.js";
import type { InputRecord, RunKey } from "./rows.js";

export interface StoredRun extends RunKey {
  readonly id: number;
  readonly name: string;
  readonly detailed: boolean;
  readonly condition: Condition;
}

/** A row of the `scores` view, without the columns that name its run. */
export interface ScoreRow {
  readonly step: number;
  readonly age_months: number | null;
  readonly words: number;
  readonly stage: "frames" | "merged";
  readonly labels: "standard" | "expanded";
  readonly unit: "token" | "type";
  readonly accuracy: number | null;
  readonly completeness: number | null;
  readonly chance_accuracy: number | null;
  readonly chance_completeness: number | null;
  readonly token_coverage: number;
  readonly type_coverage: number;
  readonly session: string | null;
  readonly utterances: number;
  readonly frame_tokens: number;
  readonly frames: number;
  readonly categories: number;
  readonly categorised_tokens: number;
  readonly categorised_types: number;
  readonly unlabelled_tokens: number;
  readonly noun_types: number;
  readonly verb_types: number;
}

export type ScoreKind = Pick<ScoreRow, "stage" | "labels" | "unit">;

export const HEADLINE_SCORE: ScoreKind = { stage: "merged", labels: "standard", unit: "token" };

export interface StoredCategory {
  readonly label: string | null;
  readonly named: string | null;
  readonly frames: readonly string[];
  readonly merges: readonly Merge[];
}

/** A word's count in a frame, over the steps for which it stayed the same. */
export interface MemberSpan {
  readonly frame: string;
  readonly word: string;
  readonly label: string | null;
  readonly tokens: number;
  readonly firstStep: number;
  readonly lastStep: number;
}

export function findRun(database: Database, name: string): StoredRun | null {
  const row = prepared(
    database,
    "SELECT id, name, condition_id, ordering, seed, replicate, detailed FROM _runs WHERE name = ?",
  ).get(name) as (RunKey & { id: number; name: string; condition_id: number; detailed: number }) | undefined;
  if (!row) return null;
  const { condition_id, detailed, ...rest } = row;
  return { ...rest, detailed: detailed === 1, condition: conditionReader(database)(condition_id) };
}

export function readRun(database: Database, name: string): StoredRun {
  const run = findRun(database, name.trim().toLowerCase());
  if (!run)
    throw new FramelearnError(`${database.name} has no run named "${name}". List them with "framelearn show --runs".`);
  return run;
}

/** One row for each step. */
export function readScores(database: Database, run: string, kind: ScoreKind = HEADLINE_SCORE): ScoreRow[] {
  return database
    .prepare<[string, string, string, string], ScoreRow>(
      "SELECT * FROM scores WHERE run = ? AND stage = ? AND labels = ? AND unit = ? ORDER BY step",
    )
    .all(run, kind.stage, kind.labels, kind.unit);
}

export function readFinalScores(
  database: Database,
  run: StoredRun,
  kind: ScoreKind = HEADLINE_SCORE,
): ScoreRow | undefined {
  return prepared<[object], ScoreRow>(
    database,
    `SELECT * FROM scores WHERE run = @name AND stage = @stage AND labels = @labels AND unit = @unit
       AND step = (SELECT max(step) FROM _snapshots WHERE run_id = @id)`,
  ).get({ ...kind, name: run.name, id: run.id });
}

export function readCategories(database: Database, run: StoredRun, step: number): StoredCategory[] {
  const json = database
    .prepare<[number, number], string>("SELECT categories FROM _categories WHERE run_id = ? AND step = ?")
    .pluck()
    .get(run.id, step);
  const categories: [string | null, string[], [string, string, number][], string?][] = JSON.parse(json ?? "[]");
  return categories.map(([label, frames, merges, named = null]) => ({
    label,
    named,
    frames,
    merges: merges.map(([frame, other, overlap]) => ({ frame, other, overlap })),
  }));
}

export function readMembers(database: Database, run: StoredRun): MemberSpan[] {
  const rows = database
    .prepare<[number], { frame: string; spans: string }>(
      "SELECT frame, spans FROM _frames WHERE run_id = ? ORDER BY frame",
    )
    .all(run.id);
  return rows.flatMap(({ frame, spans }) =>
    (JSON.parse(spans) as [string, string | null, number, number, number][]).map(
      ([word, label, tokens, firstStep, lastStep]) => ({ frame, word, label, tokens, firstStep, lastStep }),
    ),
  );
}

export function heldAt(step: number): (span: MemberSpan) => boolean {
  return ({ firstStep, lastStep }) => firstStep <= step && step <= lastStep;
}

export interface WordHistory {
  readonly frequency: number;
  readonly first_heard_months: number | null;
  readonly first_said_months: number | null;
}

export function readWord(database: Database, run: StoredRun, word: string): WordHistory | undefined {
  return database
    .prepare<[number, string], WordHistory>(
      `SELECT v.value ->> 1 AS frequency, v.value ->> 2 AS first_heard_months, v.value ->> 3 AS first_said_months
       FROM _conditions c JOIN _inputs i ON i.id = c.input_id, json_each(i.vocabulary) v WHERE c.id = ? AND v.value ->> 0 = ?`,
    )
    .get(run.condition.id, word);
}

/** Every run but the shuffles that have only scores, which are counted beside their run in age order. */
export function listFullRuns(database: Database): { run: StoredRun; shuffles: number }[] {
  const rows = database
    .prepare<[], { name: string; shuffles: number }>(
      `SELECT name, iif(ordering = 'age', (SELECT count(seed) FROM _runs s WHERE s.condition_id = r.condition_id), 0) AS shuffles
       FROM _runs r WHERE seed IS NULL OR detailed ORDER BY condition_id, name`,
    )
    .all();
  return rows.map(({ name, shuffles }) => ({ run: readRun(database, name), shuffles }));
}

export interface EventRow {
  readonly step: number;
  readonly kind: LearningEvent["kind"];
  readonly frame: string;
  readonly other: string | null;
}

export function readEvents(database: Database, run: StoredRun): EventRow[] {
  return database
    .prepare<[number], EventRow>("SELECT step, kind, frame, other FROM _events WHERE run_id = ? ORDER BY position")
    .all(run.id);
}

export function readVocabulary(database: Database, run: StoredRun): InputRecord["vocabulary"] {
  const json = database
    .prepare<[number], string>(
      "SELECT i.vocabulary FROM _conditions c JOIN _inputs i ON i.id = c.input_id WHERE c.id = ?",
    )
    .pluck()
    .get(run.condition.id);
  return JSON.parse(json ?? "[]");
}
