import type { Database } from "./database.js";
import { RUN_TABLES } from "./rows.js";
import { ADD_EXPERIMENT } from "./writer.js";

/** The tables that start with `condition_id`. */
const CONDITION_TABLES = ["_tests", "_bands"];

/** Ids differ between databases and names do not, so each of these pairs the source's ids with ours. */
const ID_MAPS = `
  CREATE TEMP TABLE condition_ids (theirs INTEGER PRIMARY KEY, ours INTEGER);
  CREATE TEMP TABLE run_ids (theirs INTEGER PRIMARY KEY, ours INTEGER);`;

const COPY_CONDITIONS = `
  INSERT OR IGNORE INTO main._inputs SELECT NULL, digest, child, synthetic, summary, files, vocabulary FROM source._inputs;
  INSERT OR IGNORE INTO main._conditions SELECT NULL, c.name, ours.id, c.learner, c.settings, c.learned, c.version, c.model
    FROM source._conditions c CROSS JOIN source._inputs i ON i.id = c.input_id CROSS JOIN main._inputs ours ON ours.digest = i.digest;
  INSERT INTO condition_ids SELECT c.id, ours.id FROM source._conditions c CROSS JOIN main._conditions ours ON ours.name = c.name;`;

/** Takes the runs that are new here, and those that the source has in more detail. */
const COPY_RUNS = `
  INSERT INTO run_ids SELECT r.id, NULL FROM source._runs r
    WHERE NOT EXISTS (SELECT 1 FROM main._runs ours WHERE ours.name = r.name AND ours.detailed >= r.detailed);
  INSERT INTO main._runs SELECT NULL, r.name, c.ours, r.ordering, r.seed, r.replicate, r.detailed
    FROM run_ids CROSS JOIN source._runs r ON r.id = run_ids.theirs CROSS JOIN condition_ids c ON c.theirs = r.condition_id WHERE true
    ON CONFLICT (name) DO UPDATE SET detailed = 1;
  UPDATE run_ids SET ours = (SELECT o.id FROM source._runs r JOIN main._runs o ON o.name = r.name WHERE r.id = theirs);`;

const THEIR_PLAN = "source._plans s WHERE s.experiment_id = @theirs AND s.variant = p.variant AND s.child = p.child";

/** A child that either side found nothing to learn from stays out of the plan, unless the other has runs for it. */
const COPY_PLANS = [
  `DELETE FROM main._plans AS p WHERE experiment_id = @ours AND (condition_id IS NULL OR NOT @isShard)
     AND NOT EXISTS (SELECT 1 FROM ${THEIR_PLAN})`,
  `INSERT OR IGNORE INTO main._plans SELECT @ours, variant, child, label, orderings, seed, shuffles, replicate, NULL
     FROM source._plans WHERE experiment_id = @theirs AND (@isNew OR condition_id IS NOT NULL)`,
  `UPDATE main._plans AS p SET condition_id = c.ours FROM condition_ids c, ${THEIR_PLAN}
     AND p.experiment_id = @ours AND c.theirs = s.condition_id AND p.condition_id IS NOT c.ours`,
  `INSERT INTO main._shards SELECT @ours, position, count, finished FROM source._shards WHERE experiment_id = @theirs
     ON CONFLICT DO UPDATE SET finished = max(finished, excluded.finished)`,
];

/** Adds what another results database has and this one lacks, all or nothing. Returns the number of runs added. */
export function copyResults(database: Database, source: string): number {
  database.pragma("temp_store = memory");
  database.prepare("ATTACH ? AS source").run(source);
  try {
    // Deferred, with a write of ours first: an immediate transaction would lock the source for writing too.
    return database.transaction(() => copyAttached(database)).deferred();
  } finally {
    database.exec("DETACH source");
  }
}

function copyAttached(database: Database): number {
  database.exec(`DELETE FROM main._shards WHERE false; ${ID_MAPS} ${COPY_CONDITIONS} ${COPY_RUNS}`);
  for (const table of RUN_TABLES) copyRows(database, table, "run_ids");
  for (const table of CONDITION_TABLES) copyRows(database, table, "condition_ids");
  copyExperiments(database);
  const added = Number(database.prepare("SELECT count(*) FROM run_ids").pluck().get());
  database.exec("DROP TABLE condition_ids; DROP TABLE run_ids");
  return added;
}

function copyRows(database: Database, table: string, ids: string): void {
  const columns = database.pragma(`main.table_info(${table})`) as { name: string }[];
  const [key, ...rest] = columns.map(({ name }) => `t."${name}"`);
  database.exec(
    `INSERT OR IGNORE INTO main.${table} SELECT ids.ours, ${rest.join(", ")}
     FROM ${ids} ids CROSS JOIN source.${table} t ON ${key} = ids.theirs`,
  );
}

function copyExperiments(database: Database): void {
  const experiments = database
    .prepare<[], { theirs: number; digest: string; name: string; definition: string; isNew: number; isShard: number }>(
      `SELECT id AS theirs, digest, name, definition, digest NOT IN (SELECT digest FROM main._experiments) AS isNew,
         id IN (SELECT experiment_id FROM source._shards) AS isShard
       FROM source._experiments ORDER BY recency`,
    )
    .all();
  for (const { digest, name, definition, ...facts } of experiments) {
    const ours = database.prepare(ADD_EXPERIMENT).pluck().get(digest, name, definition);
    for (const sql of COPY_PLANS) database.prepare(sql).run({ ours, ...facts });
  }
}
