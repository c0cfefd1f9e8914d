import { formatCount } from "../../base/text.js";
import type { Snapshot } from "../../operators/snapshot.js";
import { print } from "./output.js";
import { SCORE_HEADINGS, scoreCells } from "./trajectory.js";

/** Rows are printed before later ones are known, so the columns have fixed widths. */
const WIDTHS = [6, 10, 6, 10, 8, 6, 12, 11];

export function printLiveStep({ step, words, scores: { frames, merged } }: Snapshot): void {
  const { accuracy, chanceAccuracy, completeness } = merged.standard.token;
  const cells = scoreCells({
    frames: frames.categories,
    categories: merged.categories,
    accuracy,
    chance_accuracy: chanceAccuracy,
    completeness,
    token_coverage: merged.tokenCoverage ?? 0,
    type_coverage: merged.typeCoverage ?? 0,
  });
  const rows = [
    ...(step === 1 ? [["Step", "Words", ...SCORE_HEADINGS]] : []),
    [String(step), formatCount(words), ...cells],
  ];
  print(rows.map((row) => row.map((cell, column) => cell.padStart(WIDTHS[column])).join("  ")));
}
