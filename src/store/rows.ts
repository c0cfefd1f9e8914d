import type { Child } from "../corpus/child.js";
import type { TagSet } from "../corpus/label-map.js";
import type { Ordering } from "../settings/design-settings.js";
import type { LearnerSettings } from "../settings/learner-settings.js";

export type Cell = string | number | null;

/** The tables that hold a run's results. Each starts with `run_id`, and a run's rows are written together. */
export const RUN_TABLES = [
  "_snapshots",
  "_chance",
  "_measures",
  "_categories",
  "_frames",
  "_events",
  "_holdout",
  "_names",
  "_links",
  "_linked_words",
] as const;
export type RunTable = (typeof RUN_TABLES)[number];

/** Each table's rows, as the columns after `run_id`. Arrays cross threads and bind several times faster than objects. */
export type RunRows = Partial<Record<RunTable, Cell[][]>>;

export interface RunKey {
  readonly ordering: Ordering;
  /** Null, and the replicate 0, unless the ordering is shuffled. */
  readonly seed: number | null;
  readonly replicate: number;
}

export interface RunRecord extends RunKey {
  /** The name of its condition. */
  readonly condition: string;
  /** Whether it has its categories and their words, as well as scores. */
  readonly detailed: boolean;
  readonly rows: RunRows;
}

/** The `run` column of the views. */
export function runName(condition: string, { ordering, seed, replicate }: RunKey): string {
  if (ordering === "age") return condition;
  return seed === null ? `${condition}-${ordering}` : `${condition}-${ordering}-${seed}-${replicate}`;
}

export interface ConditionRecord {
  readonly name: string;
  /** The digest of its input. */
  readonly input: string;
  readonly settings: LearnerSettings;
  readonly learned: Extent;
}

/** How much speech some sessions hold. */
export interface Extent {
  readonly sessions: number;
  /** The units that shuffling sessions moves: sessions of equal age are one. */
  readonly blocks: number;
  readonly words: number;
  readonly firstAge: number | null;
  readonly lastAge: number | null;
}

/** The size of an input and how it was chosen. It names no local path. */
export interface InputSummary extends Extent {
  readonly corpora: readonly string[];
  readonly members: Child["members"];
  /** Present if the folder holds several children's sessions. */
  readonly whyGroup?: string;
  /** The file name of the user's label map; null for the built-in one. */
  readonly labels: string | null;
  readonly labelsDigest: string;
  /** What the transcripts were tagged in, where their tags tell. */
  readonly tagSets: readonly TagSet[];
  readonly utterances: number;
  readonly taggedWords: number;
  readonly labelledWords: number;
  readonly misalignedUtterances: number;
  readonly rolesHeard: readonly string[];
}

export interface InputRecord {
  readonly digest: string;
  readonly child: string;
  readonly synthetic: boolean;
  readonly summary: InputSummary;
  readonly files: readonly (readonly [name: string, sha256: string, ageMonths: number | null, words: number])[];
  readonly vocabulary: readonly (readonly [
    word: string,
    frequency: number,
    firstHeard: number | null,
    firstSaid: number | null,
  ])[];
}

/** What a comparison tests, as the columns of `_measures`. The first is the primary statistic. */
export const MEASURES = [
  "accuracy",
  "completeness",
  "coverage",
  "frames",
  "noun_share",
  "words_to_noun",
  "words_to_verb",
  "naming",
] as const;
export type Measure = (typeof MEASURES)[number];
export type Measures = Record<Measure, number | null>;

/** The measures that have a value at every step, and so a band. */
export const CURVES = ["accuracy", "completeness", "coverage"] as const;
export type CurveName = (typeof CURVES)[number];
