import type { Ordering } from "../settings/design-settings.js";
import type { Database } from "./database.js";
import { prepared } from "./prepared.js";
import { CURVES, type CurveName, type Measure, type Measures } from "./rows.js";

/** One condition's shuffles of one kind. */
export interface ComparisonKey {
  readonly condition: number;
  readonly ordering: Ordering;
  readonly seed: number;
  readonly shuffles: number;
}

export interface TestRow {
  readonly measure: Measure;
  readonly observed: number | null;
  readonly mean: number | null;
  readonly sd: number | null;
  readonly effect: number | null;
  readonly z: number | null;
  readonly p: number | null;
  readonly p_holm: number | null;
  /** Why there is no p. */
  readonly note: string | null;
}

export interface BandRow {
  readonly measure: CurveName;
  readonly step: number;
  readonly words: number;
  readonly observed: number | null;
  readonly low: number | null;
  readonly mean: number | null;
  readonly high: number | null;
}

export interface GroupTestRow {
  readonly variant: number;
  readonly ordering: Ordering;
  readonly label: string;
  readonly children: number;
  /** The children whose effect is above zero. */
  readonly positive: number;
  readonly mean_effect: number | null;
  readonly p: number | null;
  readonly note: string | null;
}

export type Curves = Record<CurveName | "words", (number | null)[]>;

const SHUFFLES =
  "r.condition_id = @condition AND r.ordering = @ordering AND r.seed = @seed AND r.replicate <= @shuffles";
const COMPARISON = "condition_id = @condition AND ordering = @ordering AND seed = @seed AND shuffles = @shuffles";

export function countShuffles(database: Database, key: ComparisonKey): number {
  return Number(database.prepare(`SELECT count(*) FROM _runs r WHERE ${SHUFFLES}`).pluck().get(key));
}

export function readMeasures(database: Database, run: string): Measures | undefined {
  return database
    .prepare<[string], Measures>("SELECT m.* FROM _runs r JOIN _measures m ON m.run_id = r.id WHERE r.name = ?")
    .get(run);
}

export function readShuffledMeasures(database: Database, key: ComparisonKey): Measures[] {
  return database
    .prepare<[ComparisonKey], Measures>(
      `SELECT m.* FROM _runs r JOIN _measures m ON m.run_id = r.id WHERE ${SHUFFLES} ORDER BY r.replicate`,
    )
    .all(key);
}

export function readCurves(database: Database, run: string): Curves | undefined {
  return selectCurves(database, "r.name = @run", { run })[0];
}

export function readShuffledCurves(database: Database, key: ComparisonKey): Curves[] {
  return selectCurves(database, SHUFFLES, key);
}

function selectCurves(database: Database, where: string, parameters: object): Curves[] {
  const runs = database
    .prepare<[object], number>(`SELECT r.id FROM _runs r WHERE ${where} ORDER BY r.replicate`)
    .pluck()
    .all(parameters);
  const names = ["words", ...CURVES] as const;
  const steps = database
    .prepare<[number], (number | null)[]>(`SELECT ${names.join(", ")} FROM _curves WHERE run_id = ? ORDER BY step`)
    .raw();
  return runs.map((run) => {
    const rows = steps.all(run);
    return Object.fromEntries(names.map((name, column) => [name, rows.map((row) => row[column])])) as Curves;
  });
}

/** Empty until the comparison is finished. */
export function readTests(database: Database, key: ComparisonKey): TestRow[] {
  return prepared<[ComparisonKey], TestRow>(database, `SELECT * FROM _tests WHERE ${COMPARISON}`).all(key);
}

export function readBand(database: Database, key: ComparisonKey, measure: CurveName): BandRow[] {
  return database
    .prepare<[object], BandRow>(`SELECT * FROM _bands WHERE ${COMPARISON} AND measure = @measure ORDER BY step`)
    .all({ ...key, measure });
}

export function writeComparison(
  database: Database,
  key: ComparisonKey,
  tests: readonly TestRow[],
  bands: readonly BandRow[],
): void {
  const comparison = "@condition, @ordering, @seed, @shuffles, @measure";
  const addTest = database.prepare(
    `INSERT OR IGNORE INTO _tests VALUES (${comparison}, @observed, @mean, @sd, @effect, @z, @p, @p_holm, @note)`,
  );
  const addBand = database.prepare(
    `INSERT OR IGNORE INTO _bands VALUES (${comparison}, @step, @words, @observed, @low, @mean, @high)`,
  );
  database
    .transaction(() => {
      for (const test of tests) addTest.run({ ...key, ...test });
      for (const band of bands) addBand.run({ ...key, ...band });
    })
    .immediate();
}

export function readGroupTests(database: Database, experiment: number): GroupTestRow[] {
  return database
    .prepare<[number], GroupTestRow>("SELECT * FROM _group_tests WHERE experiment_id = ? ORDER BY variant, ordering")
    .all(experiment);
}

export function writeGroupTests(database: Database, experiment: number, tests: readonly GroupTestRow[]): void {
  const add = database.prepare(
    "INSERT OR REPLACE INTO _group_tests VALUES (@experiment, @variant, @ordering, @label, @children, @positive, @mean_effect, @p, @note)",
  );
  database
    .transaction(() => {
      for (const test of tests) add.run({ experiment, ...test });
    })
    .immediate();
}
