/**
 * The private tables. Users read the views, so these may be shaped for size and speed, but any
 * change to them needs a new `FORMAT_VERSION` and a migration.
 */
export const TABLES = `
-- What one child heard. The digest covers the transcripts, the roles and the label map.
CREATE TABLE _inputs (
  id INTEGER PRIMARY KEY,
  digest TEXT NOT NULL UNIQUE,
  child TEXT NOT NULL,
  synthetic INTEGER NOT NULL,
  summary TEXT NOT NULL,
  files TEXT NOT NULL,
  vocabulary TEXT NOT NULL
);

-- An input with a learner's settings. Its name is made from both, so it is the same in every database.
CREATE TABLE _conditions (
  id INTEGER PRIMARY KEY,
  name TEXT NOT NULL UNIQUE,
  input_id INTEGER NOT NULL REFERENCES _inputs,
  learner TEXT NOT NULL,
  settings TEXT NOT NULL,
  learned TEXT NOT NULL,
  version TEXT NOT NULL,
  model INTEGER NOT NULL
);

CREATE TABLE _runs (
  id INTEGER PRIMARY KEY,
  name TEXT NOT NULL UNIQUE,
  condition_id INTEGER NOT NULL REFERENCES _conditions,
  ordering TEXT NOT NULL,
  seed INTEGER,
  replicate INTEGER NOT NULL,
  detailed INTEGER NOT NULL
);
CREATE INDEX _runs_of_condition ON _runs (condition_id, ordering, seed, replicate);

-- What one command asked for. The most recent has the highest recency.
CREATE TABLE _experiments (
  id INTEGER PRIMARY KEY,
  digest TEXT NOT NULL UNIQUE,
  name TEXT NOT NULL,
  definition TEXT NOT NULL,
  recency INTEGER NOT NULL
);

-- One row for each variant and child of an experiment. The condition is null until the child has been read,
-- and in a shard that has none of its runs.
CREATE TABLE _plans (
  experiment_id INTEGER NOT NULL REFERENCES _experiments,
  variant INTEGER NOT NULL,
  child TEXT NOT NULL,
  label TEXT NOT NULL,
  orderings TEXT NOT NULL,
  seed INTEGER NOT NULL,
  shuffles INTEGER NOT NULL,
  replicate INTEGER,
  condition_id INTEGER REFERENCES _conditions,
  PRIMARY KEY (experiment_id, variant, child)
) WITHOUT ROWID;

-- A test across children holds only for the conditions that it was made from.
CREATE TRIGGER _plan_changed AFTER UPDATE ON _plans WHEN old.condition_id IS NOT new.condition_id
BEGIN DELETE FROM _group_tests WHERE experiment_id = old.experiment_id AND variant = old.variant; END;
CREATE TRIGGER _plan_dropped AFTER DELETE ON _plans WHEN old.condition_id IS NOT NULL
BEGIN DELETE FROM _group_tests WHERE experiment_id = old.experiment_id AND variant = old.variant; END;

-- The parts of an experiment that were run into this database or merged into it, until it is whole.
CREATE TABLE _shards (
  experiment_id INTEGER NOT NULL REFERENCES _experiments,
  position INTEGER NOT NULL, count INTEGER NOT NULL, finished INTEGER NOT NULL,
  PRIMARY KEY (experiment_id, count, position)
) WITHOUT ROWID;

CREATE TABLE _snapshots (
  run_id INTEGER NOT NULL REFERENCES _runs,
  step INTEGER NOT NULL,
  merged INTEGER NOT NULL,
  session TEXT, age_months REAL, words INTEGER NOT NULL, utterances INTEGER NOT NULL, frame_tokens INTEGER NOT NULL,
  frames INTEGER NOT NULL, categories INTEGER NOT NULL,
  tokens INTEGER NOT NULL, types INTEGER NOT NULL, unlabelled_tokens INTEGER NOT NULL, tokens_of_types INTEGER NOT NULL,
  noun_types INTEGER NOT NULL, verb_types INTEGER NOT NULL,
  standard_token_accuracy REAL, standard_token_completeness REAL, standard_type_accuracy REAL, standard_type_completeness REAL,
  expanded_token_accuracy REAL, expanded_token_completeness REAL, expanded_type_accuracy REAL, expanded_type_completeness REAL,
  PRIMARY KEY (run_id, step, merged)
) WITHOUT ROWID;

CREATE TABLE _chance (
  run_id INTEGER NOT NULL REFERENCES _runs,
  step INTEGER NOT NULL,
  merged INTEGER NOT NULL,
  standard_token_accuracy REAL, standard_token_completeness REAL, standard_type_accuracy REAL, standard_type_completeness REAL,
  expanded_token_accuracy REAL, expanded_token_completeness REAL, expanded_type_accuracy REAL, expanded_type_completeness REAL,
  PRIMARY KEY (run_id, step, merged)
) WITHOUT ROWID;

CREATE TABLE _measures (
  run_id INTEGER PRIMARY KEY REFERENCES _runs,
  accuracy REAL, completeness REAL, coverage REAL, frames REAL, noun_share REAL, words_to_noun INTEGER, words_to_verb INTEGER, naming REAL
);

-- A step's categories, as JSON: [[label, [frame, ...], [[frame, other, overlap], ...], name], ...]. The name may be absent.
CREATE TABLE _categories (
  run_id INTEGER NOT NULL REFERENCES _runs,
  step INTEGER NOT NULL,
  categories TEXT NOT NULL,
  UNIQUE (run_id, step)
);

-- A frame's words through a run, as JSON: [[word, label, tokens, first step, last step], ...].
-- Counts seldom change from one step to the next, so spans take a fraction of the room of a row for each step.
CREATE TABLE _frames (
  run_id INTEGER NOT NULL REFERENCES _runs,
  frame TEXT NOT NULL,
  spans TEXT NOT NULL,
  UNIQUE (run_id, frame)
);

CREATE TABLE _events (
  run_id INTEGER NOT NULL REFERENCES _runs,
  position INTEGER NOT NULL,
  step INTEGER NOT NULL, kind TEXT NOT NULL, frame TEXT NOT NULL, other TEXT, overlap REAL,
  PRIMARY KEY (run_id, position)
) WITHOUT ROWID;

-- Scores on speech not yet heard: the held-out sessions after the last step, or, on the curve, a step's own speech before it.
CREATE TABLE _holdout (
  run_id INTEGER NOT NULL REFERENCES _runs,
  curve INTEGER NOT NULL,
  step INTEGER NOT NULL,
  tokens INTEGER NOT NULL, coverage REAL, categories INTEGER NOT NULL,
  accuracy REAL, completeness REAL, f REAL, v_measure REAL, many_to_one REAL, adjusted_rand REAL,
  unmerged_accuracy REAL, unmerged_completeness REAL, unmerged_f REAL, unmerged_v_measure REAL,
  PRIMARY KEY (run_id, curve, step)
) WITHOUT ROWID;

-- Labelled tokens in the categories that have a name, those with it as their label, and all that are categorised with that label.
CREATE TABLE _names (
  run_id INTEGER NOT NULL REFERENCES _runs,
  step INTEGER NOT NULL, name TEXT NOT NULL, categories INTEGER NOT NULL,
  named INTEGER NOT NULL, correct INTEGER NOT NULL, categorised INTEGER NOT NULL,
  PRIMARY KEY (run_id, step, name)
) WITHOUT ROWID;

-- The context learner's scores. The followed measure is the one that the run's similarity setting names.
CREATE TABLE _links (
  run_id INTEGER NOT NULL REFERENCES _runs,
  step INTEGER NOT NULL, measure TEXT NOT NULL, followed INTEGER NOT NULL,
  session TEXT, age_months REAL, words INTEGER NOT NULL,
  pairs INTEGER NOT NULL, unscored_pairs INTEGER NOT NULL, noun_pairs INTEGER NOT NULL, verb_pairs INTEGER NOT NULL, linked_words INTEGER NOT NULL,
  accuracy REAL, chance_accuracy REAL, completeness REAL, coverage REAL,
  contextual_accuracy REAL,
  PRIMARY KEY (run_id, step, measure)
) WITHOUT ROWID;

-- Each word that the followed measure ever linked, with its class and, as JSON, its links at the end.
CREATE TABLE _linked_words (
  run_id INTEGER NOT NULL REFERENCES _runs,
  word TEXT NOT NULL, label TEXT, first_step INTEGER NOT NULL, others TEXT NOT NULL,
  UNIQUE (run_id, word)
);

-- The rest is worked out from the runs, once all of a comparison's are stored.
CREATE TABLE _tests (
  condition_id INTEGER NOT NULL REFERENCES _conditions,
  ordering TEXT NOT NULL, seed INTEGER NOT NULL, shuffles INTEGER NOT NULL, measure TEXT NOT NULL,
  observed REAL, mean REAL, sd REAL, effect REAL, z REAL, p REAL, p_holm REAL, note TEXT,
  PRIMARY KEY (condition_id, ordering, seed, shuffles, measure)
) WITHOUT ROWID;

CREATE TABLE _bands (
  condition_id INTEGER NOT NULL REFERENCES _conditions,
  ordering TEXT NOT NULL, seed INTEGER NOT NULL, shuffles INTEGER NOT NULL, measure TEXT NOT NULL, step INTEGER NOT NULL,
  words INTEGER NOT NULL, observed REAL, low REAL, mean REAL, high REAL,
  PRIMARY KEY (condition_id, ordering, seed, shuffles, measure, step)
) WITHOUT ROWID;

CREATE TABLE _group_tests (
  experiment_id INTEGER NOT NULL REFERENCES _experiments,
  variant INTEGER NOT NULL, ordering TEXT NOT NULL,
  label TEXT NOT NULL, children INTEGER NOT NULL, positive INTEGER NOT NULL, mean_effect REAL, p REAL, note TEXT,
  PRIMARY KEY (experiment_id, variant, ordering)
) WITHOUT ROWID;
`;
