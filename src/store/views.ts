import { LEARNER_SETTINGS } from "../settings/learner-settings.js";
import { asFileKey } from "../settings/setting.js";

const SETTING_COLUMNS = Object.keys(LEARNER_SETTINGS)
  .filter((key) => key !== "learner")
  .map((key) => `json_extract(c.settings, '$.${key}') AS "${asFileKey(key).replaceAll("-", "_")}"`)
  .join(", ");

/** The score that the row's labels and unit call for, from the four that a table has side by side. */
function chosenScore(table: string, score: string): string {
  const cases = ["standard_token", "standard_type", "expanded_token", "expanded_type"].map(
    (kind, i) => `WHEN ${i} THEN ${table}.${kind}_${score}`,
  );
  return `CASE k.column1 ${cases.join(" ")} END`;
}

/** A session with no age borrows the one before it, as it does for a word's other two ages. */
function ageAtFirstStep(table: string): string {
  return `(SELECT age_months FROM ${table} WHERE run_id = w.id AND step <= w.first_step AND age_months NOT NULL ORDER BY step DESC LIMIT 1)`;
}

const RUN = "r.run, r.child, r.learner, r.ordering, r.replicate";

const HELD_OUT = `
SELECT ${RUN}, h.step, s.age_months, s.words, h.tokens, h.coverage, h.categories,
  h.accuracy, h.completeness, h.f, h.v_measure, h.many_to_one, h.adjusted_rand,
  h.unmerged_accuracy, h.unmerged_completeness, h.unmerged_f, h.unmerged_v_measure, r.synthetic
FROM _named_runs r JOIN _holdout h ON h.run_id = r.id
JOIN _snapshots s ON s.run_id = h.run_id AND s.step = h.step AND s.merged`;

/** The public interface of a results database, documented in docs/database.md. Names that start with _ are private. */
export const VIEWS = `
CREATE VIEW _named_runs AS
SELECT r.id, r.name AS run, i.child, c.learner, r.ordering, r.replicate, r.seed, r.detailed, i.synthetic, r.condition_id, c.input_id
FROM _runs r JOIN _conditions c ON c.id = r.condition_id JOIN _inputs i ON i.id = c.input_id;

CREATE VIEW _curves AS
SELECT run_id, step, words, standard_token_accuracy AS accuracy, standard_token_completeness AS completeness, 1.0 * tokens / words AS coverage
FROM _snapshots WHERE merged
UNION ALL SELECT run_id, step, words, accuracy, completeness, coverage FROM _links WHERE followed;

CREATE VIEW runs AS
SELECT ${RUN}, r.seed, r.synthetic, ${SETTING_COLUMNS}, c.settings, c.version, c.model AS model_version, i.digest AS input_hash
FROM _named_runs r JOIN _conditions c ON c.id = r.condition_id JOIN _inputs i ON i.id = r.input_id;

-- A file that is edited and run again is another version of one experiment, and what they share must be counted once.
CREATE VIEW _versions AS
SELECT id, name, recency = (SELECT max(recency) FROM _experiments WHERE name = e.name) AS latest FROM _experiments e;

CREATE VIEW experiments AS
SELECT e.name AS experiment, p.label AS variant, ${RUN}, max(e.latest) AS latest
FROM _plans p JOIN _versions e ON e.id = p.experiment_id
JOIN _named_runs r ON r.condition_id = p.condition_id AND instr(p.orderings, r.ordering)
  AND (r.seed IS NULL OR (r.seed = p.seed AND coalesce(r.replicate = p.replicate, r.replicate <= p.shuffles)))
GROUP BY e.name, p.label, r.run;

CREATE VIEW files AS
SELECT i.digest AS input_hash, i.child, f.key + 1 AS position, f.value ->> 0 AS file, f.value ->> 1 AS sha256,
  f.value ->> 2 AS age_months, f.value ->> 3 AS words
FROM _inputs i, json_each(i.files) f;

CREATE VIEW scores AS
SELECT ${RUN}, s.step, s.age_months, s.words,
  iif(s.merged, 'merged', 'frames') AS stage, k.column2 AS labels, k.column3 AS unit,
  ${chosenScore("s", "accuracy")} AS accuracy,
  ${chosenScore("s", "completeness")} AS completeness,
  ${chosenScore("x", "accuracy")} AS chance_accuracy,
  ${chosenScore("x", "completeness")} AS chance_completeness,
  1.0 * s.tokens / s.words AS token_coverage, 1.0 * s.tokens_of_types / s.words AS type_coverage,
  s.session, s.utterances, s.frame_tokens, s.frames, s.categories,
  s.tokens AS categorised_tokens, s.types AS categorised_types, s.unlabelled_tokens, s.noun_types, s.verb_types, r.synthetic
FROM _named_runs r JOIN _snapshots s ON s.run_id = r.id
LEFT JOIN _chance x ON x.run_id = s.run_id AND x.step = s.step AND x.merged = s.merged
CROSS JOIN (VALUES (0, 'standard', 'token'), (1, 'standard', 'type'), (2, 'expanded', 'token'), (3, 'expanded', 'type')) k;

CREATE VIEW names AS
SELECT ${RUN}, n.step, s.age_months, s.words, n.name, n.categories, n.named AS tokens,
  1.0 * n.correct / n.named AS precision, 1.0 * n.correct / n.categorised AS recall, r.synthetic
FROM _named_runs r JOIN _names n ON n.run_id = r.id
JOIN _snapshots s ON s.run_id = n.run_id AND s.step = n.step AND s.merged;

CREATE VIEW links AS
SELECT ${RUN}, l.measure, c.settings ->> 'boundaries' AS boundaries, l.step, l.age_months, l.words,
  l.pairs, l.accuracy, 1.0 * l.noun_pairs / (l.noun_pairs + l.verb_pairs) AS noun_share,
  l.chance_accuracy, l.completeness, l.coverage, l.contextual_accuracy,
  l.noun_pairs, l.verb_pairs, l.unscored_pairs, l.linked_words, l.session, r.synthetic
FROM _named_runs r JOIN _conditions c ON c.id = r.condition_id JOIN _links l ON l.run_id = r.id;

CREATE VIEW linked_words AS
SELECT r.run, r.child, w.word, w.label, o.value AS other
FROM _named_runs r JOIN _linked_words w ON w.run_id = r.id, json_each(w.others) o;

CREATE VIEW holdout AS ${HELD_OUT} WHERE NOT h.curve;

CREATE VIEW holdout_curve AS ${HELD_OUT} WHERE h.curve;

CREATE VIEW categories AS
SELECT r.run, r.child, c.step, s.age_months, k.value ->> '$[1][0]' AS category, k.value ->> 0 AS label, f.value AS frame, k.value ->> 3 AS named
FROM _named_runs r JOIN _categories c ON c.run_id = r.id
JOIN _snapshots s ON s.run_id = c.run_id AND s.step = c.step AND s.merged,
json_each(c.categories) k, json_each(k.value, '$[1]') f;

CREATE VIEW members AS
SELECT r.run, r.child, f.frame, m.value ->> 0 AS word, m.value ->> 1 AS label, m.value ->> 2 AS tokens,
  m.value ->> 3 AS first_step, m.value ->> 4 AS last_step
FROM _named_runs r JOIN _frames f ON f.run_id = r.id, json_each(f.spans) m;

CREATE VIEW events AS
SELECT r.run, r.child, e.step, s.age_months, s.words, e.kind, e.frame, e.other, e.overlap
FROM _named_runs r JOIN _events e ON e.run_id = r.id
JOIN _snapshots s ON s.run_id = e.run_id AND s.step = e.step AND s.merged;

-- One grouping of all the sources, since SQLite cannot index a join between two JSON lists.
CREATE VIEW words AS
SELECT w.run, w.child, w.word, w.frequency, w.first_heard_months,
  coalesce(${ageAtFirstStep("_snapshots")}, ${ageAtFirstStep("_links")}) AS first_categorised_months, w.first_said_months,
  w.first_step AS first_categorised_step
FROM (
  SELECT id, run, child, word, max(frequency) AS frequency, max(heard) AS first_heard_months, max(said) AS first_said_months, min(step) AS first_step
  FROM (
    SELECT r.id, r.run, r.child, v.value ->> 0 AS word, v.value ->> 1 AS frequency, v.value ->> 2 AS heard, v.value ->> 3 AS said, NULL AS step
    FROM _named_runs r JOIN _inputs i ON i.id = r.input_id, json_each(i.vocabulary) v WHERE r.detailed AND r.ordering = 'age'
    UNION ALL
    SELECT r.id, r.run, r.child, m.value ->> 0, NULL, NULL, NULL, m.value ->> 3
    FROM _named_runs r JOIN _frames f ON f.run_id = r.id, json_each(f.spans) m WHERE r.ordering = 'age'
    UNION ALL
    SELECT r.id, r.run, r.child, l.word, NULL, NULL, NULL, l.first_step
    FROM _named_runs r JOIN _linked_words l ON l.run_id = r.id WHERE r.ordering = 'age'
  ) GROUP BY run, id, child, word
) w;

CREATE VIEW measures AS
SELECT ${RUN}, r.seed, m.accuracy, m.completeness, m.coverage, m.frames, m.noun_share, m.words_to_noun, m.words_to_verb, m.naming
FROM _named_runs r JOIN _measures m ON m.run_id = r.id;

CREATE VIEW comparisons AS
SELECT c.name AS run, i.child, c.learner, t.ordering, t.seed, t.shuffles, t.measure,
  t.observed, t.mean AS shuffled_mean, t.sd AS shuffled_sd, t.effect, t.z, t.p, t.p_holm, t.note
FROM _tests t JOIN _conditions c ON c.id = t.condition_id JOIN _inputs i ON i.id = c.input_id;

CREATE VIEW experiment_comparisons AS
SELECT e.name AS experiment, p.label AS variant, t.*, max(e.latest) AS latest
FROM _plans p JOIN _versions e ON e.id = p.experiment_id JOIN _conditions c ON c.id = p.condition_id
JOIN comparisons t ON t.run = c.name AND t.seed = p.seed AND t.shuffles = p.shuffles AND instr(p.orderings, t.ordering)
WHERE p.replicate IS NULL
GROUP BY e.name, p.label, t.run, t.ordering, t.seed, t.shuffles, t.measure;

CREATE VIEW bands AS
SELECT c.name AS run, i.child, c.learner, b.ordering, b.seed, b.shuffles, b.measure, b.step, b.words,
  b.observed, b.low, b.mean AS shuffled_mean, b.high
FROM _bands b JOIN _conditions c ON c.id = b.condition_id JOIN _inputs i ON i.id = c.input_id;

CREATE VIEW across_children AS
SELECT e.name AS experiment, g.label AS variant, g.ordering, g.children, g.positive, g.mean_effect, g.p, g.note, max(e.latest) AS latest
FROM _group_tests g JOIN _versions e ON e.id = g.experiment_id
GROUP BY e.name, g.label, g.ordering, g.children, g.positive, g.mean_effect, g.p, g.note;
`;
