import type Sqlite from "better-sqlite3";
import { canonicalJson, digestOf } from "../base/digest.js";
import { MODEL_VERSION, VERSION } from "../base/package.js";
import type { Variant } from "../settings/variants.js";
import type { Database } from "./database.js";
import { prepared } from "./prepared.js";
import { type Cell, type ConditionRecord, type InputRecord, RUN_TABLES, type RunRecord, runName } from "./rows.js";
import type { Shard } from "./shards.js";

/** What an experiment asks for, apart from where its corpora are kept. */
export interface ExperimentDefinition {
  readonly name: string;
  readonly corpora: readonly string[];
  readonly variants: readonly Variant[];
}

interface PlanKey {
  readonly experiment: string;
  readonly variant: number;
  readonly child: string;
}

const PLAN = "experiment_id = (SELECT id FROM _experiments WHERE digest = ?) AND variant = ? AND child = ?";

/** Takes a digest, a name and a definition, makes that the most recent experiment, and returns its id. */
export const ADD_EXPERIMENT = `
  INSERT INTO main._experiments VALUES (NULL, ?, ?, ?, (SELECT coalesce(max(recency), 0) + 1 FROM main._experiments))
  ON CONFLICT (digest) DO UPDATE SET recency = excluded.recency RETURNING id`;

/** A commit waits for the disk, so results are gathered for this long. It is also the most work that a crash can lose. */
const COMMIT_MILLISECONDS = 1000;

/** Queues results and commits them together. Each run is in one transaction, so it is stored whole or not at all. */
export class Writer {
  private queue: (() => void)[] = [];
  private lastCommit = performance.now();

  constructor(private readonly database: Database) {}

  /** The stored runs of a condition, by name, and whether each is detailed. */
  storedRuns(condition: string): Map<string, boolean> {
    const rows = this.statement(
      "SELECT r.name, r.detailed FROM _runs r JOIN _conditions c ON c.id = r.condition_id WHERE c.name = ?",
    ).all(condition);
    return new Map((rows as { name: string; detailed: number }[]).map(({ name, detailed }) => [name, detailed === 1]));
  }

  /**
   * Makes this the latest experiment, and plans it for each variant's children. Returns its digest.
   * An earlier plan stands until each child is read again, so that a repeat which is cut short loses nothing.
   */
  beginExperiment(definition: ExperimentDefinition, childrenOfVariant: readonly (readonly string[])[]): string {
    const digest = digestOf(definition);
    this.enqueue(() => {
      const { id } = this.statement(ADD_EXPERIMENT).get(digest, definition.name, canonicalJson(definition)) as {
        id: number;
      };
      for (const [variant, { label, orderings, seed, shuffles, replicate }] of definition.variants.entries()) {
        const children = JSON.stringify(childrenOfVariant[variant]);
        this.run(
          "DELETE FROM _plans WHERE experiment_id = ? AND variant = ? AND child NOT IN (SELECT value FROM json_each(?))",
          ...[id, variant, children],
        );
        this.run(
          "INSERT OR IGNORE INTO _plans SELECT ?, ?, value, ?, ?, ?, ?, ?, NULL FROM json_each(?)",
          ...[id, variant, label, orderings.join(" "), seed, shuffles, replicate ?? null, children],
        );
      }
    });
    return digest;
  }

  noteShard(experiment: string, { index, count }: Shard, finished: boolean): void {
    this.enqueue(() =>
      this.run(
        "INSERT OR REPLACE INTO _shards SELECT id, ?, ?, ? FROM _experiments WHERE digest = ?",
        ...[index, count, Number(finished), experiment],
      ),
    );
  }

  addInput({ digest, child, synthetic, summary, files, vocabulary }: InputRecord): void {
    const texts = [summary, files, vocabulary].map((part) => JSON.stringify(part));
    this.enqueue(() =>
      this.run(
        "INSERT OR IGNORE INTO _inputs VALUES (NULL, ?, ?, ?, ?, ?, ?)",
        digest,
        child,
        Number(synthetic),
        ...texts,
      ),
    );
  }

  addCondition({ name, input, settings, learned }: ConditionRecord): void {
    this.enqueue(() =>
      this.run(
        "INSERT OR IGNORE INTO _conditions SELECT NULL, ?, id, ?, ?, ?, ?, ? FROM _inputs WHERE digest = ?",
        ...[name, settings.learner, canonicalJson(settings), JSON.stringify(learned), VERSION, MODEL_VERSION, input],
      ),
    );
  }

  /** Ties a variant's child to a condition, or to none if this database does not have that one. */
  fillPlan(plan: PlanKey, condition: string): void {
    this.enqueue(() =>
      this.run(
        `UPDATE _plans SET condition_id = (SELECT id FROM _conditions WHERE name = ?) WHERE ${PLAN}`,
        ...[condition, plan.experiment, plan.variant, plan.child],
      ),
    );
  }

  /** Takes a child with nothing to learn from out of a variant's plan, so that it is not waited for. */
  dropPlan(plan: PlanKey): void {
    this.enqueue(() => this.run(`DELETE FROM _plans WHERE ${PLAN}`, plan.experiment, plan.variant, plan.child));
  }

  addRun(record: RunRecord): void {
    this.enqueue(() => this.insertRun(record));
  }

  commit(): void {
    const writes = this.queue;
    this.queue = [];
    if (writes.length > 0)
      this.database
        .transaction(() => {
          for (const write of writes) write();
        })
        .immediate();
    this.lastCommit = performance.now();
  }

  commitIfDue(): void {
    if (performance.now() - this.lastCommit > COMMIT_MILLISECONDS) this.commit();
  }

  private enqueue(write: () => void): void {
    this.queue.push(write);
    this.commitIfDue();
  }

  /** A run that is already stored is left as it is, except that it gains the tables that it lacked. */
  private insertRun(record: RunRecord): void {
    const { condition, ordering, seed, replicate, detailed, rows } = record;
    const stored = this.statement(
      `INSERT INTO _runs SELECT NULL, ?, id, ?, ?, ?, ? FROM _conditions WHERE name = ?
       ON CONFLICT (name) DO UPDATE SET detailed = 1 WHERE excluded.detailed > detailed RETURNING id`,
    ).get(runName(condition, record), ordering, seed, replicate, Number(detailed), condition) as
      | { id: number }
      | undefined;
    if (!stored) return;
    for (const table of RUN_TABLES) {
      const tableRows = rows[table] ?? [];
      if (tableRows.length === 0) continue;
      const insert = this.statement(
        `INSERT INTO ${table} VALUES (?${", ?".repeat(tableRows[0].length)}) ON CONFLICT DO NOTHING`,
      );
      for (const row of tableRows) insert.run(stored.id, ...row);
    }
  }

  private run(sql: string, ...values: Cell[]): void {
    this.statement(sql).run(...values);
  }

  private statement(sql: string): Sqlite.Statement {
    return prepared(this.database, sql);
  }
}
