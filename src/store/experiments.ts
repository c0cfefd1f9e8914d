import { FramelearnError } from "../base/errors.js";
import type { LearnerSettings } from "../settings/learner-settings.js";
import type { Variant } from "../settings/variants.js";
import type { Database } from "./database.js";
import { prepared } from "./prepared.js";
import type { Extent, InputSummary } from "./rows.js";
import type { ExperimentDefinition } from "./writer.js";

/** One child's input with one learner's settings. Its name is also that of its run in age order. */
export interface Condition {
  readonly id: number;
  readonly name: string;
  readonly child: string;
  readonly synthetic: boolean;
  readonly input: InputSummary;
  /** The input, less the sessions that are held out. */
  readonly learned: Extent;
  readonly settings: LearnerSettings;
  readonly version: string;
  readonly model: number;
}

export interface StoredVariant extends Variant {
  readonly index: number;
  readonly conditions: readonly Condition[];
  /** Children with no runs here: the command was stopped before it read them, or they are in other shards. */
  readonly unread: readonly string[];
}

export interface StoredExperiment extends ListedExperiment {
  readonly variants: readonly StoredVariant[];
}

export interface ListedExperiment extends ExperimentDefinition {
  readonly id: number;
  readonly digest: string;
}

/** The most recent comes first. */
export function listExperiments(database: Database): ListedExperiment[] {
  return database
    .prepare<[], { id: number; digest: string; definition: string }>(
      "SELECT id, digest, definition FROM _experiments ORDER BY recency DESC",
    )
    .all()
    .map(({ definition, ...keys }) => ({ ...JSON.parse(definition), ...keys }));
}

export function listChildren(database: Database): string[] {
  return database.prepare<[], string>("SELECT DISTINCT child FROM _inputs ORDER BY child").pluck().all();
}

/** The experiment with this digest, number or name, or else the most recent. */
export function readExperiment(database: Database, which?: string): StoredExperiment {
  const all = listExperiments(database);
  const found = all.find(({ id, digest, name }) => which === undefined || [digest, String(id), name].includes(which));
  if (all.length === 0) throw new FramelearnError(`${database.name}: it holds no results yet.`);
  if (!found)
    throw new FramelearnError(
      `No experiment is named "${which}". There are: ${[...new Set(all.map(({ name }) => name))].join("; ")}.`,
    );
  const plans = database.prepare<[number, number], { child: string; condition: number | null }>(
    "SELECT child, condition_id AS condition FROM _plans WHERE experiment_id = ? AND variant = ? ORDER BY child",
  );
  const conditionOf = conditionReader(database);
  const variants = found.variants.map((variant, index) => {
    const planned = plans.all(found.id, index);
    return {
      ...variant,
      index,
      conditions: planned.flatMap(({ condition }) => (condition === null ? [] : [conditionOf(condition)])),
      unread: planned.filter(({ condition }) => condition === null).map(({ child }) => child),
    };
  });
  return { ...found, variants };
}

/** The variant that asked for a condition most recently, and its experiment's corpora. */
export function latestPlanOf(
  database: Database,
  condition: Condition,
): { corpora: readonly string[]; variant: Variant } | undefined {
  const row = database
    .prepare<[number], { corpora: string; variant: string }>(
      `SELECT e.definition -> 'corpora' AS corpora, e.definition -> 'variants' -> p.variant AS variant
       FROM _plans p JOIN _experiments e ON e.id = p.experiment_id WHERE p.condition_id = ?
       ORDER BY e.recency DESC, p.variant LIMIT 1`,
    )
    .get(condition.id);
  return row && { corpora: JSON.parse(row.corpora), variant: JSON.parse(row.variant) };
}

export function conditionReader(database: Database): (id: number) => Condition {
  const select = prepared(
    database,
    "SELECT c.name, i.child, i.synthetic, i.summary, c.settings, c.learned, c.version, c.model FROM _conditions c JOIN _inputs i ON i.id = c.input_id WHERE c.id = ?",
  );
  // A large grid has each input and each set of settings many times over.
  const parsed = new Map<string, unknown>();
  const parse = <Value>(json: string): Value =>
    (parsed.get(json) ?? parsed.set(json, JSON.parse(json)).get(json)) as Value;
  return (id) => {
    const { summary, learned, settings, synthetic, ...rest } = select.get(id) as Pick<
      Condition,
      "name" | "child" | "version" | "model"
    > & { summary: string; learned: string; settings: string; synthetic: number };
    return {
      id,
      ...rest,
      synthetic: synthetic === 1,
      input: parse(summary),
      learned: parse(learned),
      settings: parse(settings),
    };
  };
}

/** The child's name as it is shown to people, so that neither made-up speech nor a group is taken for a real child. */
export function childTitle({
  child,
  synthetic,
  input,
}: Pick<Condition, "child" | "synthetic"> & Partial<Pick<Condition, "input">>): string {
  const cautions = [synthetic && !/synthetic/i.test(child) && "synthetic", input?.whyGroup && "a group"].filter(
    Boolean,
  );
  return cautions.length > 0 ? `${child} (${cautions.join(", ")})` : child;
}
