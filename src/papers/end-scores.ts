import type { Database } from "../store/database.js";
import { readFinalScores, type ScoreKind, type ScoreRow, type StoredRun } from "../store/runs.js";
import { type Column, once, type ValueKind } from "./tables.js";

type Scoring = Omit<ScoreKind, "stage">;
export type NumericScore = {
  [Key in keyof ScoreRow]: ScoreRow[Key] extends number | null ? Key : never;
}[keyof ScoreRow];

/** The four ways that Mintz scores, in the order of his tables. */
const SCORINGS = {
  "Standard token": { labels: "standard", unit: "token" },
  "Expanded token": { labels: "expanded", unit: "token" },
  "Standard type": { labels: "standard", unit: "type" },
  "Expanded type": { labels: "expanded", unit: "type" },
} as const satisfies Record<string, Scoring>;
export type ScoringName = keyof typeof SCORINGS;
export const SCORING_NAMES = Object.keys(SCORINGS) as ScoringName[];

/** The final scores of runs at one stage, as columns. */
export class EndScores {
  private readonly rowsOf: (run: StoredRun) => (ScoreRow | undefined)[];

  constructor(
    database: Database,
    readonly stage: ScoreKind["stage"],
  ) {
    this.rowsOf = once((run) =>
      SCORING_NAMES.map((name) => readFinalScores(database, run, { stage, ...SCORINGS[name] })),
    );
  }

  value(run: StoredRun, score: NumericScore, scoring: ScoringName = "Standard token"): number | null {
    return this.rowsOf(run)[SCORING_NAMES.indexOf(scoring)]?.[score] ?? null;
  }

  column(measure: string, kind: ValueKind, score: NumericScore, scoring?: ScoringName): Column<StoredRun> {
    return [measure, kind, (run) => this.value(run, score, scoring)];
  }

  /** One score under each of the four scorings. */
  fourWays(score: NumericScore, suffix: string = ""): Column<StoredRun>[] {
    return SCORING_NAMES.map((scoring) => this.column(`${scoring}${suffix}`, "score", score, scoring));
  }
}
