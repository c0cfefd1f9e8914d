import type { LinkMeasure } from "../learners/contexts/links.js";
import type { Database } from "./database.js";
import type { StoredRun } from "./runs.js";

/** A row of the `links` view, without the columns that name its run. */
export interface LinkRow {
  readonly measure: LinkMeasure;
  readonly step: number;
  readonly age_months: number | null;
  readonly words: number;
  readonly pairs: number;
  readonly unscored_pairs: number;
  readonly noun_pairs: number;
  readonly verb_pairs: number;
  readonly linked_words: number;
  readonly accuracy: number | null;
  readonly noun_share: number | null;
  readonly chance_accuracy: number | null;
  readonly completeness: number | null;
  readonly coverage: number;
  readonly contextual_accuracy: number | null;
}

/** A word that the run's `similarity` linked at some step, with its class and its links at the end. */
export interface LinkedWord {
  readonly word: string;
  readonly label: string | null;
  readonly firstStep: number;
  readonly others: readonly string[];
}

/** One row for each step of a run of the context learner. */
export function readLinks(database: Database, run: string, measure: LinkMeasure): LinkRow[] {
  return database
    .prepare<[string, string], LinkRow>("SELECT * FROM links WHERE run = ? AND measure = ? ORDER BY step")
    .all(run, measure);
}

export function readLinkedWords(database: Database, run: StoredRun): LinkedWord[] {
  return database
    .prepare<[number], Omit<LinkedWord, "others"> & { others: string }>(
      "SELECT word, label, first_step AS firstStep, others FROM _linked_words WHERE run_id = ? ORDER BY word",
    )
    .all(run.id)
    .map((row) => ({ ...row, others: JSON.parse(row.others) }));
}
