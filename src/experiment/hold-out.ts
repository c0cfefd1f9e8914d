import { connect, forkJoin, map, merge, type Observable, type OperatorFunction, takeLast, toArray } from "rxjs";
import { toNineDecimals } from "../base/arrays.js";
import type { Batch } from "../base/speech.js";
import { countWords } from "../corpus/batches.js";
import { type HeldOutScores, scoreBeforeLearning, scoreHeldOut } from "../operators/score-held-out.js";
import type { MergedStep } from "../operators/steps.js";
import { HOLDOUT_SETTINGS } from "../settings/holdout-settings.js";
import { checkSettings } from "../settings/setting.js";
import type { Cell, RunRows } from "../store/rows.js";

/**
 * Splits off the last `share` of the sessions. The number left to learn from is rounded down.
 *
 * @example const { learned, heldOut } = holdOut(sessions, 0.2)
 */
export function holdOut<Session>(
  sessions: readonly Session[],
  share: number | undefined,
): { learned: Session[]; heldOut: Session[] } {
  const { holdout } = checkSettings(HOLDOUT_SETTINGS, { holdout: share });
  // 1 - 0.9 is a hair under 0.1, which would leave none of ten sessions.
  const kept = Math.floor(toNineDecimals(sessions.length * (1 - (holdout ?? 0))) / 1e9);
  const end = holdout === undefined ? kept : Math.min(kept, sessions.length - 1);
  return { learned: sessions.slice(0, end), heldOut: sessions.slice(end) };
}

/** Whether holding out this share leaves some speech to learn from. */
export function canHoldOut(sessions: readonly Batch[], share: number | undefined): boolean {
  return share === undefined || countWords(holdOut(sessions, share).learned) > 0;
}

/** Adds a run's held-out scores, if it has any, to the rows that `store` makes of the same steps. */
export function withHeldOutRows(
  store: OperatorFunction<MergedStep, RunRows>,
  heldOut: readonly Batch[],
  curve: boolean,
): OperatorFunction<MergedStep, RunRows> {
  const rowsOf = (kind: number, scores: Observable<HeldOutScores>): Observable<Cell[]> =>
    scores.pipe(map((atStep) => heldOutRow(kind, atStep)));
  return connect((steps) => {
    const rows = merge(
      ...(heldOut.length > 0 ? [rowsOf(0, steps.pipe(takeLast(1), scoreHeldOut(heldOut)))] : []),
      ...(curve ? [rowsOf(1, steps.pipe(scoreBeforeLearning()))] : []),
    );
    return forkJoin([steps.pipe(store), rows.pipe(toArray())]).pipe(
      map(([stored, _holdout]) => ({ ...stored, _holdout })),
    );
  });
}

function heldOutRow(curve: number, { step, merged, frames }: HeldOutScores): Cell[] {
  const { tokens, coverage, categories, accuracy, completeness, f, vMeasure, manyToOne, adjustedRand } = merged;
  const unmerged = frames
    ? [frames.accuracy, frames.completeness, frames.f, frames.vMeasure]
    : [null, null, null, null];
  return [
    curve,
    step,
    tokens,
    coverage,
    categories,
    accuracy,
    completeness,
    f,
    vMeasure,
    manyToOne,
    adjustedRand,
    ...unmerged,
  ];
}
