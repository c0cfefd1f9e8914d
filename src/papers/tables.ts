import { mean } from "../base/arrays.js";
import type { Database } from "../store/database.js";
import type { StoredExperiment, StoredVariant } from "../store/experiments.js";
import { mainRuns } from "../store/main-runs.js";
import type { StoredRun } from "../store/runs.js";

/** Scores and percentages lie between 0 and 1. */
export type ValueKind = "score" | "percent" | "count" | "t" | "p";

export interface Obtained {
  readonly row: string;
  readonly measure: string;
  readonly kind: ValueKind;
  /** Null where there is no score, or a run that it needs is missing. */
  readonly obtained: number | null;
}

export interface ObtainedTable {
  /** Its name in the file of published values. */
  readonly table: string;
  readonly title: string;
  readonly note?: string;
  readonly values: readonly Obtained[];
  /** For a list of things counted: one is listed if it reaches this or is in the paper, and one never met counts 0. */
  readonly leastListed?: number;
}

/** A paper's tables, worked out from stored runs alone. */
export interface Paper {
  readonly citation: string;
  tables(results: Results): ObtainedTable[];
}

/** One column of a table, and how to get its value from what a row stands for. */
export type Column<Source> = readonly [measure: string, kind: ValueKind, valueOf: (source: Source) => number | null];

export function rowOf<Source>(row: string, source: Source | undefined, columns: readonly Column<Source>[]): Obtained[] {
  return columns.map(([measure, kind, valueIn]) => ({
    row,
    measure,
    kind,
    obtained: source === undefined ? null : valueIn(source),
  }));
}

/** A child's finished run, or undefined while it is missing. */
export type ChildRun = readonly [child: string, run: StoredRun | undefined];

/** All the runs, or undefined if any is missing: a mean of some children must not pass for that of all. */
export function allRuns(children: readonly ChildRun[]): StoredRun[] | undefined {
  const runs = children.flatMap(([, run]) => run ?? []);
  return runs.length > 0 && runs.length === children.length ? runs : undefined;
}

export function meanRow(row: string, children: readonly ChildRun[], columns: readonly Column<StoredRun>[]): Obtained[] {
  const means = columns.map(
    ([measure, kind, valueIn]): Column<StoredRun[]> => [measure, kind, (runs) => mean(runs.map(valueIn))],
  );
  return children.length > 0 ? rowOf(row, allRuns(children), means) : [];
}

export function childRows(children: readonly ChildRun[], columns: readonly Column<StoredRun>[]): Obtained[] {
  return [...children.flatMap(([child, run]) => rowOf(child, run, columns)), ...meanRow("Mean", children, columns)];
}

/** An experiment's runs, found by the names of its variants. */
export class Results {
  /** The variants that some table has asked for. */
  readonly used: Set<StoredVariant> = new Set();

  constructor(
    readonly database: Database,
    private readonly experiment: StoredExperiment,
  ) {}

  /** The points of the grid with this name, in age order. */
  variants(name: string): StoredVariant[] {
    const found = this.experiment.variants.filter(
      ({ label, orderings }) => `${label} `.startsWith(`${name} `) && orderings[0] === "age",
    );
    for (const variant of found) if (variant.orderings.length === 1) this.used.add(variant);
    return found;
  }

  /** The children of a variant that is not a grid, in the order that its file names them. */
  children(which: string | StoredVariant): ChildRun[] {
    const variant = typeof which === "string" ? this.only(which) : which;
    if (!variant) return [];
    const runs = new Map(mainRuns(this.database, variant).map((run) => [run.condition.child, run]));
    const listed = variant.selection.children?.map(({ name }) => name) ?? [];
    return [...variant.conditions.map(({ child }) => child), ...variant.unread]
      .sort((a, b) => listed.indexOf(a) - listed.indexOf(b))
      .map((child) => [child, runs.get(child)]);
  }

  private only(name: string): StoredVariant | undefined {
    return this.experiment.variants.some(({ label }) => label === name)
      ? this.variants(name).find(({ label }) => label === name)
      : undefined;
  }
}

/** Reads something of each run once, however many columns use it. */
export function once<Value>(read: (run: StoredRun) => Value): (run: StoredRun) => Value {
  const known = new Map<number, Value>();
  return (run) => {
    if (!known.has(run.id)) known.set(run.id, read(run));
    return known.get(run.id) as Value;
  };
}

const CHILD_OF_FOLDER = new Map([
  ["Suppes", "Nina"],
  ["Sachs", "Naomi"],
]);

/** Two corpora keep their one child in a folder that has the researcher's name. */
export function withOwnNames(children: readonly ChildRun[]): ChildRun[] {
  return children.map(([child, run]) => [CHILD_OF_FOLDER.get(child) ?? child, run]);
}
